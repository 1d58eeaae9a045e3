import { signal, useLayoutEffect } from '../vendor/preact.js';
import { Refusal } from './api.js';
import { lookUp } from './language.js';
import { text as reasonText } from './reasons.js';
import { text } from './text.js';

const TOAST_MS = 6000;
const ANNOUNCEMENTS_KEPT = 6;

/** One of the fixed parts of index.html. @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`index.html has no #${id}`);
  return element;
}

/** @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Refusal)) return text.failure.unexpected;
  const own = lookUp(reasonText.reasons, error.reason)?.(error.values);
  const words = own ?? lookUp(text.refusals, error.code) ?? error.message;
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {string} message */
export function toast(message) {
  const note = Object.assign(document.createElement('p'), { className: 'toast', textContent: message });
  byId('toasts').replaceChildren(note);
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
  log.append(Object.assign(document.createElement('p'), { textContent: message }));
  if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}

/** Null until a page names itself. Till then the server's title stands. */
export const pageTitle = signal(/** @type {string | null} */ (null));

/** The tab's title. @param {string} title */
export function useTitle(title) {
  useLayoutEffect(() => {
    pageTitle.value = title ? `${title} · Kingsboard` : 'Kingsboard';
  });
}
