import { readFile } from 'node:fs/promises';
import { expect, NETWORK_NOISE, PHONE, test } from './support/fixtures.js';
import { account, heading, main, problem, region } from './support/people.js';
import { button, GAMES, play, playAll } from './support/play.js';

const USUAL = { name: 'Club night', format: 'swiss', variant: 'brandubh', time_control: { initial_s: 3600 } };
const IN_A_GAME = /\/g\//;

const myPart = (page) => page.locator('.my-entry');
const dialog = (page) => page.getByRole('dialog');
const show = (page, name) => page.getByRole('radio', { name }).check();

async function organise(server, organiser, settings, players = []) {
  const made = await server.call('POST', '/tournaments', { token: organiser.token, body: { ...USUAL, ...settings } });
  for (const player of players) await server.call('POST', `/tournaments/${made.id}/join`, player);
  return made;
}

/** Presses a button, and the last one in the question that follows. */
async function agree(page, name) {
  await main(page).getByRole('button', { name }).click();
  await dialog(page).getByRole('button').last().click();
}

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await file.path(), 'utf8');
}

/** The game that a page is taken to. */
async function gameOn(server, page) {
  await expect(page).toHaveURL(IN_A_GAME);
  return server.call('GET', `/games/${new URL(page.url()).pathname.split('/')[2]}`);
}

// One test changes its server's flags, so each has a list of its own.
// eslint-disable-next-line no-empty-pattern
test.use({ flags: ({}, use) => use([]) });

test('a whole tournament, with a child on a phone and a player who never comes', async ({ flags, server, visit }) => {
  const tolerate = NETWORK_NOISE;
  const teacher = await visit('/tournaments', { as: await account(server, 'Teacher'), tolerate });
  await button(teacher, 'Organise a tournament').click();
  await dialog(teacher).getByLabel('Name').fill('Class 7');
  await dialog(teacher).locator('.picker select').selectOption('brandubh');
  await show(teacher, '20 + 10');
  await teacher.getByText('Rounds, pause and rating').click();
  await teacher.getByRole('spinbutton', { name: 'Rounds' }).fill('2');
  await teacher.getByLabel('Games for each pairing').selectOption('1');
  await teacher.getByLabel('Pause between rounds').selectOption('0');
  await button(teacher, 'Make the tournament').click();
  await expect(heading(teacher)).toHaveText('Class 7');
  const path = new URL(teacher.url()).pathname;
  const api = path.replace('/t/', '/tournaments/');
  await teacher.goto(`${path}/screen`);
  const code = await teacher.locator('.tournament-code').textContent();

  const child = await visit('/tournaments', { ...PHONE, tolerate });
  await child.getByLabel('Have a code?').fill(code.toLowerCase());
  await button(child, 'Go').tap();
  await child.getByLabel('Your name').fill('Bo');
  await button(child, 'Join the tournament').tap();
  await expect(myPart(child)).toContainText('You are in.');
  const anna = await visit(`/t/${code}`, { as: await server.player('Anna'), tolerate });
  await button(anna, 'Join the tournament').click();
  await expect(teacher.locator('.ranking li')).toHaveCount(2);
  await agree(teacher, 'Start now');

  const first = await gameOn(server, child);
  await expect(anna).toHaveURL(child.url());
  await expect(teacher.locator('.live-boards li')).toHaveCount(1);
  // Until the game has loaded, the page before it stays in view, with the same words and link.
  await expect(child.locator('.board')).toBeVisible();
  await child.goBack();
  await expect(myPart(child)).toContainText('Your game is on.');
  await myPart(child).getByRole('link').tap();

  // By entering late, the absent player must meet the winner in round 2, whatever the lot.
  await server.call('POST', `${api}/join`, await server.player('Ghost'));
  const [winner, loser] = [first.players.white.name, first.players.black.name];
  const pages = { Anna: anna, Bo: child };
  await playAll([pages[loser], pages[winner]], GAMES.brandubh);
  await expect(teacher.locator('.eyebrow')).toHaveText('Round 2 of 2');
  await pages[loser].goto(path);
  await expect(myPart(pages[loser])).toContainText('You have a bye: no game in this round, and 1 point.');
  await expect(pages[winner]).not.toHaveURL(new RegExp(first.id));
  const second = await gameOn(server, pages[winner]);
  expect([second.players.black.name, second.players.white.name]).toEqual([winner, 'Ghost']);
  await play(pages[winner], GAMES.brandubh[0]);
  await expect.poll(async () => (await server.call('GET', `/games/${second.id}`)).ply).toBe(1);

  // Only now that no deadline is left for those who came does the server get a short one.
  await server.kill();
  flags.push('--first-move-timeout', '1');
  await server.start();
  await expect(teacher.locator('.podium li')).toHaveText([`${winner}1 2 points`, `${loser}2 1 point`]);
  await pages[loser].reload();
  await expect(myPart(pages[loser])).toHaveText('You finished in place 2 of 3, with 1 point.');
  await child.goto(`${path}?view=crosstable`);
  await expect(child.locator('.crosstable tbody tr')).toHaveText([
    `1${winner}21 #21 #3`,
    `2${loser}10 #11 bye`,
    '3Ghost00 #1',
  ]);
  expect(await downloaded(child, 'Games (PGN)')).toContain('[Event "Class 7"]');
});

