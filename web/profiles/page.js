// Finding people: by username, among those I follow, or among those I have played.

/** @import {ListedGame, Player, Profile} from '../app/protocol.js' */
/** @import {View, Visit} from '../app/router.js' */
/** @import {Child} from '../vendor/preact.js' */
import { query, request } from '../app/api.js';
import { me } from '../app/identity.js';
import { announce, explain, useTitle } from '../app/notices.js';
import { other, seatOf } from '../app/protocol.js';
import { keepAddress } from '../app/router.js';
import { text as appText } from '../app/text.js';
import { fullName } from '../players/full-name.js';
import { text as playerText } from '../players/text.js';
import { playerName } from '../players/words.js';
import { challenge } from '../setup/new-game.js';
import { button, field } from '../ui/controls.js';
import { useKeptFocus } from '../ui/focus.js';
import { h, signal } from '../vendor/preact.js';
import { PagedList } from './paged-list.js';
import { keepFresh, presence } from './presence.js';
import { text } from './text.js';

const TYPING_MS = 200;
const OPPONENTS_SHOWN = 8;

/** @param {Player} player @param {Child} detail @param {[label: string, work: () => unknown] | null} action */
const personRow = (player, detail, action) =>
  h(
    'li',
    { key: player.id },
    h('div', {}, fullName(player, true), detail),
    action && button(...action, { 'aria-label': `${action[0]}: ${player.username ?? playerName(player)}` }),
  );

/** @param {Profile} profile */
function profileRow({ player, online, blocked }) {
  const open = !blocked && player.id !== me()?.id;
  return personRow(player, presence(online), open ? [text.challenge, () => challenge(player)] : null);
}

/** @param {string} title @param {Child[]} rows @param {string | null} empty without it, no rows means no section @param {Child} [more] */
function section(title, rows, empty, more) {
  if (!rows.length && !empty) return null;
  const list = rows.length ? h('ul', { class: 'people' }, rows) : h('p', { class: 'empty' }, empty);
  return h('section', { 'aria-label': title }, h('h2', {}, title), list, more);
}

/** One row for each opponent, with the last game against them. @param {ListedGame[]} games @param {Profile[]} blocked */
function opponentRows(games, blocked) {
  const seen = new Set(blocked.map(({ player }) => player.id));
  return games.flatMap((game) => {
    const you = seatOf(game, me());
    const opponent = you && game.players[other(you)];
    if (!opponent?.id || opponent.deleted || opponent.computer || seen.has(opponent.id)) return [];
    seen.add(opponent.id);
    return [personRow(opponent, null, [playerText.playAgain, () => challenge(opponent, game)])];
  });
}

/** The search as it is typed. An answer to what was typed before is dropped. @param {string} first @param {AbortSignal} left */
async function startSearch(first, left) {
  const typed = signal(first);
  /** With no `q`, the list is of those who are online. */
  const found = signal({ q: '', list: /** @type {PagedList<Profile> | null} */ (null) });
  const failure = signal(/** @type {unknown} */ (null));
  let asking = new AbortController();
  let timer = 0;

  async function search() {
    clearTimeout(timer);
    asking.abort();
    asking = new AbortController();
    const stop = AbortSignal.any([left, asking.signal]);
    const q = typed.value.trim().replace(/^@/, '');
    try {
      /** @type {PagedList<Profile> | null} */
      const list = /^[\w-]{0,20}$/.test(q)
        ? await new PagedList('/players', { q, online: q ? null : 'true', limit: 20 }, { signal: stop }).load()
        : null;
      found.value = { q, list };
      failure.value = null;
      if (q) announce(text.count(list?.items.length ?? 0));
    } catch (error) {
      if (!stop.aborted) failure.value = error;
    }
  }

  /** @param {{currentTarget: {value: string}}} event */
  function onInput(event) {
    typed.value = event.currentTarget.value;
    clearTimeout(timer);
    timer = setTimeout(search, TYPING_MS);
  }

  await search();
  return { typed, found, failure, search, onInput };
}

