import { Refusal } from './api.js';
import { byId, fill, h } from './dom.js';
import { text } from './language.js';
import { explain, setTitle } from './notices.js';

/**
 * @typedef {object} Visit
 * @property {string} param the variable part of the path, still percent-encoded
 * @property {URLSearchParams} search
 * @property {AbortSignal} signal fires when the visitor leaves the page
 */
/** @typedef {[RegExp, () => Promise<{render: (visit: Visit) => Promise<HTMLElement>}>]} Route */

const RETRY_MS = 3000;
const ADDRESS_DELAY_MS = 150;

/** @type {Route[]} */
let routes = [];
let onShown = () => {};
let visit = new AbortController();
let addressTimer = 0;

/** @param {AbortSignal} signal */
async function build(signal) {
  for (const [pattern, load] of routes) {
    const match = pattern.exec(location.pathname);
    if (!match) continue;
    const { render } = await load();
    signal.throwIfAborted();
    return render({ param: match[1] ?? '', search: new URLSearchParams(location.search), signal });
  }
  throw new Refusal('not_found', '');
}

/** @param {unknown} error @param {AbortSignal} signal */
function failurePage(error, signal) {
  const code = error instanceof Refusal ? error.code : null;
  if (!code) reportError(error);
  if (code === 'offline' || code === 'unavailable') setTimeout(() => signal.aborted || refresh(), RETRY_MS);
  const missing = code === 'not_found';
  const title = missing ? text.failure.missing : text.failure.title;
  setTitle(title);
  return h('div', { class: 'page message' },
    h('h1', {}, title),
    h('p', {}, missing ? text.failure.missingHelp : explain(error)),
    h('div', { class: 'row' },
      !missing && h('button', { class: 'button', onclick: () => location.reload() }, text.failure.retry),
      h('a', { class: 'button primary', href: '/' }, text.failure.home)));
}

/** The old page stays in view until the new one is ready, so nothing flashes. @param {boolean} arriving */
async function show(arriving) {
  visit.abort();
  clearTimeout(addressTimer);
  visit = new AbortController();
  const { signal } = visit;
  const main = byId('main');
  main.ariaBusy = 'true';
  const page = await build(signal).catch((error) => (signal.aborted ? null : failurePage(error, signal)));
  if (signal.aborted) return;
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  fill(main, page);
  main.ariaBusy = null;
  onShown();
  if (arriving) {
    scrollTo({ top: 0, behavior: 'instant' });
    main.focus({ preventScroll: true });
  }
}

export const refresh = () => show(false);

/** @param {string} url @param {{replace?: boolean}} how */
export function navigate(url, { replace = false } = {}) {
  history[replace ? 'replaceState' : 'pushState'](null, '', url);
  return show(true);
}

/** Keeps the address in step with the page; a little late, for Safari refuses rapid changes. @param {string} url */
export function keepAddress(url) {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, '', url), ADDRESS_DELAY_MS);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  if (!link || link.target || event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
  if (link.origin !== location.origin || !routes.some(([pattern]) => pattern.test(link.pathname))) return;
  event.preventDefault();
  navigate(link.href, { replace: link.href === location.href });
}

/** @param {() => void} shown @param {Route[]} table */
export function startRouter(shown, table) {
  routes = table;
  onShown = shown;
  document.addEventListener('click', followLink);
  addEventListener('popstate', () => show(true));
  shown();
  refresh();
}
