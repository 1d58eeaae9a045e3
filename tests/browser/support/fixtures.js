import { expect, test as base } from '@playwright/test';
import { SECURE_HOST, Server } from './server.js';

export { expect };

export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };

/** The browser logs these itself when a request is refused or the server is away. */
export const NETWORK_NOISE = /^Failed to load resource|^WebSocket connection to/;

export const test = base.extend({
  flags: [[], { option: true }],
  locale: 'en-GB',

  server: async ({ flags }, use) => {
    const server = new Server(flags);
    await server.start();
    await use(server);
    await server.dispose();
  },

  /** Opens a page in a browser of its own. Any console error or policy violation in it fails the test. */
  visit: async ({ browser, server, locale }, use) => {
    const contexts = [];
    const errors = [];
    await use(async (path, { as, tolerate, prepare, secure, ...options } = {}) => {
      const origin = secure ? `http://${SECURE_HOST}:${server.port}` : server.origin;
      const localStorage = as ? [{ name: 'kingsboard.identity', value: JSON.stringify(as) }] : [];
      const context = await browser.newContext({
        baseURL: origin,
        viewport: { width: 1200, height: 760 },
        locale,
        reducedMotion: 'reduce',
        storageState: { cookies: [], origins: [{ origin, localStorage }] },
        ...options,
      });
      contexts.push(context);
      context.on('weberror', (error) => errors.push(String(error.error().stack)));
      context.on('console', (message) => {
        if (message.type() === 'error' && !tolerate?.test(message.text()))
          errors.push(`${message.text()} ${message.location().url}`);
      });
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(path);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },

  /** Two players at one game, both connected; `first` moves first. */
  pair: async ({ server, visit }, use) => {
    await use(async (settings, { moves, names = ['Host', 'Guest'], ...options } = {}) => {
      const players = [await server.player(names[0]), await server.player(names[1])];
      const game = await server.game(...players, settings, moves);
      const pages = [];
      for (const as of players) pages.push(await visit(`/g/${game.id}`, { as, ...options }));
      for (const page of pages) await expect(page.locator('.presence.here')).toHaveCount(2);
      return { game, players, pages, first: pages[0], second: pages[1] };
    });
  },
});
