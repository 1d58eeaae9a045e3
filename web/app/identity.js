// Who plays in this browser. Safari erases storage after a week unused, so the server keeps a copy in a cookie.

/** @import {Schemas} from './protocol.js' */
import { computed, signal } from '../vendor/preact.js';
import { stored } from './storage.js';

/** @typedef {Schemas['NewPlayer']} Identity */

const WAIT_MS = 1500;
const RENEW_MS = 86400000;

const saved = stored('identity', /** @type {Identity | null} */ (null));
const renewedAt = stored('cookie-renewed', 0);
let restoredLate = () => {};

export const identity = saved.get;
export const me = () => identity()?.player;

const refused = signal({ why: '', token: /** @type {string | undefined} */ (undefined) });

/** Why the server keeps this browser out, if it does. It holds until the player changes, or a reload. */
export const barred = computed(() => (refused.value.token === identity()?.token ? refused.value.why : ''));

/** @param {'closed' | 'banned'} why @param {string} [token] the one that was refused */
export function bar(why, token) {
  if (token === identity()?.token) refused.value = { why, token };
}

/** If it fails, the next visit tries again. @param {Identity} identity */
async function renewCookie({ token }) {
  const headers = { authorization: `Bearer ${token}` };
  const response = await fetch('/api/v1/me/cookie', { method: 'PUT', headers, keepalive: true }).catch(() => null);
  if (response?.ok) renewedAt.set(Date.now());
}

/** @param {Identity | null} next */
export function setIdentity(next) {
  const before = identity();
  if (JSON.stringify(next) === JSON.stringify(before)) return;
  saved.set(next);
  if (next?.token === before?.token) return;
  renewedAt.set(0);
  if (next) renewCookie(next);
}

/** Takes the cookie's player, if there is one and none is stored. False if the server didn't say. */
export async function readCookie() {
  const found = await fetch('/api/v1/sessions/restore', { method: 'POST' })
    .then((response) => (response.status === 200 ? response.json() : response.status === 204 ? null : undefined))
    .catch(() => undefined);
  if (found && !identity()) setIdentity(found);
  return found !== undefined;
}

/** To await before the first page. */
export async function restoreIdentity() {
  const known = identity();
  if (known) return void (Date.now() - renewedAt.get() > RENEW_MS && renewCookie(known));
  const reading = readCookie();
  await Promise.race([reading, new Promise((resolve) => setTimeout(resolve, WAIT_MS))]);
  if (!identity()) reading.then((answered) => answered && identity() && restoredLate());
}

/** @param {() => void} listener called when another tab signs in or out, or the cookie is read late */
export function onIdentityChangeElsewhere(listener) {
  restoredLate = listener;
  /** @param {string | null} json */
  const token = (json) => JSON.parse(json ?? 'null')?.token;
  addEventListener('storage', (event) => {
    if (event.key === saved.key && token(event.oldValue) !== token(event.newValue)) listener();
  });
}