test.describe('on a closed server', () => {
  test.use({ flags: ['--closed'] });

  test('the organiser corrects, removes and cancels, and a player sees it in Dutch', async ({ server, visit }) => {
    const [boss, anna, bo] = [await account(server, 'Boss'), await server.player('Anna'), await server.player('Bo')];
    const { id } = await organise(server, boss, { rounds: 3, pause_s: 3000, games_per_pairing: 1 }, [anna, bo]);
    await server.call('POST', `/tournaments/${id}/start`, boss);
    const organiser = await visit(`/t/${id}?view=pairings`, { as: boss });
    const late = await visit(`/t/${id}?view=pairings`, { as: await server.player('=1+1'), locale: 'nl', ...PHONE });
    await expect(late.locator('.qr-code path')).toBeVisible();
    await button(late, 'Doe mee').tap();
    await expect(myPart(late)).toContainText('Je speelt vanaf de volgende ronde.');

    await organiser.getByRole('button', { name: 'Correct the points' }).click();
    await dialog(organiser).getByRole('combobox').first().selectOption('0.5');
    await button(organiser, 'Save the points').click();
    await expect(late.locator('.round-pairings li')).toContainText(/½ – ½.*Aangepast door de organisator/);
    await expect(late.getByRole('timer')).toHaveText(/^Ronde 2 begint over \d+:\d\d$/);
    expect(await downloaded(late, 'Stand (CSV)')).toContain(';0,5;');

    await agree(late, 'Stop ermee');
    await button(late, 'Doe weer mee').tap();
    await expect(myPart(late)).toContainText('Je speelt vanaf de volgende ronde.');
    await show(organiser, 'Standings');
    await agree(organiser, /^Remove .=1\+1/);
    await expect(myPart(late)).toHaveText('De organisator heeft je uit dit toernooi gehaald.');
    await agree(organiser, 'Cancel the tournament');
    await expect(main(late)).toContainText('heeft dit toernooi afgelast');
  });
});

test('a guest is led to an account, and a start is set and shown in each viewer’s zone', async ({ server, visit }) => {
  const boss = await account(server, 'Boss');
  const year = new Date().getUTCFullYear();
  const day = new Date(Date.now() + 7 * 86400_000).toISOString().slice(0, 10);
  const tokyo = await visit('/tournaments', { as: boss, timezoneId: 'Asia/Tokyo', tolerate: NETWORK_NOISE });
  await button(tokyo, 'Organise a tournament').click();
  await show(tokyo, 'At a set time');
  await show(tokyo, 'Everyone');
  await tokyo.getByText('Rounds, pause and rating').click();
  await tokyo.getByLabel('Rated').check();
  await tokyo.getByLabel('Date and time (Asia/Tokyo)').fill(`${year - 1}-01-01T19:00`);
  await button(tokyo, 'Make the tournament').click();
  await expect(problem(tokyo)).toHaveText('Choose a start that lies within the coming year.');
  await tokyo.getByLabel('Date and time').fill(`${day}T19:00`);
  await button(tokyo, 'Make the tournament').click();
  await expect(tokyo.getByRole('timer')).toContainText('19:00');

  const guest = await visit(`/tournaments?player=${boss.player.id}`, { timezoneId: 'UTC', tolerate: NETWORK_NOISE });
  await guest.getByLabel('Have a code?').fill('nonsense');
  await button(guest, 'Go').click();
  await expect(problem(guest)).toContainText('No tournament has this code.');
  await button(guest, 'Organise a tournament').click();
  await expect(dialog(guest).getByRole('link', { name: 'Make an account' })).toHaveAttribute(
    'href',
    /^\/me\?next=%2Ftournaments/,
  );
  await guest.keyboard.press('Escape');
  await guest.getByRole('link', { name: /Boss’s tournament.*10:00 UTC/ }).click();
  await expect(region(guest, 'Your part')).toContainText('rated, so you need an account');
});

test('the projector follows a name that changes', async ({ server, visit }) => {
  const { token } = await account(server, 'Boss');
  const body = { name: 'Cup', format: 'swiss', variant: 'brandubh', time_control: { initial_s: 300 } };
  const { code } = await server.call('POST', '/tournaments', { token, body });
  const pupil = await server.player('Rude');
  await server.call('POST', `/tournaments/${code}/join`, { token: pupil.token, body: {} });
  const screen = await visit(`/t/${code}/screen`);
  await expect(screen.locator('.ranking')).toContainText('Rude');
  await server.call('PATCH', '/me', { token: pupil.token, body: { name: 'Bram' } });
  await expect(screen.locator('.ranking')).toContainText('Bram');
});
