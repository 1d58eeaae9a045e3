import { readFile } from 'node:fs/promises';
import { expect, NETWORK_NOISE, test } from './support/fixtures.js';
import { inBothLanguages } from './support/languages.js';
import { shownName } from './support/people.js';
import { button, GAMES, status } from './support/play.js';

test('a player is renamed, moves to another device, and signs out of the first', async ({ server, visit }) => {
  const laptop = await visit('/me', { as: await server.player('Before') });
  await laptop.getByLabel('Your name').fill('After');
  await button(laptop, 'Save').click();
  await expect(shownName(laptop)).toHaveText('After');
  await button(laptop, 'Make a link').click();
  const link = await laptop.getByLabel('Link for your other device').inputValue();
  expect(link).toContain('/me#link=');

  const phone = await visit(link);
  await expect(phone.getByRole('heading', { level: 1 })).toContainText('After');
  await expect(phone).toHaveURL('/me');
  await expect(shownName(phone)).toHaveText('Me');
  await button(phone, 'Continue').click();
  await expect(shownName(phone)).toHaveText('After');

  await button(laptop, 'Sign out').click();
  await button(laptop.getByRole('dialog'), 'Sign out').click();
  await expect(shownName(laptop)).toHaveText('Me');
  await phone.goto('/me');
  await expect(phone.getByLabel('Your name')).toHaveValue('After');
});

test('deleting a player resigns their game, blanks their name, and signs out their other browser', async ({
  pair,
  visit,
}) => {
  const { first, second, players } = await pair(
    { variant: 'brandubh' },
    { moves: GAMES.brandubh.slice(0, 2), tolerate: NETWORK_NOISE },
  );
  await shownName(first).click();
  const [download] = await Promise.all([first.waitForEvent('download'), button(first, 'PGN').click()]);
  expect(await readFile(await download.path(), 'utf8')).toContain('d2-c2');
  await button(first, 'Delete me').click();
  await button(first.getByRole('dialog'), 'Delete me').click();
  await expect(status(second)).toContainText('You won');
  await expect(shownName(first)).toHaveText('Me');
  await second.reload();
  await expect(second.locator('.seat[data-side=black]')).toContainText('Anonymous');
  await expect(button(second, 'Rematch')).toBeHidden();

  const elsewhere = await visit('/', { as: players[0], tolerate: NETWORK_NOISE });
  await expect(button(elsewhere, 'Play a friend')).toBeVisible();
  await expect(shownName(elsewhere)).toHaveText('Me');
});

test('the browser chooses Dutch, and a choice of language and theme is kept', async ({ visit }) => {
  const page = await visit('/learn/encircle', { locale: 'nl-BE', colorScheme: 'light' });
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await expect(page.getByText('Sluit de andere koning in')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'nl');
  const light = await background();
  await page.getByLabel('Thema').selectOption('Donker');
  await page.getByLabel('Taal').selectOption('English');
  await expect(page.getByText('Shut the other king in')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Shut the other king in')).toBeVisible();
  expect(await background()).not.toBe(light);
});

test('a change of language reaches every tab at once, and keeps what was typed', async ({ visit }) => {
  const page = await visit('/import');
  await page.getByRole('textbox', { name: 'Record' }).fill('1. d2-c2');
  const tab = await page.context().newPage();
  await tab.goto('/learn');
  await tab.getByLabel('Language').selectOption('Nederlands');
  await expect(tab.getByRole('heading', { level: 1 })).toHaveText('Leer een spel');
  await expect(page).toHaveTitle('Partij importeren · Kingsboard');
  await expect(page.getByRole('textbox', { name: 'Notatie' })).toHaveValue('1. d2-c2');
});

inBothLanguages((say) => {
  test('a dead link for another device says what to do', async ({ visit }) => {
    const page = await visit('/me#token=spent', { tolerate: NETWORK_NOISE });
    await expect(page.locator('main')).toContainText(say('Make a new one', 'Maak een nieuwe'));
  });
});
