// Shows what the server pushes. It handles no request, so it can never serve a stale client.

/** @typedef {{type: string, id: string, title: string, body: string, lang: string, url: string}} Push */

/** A browser lets a worker open a window only just after the tap. */
const ANSWER_MS = 400;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Adds to the ids of what waits for the player, which inbox/push.js last wrote, and shows their number. @param {string} id */
async function countIn(id) {
  const store = await caches.open('inbox');
  const waiting = new Set([id, ...((await (await store.match('/waiting'))?.json()) ?? [])]);
  await store.put('/waiting', Response.json([...waiting]));
  await worker.navigator.setAppBadge?.(waiting.size);
}

/** The tag makes it replace an earlier one for that game. @param {Push} push */
async function show({ type, id, title, body, lang, url }) {
  const look = { icon: '/assets/icons/192.png', badge: '/assets/icons/badge.png', renotify: true };
  await worker.registration.showNotification(title, { body, lang, tag: id, data: { url }, ...look });
  // A browser may refuse a badge.
  if (['invited', 'turn', 'clock_low'].includes(type)) await countIn(id).catch(() => {});
}

/**
 * A client's `url` is where it was loaded, and not where it has gone since. One that is asleep gives no answer.
 * @param {WindowClient} client
 * @returns {Promise<string | null>}
 */
const askPath = (client) =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    client.postMessage({}, [port2]);
    setTimeout(resolve, ANSWER_MS, null);
  });

/** Prefers a window that is there already, and takes none that is in use. @param {string} url */
async function open(url) {
  const windows = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const paths = await Promise.all(windows.map(askPath));
  const asleepInApp = (/** @type {WindowClient} */ client, /** @type {number} */ index) =>
    !paths[index] && !/^\/(api|assets)\//.test(new URL(client.url).pathname);
  const there = windows[paths.indexOf(url)];
  const client = there ?? windows[paths.indexOf('/')] ?? windows.find(asleepInApp);
  if (!client) return worker.clients.openWindow(url);
  if (!there) client.postMessage({ open: url });
  return client.focus();
}

worker.addEventListener('install', () => worker.skipWaiting());

worker.addEventListener('push', (event) => event.data && event.waitUntil(show(event.data.json())));

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data.url));
});
