import AxeBuilder from '@axe-core/playwright';
import { expect, PHONE, test } from './support/fixtures.js';
import { prepareTour } from './support/tour.js';

const MARKUP = '<img src=x onerror=alert(1)>';
const ARABIC = 'عبد الرحمن بن محمد بن خلدون';

/** By how many pixels the page, or a dialog on it, scrolls sideways. */
const overflowing = (page) =>
  page.evaluate(() => {
    const { clientWidth, scrollWidth } = document.documentElement;
    const dialog = document.querySelector('dialog');
    return Math.max(scrollWidth - clientWidth, dialog ? dialog.scrollWidth - dialog.clientWidth : 0);
  });

const SETTINGS = {
  'on a desktop, in the light, in English': { colorScheme: 'light' },
  'on a phone, in the dark, in Dutch': { ...PHONE, colorScheme: 'dark', locale: 'nl' },
};

for (const [setting, options] of Object.entries(SETTINGS)) {
  test(`axe finds nothing serious on any page ${setting}`, async ({ server, visit }) => {
    const { me, tour } = await prepareTour(server, ['Host', 'Guest']);
    const page = await visit('/', { as: me, ...options });
    for await (const stop of tour(page)) {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
      expect
        .soft(
          serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
          stop,
        )
        .toEqual([]);
      expect.soft(await overflowing(page), stop).toBe(0);
    }
  });
}

for (const [locale, ...names] of [
  ['en-GB', ARABIC, MARKUP],
  ['nl', '\u202eflipped', 'W'.repeat(32)],
]) {
  test(`the name ${names[1]} stays text and breaks no layout at 320 px`, async ({ server, visit }) => {
    const { me, tour } = await prepareTour(server, ['Renamed', names[1]]);
    await server.rewrite(`UPDATE players SET name = '${names[0]}' WHERE name = 'Renamed'`);
    const page = await visit('/', {
      as: { ...me, player: { ...me.player, name: names[0] } },
      ...PHONE,
      viewport: { width: 320, height: 568 },
      locale,
    });
    const naming = ['home', 'invitation', 'siege', 'chase', 'review', 'games', 'arrival'];
    expect((await server.call('GET', '/me', me)).name).toBe(names[0]);
    for await (const stop of tour(page)) {
      if (naming.includes(stop)) await expect(page.locator('main'), stop).toContainText(names[1]);
      await expect(page.locator('img[src=x]'), stop).toHaveCount(0);
      expect.soft(await overflowing(page), stop).toBe(0);
    }
  });
}

test('the first load is under 150 KiB, all from this server, and checked again at each visit', async ({
  server,
  visit,
}) => {
  const { me, watched } = await prepareTour(server, ['Host', 'Guest']);
  for (const path of ['/', `/g/${watched.id}`, '/learn/encircle']) {
    const requests = [];
    const page = await visit(path, {
      as: me,
      locale: 'nl',
      prepare: (fresh) => fresh.on('request', (request) => requests.push(request)),
    });
    await expect(page.locator('h1')).toBeVisible();
    if (path.startsWith('/g/')) await expect(page.locator('.notice')).toBeVisible();
    let bytes = 0;
    // Lists that load again are no part of the first load.
    const firsts = requests.filter((request) => requests.find((other) => other.url() === request.url()) === request);
    for (const request of firsts) {
      const { origin, pathname } = new URL(request.url());
      const headers = (await request.response()).headers();
      expect(origin).toBe(server.origin);
      if (pathname === path) expect(headers['content-security-policy']).toContain("default-src 'self'");
      if (!pathname.startsWith('/api/')) expect(headers['cache-control'], pathname).toBe('no-cache');
      const { responseBodySize, responseHeadersSize } = await request.sizes();
      bytes += responseBodySize + responseHeadersSize;
    }
    console.log(`${path}: ${(bytes / 1024).toFixed(1)} KiB in ${firsts.length} requests`);
    expect(bytes).toBeLessThan(150 * 1024);
  }
});
