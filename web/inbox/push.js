// This browser's subscription to Web Push, and the server's copy of it.

/** @import {Schemas} from '../app/protocol.js' */
import { get, Refusal, request } from '../app/api.js';
import { language } from '../app/language.js';
import { stored } from '../app/storage.js';
import { effect, signal } from '../vendor/preact.js';
import { connections, inbox } from './inbox.js';
import { text } from './push-text.js';
import { offScreen, waiting } from './waiting.js';

/** Null until the question was answered on this device. */
export const pushWanted = stored('push', /** @type {boolean | null} */ (null));

const permission = signal(window.Notification?.permission);

/** An iPad calls itself a Mac, but only iOS has this property. */
const isInIosTab = () => 'standalone' in navigator && navigator.standalone === false && navigator.maxTouchPoints > 0;

/** Why this browser can't be sent notifications, if it can't. */
export function obstacle() {
  if (!isSecureContext) return 'insecure';
  if (isInIosTab()) return 'homeScreen';
  if (!('serviceWorker' in navigator && 'PushManager' in window && permission.value)) return 'unsupported';
  return permission.value === 'denied' ? 'denied' : null;
}

export const isPushOn = () => !obstacle() && permission.value === 'granted' && pushWanted.get() === true;

/** @param {string} base64url */
const bytesOf = (base64url) =>
  Uint8Array.from(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));

async function subscribe() {
  const { pushManager } = await navigator.serviceWorker.ready;
  const key = bytesOf(/** @type {Schemas['PushKey']} */ (await get('/push/key')).key);
  let subscription = await pushManager.getSubscription();
  const known = new Uint8Array(subscription?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (subscription && known.join() !== key.join()) {
    await subscription.unsubscribe();
    subscription = null;
  }
  subscription ??= await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  await request('PUT', '/me/push', { body: { ...subscription.toJSON(), language: language.peek() } });
}

async function unsubscribe() {
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe();
}

/** @type {Promise<unknown>} */
let last = Promise.resolve();

/** One change at a time, so that the server ends up with the latest. @param {() => Promise<void>} change */
function inTurn(change) {
  const done = last.then(change);
  last = done.catch(() => {});
  return done;
}

/** Call it from a tap: Safari asks for leave only then. */
export async function turnPushOn() {
  permission.value = await Notification.requestPermission();
  if (permission.value !== 'granted') return pushWanted.set(false);
  try {
    await inTurn(subscribe);
    pushWanted.set(true);
  } catch (error) {
    const refused = error instanceof Refusal && error.reason === 'push_host';
    if (refused) await inTurn(unsubscribe);
    if (refused || error instanceof DOMException) throw new Refusal('push', refused ? text.refused : text.failed);
    throw error;
  }
}

export const turnPushOff = () =>
  inTurn(async () => {
    await request('DELETE', '/me/push');
    pushWanted.set(false);
    await unsubscribe();
  });

/** The ids that a notification could truly be about, when that was last worked out. @type {string[] | null} */
let stood = null;

/** Takes back the notifications that are no longer true, or are about what is being looked at. */
async function closeAnswered() {
  const { loaded, games = [], invitations = [], me } = inbox.value ?? {};
  const open = games.filter(({ outcome, ply, players, turn }) => !outcome && (!ply || players[turn].id === me?.id));
  const ids = [...open, ...invitations].map(({ id }) => id);
  const standing = document.hidden ? ids : offScreen(ids);
  if (loaded === false || !isPushOn()) return;
  const before = stood;
  stood = standing;
  // A push may be ahead of the socket, so a hidden page closes only what it saw end.
  /** @param {string} id */
  const isOver = (id) => !standing.includes(id) && (!document.hidden || Boolean(before?.includes(id)));
  if (document.hidden && !before?.some(isOver)) return;
  const registration = await navigator.serviceWorker.ready;
  for (const shown of await registration.getNotifications()) if (isOver(shown.tag)) shown.close();
}

// Each connection may have another token, or meet a server with another key or none of our subscription.
effect(() => {
  void language.value;
  // If it fails, the next connection tries again.
  if (connections.value)
    queueMicrotask(() => inTurn(async () => (inbox.peek() && isPushOn() ? subscribe() : undefined)));
});

effect(() => void closeAnswered());

// The service worker counts on from these, for the app's badge.
effect(() => {
  const ids = Response.json([...waiting.value.games, ...waiting.value.invitations]);
  if (inbox.value?.loaded && isPushOn()) inTurn(async () => (await caches.open('inbox')).put('/waiting', ids));
});

document.addEventListener('visibilitychange', () => {
  // Leave may have been given or taken in the browser's settings.
  permission.value = window.Notification?.permission;
  closeAnswered();
});
