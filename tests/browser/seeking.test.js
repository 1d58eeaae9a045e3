// Finding an opponent from the home page.

import { expect, NETWORK_NOISE, PHONE, test } from './support/fixtures.js';
import { InboxLine, listening, notice, setHidden } from './support/inbox.js';
import { account } from './support/people.js';
import { button } from './support/play.js';

const SMALL = { ...PHONE, viewport: { width: 360, height: 640 } };
const RAPID = { variant: 'brandubh', time_control: { initial_s: 600, increment_s: 5 } };
/** A page may hear of its game while it takes its seek for waiting. It then cancels that seek, and is refused. */
const PAIRED = { tolerate: /^Failed to load resource.* 409\b/ };

const pool = (page, name = 'Brandubh, 10 min') => page.locator('.pools').getByRole('button', { name });
const panel = (page) => page.locator('.seeking');
const seek = (server, { token }, body = RAPID) => server.call('POST', '/seeks', { token, body });
const waiting = async (server) => (await server.call('GET', '/seeks')).items;

test('two newcomers meet with one tap each', async ({ visit }) => {
  const first = await visit('/', { ...SMALL, ...PAIRED });
  for (const part of ['.seek-grid', '.hero-actions']) await expect(first.locator(part)).toBeInViewport({ ratio: 1 });
  await pool(first, 'Koningsbord, 5 min').tap();
  await expect(panel(first)).toContainText('Looking for an opponent');

  const second = await visit('/', { ...SMALL, ...PAIRED, locale: 'nl' });
  await pool(second, /Koningsbord, 5 min.*, 1 wacht$/).tap();
  for (const page of [first, second]) await expect(page.getByRole('timer')).toHaveText(['5:00', '5:00']);
  await expect(first.locator('main')).toContainText(/Gast \d{4}/);
  await first.goBack();
  await expect(pool(first, 'Koningsbord, 5 min')).toHaveAttribute('aria-pressed', 'false');
});

test('a seek outlives a reload and other pages, and its player is called', async ({ server, visit }) => {
  const line = new InboxLine();
  const page = await listening(visit, '/', { as: await server.player('Ann'), ...SMALL, ...PAIRED }, line);
  await pool(page).tap();
  await page.getByRole('link', { name: 'Learn the rules' }).tap();
  await expect(notice(page)).toBeVisible();
  line.heard = [];
  await page.reload();
  await expect(notice(page)).toContainText('Looking for an opponent');
  // A game that began before the inbox came is told only to the player whom the lot lets move first.
  await line.hears('inbox');
  await seek(server, await server.player('Bob'));
  await expect(notice(page)).toContainText('has begun');
  await expect(page).toHaveURL('/learn/brandubh');
  await notice(page).getByRole('link', { name: 'Open' }).tap();
  await expect(page.getByRole('timer')).toHaveCount(2);
  await expect(notice(page)).toBeHidden();
});

test('after a while alone, the computer and a slow game are offered', async ({ server, visit }) => {
  const ann = await server.player('Ann');
  const page = await listening(visit, '/', { as: ann, prepare: (opened) => opened.clock.install() });
  await pool(page).click();
  await expect(panel(page)).toBeVisible();
  await page.clock.fastForward(21_000);
  await button(page, 'Seek a slow game').click();
  await expect(panel(page).locator('li')).toHaveText([/10 min/, /3 days a move/]);
  await button(panel(page), 'Play the computer').click();
  await button(page, 'Start the game').click();
  await expect(page.locator('.board')).toBeVisible();
  await button(page.locator('.notice[data-kind=seek]'), 'Cancel').click();
  await expect.poll(() => waiting(server)).toMatchObject([{ time_control: { per_move_s: 259200 } }]);

  const elsewhere = await visit('/', { as: await server.device(ann) });
  await button(elsewhere, 'Cancel: Brandubh · 3 days a move').click();
  await expect(panel(elsewhere)).toBeHidden();
  expect(await waiting(server)).toEqual([]);
});

test('a cancel that comes too late leads to the game', async ({ server, visit }) => {
  const page = await visit('/', { as: await server.player('Ann'), tolerate: NETWORK_NOISE });
  await pool(page).click();
  await page.getByRole('link', { name: 'Learn the rules' }).click();
  const [{ id }] = await waiting(server);
  const bob = await server.player('Bob');
  await page.route(`**/seeks/${id}`, async (route) => {
    if (route.request().method() === 'DELETE') await server.call('POST', `/seeks/${id}/accept`, bob);
    await route.continue();
  });
  await button(notice(page), 'Cancel').click();
  await expect(page.getByRole('timer')).toHaveCount(2);
  await expect(page.locator('main')).toContainText('Bob');
});

test('seeks and present hosts are listed, and a seek is accepted with a tap', async ({ server, visit }) => {
  const [ann, bob, away] = [await account(server, 'Ann'), await server.player('Bob'), await server.player('Away')];
  await seek(server, ann, { variant: 'fetlar', rated: true, time_control: { per_move_s: 86400 } });
  await seek(server, ann, { variant: 'tablut' });
  const room = await server.room(bob, { ...RAPID, visibility: 'public' });
  await server.room(away, { ...RAPID, visibility: 'public' });
  await listening(visit, `/r/${room.code}`, { as: bob });
  const page = await visit('/', SMALL);
  await expect(page.locator('.open .entry')).toHaveText([/Tablut/, /Fetlar.*Rated.*Make an account/, /Bob.*Seat free/]);
  await expect(pool(page)).toHaveAccessibleName(/1 waiting$/);
  await page.getByRole('button', { name: /^Play: .*Tablut/ }).tap();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Tablut');
});

test('accounts meet in a rated game, from the grid and from the dialog', async ({ server, visit }) => {
  const ann = await visit('/', { as: await account(server, 'Ann'), ...PAIRED });
  const bob = await visit('/', { as: await account(server, 'Bob'), ...PAIRED });
  await button(bob, 'Another game or clock').click();
  await bob.getByRole('dialog').getByLabel('Rated').check();
  await button(bob, 'Find an opponent').click();
  await expect(panel(bob)).toContainText('Encircle · 10 min + 5 s · Rated');
  await ann.getByRole('radio', { name: 'Rated' }).check();
  await setHidden(ann, false);
  await pool(ann, /Encircle, 10 min.*1 waiting/).click();
  for (const page of [ann, bob]) await expect(page.locator('.board')).toBeVisible();
  expect((await server.call('GET', '/games')).items).toMatchObject([{ rated: true }]);
});

test('a rated match is suggested, made and named, and a guest is told what it takes', async ({ server, visit }) => {
  const host = await visit('/', { as: await account(server, 'Ann') });
  await button(host, 'Play Koningsbord').click();
  const [rated, match] = ['Rated', 'Two games'].map((name) => host.getByRole('checkbox', { name }));
  await expect(rated).toHaveAccessibleName('Rated Needs a clock.');
  await expect(match).not.toHaveAccessibleName(/Suggested/);
  await host.getByLabel('Classic').check();
  await expect(match).toHaveAccessibleName(/Suggested/);
  await host.getByLabel('5 + 3').check();
  await rated.check();
  await match.check();
  await button(host, 'Start the game').click();
  const guest = await visit(await host.getByLabel('Invitation link').inputValue());
  await expect(guest.locator('.terms')).toContainText('RatedTwo games, sides swapped');
  await expect(guest.locator('.room-main')).toContainText('you need an account');
  await expect(button(guest, 'Take the seat')).toBeHidden();
});
