// What follows from a tournament, its standings and its pairings, with no DOM.

/** @import {Player, Schemas} from '../app/protocol.js' */
import { isLive } from '../app/protocol.js';

/** @typedef {Schemas['Tournament']} Tournament */
/** @typedef {Schemas['Standing']} Standing */
/** @typedef {Schemas['Pairing']} Pairing */

const POLL_MS = 3000;
const CALM_POLL_MS = 15000;
/** All entrants may sit behind one address. Together they then make 100 requests a second at most. */
const MS_PER_REQUEST = 10;
/** Nobody knows how many are watching, so they are taken for a class. */
const WATCHERS = 30;

/** @param {Tournament} tournament */
export const isOver = ({ status }) => status === 'finished' || status === 'cancelled';

/** Whether all its rounds begin together. @param {Tournament} tournament */
export const isAllAtOnce = (tournament) => tournament.format === 'round_robin' && !isLive(tournament);

/** @param {Tournament} tournament @param {Player | undefined} player */
export const isOrganiser = ({ organiser }, player) => organiser.id === player?.id;

/** How long to wait before looking again. @param {Tournament} tournament @param {number} requests that the last look took */
export function pollDelay(tournament, requests) {
  const { status, entry, players, next_round_in_ms } = tournament;
  const isLively = status === 'open' || (status === 'running' && isLive(tournament));
  const untilNews = Math.max(POLL_MS / 3, next_round_in_ms ?? Infinity);
  const fairShare = requests * (entry ? players : WATCHERS) * MS_PER_REQUEST;
  return Math.max(Math.min(isLively ? POLL_MS : CALM_POLL_MS, untilNews), fairShare);
}

/** A pairing as one of its players sees it. @param {Pairing} pairing @param {Player['id'] | undefined} player */
export function seenBy({ players, points }, player) {
  const side = players[0] === player ? 0 : 1;
  return { opponent: players[1 - side] ?? null, points: points?.[side] ?? null };
}

/** Each player's pairings, by the player's id. @param {Pairing[]} pairings */
export function byPlayer(pairings) {
  /** @type {Map<Player['id'], Pairing[]>} */
  const all = new Map();
  for (const pairing of pairings)
    for (const id of pairing.players) if (id) all.set(id, [...(all.get(id) ?? []), pairing]);
  return all;
}

/** The steps of the podium that have someone on them. No step is had for nothing. @param {Standing[]} standings */
export const podiumSteps = (standings) =>
  [1, 2, 3]
    .map((rank) => ({ rank, rows: standings.filter((row) => row.rank === rank && row.points > 0) }))
    .filter(({ rows }) => rows.length);

/** People type a code in any case, or paste the whole link. @param {string} typed */
export const codeIn = (typed) => (/\/t\/([0-9a-z-]+)/i.exec(typed)?.[1] ?? typed.replace(/[^0-9a-z-]/gi, '')) || '-';
