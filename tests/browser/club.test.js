import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { expect, NETWORK_NOISE, PHONE, test } from './support/fixtures.js';
import { account, confirm, deviceLink, heading, main, PASSWORD, problem, shownName, signIn } from './support/people.js';
import { button, GAMES, status, toast } from './support/play.js';

const tolerate = NETWORK_NOISE;

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))).toEqual([]);
}

async function downloaded(page, label) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return readFile(await download.path(), 'utf8');
}

async function moderator(server) {
  const teacher = await account(server, 'Teacher');
  await server.admin('grant', 'teacher');
  return teacher;
}

/** Opens the dialog of the one player in the list, and does this to them. */
async function act(page, label) {
  await page.getByRole('button', { name: /^Moderate: / }).click();
  await page.getByRole('radio', { name: label, exact: true }).check();
  await page.getByLabel('Reason').fill('As agreed');
  await button(page, label).click();
}

test.describe('on a closed server', () => {
  test.use({ flags: ['--closed'] });

  test('an invite is remembered, leads to a room, and is explained once it is spent', async ({ server, visit }) => {
    const teacher = await moderator(server);
    const room = await server.room(teacher, { variant: 'brandubh' });
    const desk = await visit('/me', { as: teacher });
    await desk.getByRole('link', { name: 'Moderation' }).click();
    await desk.getByRole('link', { name: 'Invites' }).click();
    await button(desk, 'Make an invite').click();
    await expect(desk.locator('.qr-code path')).toBeVisible();
    const link = await desk.getByLabel('The invite’s link', { exact: true }).inputValue();

    const pupil = await visit(link, { tolerate });
    await expect(heading(pupil)).toHaveText('You are invited');
    await pupil.goto(`/r/${room.code}`);
    await pupil.getByLabel('Your name').fill('Anna');
    await button(pupil, 'Join').click();
    await expect(heading(pupil)).toContainText('invites you to Brandubh');

    const late = await visit(`/learn${new URL(link).search}`, { tolerate, ...PHONE, locale: 'nl' });
    await late.getByLabel('Je naam').fill('Bram');
    await button(late, 'Doe mee').click();
    await expect(problem(late)).toContainText('onbekend, opgebruikt of verlopen');
    await expectAccessible(late);
    const { code } = await server.call('POST', '/admin/invites', teacher);
    await late.getByLabel('Uitnodigingscode').fill(`${code.slice(0, 4)}-${code.slice(4)}`.toLowerCase());
    await button(late, 'Doe mee').click();
    await expect(heading(late)).toHaveText('Leer een spel');
    await expect(late).toHaveURL('/learn');
  });

  test('a member gets in by password or by link, and finds codes, files and profiles', async ({ server, visit }) => {
    const [anna, bram] = [await account(server, 'Anna'), await server.player('Bram')];
    const game = await server.game(anna, bram, { variant: 'brandubh', visibility: 'public' }, GAMES.brandubh);
    const room = await server.room(anna, { variant: 'brandubh' });
    const laptop = await visit(`/g/${game.id}`, { tolerate });
    await expect(heading(laptop)).toHaveText('For members only');
    await laptop.getByRole('link', { name: 'Sign in' }).click();
    await signIn(laptop, 'anna');
    expect(await downloaded(laptop, 'PGN')).toContain('d2-c2');
    await laptop.goto(`/r/${room.code}`);
    await expect(laptop.locator('.qr-code path')).toBeVisible();
    await laptop.goto(`/players/${bram.player.id}`);
    await expect(heading(laptop)).toHaveText('Bram');

    const phone = await visit(await deviceLink(server, anna), { tolerate });
    await button(phone, 'Continue').click();
    await expect(phone).toHaveURL('/');
    await shownName(phone).click();
    await confirm(phone, 'Sign out');
    await expect(heading(phone)).toHaveText('For members only');
  });
});

