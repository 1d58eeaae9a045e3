// One tournament, from its entries to its podium.

/** @import {View, Visit} from '../app/router.js' */
/** @import {Signal} from '../vendor/preact.js' */
/** @import {Feed, Rounds} from './feed.js' */
/** @import {Tournament} from './model.js' */
import { get, query } from '../app/api.js';
import { me } from '../app/identity.js';
import { language } from '../app/language.js';
import { useTitle } from '../app/notices.js';
import { keepAddress } from '../app/router.js';
import { addStyles } from '../app/styles.js';
import { diagram } from '../board/diagram.js';
import { nameTag } from '../players/words.js';
import { button, Chips, select } from '../ui/controls.js';
import { useKeptFocus } from '../ui/focus.js';
import { download, linkBox } from '../ui/handover.js';
import { QrCode } from '../ui/qr-code.js';
import { text as variantText } from '../variants/text.js';
import { loadVariants } from '../variants/variants.js';
import { duration } from '../variants/words.js';
import { h, signal } from '../vendor/preact.js';
import { Entry } from './entry.js';
import { follow } from './feed.js';
import { isAllAtOnce, isOrganiser, isOver } from './model.js';
import { takeToGames } from './my-games.js';
import { cancelButton, startButton } from './organiser.js';
import { liveBoards, offlineNote, outlook, podium } from './parts.js';
import './reasons.js';
import { Crosstable, Pairings, Standings } from './tables.js';
import { text } from './text.js';
import { codeWords, factWords, momentWords, stageWords } from './words.js';

addStyles(import.meta.resolve('./page.css'));

const BOARDS = 12;

/** The table in view. Round 0 is whichever is the latest. @typedef {{view: string, round: number}} Choice */

/** @param {Choice} choice @param {Tournament} tournament @returns {Rounds} */
function roundsIn({ view, round }, tournament) {
  if (view === 'pairings') return Math.min(round || Infinity, tournament.round);
  return view === 'crosstable' ? 'all' : null;
}

/** @param {Feed} feed @param {Signal<Choice>} choice @param {boolean} mayManage */
function tables(feed, choice, mayManage) {
  const { tournament, rounds } = feed.state.value;
  const props = { feed, mayManage };
  if (!tournament.round) return h('section', {}, h('h2', {}, text.players(tournament.players)), h(Standings, props));
  const wanted = roundsIn(choice.value, tournament);
  /** @param {Partial<Choice>} change */
  function choose(change) {
    choice.value = { ...choice.value, ...change };
    feed.update();
  }
  /** @type {[string, string][]} */
  const numbers = Array.from({ length: tournament.round }, (_, index) => [String(index + 1), text.round(index + 1)]);
  /** @param {string} value */
  const chooseRound = (value) => choose({ round: Number(value) % tournament.round });
  const table = wanted === null ? Standings : wanted === 'all' ? Crosstable : Pairings;
  return h(
    'section',
    { class: 'tables' },
    h(Chips, {
      legend: text.show,
      kind: 'segments',
      choices: Object.entries(text.views),
      current: wanted ? choice.value.view : 'standings',
      choose: (view) => choose({ view }),
    }),
    typeof wanted === 'number' && select(numbers, String(wanted), chooseRound, text.whichRound),
    wanted && wanted !== rounds ? h('p', { class: 'empty' }, text.loading) : h(table, props),
  );
}

/** @param {Tournament} tournament */
const invitation = (tournament) =>
  h(
    'section',
    { class: 'side-card' },
    h('h2', {}, text.invite),
    h(
      'div',
      { class: 'by-code' },
      h(QrCode, { path: `/tournaments/${tournament.id}/qr`, label: text.qr }),
      h(
        'div',
        {},
        h('p', { class: 'muted' }, text.codeHelp(`${location.host}/tournaments`)),
        h('p', { class: 'tournament-code' }, codeWords(tournament)),
      ),
    ),
    linkBox(`${location.origin}/t/${tournament.code}`, text.link),
  );

