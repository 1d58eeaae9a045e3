// The home page's lists of games and rooms, kept fresh while it is open.

/** @import {ListedGame, Page, Room} from '../app/protocol.js' */
import { get, query } from '../app/api.js';
import { me } from '../app/identity.js';
import { awaitsMe } from '../history/rows.js';
import { signal } from '../vendor/preact.js';

const POLL_MS = 5000;
const SHOWN = 8;

/** @param {AbortSignal} left */
async function fetchLists(left) {
  /** @template T @param {string} path @param {Record<string, string | number>} filter */
  const list = async (path, filter) => /** @type {Page<T>} */ (await get(path + query(filter), left)).items;
  const player = me()?.id;
  /** @type {[Room[], ListedGame[], Room[], ListedGame[]]} */
  const [rooms, games, myRooms, myGames] = await Promise.all([
    list('/rooms', { limit: 20 }),
    list('/games', { status: 'playing', limit: 20 }),
    player ? list('/rooms', { player }) : [],
    player ? list('/games', { player, status: 'playing', limit: 100 }) : [],
  ]);
  return {
    myRooms,
    myGames: [...myGames.filter(awaitsMe), ...myGames.filter((game) => !awaitsMe(game))],
    open: rooms.filter(({ host }) => host.id !== player).slice(0, SHOWN),
    live: games.filter((game) => !myGames.some(({ id }) => id === game.id)).slice(0, SHOWN),
  };
}

/** @param {AbortSignal} left */
export async function watchLists(left) {
  const lists = signal(await fetchLists(left));
  left.throwIfAborted();
  async function poll() {
    // The lists keep what they have until the next round gets through.
    if (!document.hidden) lists.value = await fetchLists(left).catch(() => lists.value);
  }
  const timer = setInterval(poll, POLL_MS);
  document.addEventListener('visibilitychange', poll, { signal: left });
  left.addEventListener('abort', () => clearInterval(timer));
  return lists;
}
