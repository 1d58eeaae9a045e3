import { expect, NETWORK_NOISE, test } from './support/fixtures.js';
import { ROOM_SOCKET } from './support/line.js';
import { expectPiece, GAMES, listed, play, playAll, status, toast } from './support/play.js';

const OFFLINE = 'No connection. Trying again…';

/** Stands between a page and the server; `edit` may change a move on its way, or return null to lose it. */
const tamper = (edit) => (page) =>
  page.routeWebSocket(ROOM_SOCKET, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((json) => {
      const message = JSON.parse(json);
      const passed = message.type === 'move' ? edit(message) : message;
      if (passed) server.send(JSON.stringify(passed));
    });
  });

test('a move made while the server is down arrives after its restart', async ({ pair, server }) => {
  const { pages, first, second } = await pair({ variant: 'brandubh' }, { tolerate: NETWORK_NOISE });
  await playAll(pages, GAMES.brandubh.slice(0, 2));
  await expect(listed(first)).toHaveCount(2);
  await server.kill();
  await expect(first.getByText(OFFLINE)).toBeVisible();
  await play(first, GAMES.brandubh[2]);
  await expectPiece(first, 'b2', 't');
  await server.start();
  await playAll([second, first], GAMES.brandubh.slice(3));
  await expect(status(second)).toContainText('You won');
  await expect(first.getByText(OFFLINE)).toBeHidden();
});

test('a move that was lost on its way survives a reload', async ({ pair }) => {
  let sent = 0;
  const { first, second } = await pair(
    { variant: 'brandubh' },
    { prepare: tamper((move) => (++sent > 1 ? move : null)) },
  );
  await play(first, 'd2-c2');
  await expect.poll(() => sent).toBeGreaterThan(0);
  await expectPiece(first, 'c2', 't');
  await first.reload();
  await expect(listed(second)).toHaveText(['d2-c2']);
});

test('a refused move rolls back, with the server’s reason', async ({ pair, server }) => {
  const { first, game, players } = await pair(
    { variant: 'brandubh' },
    { prepare: tamper((move) => ({ ...move, move: 'd2-c3' })) },
  );
  const refusal = await server
    .act(players[0], game.id, { type: 'move', move: 'd2-c3' })
    .catch((error) => error.message);
  const { detail } = JSON.parse(refusal.slice(refusal.indexOf('{')));
  await play(first, 'd2-c2');
  await expect(first.getByRole('alert')).toContainText(detail, { ignoreCase: true });
  await expectPiece(first, 'd2', 't');
  await expect(status(first)).toHaveText('Your turn');
});

test('a phone that was offline catches up', async ({ pair }) => {
  const { first, second } = await pair({ variant: 'brandubh' }, { tolerate: NETWORK_NOISE });
  await second.context().setOffline(true);
  await expect(second.getByText(OFFLINE)).toBeVisible();
  await play(first, 'd2-c2');
  await expect(listed(first)).toHaveCount(1);
  await second.context().setOffline(false);
  await play(second, 'd5-f5');
  await expect(listed(first)).toHaveCount(2);
});

test('a link does not lead away from an unsent move, and the clock’s warning stays', async ({ pair }) => {
  const { first, second } = await pair(
    { variant: 'brandubh', time_control: { initial_s: 3600, increment_s: 0 } },
    { moves: GAMES.brandubh.slice(0, 2), tolerate: NETWORK_NOISE },
  );
  const learn = first.locator('#header').getByRole('link', { name: 'Learn' });
  await first.context().setOffline(true);
  await play(first, 'c2-b2');
  await expect(status(first)).toHaveText('Sending your move…The clock keeps running.');
  await learn.click();
  await expect(toast(first)).toHaveText('The server can’t be reached.');
  await first.context().setOffline(false);
  await expect(listed(second)).toHaveCount(3);
  await learn.click();
  await expect(first.getByRole('heading', { level: 1 })).toHaveText('Learn a game');
});

test('a page whose code could not be fetched says so, and comes when the server is back', async ({ server, visit }) => {
  const page = await visit('/', { tolerate: NETWORK_NOISE });
  const heading = page.getByRole('heading', { level: 1 });
  await expect(heading).toContainText('Games of kings');
  await server.kill();
  await page.locator('#header').getByRole('link', { name: 'Learn' }).click();
  await expect(heading).toHaveText('No connection');
  await server.start();
  await expect(heading).toHaveText('Learn a game');
});

test('a flag that falls with no result is put down to the server', async ({ server, visit }) => {
  const [host, guest] = [await server.player('Host'), await server.player('Guest')];
  const settings = { variant: 'brandubh', time_control: { initial_s: 3600, increment_s: 0 } };
  const game = await server.game(host, guest, settings, GAMES.brandubh.slice(0, 2));
  const page = await visit(`/g/${game.id}`, {
    prepare: (opened) =>
      opened.routeWebSocket(ROOM_SOCKET, (socket) =>
        socket.connectToServer().onMessage((json) => socket.send(json.replace(/"(white|black)_ms":\d+/g, '"$1_ms":0'))),
      ),
  });
  await expect(status(page)).toHaveText('Waiting for the serverNobody loses time for this.');
  await server.act(host, game.id, { type: 'resign' });
  await expect(status(page)).toContainText('resigned');
});

test('two tabs of one player take turns at the same game', async ({ pair }) => {
  const { first, second } = await pair({ variant: 'brandubh' });
  const tab = await first.context().newPage();
  await tab.goto(first.url());
  await playAll([first, second, tab, second], GAMES.brandubh);
  for (const page of [first, tab]) await expect(status(page)).toContainText('You lost');
});
