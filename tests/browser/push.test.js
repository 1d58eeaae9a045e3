// The installed app, and notifications. No browser here reaches a real push service.

import { test as base, expect, NETWORK_NOISE, PHONE } from './support/fixtures.js';
import { InboxLine, listening, LIVE, notice, setHidden, SLOW } from './support/inbox.js';
import { inBothLanguages } from './support/languages.js';
import { button, GAMES, listed, play, toast } from './support/play.js';
import { PushService } from './support/push.js';
import { Server } from './support/server.js';

const MOVES = GAMES.brandubh;

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  service: async ({}, use) => {
    const service = new PushService();
    await service.start();
    await use(service);
    await service.stop();
  },
  server: async ({ service }, use) => {
    const server = new Server(['--push-hosts', service.host], { SSL_CERT_FILE: service.authority });
    await server.start();
    await use(server);
    await server.dispose();
  },
});

const friends = async (server) => [await server.player('Ann'), await server.player('Bob')];
const offer = (page) => page.locator('.notice[data-kind=push]');
const shown = (page) =>
  page.evaluate(async () => {
    const notifications = await (await navigator.serviceWorker.ready).getNotifications();
    return notifications.map(({ tag, lang }) => ({ tag, lang }));
  });

/** Waits until the worker has shown the push that `cause` brings: Chromium may lose one that is listed meanwhile. */
async function pushedBy(page, cause) {
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(() => {
    const { showNotification } = ServiceWorkerRegistration.prototype;
    self.displayed = new Promise((resolve) => {
      self.registration.showNotification = (...what) => showNotification.apply(self.registration, what).then(resolve);
    });
  });
  const result = await cause();
  await worker.evaluate(() => self.displayed);
  return result;
}

const subscribing = (page) =>
  page.waitForResponse((response) => response.url().endsWith('/me/push') && response.status() === 204);

/** Taps the newest notification. Only a real tap lets a worker focus or open a window, so those calls are noted. */
const tap = (page) =>
  page
    .context()
    .serviceWorkers()[0]
    .evaluate(async () => {
      const calls = [];
      self.WindowClient.prototype.focus = async () => calls.push('focus');
      self.clients.openWindow = async (url) => calls.push(url);
      const [notification] = await self.registration.getNotifications();
      const event = new self.NotificationEvent('notificationclick', { notification });
      await new Promise((resolve) => {
        event.waitUntil = resolve;
        self.dispatchEvent(event);
      });
      return calls;
    });

/** No message confirms `away`, but the pong to a later ping does. */
async function lookAway(page, line) {
  await setHidden(page, true);
  line.heard = [];
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await line.hears('pong');
}

test('the app can be installed, and its worker answers no request', async ({ visit }) => {
  const page = await visit('/', { secure: true });
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons, start_url, display } = JSON.parse(data);
  expect([start_url, display]).toEqual(['/', 'standalone']);
  const apple = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
  for (const { src, sizes } of [...icons, { src: apple, sizes: '180x180' }]) {
    const size = await page.evaluate(async (url) => {
      const { width, height } = await createImageBitmap(await (await fetch(url)).blob());
      return `${width}x${height}`;
    }, src);
    expect(size).toBe(sizes);
  }
  await page.evaluate(() => navigator.serviceWorker.ready);
  const served = [];
  page.on('response', (response) => served.push(response.fromServiceWorker()));
  await page.reload();
  await expect(page.locator('h1')).toBeVisible();
  expect(new Set(served)).toEqual(new Set([false]));
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
});

test('the app’s badge carries the count', async ({ server, visit }) => {
  const [ann, bob] = await friends(server);
  const { id } = await server.game(ann, bob, SLOW);
  await server.room(bob, { ...SLOW, invitee: ann.player.id });
  const prepare = (page) => page.addInitScript(() => (navigator.setAppBadge = async (count) => (window.badge = count)));
  const page = await visit('/learn', { as: ann, secure: true, prepare });
  await expect.poll(() => page.evaluate(() => window.badge)).toBe(2);
  await server.act(ann, id, { type: 'move', move: MOVES[0] });
  await expect.poll(() => page.evaluate(() => window.badge)).toBe(1);
});

