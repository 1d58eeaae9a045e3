import { Refusal } from './api.js';
import { byId, fill, h } from './dom.js';
import { lookUp, text } from './language.js';

const TOAST_MS = 6000;
const ANNOUNCEMENTS_KEPT = 6;

/** The server gives its reasons in English; other languages put their own words first. @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Refusal)) return text.failure.unexpected;
  const reason = error.message.charAt(0).toUpperCase() + error.message.slice(1);
  return [lookUp(text.refusals, error.code), reason].filter(Boolean).join(' ');
}

/** @param {string} message */
export function toast(message) {
  const note = h('p', { class: 'toast' }, message);
  fill(byId('toasts'), note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/** Leaving a page cancels its requests, which is no failure. @param {unknown} error */
export const isCancelled = (error) => error instanceof DOMException && error.name === 'AbortError';

/** @param {unknown} error */
export function report(error) {
  if (isCancelled(error)) return;
  if (!(error instanceof Refusal)) reportError(error);
  toast(explain(error));
}

/** Says something to a screen reader only. @param {string} message */
export function announce(message) {
  const log = byId('announcer');
  log.append(h('p', {}, message));
  if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}

/** @param {string} [title] */
export function setTitle(title) {
  document.title = title ? `${title} · Kingsboard` : 'Kingsboard';
}
