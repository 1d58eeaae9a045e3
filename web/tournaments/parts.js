// What a tournament's page and its projector view both show.

/** @import {ListedGame, Side} from '../app/protocol.js' */
/** @import {Feed, Snapshot} from './feed.js' */
/** @import {Standing} from './model.js' */
import { lookUp } from '../app/language.js';
import { halves } from '../app/protocol.js';
import { addStyles } from '../app/styles.js';
import { diagram, sideIcon } from '../board/diagram.js';
import { nameTag } from '../players/words.js';
import { useRedrawAfter } from '../ui/timer.js';
import { h } from '../vendor/preact.js';
import { podiumSteps } from './model.js';
import { text } from './text.js';
import { momentWords } from './words.js';

addStyles(import.meta.resolve('./parts.css'));

const COUNTS_FROM_MS = 3600_000;
const ON_A_STEP = 4;

/** @param {{label: string, dueAt: number, moment: string | number}} props */
function Countdown({ label, dueAt, moment }) {
  const ms = Math.max(0, dueAt - Date.now());
  const isFar = ms > COUNTS_FROM_MS;
  useRedrawAfter(isFar ? COUNTS_FROM_MS / 60 : ms ? (ms % 1000) + 1 : null);
  const seconds = Math.ceil(ms / 1000);
  const digits = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return h(
    'p',
    { class: 'next-round', role: 'timer' },
    `${label} `,
    h('b', {}, isFar ? momentWords(moment) : ms ? text.within(digits) : text.now),
  );
}

/** What everyone waits for, or why it ended early. @param {Snapshot} snapshot */
export function outlook({ tournament: { status, round, starts_at, ended_early }, dueAt }) {
  if (ended_early) return h('p', { class: 'question' }, lookUp(text.endedEarly, ended_early) ?? ended_early);
  const label = round ? text.roundStarts(round + 1) : text.starts;
  if (dueAt !== null) return h(Countdown, { label, dueAt, moment: (!round && starts_at) || dueAt });
  return status === 'open' && h('p', { class: 'next-round' }, text.startsByHand);
}

/** @param {Feed} feed */
export const offlineNote = ({ offline }) =>
  offline.value && h('p', { class: 'question offline', role: 'status' }, text.offline);

/** @param {Standing[]} standings */
export function podium(standings) {
  const steps = podiumSteps(standings).map(({ rank, rows }) =>
    h(
      'li',
      { 'data-rank': rank },
      rows.slice(0, ON_A_STEP).map(({ player }) => nameTag(player)),
      rows.length > ON_A_STEP && h('span', { class: 'muted' }, text.andMore(rows.length - ON_A_STEP)),
      h('p', {}, h('b', {}, rank), ' ', text.pointsOf(halves(rows[0]?.points ?? 0))),
    ),
  );
  return steps.length > 0 && h('ul', { class: 'podium', 'aria-label': text.podium }, steps);
}

/** @param {ListedGame} game */
function smallBoard(game) {
  /** @param {Side} side */
  const seat = (side) => h('p', {}, sideIcon(game.variant, side), nameTag(game.players[side]));
  const picture = diagram(game, { position: game.position });
  return h('li', { key: game.id }, h('a', { href: `/g/${game.id}` }, seat('black'), picture, seat('white')));
}

/** The games in play, the leaders' first. @param {Snapshot} snapshot @param {number} most */
export function liveBoards({ games, standings }, most) {
  const places = new Map(standings.map(({ player }, place) => [player.id, place]));
  /** @param {ListedGame} game */
  const place = ({ players }) => Math.min(...[players.white, players.black].map(({ id }) => places.get(id) ?? 0));
  const shown = games.toSorted((a, b) => place(a) - place(b)).slice(0, most);
  return h('ul', { class: 'live-boards', 'aria-label': text.boards }, shown.map(smallBoard));
}