inBothLanguages((say) => {
  test('a move in a slow game brings the question, and a yes brings notifications', async ({
    server,
    service,
    visit,
  }) => {
    const [ann, bob] = await friends(server);
    const { id } = await server.game(ann, bob, SLOW);
    const line = new InboxLine();
    const page = await listening(
      visit,
      `/g/${id}`,
      { as: ann, secure: true, prepare: service.prepare(), ...PHONE },
      line,
    );
    await expect(notice(page)).toBeHidden();
    await play(page, MOVES[0]);
    await expect(offer(page)).toBeVisible();
    expect(await page.evaluate(() => Notification.permission)).toBe('default');
    await button(page, say('Notify me', 'Ja, graag')).click();
    await expect(toast(page)).toContainText(say('are on', 'staan aan'));
    await expect(offer(page)).toBeHidden();

    await lookAway(page, line);
    await pushedBy(page, () => server.act(bob, id, { type: 'move', move: MOVES[1] }));
    await expect.poll(() => shown(page)).toEqual([{ tag: id, lang: say('en', 'nl') }]);
    await server.act(ann, id, { type: 'move', move: MOVES[2] });
    await expect.poll(() => shown(page)).toEqual([]);
    await pushedBy(page, () => server.act(bob, id, { type: 'move', move: MOVES[3] }));
    await expect.poll(() => shown(page)).toHaveLength(1);
    expect(await tap(page)).toEqual(['focus']);
    await expect.poll(() => shown(page)).toEqual([]);
  });

  test('the settings say what stands in the way', async ({ server, service, visit }) => {
    const as = await server.player('Ann');
    const says = (page, words) => expect(page.locator('main')).toContainText(words);
    await says(await visit('/me', { as }), 'HTTPS');
    const iPhone = (page) => page.addInitScript(() => (navigator.standalone = false));
    await says(await visit('/me', { as, secure: true, prepare: iPhone, ...PHONE }), say('Home Screen', 'beginscherm'));

    const turnOn = say('Turn on notifications', 'Zet meldingen aan');
    const refusing = await visit('/me', { as, secure: true, prepare: service.prepare('denied') });
    await button(refusing, turnOn).click();
    await says(refusing, say('blocks notifications', 'blokkeert meldingen'));

    const unlisted = new PushService();
    await unlisted.start();
    const page = await visit('/me', { as, secure: true, prepare: unlisted.prepare(), tolerate: NETWORK_NOISE });
    await button(page, turnOn).click();
    await expect(toast(page)).toContainText(say('doesn’t send to', 'verstuurt niets'));
    await says(page, say('They are off', 'Ze staan uit'));
    await unlisted.stop();
  });
});

test('with the app closed, a game has one notification, and a tap opens it', async ({ server, service, visit }) => {
  const [ann, bob] = await friends(server);
  await server.game(ann, bob, SLOW);
  const options = { as: ann, secure: true, prepare: service.prepare(), tolerate: NETWORK_NOISE };
  const page = await listening(visit, '/me', options);
  await button(page, 'Turn on notifications').click();
  await expect(button(page, 'Turn off notifications')).toBeVisible();
  await expect.poll(() => page.evaluate(async () => (await caches.match('/waiting'))?.json())).toHaveLength(1);
  await page.goto('/assets/icon.svg');
  await expect.poll(async () => (await server.call('GET', `/players/${ann.player.id}`)).online).toBe(false);
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(() => void (navigator.setAppBadge = async (count) => (self.badge = count)));
  const { id } = await pushedBy(page, () => server.game(bob, ann, SLOW));
  await pushedBy(page, () => server.act(bob, id, { type: 'move', move: MOVES[0] }));
  const body = () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map((n) => n.title + n.body),
    );
  await expect.poll(() => service.received).toHaveLength(2);
  await expect.poll(body).toEqual([service.received[1].title + service.received[1].body]);
  await expect.poll(() => worker.evaluate(() => self.badge)).toBe(2);
  expect(await tap(page)).toEqual([`/g/${id}`]);
});