/** @param {Awaited<ReturnType<typeof startSearch>>} search */
function searchForm({ typed, search, onInput }) {
  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    search();
  }
  const verbatim = { autocomplete: 'off', autocapitalize: /** @type {const} */ ('none'), spellcheck: false };
  const input = h('input', { type: 'search', value: typed.value, onInput, ...verbatim });
  return h('form', { role: 'search', onSubmit }, field(text.search, input));
}

/** @param {string} player my id @param {AbortSignal} signal */
async function loadMine(player, signal) {
  /** @type {[PagedList<Profile>, PagedList<Profile>, PagedList<ListedGame>]} */
  const [follows, blocks, games] = [
    new PagedList('/me/follows', { limit: 100 }, { signal }),
    new PagedList('/me/blocks', { limit: 100 }, { signal }),
    new PagedList('/games', { player, status: 'finished', limit: 50 }, { signal }),
  ];
  try {
    await Promise.all([follows.load(), blocks.load(), games.load()]);
  } catch (error) {
    // Without a player now, the token was dead.
    if (me()) throw error;
  }
  return { follows, blocks, games };
}

/** @param {Awaited<ReturnType<typeof loadMine>>} mine */
function mySections({ follows, blocks, games }) {
  const onlineFirst = follows.items.toSorted((a, b) => Number(b.online) - Number(a.online));
  /** @param {Player} player */
  async function unblock(player) {
    await request('DELETE', `/me/blocks/${player.id}`);
    await blocks.load();
  }
  const blocked = blocks.items.map(({ player }) => personRow(player, null, [text.unblock, () => unblock(player)]));
  return {
    following: section(text.following, onlineFirst.map(profileRow), text.noneFollowed, follows.moreButton()),
    opponents: section(text.opponents, opponentRows(games.items, blocks.items).slice(0, OPPONENTS_SHOWN), null),
    blocked: section(text.blocked, blocked, null, blocks.moreButton()),
  };
}

/** @param {Visit} visit @returns {Promise<View>} */
export async function load({ search: parameters, left }) {
  const id = me()?.id;
  const [search, mine] = await Promise.all([
    startSearch(parameters.get('q') ?? '', left),
    id ? loadMine(id, left) : null,
  ]);
  keepAddress(() => `/players${query({ q: search.typed.value })}`, left);
  keepFresh(() => Promise.all([search.found.value.list?.load(), me() && mine?.follows.load()]), left);

  function results() {
    const { q, list } = search.found.value;
    if (search.failure.value)
      return h(
        'section',
        {},
        h('p', { class: 'empty', role: 'alert' }, explain(search.failure.value)),
        button(appText.failure.retry, search.search, { kind: 'more' }),
      );
    const rows = (list?.items ?? []).filter(({ player }) => q || player.id !== me()?.id).map(profileRow);
    return section(q ? text.found : text.onlineNow, rows, q ? text.noneFound : text.noneOnline, list?.moreButton());
  }

  return function PlayersPage() {
    useTitle(text.title);
    const ref = useKeptFocus('h1');
    const own = mine && me() ? mySections(mine) : null;
    return h(
      'div',
      { class: 'page narrow players', ref },
      h(
        'div',
        { class: 'section-head' },
        h('h1', { tabIndex: -1 }, text.title),
        h(
          'div',
          { class: 'row' },
          h('a', { href: '/leaderboards' }, text.leaderboards),
          h('a', { href: '/tournaments' }, text.tournaments),
        ),
      ),
      !me()?.username && h('p', { class: 'muted' }, `${text.unlisted} `, h('a', { href: '/me' }, text.makeAccount)),
      searchForm(search),
      search.found.value.q || search.failure.value
        ? results()
        : [own?.following, own?.opponents, results(), own?.blocked],
    );
  };
}