test('a report leads to a ban, which the player is told of, and which can be lifted', async ({
  server,
  visit,
  pair,
}) => {
  const teacher = await moderator(server);
  const { game, players, first, second } = await pair(
    { variant: 'brandubh' },
    { moves: GAMES.brandubh.slice(0, 2), names: ['Bully', 'Anna'], tolerate },
  );
  await first.evaluate(
    ([id, token]) =>
      new Promise((resolve) => {
        const socket = new WebSocket(`ws://${location.host}/api/v1/rooms/${id}/ws`);
        socket.onopen = () => socket.send(JSON.stringify({ type: 'hello', token }));
        socket.onmessage = ({ data }) => {
          const { type } = JSON.parse(data);
          if (type === 'state') socket.send(JSON.stringify({ type: 'say', text: '<b>Loser</b>' }));
          if (type === 'said') resolve(socket.close());
        };
      }),
    [game.id, players[0].token],
  );
  await second.evaluate(
    async ([player, id]) => (await import('/assets/admin/report.js')).report(player, id),
    [players[0].player, game.id],
  );
  await second.getByLabel('What happened?').fill('Calls me names');
  await button(second, 'Send the report').click();
  await expect(toast(second)).toContainText('The moderators have your report');

  const desk = await visit('/', { as: teacher });
  await desk.getByRole('link', { name: 'A report waits for a moderator' }).click();
  await expect(desk.locator('.report')).toContainText('Calls me names');
  await expect(desk.locator('.reported-chat')).toHaveText('Bully: <b>Loser</b>');
  await act(desk, 'Ban');
  await expect(heading(first)).toHaveText('You are banned');
  await expect(status(second)).toContainText('You won');
  await first.reload();
  expect(await downloaded(first, 'PGN')).toContain('d2-c2');
  await expectAccessible(first);

  await button(desk, 'Close the report').click();
  await button(desk.getByRole('dialog'), 'Close the report').click();
  await expect(main(desk)).toContainText('No report is waiting');
  await desk.getByRole('link', { name: 'Closed reports' }).click();
  await expect(desk.getByRole('heading', { name: 'Closed reports' })).toBeVisible();
  await act(desk, 'Lift the ban');
  await expect(toast(desk)).toContainText('ban lifted');
  await button(first, 'Check again').click();
  await expect(status(first)).toContainText('You lost');
  await desk.getByRole('link', { name: 'Record' }).click();
  await expect(desk.locator('.admin-list .badge.good')).toHaveText([
    'ban lifted',
    'report closed',
    'banned',
    'made a moderator',
  ]);
});

test('a banned guest can still sign out', async ({ server, visit }) => {
  const guest = await server.player('Bully');
  await server.admin('ban', guest.player.id);
  const page = await visit('/', { as: guest, tolerate });
  await confirm(page, 'Sign out');
  await expect(heading(page)).toContainText('Games of kings');
});

test('a guest who comes for an account is told that their name is locked', async ({ server, visit }) => {
  const { token } = await moderator(server);
  const guest = await server.player('Rude');
  await server.call('POST', `/admin/players/${guest.player.id}/acts`, {
    token,
    body: { act: 'reset_name', why: 'Rude' },
  });
  const page = await visit('/me?next=/tournaments', { as: guest });
  await expect(main(page)).toContainText('Your name is locked');
  await expect(page.getByLabel('Username')).toHaveCount(0);
});

test('a moderator finds a player, locks their name, mutes them and gives a recovery code', async ({
  server,
  visit,
}) => {
  const teacher = await moderator(server);
  await account(server, 'Rude name', 'carla');
  const desk = await visit('/admin?part=players', { as: teacher });
  await desk.getByRole('searchbox').fill('@carla');
  await expect(desk.locator('.admin-list > li')).toHaveCount(1);
  await act(desk, 'Mute');
  await expect(desk.locator('.penalty')).toHaveText('muted');
  await act(desk, 'Reset the name');
  await expect(main(desk)).toContainText('name locked');
  await act(desk, 'New recovery code');
  const code = await desk.locator('.to-pass-on').textContent();

  const page = await visit('/sign-in?recover=1&next=/me');
  await page.getByLabel('Username').fill('carla');
  await page.getByLabel('Recovery code').fill(code);
  await page.getByLabel('New password').fill(PASSWORD);
  await button(page, 'Set the password').click();
  await button(page, 'I have saved it').click();
  await expect(main(page)).toContainText('You are muted');
  await expect(main(page)).toContainText('Your name is locked');
  await page.goto('/admin');
  await expect(heading(page)).toHaveText('For moderators');
});
