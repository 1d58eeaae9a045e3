import { expect, NETWORK_NOISE, PHONE, test } from './support/fixtures.js';
import { inBothLanguages } from './support/languages.js';
import { button } from './support/play.js';

async function withGames(server, count) {
  const [me, rival] = [await server.player('Me'), await server.player('Rival')];
  for (let made = 0; made < count; made++) await server.game(me, rival, { variant: 'encircle' });
  return me;
}

test('Back returns to the same row of a longer list', async ({ server, visit }) => {
  const page = await visit('/games', { as: await withGames(server, 20), ...PHONE });
  const rows = page.locator('.entry');
  await button(page, 'Show more').click();
  await rows.nth(19).click();
  await expect(page.locator('.board')).toBeVisible();
  await page.goBack();
  await expect(rows).toHaveCount(20);
  await expect(rows.nth(19)).toBeInViewport();
  await page.locator('#header').getByRole('link', { name: 'Games' }).click();
  await expect(rows).toHaveCount(18);
});

inBothLanguages((say) => {
  test('a filter that fails leaves no rows of the one before, and can be tried again', async ({ server, visit }) => {
    const page = await visit('/games', { as: await withGames(server, 19), tolerate: NETWORK_NOISE });
    await expect(page.locator('.entry')).toHaveCount(18);
    await page.route('**/api/v1/games?*', (route) => route.abort(), { times: 1 });
    await page.getByLabel('Status').selectOption('playing');
    await expect(page.locator('main [role=alert]')).toContainText(say('can’t be reached', 'niet bereikbaar'));
    await expect(page.locator('.entry')).toHaveCount(0);
    await expect(button(page, say('Show more', 'Toon meer'))).toBeHidden();
    await button(page, say('Try again', 'Probeer opnieuw')).click();
    await expect(page.locator('.entry')).toHaveCount(18);
  });

  test('a private game is marked, and a long name leaves a short one whole', async ({ server, visit }) => {
    const [me, rival] = [await server.player('W'.repeat(32)), await server.player('Rival')];
    await server.game(me, rival, { variant: 'tablut' });
    await server.game(me, rival, { variant: 'encircle', visibility: 'private' });
    const page = await visit('/games', { as: me, ...PHONE });
    const marked = page.locator('.entry', { hasText: say('private', 'privé') });
    await expect(marked).toHaveText([/Encircle/]);
    const hidden = (name) => name.scrollWidth - name.clientWidth;
    expect(await marked.getByText('Rival').evaluate(hidden)).toBe(0);
  });

  test('a game with a bank of time is made in the dialog, and listed with it', async ({ server, visit }) => {
    const me = await server.player('Me');
    const page = await visit('/', { as: me, ...PHONE });
    await button(page, say('Play a friend', 'Speel met een vriend')).click();
    await page.getByLabel(say('Bank', 'Tegoed')).check();
    await button(page, say('Start the game', 'Start de partij')).click();
    await expect(page.locator('.terms')).toContainText(say('6.5 days + 10 hours', '6,5 dagen + 10 uur'));
    const { items } = await server.call('GET', '/rooms', me);
    expect(items[0].time_control).toEqual({ bank_s: 561600, increment_s: 36000 });
  });
});
