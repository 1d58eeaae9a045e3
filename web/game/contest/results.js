// What the server works out a moment after a game's end. No message tells of it, so the page asks until it is there.

/** @import {Game, Schemas} from '../../app/protocol.js' */
import { get, isTransient, withDeadline } from '../../app/api.js';

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 15000;
const MOST_TRIES = 40;

/**
 * Null if it never comes. The page is right without it.
 * @template T
 * @param {string} path
 * @param {(answer: T) => boolean} isReady
 * @param {AbortSignal} left
 * @returns {Promise<T | null>}
 */
async function readUntil(path, isReady, left) {
  for (let tries = 0; tries < MOST_TRIES && !left.aborted; tries++) {
    try {
      const answer = /** @type {T} */ (await get(path, withDeadline(left)));
      if (isReady(answer)) return answer;
    } catch (error) {
      if (!isTransient(error)) break;
    }
    await new Promise((resolve) => setTimeout(resolve, Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 1.5 ** tries)));
  }
  return null;
}

/** @param {Game} game */
export const isCounted = ({ ratings }) => typeof ratings?.white.after === 'number';

/** @param {string} id @param {AbortSignal} left */
export const countedRatings = async (id, left) => (await readUntil(`/games/${id}`, isCounted, left))?.ratings ?? null;

/** @param {string} id @param {AbortSignal} left */
export const finishedMatch = (id, left) =>
  readUntil(`/matches/${id}`, (/** @type {Schemas['Match']} */ { status }) => status === 'finished', left);