/** @param {Tournament} tournament */
function about(tournament) {
  const { id, format, rounds, round, pause_s, starts_at, games_per_pairing, visibility } = tournament;
  const words = text.about;
  const lines = [
    text.formatHelp[format],
    games_per_pairing > 1 ? words.twoGames : words.oneGame,
    rounds && words.rounds(rounds),
    isAllAtOnce(tournament) ? words.allAtOnce : pause_s > 0 && words.pause(duration(pause_s)),
    words.forfeit,
    starts_at && words.start(momentWords(starts_at)),
    visibility === 'private' && words.private,
  ];
  /** @param {string} label @param {Parameters<typeof query>[0]} how */
  const exportButton = (label, how) =>
    button(label, () => download(`/tournaments/${id}/export${query(how)}`), { icon: 'download' });
  return h(
    'section',
    { class: 'side-card' },
    h('h2', {}, words.title),
    // Beside live boards it would look like a game in which nobody moves.
    !round && diagram(tournament, { label: variantText.preview }),
    h('p', { class: 'organised-by' }, `${words.organiser} `, nameTag(tournament.organiser, true)),
    h('p', { class: 'muted' }, lines.filter(Boolean).join(' ')),
    // In another tab, so that this one still leads to the game.
    h('a', { href: `/learn/${tournament.variant}`, target: '_blank' }, words.learn),
    round > 0 &&
      h(
        'div',
        { class: 'row' },
        exportButton(words.pgn, { format: 'pgn' }),
        exportButton(words.csv, { lang: language.value === 'nl' ? 'nl' : null, format: 'csv' }),
      ),
  );
}

/** @param {Feed} feed @param {boolean} mayManage */
function head(feed, mayManage) {
  const { tournament } = feed.state.value;
  return h(
    'div',
    { class: 'tournament-head' },
    h('p', { class: 'eyebrow', role: 'status' }, stageWords(tournament)),
    h('h1', { dir: 'auto', tabIndex: -1 }, tournament.name),
    h(
      'ul',
      { class: 'row' },
      factWords(tournament).map((fact) => h('li', { class: 'badge' }, fact)),
    ),
    outlook(feed.state.value),
    mayManage &&
      !isOver(tournament) &&
      h('div', { class: 'row' }, tournament.status === 'open' && startButton(feed), screenLink(tournament)),
  );
}

/** @param {Tournament} tournament */
const screenLink = ({ id }) => h('a', { class: 'button', href: `/t/${id}/screen`, target: '_blank' }, text.screen.open);

/** @param {AbortSignal} left @returns {Promise<boolean>} */
const moderates = async (left) => Boolean(me() && (await get('/me/flags', left).catch(() => null))?.moderator);

/** @param {Visit} visit @returns {Promise<View>} */
export async function load({ params, search, left }) {
  const round = Math.max(0, parseInt(search.get('round') ?? '') || 0);
  const choice = signal({ view: search.get('view') ?? '', round });
  const [feed, isModerator] = await Promise.all([
    follow(params.t ?? '', { boards: BOARDS, rounds: (tournament) => roundsIn(choice.value, tournament) }, left),
    moderates(left),
    loadVariants(),
  ]);
  const path = location.pathname;
  keepAddress(() => {
    const { view, round } = choice.value;
    return path + query({ view: view === 'standings' ? null : view, round: (view === 'pairings' && round) || null });
  }, left);
  takeToGames(feed.state.value.tournament, left);

  return function TournamentPage() {
    const snapshot = feed.state.value;
    const { tournament, standings, games } = snapshot;
    const mayManage = isModerator || isOrganiser(tournament, me());
    const boards = games.length > 0 && h('section', {}, h('h2', {}, text.boards), liveBoards(snapshot, BOARDS));
    const cameToWatch = !tournament.entry && !mayManage;
    useTitle(tournament.name);
    return h(
      'div',
      { class: 'page tournament', ref: useKeptFocus('h1') },
      h(
        'div',
        {},
        offlineNote(feed),
        head(feed, mayManage),
        tournament.status === 'finished' && podium(standings),
        h(Entry, { feed }),
        cameToWatch && boards,
        tables(feed, choice, mayManage),
        !cameToWatch && boards,
      ),
      h(
        'div',
        {},
        tournament.takes_newcomers && invitation(tournament),
        about(tournament),
        mayManage && !isOver(tournament) ? cancelButton(feed) : screenLink(tournament),
      ),
    );
  };
}
