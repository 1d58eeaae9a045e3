// The search of all players, guests too.

/** @import {Schemas} from '../app/protocol.js' */
/** @import {View, Visit} from '../app/router.js' */
import { usernameIn } from '../account/fields.js';
import { query } from '../app/api.js';
import { announce, report } from '../app/notices.js';
import { keepAddress } from '../app/router.js';
import { PagedList } from '../profiles/paged-list.js';
import { field } from '../ui/controls.js';
import { dateWords } from '../variants/words.js';
import { h, signal } from '../vendor/preact.js';
import { actButton } from './act.js';
import { rows, standing } from './parts.js';
import { text } from './text.js';

const TYPING_MS = 200;

/** @param {string} typed @param {AbortSignal} signal @returns {Promise<PagedList<Schemas['Member']>>} */
const find = (typed, signal) => new PagedList('/admin/players', { q: usernameIn(typed) }, { signal }).load();

/** @param {Visit} visit @returns {Promise<View>} */
export async function loadMembers({ search, left }) {
  const typed = signal(search.get('q') ?? '');
  const found = signal(await find(typed.value, left));
  keepAddress(() => `/admin${query({ part: 'players', q: typed.value })}`, left);
  let timer = 0;

  async function ask() {
    const asked = typed.value;
    const list = await find(asked, left);
    if (asked !== typed.value) return;
    found.value = list;
    announce(text.members.count(list.items.length));
  }

  /** @param {{currentTarget: {value: string}}} event */
  function onInput(event) {
    typed.value = event.currentTarget.value;
    clearTimeout(timer);
    timer = setTimeout(() => ask().catch(report), TYPING_MS);
  }

  /** @param {Schemas['Member']} member */
  const row = (member) =>
    h(
      'li',
      { key: member.player.id, class: 'beside' },
      h(
        'div',
        {},
        standing(member),
        member.created_at && h('p', { class: 'muted' }, text.members.since(dateWords(member.created_at))),
      ),
      actButton(member, () => found.value.load(), left),
    );

  return function Members() {
    const input = h('input', { type: 'search', value: typed.value, onInput, autocomplete: 'off', spellcheck: false });
    return [h('div', { role: 'search' }, field(text.members.search, input)), rows(found.value, row, text.members.none)];
  };
}
