// Keeps the player's socket open on every page, and the inbox in step with it.

/** @import {Game, Player, Room, Schemas} from '../app/protocol.js' */
/** @import {Inbox, Input} from './state.js' */
import { get } from '../app/api.js';
import { identity, setIdentity } from '../app/identity.js';
import { currentPath, importInBackground, shownPath } from '../app/router.js';
import { Socket } from '../app/socket.js';
import { stored } from '../app/storage.js';
import { computed, effect, signal } from '../vendor/preact.js';
import { byUrgency, doubts, emptyInbox, find, isMyMove, isPractice, presses, reduce } from './state.js';
import { keptSeeks, onScreen, waiting } from './waiting.js';

/** No move waits on this socket, so it may be calmer than a room's. */
const PACE = { pingMs: 25000, retryMs: 5000 };
const SEEN_KEPT = 100;

/** Null while nobody is signed in. */
export const inbox = signal(/** @type {Inbox | null} */ (null));

/** The room that I just invited someone to, or the game that I just moved in, on this page. */
export const awaited = signal('');

/** Counts the connections that were made. A server may have changed between two. */
export const connections = signal(0);

/** So that a reload doesn't tell of them again. */
const seenInvitations = stored('seen-invitations', /** @type {string[]} */ ([]), 'sessionStorage');

/** So that the next visit can tell what became of my invitations and games. */
const lastVisit = stored('left-open', { by: '', .../** @type {Inbox['left']} */ ({ invitations: [], games: [] }) });

/** @param {Input} input */
function take(input) {
  const before = inbox.peek();
  if (before) inbox.value = reduce(before, input, Date.now());
}

/** @param {Inbox['news']} news */
export function dismiss(news) {
  if (!news.length) return;
  const invitations = news.filter(({ kind }) => kind === 'invited').map(({ id }) => id);
  const fresh = invitations.filter((id) => !seenInvitations.get().includes(id));
  if (fresh.length) seenInvitations.set([...fresh, ...seenInvitations.get()].slice(0, SEEN_KEPT));
  take({ type: 'seen', news });
}

/** @param {Player} player @param {string} token */
function remember(player, token) {
  const known = identity();
  if (known?.token === token && JSON.stringify(known.player) !== JSON.stringify(player))
    setIdentity({ ...known, player });
}

/** @param {Inbox} before @param {Schemas['InboxMessage']} message @param {AbortSignal} ended */
function lookUpDoubts(before, message, ended) {
  /** @param {string} id */
  async function lookUpGame(id) {
    /** @type {Game} */
    const game = await get(`/games/${id}`, ended);
    take({ type: 'game', game, missed: message.type === 'inbox' && !find(before.games, id)?.outcome });
  }
  /** @param {string} id */
  async function lookUpRoom(id) {
    /** @type {Room} */
    const room = await get(`/rooms/${id}`, ended);
    if (room.declined) take({ type: 'declined', room });
    if (room.status === 'started') await lookUpGame(id);
  }
  const { games, rooms } = doubts(before, message);
  // The lists are right without the answers. Only a notice is lost.
  Promise.allSettled([...games.map(lookUpGame), ...rooms.map(lookUpRoom)]);
}

/** @param {Player} player @param {string} token @param {AbortSignal} ended */
function listen(player, token, ended) {
  let connected = false;
  /** @param {Schemas['InboxMessage']} message */
  function received(message) {
    const before = inbox.peek();
    if (!before) return;
    take(message);
    lookUpDoubts(before, message, ended);
    if (message.type === 'me') remember(message.player, token);
    if (message.type === 'opened' && message.room.invitee) awaited.value = message.room.id;
    if (message.type === 'their_turn' && onScreen.peek().includes(message.id)) awaited.value = message.id;
    if (message.type !== 'inbox') return;
    remember(message.me, token);
    if (!connected) connections.value++;
    connected = true;
  }
  const disconnected = () => (connected = false);
  const { by, ...left } = lastVisit.get();
  inbox.value = emptyInbox(player, by === player.id ? left : undefined);
  const hello = () => ({ away: document.hidden });
  const socket = new Socket('/me/ws', { message: received, disconnected, gone: disconnected }, ended, {
    hello,
    ...PACE,
  });
  document.addEventListener('visibilitychange', () => socket.send({ type: 'away', ...hello() }), { signal: ended });
}

let session = new AbortController();

computed(() => identity()?.token).subscribe(() => {
  const known = identity();
  session.abort();
  session = new AbortController();
  if (known) listen(known.player, known.token, session.signal);
  else inbox.value = null;
});

effect(() => {
  const state = inbox.value;
  const { games = [], rooms = [], invitations = [], news = [] } = state ?? {};
  /** An address names a room by its id or its code, and people write a code in any case. @param {string} name */
  const plain = (name) => name.replaceAll('-', '').toLowerCase();
  const named = [currentPath.value, shownPath.value].map((path) => plain(/^\/[gr]\/([^/]+)/.exec(path)?.[1] ?? ''));
  const shown = [...games, ...rooms, ...invitations]
    .filter(({ id, code }) => named.includes(plain(id)) || (code && named.includes(plain(code))))
    .map(({ id }) => id);
  onScreen.value = shown;
  const mine = state ? byUrgency(state, Date.now()).filter((game) => isMyMove(state, game) && !isPractice(game)) : [];
  waiting.value = { games: mine.map(({ id }) => id), invitations: invitations.map(({ id }) => id) };
  if (!state) return;
  const seen = seenInvitations.get();
  dismiss(
    news.filter(
      (item) =>
        (shown.includes(item.id) && !presses(state, item)) || (item.kind === 'invited' && seen.includes(item.id)),
    ),
  );
});

inbox.subscribe((state) => {
  if (state?.loaded)
    lastVisit.set({
      by: state.me.id ?? '',
      invitations: state.rooms.filter(({ invitee }) => invitee).map(({ id }) => id),
      games: state.games.filter((game) => !game.outcome && !isPractice(game)).map(({ id }) => id),
    });
});

effect(() => {
  const { games, invitations } = waiting.value;
  // Until the inbox comes, the count that a push left is the best there is. A browser may refuse a badge.
  if (inbox.value?.loaded !== false) navigator.setAppBadge?.(games.length + invitations.length).catch(() => {});
});

effect(() => void ((inbox.value?.news.length || awaited.value) && importInBackground(() => import('./notices.js'))));
effect(() => void (keptSeeks.get().length && importInBackground(() => import('../lobby/status.js'))));
// Push needs this leave, so most visits need none of its code.
if (window.Notification?.permission === 'granted') importInBackground(() => import('./push.js'));
