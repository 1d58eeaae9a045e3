import { expect, NETWORK_NOISE, PHONE, test } from './support/fixtures.js';
import { button, expectPiece, GAMES, listed, playAll, status } from './support/play.js';

test('a newcomer sends a link, plays, takes a rematch and finds the game again', async ({ visit, server }) => {
  const host = await visit('/', PHONE);
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  await button(host, 'Play a friend').click();
  await host.getByLabel('Your name').fill('Host');
  await button(host, 'Start the game').click();
  const link = await host.getByLabel('Invitation link').inputValue();
  await expect(host.getByRole('img', { name: 'QR code of the link' }).locator('path')).toBeVisible();
  await button(host, 'Copy').click();
  await expect(host.getByRole('alert')).toHaveText('Link copied.');

  const guest = await visit(link);
  await expect(guest.getByRole('heading', { level: 1 })).toHaveText(/Host.* invites you to Encircle/);
  await expect(guest.locator('meta[property="og:title"]')).toHaveAttribute('content', /Host/);
  const room = await server.call('GET', `/rooms/${link.split('/').at(-1)}`);
  expect(room.status).toBe('waiting');
  await guest.getByLabel('Your name').fill('Guest');
  await button(guest, 'Take the seat').click();

  for (const page of [host, guest])
    await expect(page.getByText('Sides drawn fairly, checked by your browser')).toBeVisible();
  const game = await server.call('GET', `/games/${room.id}`);
  expect(game.lot.nonce).toMatch(/^[0-9a-f]{32}$/);
  const [white, black] = game.players.white.name === 'Host' ? [host, guest] : [guest, host];
  await playAll([white, black], GAMES.encircle);

  await button(black, 'Rematch').click();
  await button(white, 'Accept').click();
  await expect(status(black)).toHaveText('Your turn');
  await expect(status(white)).toHaveText('White to move');

  await host.getByRole('link', { name: 'Games' }).click();
  await host.getByRole('link', { name: /You (won|lost)/ }).click();
  await listed(host).first().click();
  await expectPiece(host, 'd2', 'K');
});

test('a public room has its options and clock, is listed, and its game can be watched', async ({ visit, server }) => {
  const host = await visit('/', { as: await server.player('Host') });
  await button(host, 'Play Koningsbord').click();
  await host.getByLabel('Anyone').check();
  await host.getByLabel('5 + 3').check();
  await host.getByLabel('Open a room').check();
  await host.getByText('Your own rules').click();
  await host.getByRole('button', { name: 'Line after row 5' }).click();
  await expect(host.locator('.preview .line')).toHaveCount(6);
  await host.getByLabel('The edge captures').uncheck();
  await button(host, 'Start the game').click();
  await expect(host.getByText('Your room is open to all')).toBeVisible();
  const {
    items: [room],
  } = await server.call('GET', '/rooms');
  expect(room).toMatchObject({
    options: { lines: [3, 5, 8], hostile_edge: false },
    time_control: { initial_s: 300, increment_s: 3 },
  });

  const guest = await visit('/', { as: await server.player('Guest') });
  await guest.getByRole('link', { name: /Host.*Seat free/ }).click();
  await button(guest, 'Take the seat').click();
  await expect(host.getByRole('timer')).toHaveText(['5:00', '5:00']);

  const spectator = await visit('/');
  await spectator.getByRole('link', { name: /Attackers to move/ }).click();
  await expect(spectator.getByText('Sides drawn by lot')).toBeVisible();
});

test('a spoken code opens a room, and cancelling closes it for the guest', async ({ visit, server }) => {
  const as = await server.player('Host');
  const room = await server.room(as, { variant: 'tablut' });
  const host = await visit('/', { as });
  await host.getByRole('link', { name: /Waiting for an opponent/ }).click();
  const code = await host.locator('.code').textContent();

  const guest = await visit('/', { tolerate: NETWORK_NOISE });
  await guest.getByLabel('Got a code?').fill('0000 0000');
  await button(guest, 'Open').click();
  await expect(guest.getByRole('alert')).toHaveText('No room or tournament has that code.');
  await guest.getByLabel('Got a code?').fill(` ${code.toLowerCase()} `);
  await button(guest, 'Open').click();
  await expect(guest).toHaveURL(`/r/${room.code}`);
  await expect(button(guest, 'Take the seat')).toBeVisible();

  await button(host, 'Cancel the invitation').click();
  await expect(guest.getByRole('heading', { level: 1 })).toHaveText('This invitation has closed');
  await expect(host).toHaveURL('/');
});

test('a name that the server refuses shows its reason', async ({ visit }) => {
  const page = await visit('/', { tolerate: NETWORK_NOISE });
  await button(page, 'Play a friend').click();
  await page.getByLabel('Your name').fill('x'.repeat(33));
  await button(page, 'Start the game').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('32');
});

test('my games come with my turn first', async ({ visit, server }) => {
  const [me, rival] = [await server.player('Me'), await server.player('Rival')];
  await server.game(me, rival, { variant: 'fetlar' });
  await server.game(rival, me, { variant: 'tablut' });
  const page = await visit('/', { as: me });
  await expect(page.locator('.entry')).toHaveText([/Fetlar.*Your turn/, /Tablut.*Attackers to move/]);
});

test('a link that leads nowhere says so', async ({ visit }) => {
  for (const path of ['/r/00000000', '/g/00000000-0000-4000-8000-000000000000', '/g/nonsense', '/learn/chess']) {
    const page = await visit(path, { tolerate: NETWORK_NOISE });
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Nothing here');
  }
});
