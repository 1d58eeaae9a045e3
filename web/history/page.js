/** @import {ListedGame, Page} from '../app/protocol.js' */
/** @import {View, Visit} from '../app/router.js' */
import { get, query } from '../app/api.js';
import { me } from '../app/identity.js';
import { explain, isCancelled, useTitle } from '../app/notices.js';
import { keepAddress, keepForBack } from '../app/router.js';
import { addStyles } from '../app/styles.js';
import { text as appText } from '../app/text.js';
import { button, Chips, field, select } from '../ui/controls.js';
import { text as variantText } from '../variants/text.js';
import { loadVariants, variantChoices } from '../variants/variants.js';
import { h, signal } from '../vendor/preact.js';
import { gameRow } from './rows.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./history.css'));

const PAGE = 18;

/** @param {Visit} visit @returns {Promise<View>} */
export async function load({ search, left }) {
  const variants = await loadVariants();
  const player = me()?.id;
  /** A value from the address that no menu offers counts as none. @param {string} name @param {string[]} offered */
  const asked = (name, offered) => offered.find((value) => value === search.get(name)) ?? '';
  const filter = signal({
    who: player ? asked('who', ['all']) : '',
    variant: asked(
      'variant',
      variants.map(({ id }) => id),
    ),
    status: asked('status', Object.keys(text.statuses)),
  });
  const list = signal(/** @type {Page<ListedGame>} */ ({ items: [], next: null }));
  const failure = signal(/** @type {unknown} */ (null));
  let loading = new AbortController();

  /** @param {string | null} cursor */
  async function loadGames(cursor) {
    loading.abort();
    loading = new AbortController();
    const { who, ...rest } = filter.value;
    /** @type {Page<ListedGame>} */
    const page = await get(
      `/games${query({ ...rest, player: who ? null : player, limit: PAGE, cursor })}`,
      AbortSignal.any([left, loading.signal]),
    );
    list.value = cursor ? { ...page, items: [...list.value.items, ...page.items] } : page;
    failure.value = null;
    if (!left.aborted) keepForBack({ rows: list.value.items.length });
  }

  /** The rows in view are of the filter before: none may be added to them, and they go if this fails. */
  async function startAgain() {
    list.value = { ...list.value, next: null };
    try {
      await loadGames(null);
    } catch (error) {
      if (isCancelled(error)) return;
      list.value = { items: [], next: null };
      failure.value = error;
    }
  }

  /** @param {keyof typeof filter.value} name @returns {(value: string) => void} */
  const filterBy = (name) => (value) => {
    filter.value = { ...filter.value, [name]: value };
    startAgain();
  };

  const shownBefore = history.state?.rows ?? 0;
  do await loadGames(list.value.next);
  while (list.value.next && list.value.items.length < shownBefore);
  keepAddress(() => `/games${query(filter.value)}`, left);

  return function HistoryPage() {
    useTitle(text.title);
    const { who, variant, status } = filter.value;
    const { items, next } = list.value;
    return h(
      'div',
      { class: 'page history' },
      h('div', { class: 'section-head' }, h('h1', {}, text.title), h('a', { href: '/import' }, appText.import)),
      h(
        'div',
        { class: 'filters' },
        player &&
          h(Chips, {
            legend: text.who,
            choices: [
              ['', text.mine],
              ['all', text.everyone],
            ],
            current: who,
            choose: filterBy('who'),
          }),
        field(
          variantText.game,
          select([['', text.anyGame], ...variantChoices(variants)], variant, filterBy('variant')),
        ),
        field(text.status, select(Object.entries(text.statuses), status, filterBy('status'))),
      ),
      h('ul', { class: 'entries' }, items.map(gameRow)),
      failure.value
        ? [h('p', { class: 'empty', role: 'alert' }, explain(failure.value)), button(appText.failure.retry, startAgain)]
        : !items.length && h('p', { class: 'empty' }, text.none),
      next && button(text.more, () => loadGames(next)),
    );
  };
}