test('a tap takes a waiting home page to the invitation', async ({ server, service, visit }) => {
  const [ann, bob] = await friends(server);
  const line = new InboxLine();
  const page = await listening(visit, '/me', { as: ann, secure: true, prepare: service.prepare() }, line);
  await button(page, 'Turn on notifications').click();
  await expect(button(page, 'Turn off notifications')).toBeVisible();
  await page.locator('.brand').click();
  await lookAway(page, line);
  await pushedBy(page, () => server.room(bob, { ...SLOW, invitee: ann.player.id }));
  await expect.poll(() => shown(page)).toHaveLength(1);
  expect(await tap(page)).toEqual(['focus']);
  await expect(page.locator('h1')).toContainText('invites you');
});

test('the subscription follows the language, the token and the key, until it is turned off', async ({
  server,
  service,
  visit,
}) => {
  const ann = await server.player('Ann');
  const page = await listening(visit, '/me', { as: ann, secure: true, prepare: service.prepare() });
  const sentAfter = async (change) => (await Promise.all([subscribing(page), change()]))[0].request();
  const first = (await sentAfter(() => button(page, 'Turn on notifications').click())).postDataJSON();
  const dutch = await sentAfter(() => page.getByLabel('Language').selectOption('nl'));
  expect(dutch.postDataJSON()).toEqual({ ...first, language: 'nl' });

  const other = await server.device(ann);
  const signIn = (identity) => import('/assets/app/identity.js').then(({ setIdentity }) => setIdentity(identity));
  const signedIn = await sentAfter(() => page.evaluate(signIn, other));
  expect(signedIn.headers().authorization).toBe(`Bearer ${other.token}`);

  await page.evaluate(
    () => (localStorage.subscription = JSON.stringify({ ...JSON.parse(localStorage.subscription), key: [4] })),
  );
  expect((await sentAfter(() => page.reload())).postDataJSON().endpoint).not.toBe(first.endpoint);

  await sentAfter(() => button(page, 'Zet meldingen uit').click());
  await expect.poll(() => page.evaluate(() => localStorage.subscription)).toBeUndefined();
  await expect(button(page, 'Zet meldingen aan')).toBeVisible();
});

test('an invitation brings the question, a live game does not, and "Not now" is remembered', async ({
  server,
  service,
  visit,
}) => {
  const [ann, bob] = await friends(server);
  const [live, slow] = [await server.game(ann, bob, LIVE), await server.game(ann, bob, SLOW, MOVES.slice(0, 2))];
  const line = new InboxLine();
  const page = await listening(visit, `/g/${live.id}`, { as: ann, secure: true, prepare: service.prepare() }, line);
  await play(page, MOVES[0]);
  await line.hears('their_turn');
  await expect(listed(page)).toHaveCount(1);
  // The question would come as soon as its code has.
  await page.evaluate(async () => {
    for (const name of ['notices', 'push-offer']) await import(`/assets/inbox/${name}.js`);
    await new Promise(requestAnimationFrame);
  });
  await expect(offer(page)).toBeHidden();

  await page.goto(`/players/${bob.player.id}`);
  await page.getByRole('button', { name: 'Challenge' }).click();
  await page.locator('dialog .submit button').click();
  await button(offer(page), 'Not now').click();
  await page.goto(`/g/${slow.id}`);
  await expect(page).toHaveTitle(/●/);
  const loaded = page.waitForResponse(/push-text\.js/);
  await play(page, MOVES[2]);
  await loaded;
  await expect(listed(page)).toHaveCount(3);
  await expect(offer(page)).toBeHidden();
  expect(await page.evaluate(() => Notification.permission)).toBe('default');
});
