// Keeps a page in step with a tournament. Its tables are read again only when its `version` has risen.

/** @import {ListedGame, Page} from '../app/protocol.js' */
/** @import {Pairing, Standing, Tournament} from './model.js' */
import { get, isTransient, query, withDeadline } from '../app/api.js';
import { me } from '../app/identity.js';
import { refresh } from '../app/router.js';
import { signal } from '../vendor/preact.js';
import { pollDelay } from './model.js';

/** A name can change, or be reset by a moderator, while the version stays. */
const NAMES_KEPT_MS = 5000;

/** The pairings of one round, of all, or none. @typedef {number | 'all' | null} Rounds */

/**
 * @typedef {object} Snapshot
 * @property {Tournament} tournament
 * @property {number | null} dueAt when it or its next round starts, by this device's clock
 * @property {Standing[]} standings all of them, for a pairing has no names
 * @property {number} readAt when the tables were read
 * @property {Pairing[]} mine those of the latest round that I am in
 * @property {Rounds} rounds what `pairings` holds
 * @property {Pairing[]} pairings
 * @property {ListedGame[]} games in play
 */

/** @typedef {{boards: number, freshNames?: boolean, rounds?: (tournament: Tournament) => Rounds}} Wishes */
/** @typedef {Awaited<ReturnType<typeof follow>>} Feed */

/** @param {string} name an id or a code @param {Snapshot | null} before @param {Wishes} wishes @param {AbortSignal} left */
async function look(name, before, wishes, left) {
  let requests = 0;
  /** @template T @param {string} path @returns {Promise<T>} */
  function ask(path) {
    requests++;
    return get(path, withDeadline(left));
  }
  /** @template T @param {string} path @param {Parameters<typeof query>[0]} filter @returns {Promise<T[]>} */
  async function all(path, filter) {
    /** @type {Page<T>} */
    const { items, next } = await ask(path + query({ ...filter, limit: 100 }));
    return next ? [...items, .../** @type {T[]} */ (await all(path, { ...filter, cursor: next }))] : items;
  }

  /** @type {Tournament} */
  const tournament = await ask(`/tournaments/${name}`);
  const { id, version, entry, round, next_round_in_ms: wait } = tournament;
  const dueAt = wait === null ? null : Date.now() + wait;
  const isOld = wishes.freshNames && Date.now() - (before?.readAt ?? 0) > NAMES_KEPT_MS;
  const kept = !isOld && before?.tournament.version === version && before.tournament.entry === entry ? before : null;
  const rounds = round ? (wishes.rounds?.(tournament) ?? null) : null;
  /** @param {Parameters<typeof query>[0]} filter @returns {Promise<Pairing[]>} */
  const pairingsOf = (filter) => all(`/tournaments/${id}/pairings`, filter);
  /** @type {[Standing[], Pairing[], Pairing[], {items: ListedGame[]}]} */
  const [rows, mine, pairings, games] = await Promise.all([
    kept?.standings ?? all(`/tournaments/${id}/standings`, {}),
    kept?.mine ?? (entry && round ? pairingsOf({ player: me()?.id, round }) : []),
    kept?.rounds === rounds ? kept.pairings : rounds ? pairingsOf({ round: rounds === 'all' ? null : rounds }) : [],
    tournament.status === 'running' && wait === null
      ? ask(`/games${query({ tournament: id, status: 'playing', limit: wishes.boards })}`)
      : { items: [] },
  ]);
  // A result that comes between two pages may put a player on both.
  const standings = [...new Map(rows.map((row) => [row.player.id, row])).values()];
  const readAt = kept?.readAt ?? Date.now();
  /** @type {Snapshot} */
  const snapshot = { tournament, dueAt, standings, readAt, mine, rounds, pairings, games: games.items };
  return { snapshot, delay: pollDelay(tournament, requests) };
}

/** @param {string} name an id or a code @param {Wishes} wishes @param {AbortSignal} left */
export async function follow(name, wishes, left) {
  let { snapshot, delay } = await look(name, null, wishes, left);
  left.throwIfAborted();
  const state = signal(snapshot);
  const offline = signal(false);
  let timer = setTimeout(poll, delay);
  let latest = Promise.resolve();

  async function lookAgain() {
    try {
      ({ snapshot, delay } = await look(snapshot.tournament.id, snapshot, wishes, left));
      state.value = snapshot;
      offline.value = false;
    } catch (error) {
      if (isTransient(error)) offline.value = true;
      else if (!left.aborted) refresh();
    }
    clearTimeout(timer);
    if (!left.aborted) timer = setTimeout(poll, delay);
  }
  /** One look at a time, so that an old answer can't overtake a new one. */
  const update = () => (latest = latest.then(lookAgain));
  function poll() {
    if (!document.hidden) update();
  }

  document.addEventListener('visibilitychange', poll, { signal: left });
  addEventListener('online', poll, { signal: left });
  left.addEventListener('abort', () => clearTimeout(timer));
  return { state, offline, update };
}
