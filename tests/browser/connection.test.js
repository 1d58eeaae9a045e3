import { expect, NETWORK_NOISE, test } from './support/fixtures.js';
import { expectPiece, GAMES, listed, play, playAll, status } from './support/play.js';

const OFFLINE = 'No connection. Trying again…';

/** Stands between a page and the server; `edit` may change a move on its way, or return null to lose it. */
const tamper = (edit) => (page) =>
  page.routeWebSocket(/\/ws$/, (socket) => {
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
  const { first, second } = await pair({ variant: 'brandubh' }, { prepare: tamper((move) => (++sent > 1 ? move : null)) });
  await play(first, 'd2-c2');
  await expect.poll(() => sent).toBeGreaterThan(0);
  await expectPiece(first, 'c2', 't');
  await first.reload();
  await expect(listed(second)).toHaveText(['d2-c2']);
});

test('a refused move rolls back, with the server’s reason', async ({ pair, server }) => {
  const { first, game, players } = await pair({ variant: 'brandubh' }, { prepare: tamper((move) => ({ ...move, move: 'd2-c3' })) });
  const refusal = await server.act(players[0], game.id, { type: 'move', move: 'd2-c3' }).catch((error) => error.message);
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

test('two tabs of one player take turns at the same game', async ({ pair }) => {
  const { first, second } = await pair({ variant: 'brandubh' });
  const tab = await first.context().newPage();
  await tab.goto(first.url());
  await playAll([first, second, tab, second], GAMES.brandubh);
  for (const page of [first, tab]) await expect(status(page)).toContainText('You lost');
});
