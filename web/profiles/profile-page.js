// One player: their record and games, and what I can do about them.

/** @import {ListedGame, Profile} from '../app/protocol.js' */
/** @import {View, Visit} from '../app/router.js' */
/** @import {Signal} from '../vendor/preact.js' */
import { get, Refusal, request } from '../app/api.js';
import { me } from '../app/identity.js';
import { language } from '../app/language.js';
import { useTitle } from '../app/notices.js';
import { importLater } from '../app/router.js';
import { gameRow } from '../history/rows.js';
import { text as playerText } from '../players/text.js';
import { inlineName, playerName } from '../players/words.js';
import { loadRatings } from '../ratings/history.js';
import { challenge } from '../setup/new-game.js';
import { button } from '../ui/controls.js';
import { confirmFirst } from '../ui/dialog.js';
import { loadVariants, variantName } from '../variants/variants.js';
import { h, signal } from '../vendor/preact.js';
import { PagedList } from './paged-list.js';
import { keepFresh, presence } from './presence.js';
import { text } from './text.js';

const GAMES_SHOWN = 6;
const RESULTS = /** @type {const} */ (['won', 'drawn', 'lost']);

/** @param {Profile} profile */
function facts({ player, online, created_at }) {
  if (player.computer) return null;
  const since =
    created_at && new Date(created_at).toLocaleDateString(language.value, { year: 'numeric', month: 'long' });
  return h(
    'div',
    { class: 'row' },
    player.username
      ? h('span', { class: 'name account' }, `@${player.username}`)
      : h('span', { class: 'badge' }, playerText.guest),
    player.bot && h('span', { class: 'badge' }, playerText.bot),
    presence(online),
    since && h('span', { class: 'muted' }, text.since(since)),
    h('a', { href: `/tournaments?player=${player.id}` }, text.tournaments),
  );
}

/** @param {Signal<Profile>} profile */
function actions(profile) {
  const { player, following, blocked } = profile.value;
  if (player.computer) return null;
  if (player.id === me()?.id) return h('a', { class: 'button', href: '/me' }, text.settings);

  async function toggleFollow() {
    await request(following ? 'DELETE' : 'PUT', `/me/follows/${player.id}`);
    profile.value = { ...profile.value, following: !following };
  }
  async function toggleBlock() {
    if (!blocked && !(await confirmFirst(text.blockTitle, text.blockHelp(inlineName(player)), text.block))) return;
    await request(blocked ? 'DELETE' : 'PUT', `/me/blocks/${player.id}`);
    profile.value = { ...profile.value, blocked: !blocked, following: false };
  }
  const reportPlayer = async () => (await importLater(() => import('../admin/report.js'))).report(player);
  return [
    button(text.challenge, () => challenge(player), { kind: 'primary', disabled: blocked }),
    me() && [
      button(following ? text.unfollow : text.follow, toggleFollow, { disabled: blocked }),
      button(blocked ? text.unblock : text.block, toggleBlock, { kind: 'quiet' }),
      button(text.report, reportPlayer, { kind: 'quiet' }),
    ],
  ];
}

/** @param {Profile} profile @param {string[]} variants in the order of the menus */
function recordTable({ record, record_by_variant }, variants) {
  /** @param {string} name @param {Profile['record'] | undefined} counts */
  const row = (name, counts) =>
    counts &&
    h(
      'tr',
      {},
      h('th', { scope: 'row' }, name),
      RESULTS.map((result) => h('td', {}, counts[result])),
    );
  const played = variants.filter((id) => record_by_variant[id]);
  if (!played.length) return h('p', { class: 'empty' }, text.noRecord);
  const columns = [text.game, ...RESULTS.map((result) => text.results[result])];
  return h(
    'table',
    { class: 'results-table' },
    h(
      'thead',
      {},
      h(
        'tr',
        {},
        columns.map((name) => h('th', { scope: 'col' }, name)),
      ),
    ),
    h(
      'tbody',
      {},
      played.map((id) => row(variantName(id), record_by_variant[id])),
    ),
    played.length > 1 && h('tfoot', {}, row(text.total, record)),
  );
}

/** @param {string} title @param {PagedList<ListedGame> | null} games @param {(game: ListedGame) => boolean} isShown */
function gamesSection(title, games, isShown = () => true) {
  const [rows, more] = [games?.items.filter(isShown).map(gameRow) ?? [], games?.moreButton()];
  if (!rows.length && !more) return null;
  return h('section', { 'aria-label': title }, h('h2', {}, title), h('ul', { class: 'entries' }, rows), more);
}

function NoSuchPlayer() {
  useTitle(text.missing);
  return h(
    'div',
    { class: 'page message' },
    h('h1', {}, text.missing),
    h('p', {}, text.missingHelp),
    h('a', { class: 'button primary', href: '/players' }, text.toSearch),
  );
}

/** @param {Visit} visit @returns {Promise<View>} */
export async function load({ params, left }) {
  const path = `/players/${params.player?.replace(/^(@|%40)/, '')}`;
  /** @type {Promise<Profile | null>} */
  const asking = get(path, left).catch((error) => {
    if (error instanceof Refusal && ['not_found', 'bad_request'].includes(error.code)) return null;
    throw error;
  });
  const [first, variants] = await Promise.all([asking, loadVariants()]);
  if (!first) return NoSuchPlayer;

  const profile = signal(first);
  const [player, viewer] = [first.player.id, me()?.id];
  /** @type {PagedList<ListedGame>} */
  const recent = new PagedList('/games', { player, limit: GAMES_SHOWN }, { signal: left });
  /** @type {PagedList<ListedGame> | null} */
  const ours =
    viewer && viewer !== player
      ? new PagedList('/games', { player: viewer, opponent: player, limit: GAMES_SHOWN }, { signal: left })
      : null;
  const [Ratings] = await Promise.all([loadRatings(first, left), recent.load(), ours?.load()]);
  keepFresh(async () => {
    const before = profile.value;
    /** @type {Profile} */
    const now = await get(path, left);
    // A button that was pressed in the meantime knows better.
    if (profile.value === before) profile.value = now;
  }, left);

  return function ProfilePage() {
    const name = playerName(profile.value.player);
    useTitle(inlineName(profile.value.player));
    return h(
      'div',
      { class: 'page profile' },
      h(
        'div',
        { class: 'profile-head' },
        h('div', {}, h('h1', {}, h('bdi', {}, name)), facts(profile.value)),
        h('div', { class: 'row' }, actions(profile)),
      ),
      h('p', { class: 'muted', role: 'status' }, profile.value.blocked && text.isBlocked),
      Ratings && h(Ratings, {}),
      h(
        'section',
        { 'aria-label': text.record },
        h('h2', {}, text.record),
        recordTable(
          profile.value,
          variants.map(({ id }) => id),
        ),
      ),
      gamesSection(text.againstMe, ours),
      gamesSection(text.recent, recent, ({ visibility }) => visibility === 'public'),
    );
  };
}
