// The grid's games and clocks, and who waits for which. They are few, so that people meet.

/** @import {Control, Player, Room, Schemas, Setup} from '../app/protocol.js' */
import { differences } from '../variants/variants.js';

/** @typedef {Schemas['Seek']} Seek */
/** @typedef {Setup & {time_control: Control | null, rated: boolean}} Pool what two people must agree on to be paired */

export const GAMES = ['encircle', 'koningsbord', 'copenhagen', 'brandubh'];

export const USUAL_CLOCK = { initial_s: 600, increment_s: 5 };
export const SLOW_CLOCK = { per_move_s: 3 * 86400 };
export const CLOCKS = [{ initial_s: 300, increment_s: 3 }, USUAL_CLOCK, SLOW_CLOCK];

/** @param {Pool} pool */
const clockOf = ({ time_control }) => String(Object.entries(time_control ?? {}).sort());

/** @param {Pool} a @param {Pool} b */
export const samePool = (a, b) =>
  a.variant === b.variant &&
  a.start === b.start &&
  a.rated === b.rated &&
  clockOf(a) === clockOf(b) &&
  !differences(a.options, b.options).length;

/**
 * How many people a seek in this pool could meet at once.
 * @param {Pool} pool
 * @param {{seeks: Seek[], rooms: Room[]}} others
 */
export function waitingIn(pool, { seeks, rooms }) {
  /** @type {Player[]} */
  const players = [
    ...seeks.filter((seek) => samePool(seek, pool)).map(({ player }) => player),
    ...rooms.filter((room) => room.first === 'lot' && !room.match && samePool(room, pool)).map(({ host }) => host),
  ];
  return new Set(players.filter(({ bot }) => !bot).map(({ id }) => id)).size;
}
