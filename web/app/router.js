// Shows the page that routes.json gives for the address. The server reads the same table.

/** @import {Child} from '../vendor/preact.js' */
import { computed, effect, h, render, signal, useErrorBoundary } from '../vendor/preact.js';
import { Refusal } from './api.js';
import { FailurePage } from './failure.js';
import { barred } from './identity.js';
import { byId, report } from './notices.js';
import { stylesLoaded } from './styles.js';

/**
 * @typedef {object} Visit
 * @property {Record<string, string>} params the parts of the path that its route names, still percent-encoded
 * @property {URLSearchParams} search
 * @property {AbortSignal} left fires when the visitor leaves the page
 */
/** @typedef {() => Child} View a component, which is drawn again whenever a signal that it read changes */
/** @typedef {{load: (visit: Visit) => Promise<View>}} PageModule */

const RETRY_MS = 3000;
const ANSWER_MS = 3000;
const ADDRESS_DELAY_MS = 150;

/** The path of the page in view. */
export const shownPath = signal(location.pathname);
/** The path in the address bar, which is ahead of that while a page loads. */
export const currentPath = signal(location.pathname);

/** @type {{pattern: RegExp, page: string}[]} */
let routes = [];
let visit = new AbortController();
/** A browser may remember that it could not fetch a module, until the document is loaded again. */
let missedModule = false;

/** Set by a page that has lost its connection. It is then left only for a page that can be loaded. */
export const inDoubt = signal(false);

/** Also serves to find out whether the server answers. @param {AbortSignal} [signal] */
async function loadRoutes(signal) {
  const response = await fetch('/assets/routes.json', { signal }).catch(() => null);
  if (!response?.ok) throw new Refusal('offline', '');
  /** @type {{path: string, page: string}[]} */
  const table = await response.json();
  return table.map(({ path, page }) => {
    const parts = path.replace(/\/$/, '').replace(/\{(\w+)\}/g, '(?<$1>[^/]+)');
    return { pattern: new RegExp(`^${parts}/?$`), page };
  });
}

/** @param {string} path */
const routeOf = (path) => routes.find(({ pattern }) => pattern.test(path));

/**
 * Loads a module that is wanted only now. Without a connection it is refused as `offline`, and can be tried again.
 * @template Module
 * @param {() => Promise<Module>} load
 */
export async function importLater(load) {
  try {
    return await load();
  } catch (error) {
    await loadRoutes().catch((offline) => {
      missedModule = true;
      throw offline;
    });
    if (!missedModule) throw error;
    location.reload();
    throw new Refusal('offline', '');
  }
}

/**
 * Loads a module that no page waits for, as soon as the server answers.
 * @template Module
 * @param {() => Promise<Module>} load
 * @returns {Promise<Module>}
 */
export async function importInBackground(load) {
  for (let wait = RETRY_MS; ; wait *= 2) {
    try {
      return await load();
    } catch (error) {
      // That is how a failed fetch shows.
      if (!(error instanceof TypeError)) throw error;
      missedModule = true;
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
}

/** @param {AbortSignal} left */
async function loadPage(left) {
  if (!routes.length) routes = await loadRoutes();
  const route = routeOf(location.pathname);
  if (!route) throw new Refusal('not_found', '');
  const stopped = barred.value || /[?&]invite=/.test(location.search);
  const door = stopped && (await (await importLater(() => import('../door/door.js'))).stopAtDoor(left));
  /** @type {PageModule} */
  const { load } = await importLater(() => import(`/assets/${door || route.page}`));
  left.throwIfAborted();
  const params = { ...route.pattern.exec(location.pathname)?.groups };
  const view = await load({ params, search: new URLSearchParams(location.search), left });
  await stylesLoaded();
  return view;
}

/** @param {unknown} error @param {AbortSignal} left @returns {View} */
function failed(error, left) {
  const code = error instanceof Refusal ? error.code : null;
  if (!code && !left.aborted) reportError(error);
  const retrying = code === 'offline' || code === 'unavailable';
  if (retrying) setTimeout(() => left.aborted || refresh(), RETRY_MS);
  return () => h(FailurePage, { error, retrying });
}

/** @param {{view: View}} props */
function Page({ view }) {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  return error ? h(FailurePage, { error }) : h(view, {});
}

/** The old page stays in view until the new one is ready, so nothing flashes. @param {boolean} arriving */
async function show(arriving) {
  visit.abort();
  inDoubt.value = false;
  currentPath.value = location.pathname;
  visit = new AbortController();
  const left = visit.signal;
  const main = byId('main');
  main.ariaBusy = 'true';
  const view = await loadPage(left).catch((error) => failed(error, left));
  if (left.aborted) return;
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  render(h(Page, { view, key: left }), main);
  main.ariaBusy = null;
  shownPath.value = location.pathname;
  if (arriving) {
    scrollTo({ top: history.state?.scroll ?? 0, behavior: 'instant' });
    main.focus({ preventScroll: true });
  }
}

export const refresh = () => show(false);

/** Going Back to this page finds these in `history.state`. @param {object} values */
export const keepForBack = (values) => history.replaceState({ ...history.state, ...values }, '');

/** @param {string} url @param {{replace?: boolean}} how */
export function navigate(url, { replace = false } = {}) {
  keepForBack({ scroll: scrollY });
  history[replace ? 'replaceState' : 'pushState'](null, '', url);
  return show(true);
}

/**
 * Keeps the address in step with the signals that `address` reads. Safari refuses rapid changes, so of those only the
 * first and the last are made.
 * @param {() => string} address
 * @param {AbortSignal} left
 */
export function keepAddress(address, left) {
  if (left.aborted) return;
  let changedAt = -Infinity;
  const url = computed(address);
  const stop = effect(() => {
    const next = url.value;
    const calm = performance.now() - changedAt > ADDRESS_DELAY_MS;
    changedAt = performance.now();
    function change() {
      history.replaceState(history.state, '', next);
      currentPath.value = location.pathname;
    }
    const timer = setTimeout(change, calm ? 0 : ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  });
  left.addEventListener('abort', stop);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || link.target || event.defaultPrevented || modified) return;
  if (link.origin !== location.origin || !routeOf(link.pathname)) return;
  event.preventDefault();
  const go = () => navigate(link.href, { replace: link.href === location.href });
  if (inDoubt.value) loadRoutes(AbortSignal.timeout(ANSWER_MS)).then(go, report);
  else go();
}

export function startRouter() {
  document.addEventListener('click', followLink);
  // For a page that is left by Back or Forward. While the next one loads, the history has already moved on.
  addEventListener('scrollend', () => byId('main').ariaBusy || keepForBack({ scroll: scrollY }));
  addEventListener('popstate', () => show(true));
  refresh();
  barred.subscribe((why) => why && refresh());
}
