// Makes, accepts and cancels seeks, and follows mine to their end on whatever page is open.

/** @import {Game, Page} from '../app/protocol.js' */
/** @import {Pool, Seek} from './pools.js' */
import { get, post, query, Refusal, request } from '../app/api.js';
import { me } from '../app/identity.js';
import { announce, toast } from '../app/notices.js';
import { isLive } from '../app/protocol.js';
import { currentPath, navigate } from '../app/router.js';
import { chime } from '../game/sound.js';
import { connections, inbox } from '../inbox/inbox.js';
import { keptSeeks } from '../inbox/waiting.js';
import { ensurePlayer } from '../players/name.js';
import { computed, signal } from '../vendor/preact.js';
import { ownSeeks } from './loader.js';
import './reasons.js';
import { text } from './text.js';

const CHECK_MS = 5000;
const DEADLINE_MS = 20000;

/** Whether the last check got no answer. */
export const unreachable = signal(false);

/** My games with a running clock against a person. While there is one, no live seek is paired. */
export const liveGames = () =>
  (inbox.value?.games ?? [])
    .filter((game) => game.status === 'playing' && isLive(game))
    .filter(({ players }) => !players.white.computer && !players.black.computer);

/** @type {Promise<unknown>} */
let latest = Promise.resolve();

/**
 * One thing at a time, so that no old answer undoes a newer one, and two quick taps make one player.
 * @param {(deadline: AbortSignal) => Promise<unknown>} work
 */
function inTurn(work) {
  const done = latest.then(() => work(AbortSignal.timeout(DEADLINE_MS)));
  latest = done.catch(() => {});
  return done;
}

/** @param {Seek[]} seeks */
function keep(seeks) {
  const fresh = seeks.filter(({ id }) => !ownSeeks().some((known) => known.id === id));
  if (fresh.length) keptSeeks.set([...ownSeeks(), ...fresh.map((seek) => ({ ...seek, since: Date.now() }))]);
}

/** @param {(seek: Seek) => boolean} isOver */
const forget = (isOver) => keptSeeks.set(ownSeeks().filter((seek) => !isOver(seek)));

/** A form for a name would be a second tap. It can be changed at any time. */
const signUp = () => ensurePlayer(text.guestName(1000 + Math.floor(Math.random() * 9000)));

/** @param {Seek} paired */
function enter(paired) {
  forget((seek) => seek.id === paired.id || (isLive(paired) && isLive(seek)));
  const path = `/g/${paired.game_id}`;
  if (currentPath.value === path) return;
  chime('start');
  navigate(path);
}

/** @param {Omit<Pool, 'start'> & {start?: string}} pool */
export const seek = ({ variant, options, start, time_control, rated }) =>
  inTurn(async (deadline) => {
    await signUp();
    keep([await post('/seeks', { variant, options, start, time_control, rated }, deadline)]);
    announce(text.looking);
    // Its game may have been told of before this answer came.
    void check();
  });

/** @param {Seek} theirs */
export const accept = (theirs) =>
  inTurn(async (deadline) => {
    await signUp();
    enter(await post(`/seeks/${theirs.id}/accept`, undefined, deadline));
  });

/** @param {Seek} mine */
export const cancel = ({ id }) =>
  inTurn(async (deadline) => {
    try {
      await request('DELETE', `/seeks/${id}`, { signal: deadline });
      forget((seek) => seek.id === id);
      announce(text.cancelled);
    } catch (error) {
      if (!(error instanceof Refusal && error.reason === 'seek_paired')) throw error;
      toast(text.tooLate);
      enter(await get(`/seeks/${id}`, deadline));
    }
  });

/** Anyone else is called by the inbox's notice, and chooses their moment. */
const isIdleAtHome = () =>
  currentPath.value === '/' && !document.querySelector('dialog[open], .code-box input:focus:not(:placeholder-shown)');

/** The server forgets a seek some days after its end. @param {Seek} seek @param {AbortSignal} deadline @returns {Promise<Seek>} */
const lookUp = (seek, deadline) =>
  get(`/seeks/${seek.id}`, deadline).catch((error) => {
    if (error instanceof Refusal && error.code === 'not_found') return { ...seek, status: 'closed' };
    throw error;
  });

/** @param {AbortSignal} deadline */
async function compare(deadline) {
  const player = me()?.id;
  if (!player) return;
  /** @type {Page<Seek>} */
  const { items } = await get(`/seeks${query({ player, limit: 100 })}`, deadline);
  keep(items);
  const missing = ownSeeks().filter(({ id }) => !items.some((seek) => seek.id === id));
  const looked = await Promise.all(missing.map((seek) => lookUp(seek, deadline)));
  const ended = looked.filter(({ status }) => status !== 'waiting');
  if (!ended.length) return;
  const paired = ended.find((seek) => seek.game_id && isLive(seek)) ?? ended.find((seek) => seek.game_id);
  /** @type {Game | undefined} */
  const game = paired && (await get(`/games/${paired.game_id}`, deadline));
  forget(({ id }) => ended.some((seek) => seek.id === id));
  if (paired && game?.status === 'playing' && game.ply < 2 && isIdleAtHome()) enter(paired);
  if (!paired && !liveGames().length) toast(text.closed);
}

/** Whoever has sat down with someone else doesn't want a stranger the moment that game ends. */
async function dropOvertaken() {
  const starts = liveGames().map(({ started_at }) => Date.parse(started_at));
  for (const seek of ownSeeks().filter(isLive))
    if (starts.some((start) => start > Date.parse(seek.created_at)))
      await request('DELETE', `/seeks/${seek.id}`, { signal: AbortSignal.timeout(DEADLINE_MS) });
}

let isCheckDue = false;

/** Asks the server what has become of my seeks, also of those from another device. */
export async function check() {
  if (isCheckDue) return;
  isCheckDue = true;
  await inTurn(async (deadline) => {
    isCheckDue = false;
    try {
      await compare(deadline);
      unreachable.value = false;
      await dropOvertaken();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === 'banned') forget(() => true);
      unreachable.value = error.code === 'offline';
    }
  });
}

const checkIfSeeking = () => ownSeeks().length > 0 && check();

// The inbox tells at once of a game, but not of its seek, nor of a seek that closes.
computed(() => `${connections.value} ${inbox.value?.games.map(({ id }) => id).sort()}`).subscribe(checkIfSeeking);
setInterval(() => ownSeeks().some(isLive) && check(), CHECK_MS);
