// How the player has fared. The server keeps a player's results; the browser keeps a visitor's, until they have a name.

/** @import {Schemas} from '../app/protocol.js' */
import { post } from '../app/api.js';
import { identity } from '../app/identity.js';
import { stored } from '../app/storage.js';

/** @typedef {Schemas['PuzzleResult']} Result */
/** @typedef {Schemas['PuzzleProgress']} Progress */

/** Someone who is about to take a seat waits for this. */
const HAND_OVER_MS = 3000;

/** Those that the server hasn't stored, the oldest first. */
const kept = stored('puzzles', /** @type {Result[]} */ ([]));

/** @param {Result[]} results @param {Result} wanted */
const has = (results, wanted) => results.some(({ id, result }) => id === wanted.id && result === wanted.result);

/** Sends what is kept here, and gives the progress with it. @param {AbortSignal} [signal] @returns {Promise<Progress>} */
export async function loadProgress(signal) {
  const [results, token] = [kept.get(), identity()?.token];
  const progress = await post('/puzzles/progress', { results }, signal);
  if (token && token === identity()?.token) kept.set(kept.get().filter((result) => !has(results, result)));
  return progress;
}

/** Gives a new player what the visitor solved. If that fails, it goes with the next `loadProgress`. */
export async function handOverProgress() {
  if (kept.get().length) await loadProgress(AbortSignal.timeout(HAND_OVER_MS)).catch(() => null);
}

/** Keeps a result for the next `loadProgress`. @param {Result} result */
export function keep(result) {
  if (!has(kept.get(), result)) kept.set([...kept.get(), result]);
}

/** @param {Progress} progress @param {string} id */
export const isSolved = ({ results }, id) => results.some((tried) => tried.id === id && tried.result !== 'missed');
