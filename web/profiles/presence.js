// Who is online. No socket tells, so a page that shows it asks again while it is in view.

import { addStyles } from '../app/styles.js';
import { classes } from '../ui/controls.js';
import { h } from '../vendor/preact.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./profiles.css'));

const REFRESH_MS = 30000;

/** @param {boolean} online */
export const presence = (online) =>
  h('span', { class: classes('online-state', online && 'online') }, online ? text.online : text.offline);

/** @param {() => Promise<unknown>} update if it fails, the page keeps what it has @param {AbortSignal} left */
export function keepFresh(update, left) {
  if (left.aborted) return;
  const updateIfSeen = () => document.hidden || update().catch(() => {});
  const timer = setInterval(updateIfSeen, REFRESH_MS);
  document.addEventListener('visibilitychange', updateIfSeen, { signal: left });
  left.addEventListener('abort', () => clearInterval(timer));
}
