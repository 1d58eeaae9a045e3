// The home page's public lists. The player's own come from the inbox.

/** @import {ListedGame, Page, Room, Schemas} from '../app/protocol.js' */
import { get, query } from '../app/api.js';
import { signal } from '../vendor/preact.js';

const REFRESH_MS = 60000;

/** @param {AbortSignal} left */
async function fetchLists(left) {
  /** @template T @param {string} path @param {Record<string, string>} filter */
  const list = async (path, filter = {}) =>
    /** @type {Page<T>} */ (await get(path + query({ ...filter, limit: 20 }), left)).items;
  /** @type {[Room[], ListedGame[], Schemas['Profile'][]]} */
  const [rooms, games, bots] = await Promise.all([
    list('/rooms'),
    list('/games', { status: 'playing' }),
    list('/players', { bot: 'true', online: 'true' }),
  ]);
  return { rooms, games, bots: bots.map(({ player }) => player) };
}

/** Loads them again each minute, and on coming back to the tab. @param {AbortSignal} left */
export async function watchLists(left) {
  const lists = signal(await fetchLists(left));
  left.throwIfAborted();
  async function refresh() {
    // The lists keep what they have until the next round gets through.
    if (!document.hidden) lists.value = await fetchLists(left).catch(() => lists.value);
  }
  const timer = setInterval(refresh, REFRESH_MS);
  document.addEventListener('visibilitychange', refresh, { signal: left });
  left.addEventListener('abort', () => clearInterval(timer));
  return lists;
}
