// The home page's public lists. The player's own come from the inbox.

/** @import {ListedGame, Page, Room, Schemas} from '../app/protocol.js' */
import { get, query, withDeadline } from '../app/api.js';
import { me } from '../app/identity.js';
import { loadSeeking, ownSeeks } from '../lobby/loader.js';
import { signal } from '../vendor/preact.js';

const WAITING_REFRESH_MS = 5000;
const REFRESH_MS = 60000;

/** @template T @param {string} path @param {Parameters<typeof query>[0]} filter @param {AbortSignal} left */
const list = async (path, filter, left) =>
  /** @type {Page<T>} */ (await get(path + query({ limit: 20, ...filter }), left)).items;

/** @param {AbortSignal} left */
async function fetchWaiting(left) {
  /** @type {[Schemas['Seek'][], Room[]]} */
  const [seeks, rooms] = await Promise.all([
    list('/seeks', { limit: 100 }, left),
    list('/rooms', { present: 'true' }, left),
  ]);
  return { seeks, rooms };
}

/** Finds those from another tab or an earlier visit too. @param {AbortSignal} left */
async function findOwnSeeks(left) {
  const player = me()?.id;
  if (player && (ownSeeks().length || (await list('/seeks', { player }, left)).length))
    // It may lead to a game, so the page must not wait for it.
    void (await loadSeeking()).check();
}

/** @param {AbortSignal} left */
async function fetchLists(left) {
  /** @type {[ListedGame[], Schemas['Profile'][], Schemas['Tournament'][], Schemas['Tournament'][], void]} */
  const [games, bots, open, running] = await Promise.all([
    list('/games', { status: 'playing' }, left),
    list('/players', { bot: 'true', online: 'true' }, left),
    list('/tournaments', { status: 'open', limit: 3 }, left),
    list('/tournaments', { status: 'running', limit: 3 }, left),
    findOwnSeeks(left),
  ]);
  return { games, bots: bots.map(({ player }) => player), tournaments: [...open, ...running] };
}

/**
 * Loads again and again while the tab is in view, and on coming back to it.
 * @template T
 * @param {(left: AbortSignal) => Promise<T>} load
 * @param {number} ms
 * @param {AbortSignal} left
 */
async function watch(load, ms, left) {
  const latest = signal(await load(left));
  left.throwIfAborted();
  async function refresh() {
    // The lists keep what they have until the next round gets through.
    if (!document.hidden) latest.value = await load(withDeadline(left)).catch(() => latest.value);
  }
  const timer = setInterval(refresh, ms);
  document.addEventListener('visibilitychange', refresh, { signal: left });
  left.addEventListener('abort', () => clearInterval(timer));
  return { latest, refresh };
}

/** @param {AbortSignal} left */
export const watchWaiting = (left) => watch(fetchWaiting, WAITING_REFRESH_MS, left);

/** @param {AbortSignal} left */
export const watchLists = (left) => watch(fetchLists, REFRESH_MS, left);
