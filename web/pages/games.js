/** @import {Visit} from '../app/router.js' */
/** @import {ListedGame, Page} from '../protocol.js' */
import { get, query } from '../app/api.js';
import { fill, h } from '../app/dom.js';
import { me } from '../app/identity.js';
import { text } from '../app/language.js';
import { report, setTitle } from '../app/notices.js';
import { keepAddress } from '../app/router.js';
import { loadVariants, variantName } from '../app/variants.js';
import { button, chips, field, select } from '../parts/controls.js';
import { gameRow } from '../parts/lists.js';

const PAGE = 18;

/** @param {Visit} visit */
export async function render({ search, signal }) {
  const words = text.games;
  const variants = await loadVariants();
  const player = me()?.id;
  const who = chips(words.who, [['me', words.mine], ['all', words.everyone]], player && search.get('who') !== 'all' ? 'me' : 'all');
  who.element.hidden = !player;
  const variant = select([['', words.anyGame], ...variants.map(({ id }) => /** @type {[string, string]} */ ([id, variantName(id)]))], search.get('variant') ?? '');
  const status = select(Object.entries(words.statuses), search.get('status') ?? '');
  const list = h('ul', { class: 'entries' });
  const empty = h('p', { class: 'empty' }, words.none);
  const more = button(words.more, () => load(next));
  /** @type {string | null} */
  let next = null;
  let loading = new AbortController();

  /** @param {string | null} cursor */
  async function load(cursor) {
    loading.abort();
    loading = new AbortController();
    const filter = { variant: variant.value, status: status.value };
    const path = `/games${query({ ...filter, player: who.value === 'me' ? player : null, limit: PAGE, cursor })}`;
    /** @type {Page<ListedGame>} */
    const page = await get(path, loading.signal);
    signal.throwIfAborted();
    if (!cursor) fill(list);
    list.append(...page.items.map(gameRow));
    next = page.next;
    more.hidden = !next;
    empty.hidden = list.childElementCount > 0;
    keepAddress(`/games${query({ who: player && who.value === 'all' ? 'all' : null, ...filter })}`);
  }

  await load(null);
  setTitle(words.title);
  return h('div', { class: 'page history' },
    h('div', { class: 'section-head' }, h('h1', {}, words.title), h('a', { href: '/import' }, text.importing.title)),
    h('div', { class: 'filters', onchange: () => load(null).catch(report) }, who.element, field(text.setup.game, variant), field(words.status, status)),
    list, empty, more);
}
