// Every action is confirmed, visibly pending, or reported as failed.

import { expect, NETWORK_NOISE, test } from './support/fixtures.js';
import { inBothLanguages } from './support/languages.js';
import { Line, ROOM_SOCKET } from './support/line.js';
import { button, expectPiece, GAMES, listed, play, question, status, toast } from './support/play.js';

const TIMED = { variant: 'brandubh', time_control: { initial_s: 3600, increment_s: 0 } };
const moves = GAMES.brandubh.slice(0, 2);

/** A pause also ends by itself, so this does not wait for it to. */
async function expectNoPause(server, game, page) {
  await expect(page.locator('.presence.here')).toHaveCount(2);
  expect((await server.call('GET', `/games/${game.id}`)).clock_paused_ms).toBe(0);
}

inBothLanguages((say) => {
  const RESIGN = say('Resign', 'Geef op');
  const SENDING_MOVE = say('Sending your move…', 'Je zet is onderweg…');
  const SENDING_RESIGNATION = say('Sending your resignation…', 'Je opgave is onderweg…');
  const RESIGNED = say('The attackers resigned.', 'De aanvallers gaven op.');

  test('a move looks unconfirmed until the server has it', async ({ pair }) => {
    const line = new Line();
    const { first } = await pair(TIMED, { moves, prepare: line.prepare });
    line.hold();
    await play(first, 'c2-b2');
    await expect(status(first)).toContainText(SENDING_MOVE);
    await expect(first.locator('.board .unconfirmed')).toBeVisible();
    line.release();
    await expect(status(first)).toHaveText(say('Defenders to move', 'Verdedigers aan zet'));
    await expect(first.locator('.board .unconfirmed')).toHaveCount(0);
  });

  test('a resignation during a drop is pending, and arrives', async ({ pair, server }) => {
    const { first, second } = await pair(TIMED, { moves, tolerate: NETWORK_NOISE });
    await button(first, RESIGN).click();
    await server.kill();
    await button(first.getByRole('dialog'), RESIGN).click();
    await expect(status(first)).toContainText(SENDING_RESIGNATION);
    await server.start();
    for (const page of [first, second]) await expect(status(page)).toContainText(RESIGNED);
    await expect(toast(first)).toBeEmpty();
  });

  test('a move that the server can’t store is sent again, in plain words', async ({ pair }) => {
    const line = new Line();
    const { first, second } = await pair(TIMED, { moves, prepare: line.prepare });
    line.refuse = () => 'unavailable';
    await play(first, 'c2-b2');
    await expect(question(first)).toContainText(say('The server is having trouble', 'De server hapert'));
    await expect(status(first)).toContainText(SENDING_MOVE);
    await expect(first.locator('.clock.stopped')).toBeVisible();
    await expect(first.locator('body')).not.toContainText('timed out');
    await expect.poll(() => line.sent.length).toBeGreaterThan(1);
    line.refuse = () => null;
    await expect(listed(second)).toHaveCount(3);
    await expect(question(first)).toBeHidden();
    await expect(first.locator('.clock.running')).toBeVisible();
  });

  test('a spectator is told when the server holds the clocks', async ({ server, visit }) => {
    const game = await server.game(await server.player('Host'), await server.player('Guest'), TIMED, moves);
    let pong = { type: 'pong', paused: true };
    const prepare = (page) =>
      page.routeWebSocket(ROOM_SOCKET, (socket) =>
        socket
          .connectToServer()
          .onMessage((json) => socket.send(JSON.parse(json).type === 'pong' ? JSON.stringify(pong) : json)),
      );
    const page = await visit(`/g/${game.id}`, { prepare });
    await expect(status(page)).toContainText(say('are away', 'zijn weg'));
    // This makes the page ping at once.
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(question(page)).toHaveText(
      say('The server is having trouble. The clocks stand still.', 'De server hapert. De klokken staan stil.'),
    );
    await expect(page.locator('.clock.stopped')).toBeVisible();
    pong = { type: 'pong' };
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(page.locator('.clock.running')).toBeVisible();
    await expect(question(page)).toBeHidden();
  });

  test('a request that the server can’t serve fails in plain words', async ({ server, visit }) => {
    const room = await server.room(await server.player('Host'), TIMED);
    const page = await visit(`/r/${room.code}`, { as: await server.player('Guest'), tolerate: NETWORK_NOISE });
    await page.route(/\/join$/, (route) =>
      route.fulfill({ status: 503, json: { code: 'unavailable', detail: 'pool timed out' } }),
    );
    await button(page, say('Take the seat', 'Neem plaats')).click();
    await expect(page.locator('.problem')).toHaveText(
      say('The server is having trouble. Try again in a moment.', 'De server hapert. Probeer het zo nog eens.'),
    );
  });

  test('what the game has overtaken is reported', async ({ pair, server }) => {
    const { game, players, first } = await pair(TIMED, { moves, tolerate: NETWORK_NOISE });
    const line = new Line();
    await line.prepare(first);
    await first.reload();
    line.hold();
    await button(first, say('Offer draw', 'Remise?')).click();
    await expect(status(first)).toContainText(say('Sending your offer…', 'Je aanbod is onderweg…'));
    await server.act(players[0], game.id, { type: 'move', move: 'c2-b2' });
    line.release();
    await expect(toast(first)).toHaveText(
      say(
        'Your offer was not made. The game had changed.',
        'Je aanbod is niet gedaan. De partij was intussen veranderd.',
      ),
    );

    await server.act(players[1], game.id, { type: 'move', move: 'd4-d5' });
    line.hold();
    await play(first, 'b2-b3');
    await server.act(players[1], game.id, { type: 'resign' });
    await expect(toast(first)).toHaveText(
      say('Your move was not played. The game was over.', 'Je zet is niet gespeeld. De partij was al afgelopen.'),
    );
    await expectPiece(first, 'b2', 't');
  });

  test('the clocks stand while the server is away, and run while only this device is', async ({ pair, server }) => {
    const { game, first, second, pages } = await pair(TIMED, { moves, tolerate: NETWORK_NOISE });
    await second.context().setOffline(true);
    await expect(status(second)).toContainText(say('The clock keeps running.', 'De klok loopt door.'));
    await expect(second.locator('.clock.running')).toBeVisible();
    await second.context().setOffline(false);
    await expect(question(second)).toBeHidden();

    await server.kill();
    await expect(status(first)).toContainText(say('the clocks wait', 'dan wacht de klok'));
    const face = await first.locator('.clock.stopped').textContent();
    await first.waitForTimeout(1500);
    await expect(first.locator('.clock.stopped')).toHaveText(face);
    await server.start();
    await expectNoPause(server, game, second);
    for (const page of pages) await expect(page.locator('.clock.running')).toBeVisible();
  });

  test('after a restart the opponent sees the clock wait for the mover', async ({ pair, server, visit }) => {
    const { game, players, first, second } = await pair(TIMED, { moves, tolerate: NETWORK_NOISE });
    await first.close();
    await server.kill();
    await server.start();
    await expect(status(second)).toContainText(say('The clock stands still', 'De klok staat even stil'));
    await expect(second.locator('.clock.stopped')).toBeVisible();
    await visit(`/g/${game.id}`, { as: players[0] });
    await expectNoPause(server, game, second);
    await expect(second.locator('.clock.running')).toBeVisible();
  });
});

test('a resignation that was lost on its way survives a reload', async ({ pair }) => {
  const line = new Line();
  const { first, second } = await pair(TIMED, { moves, prepare: line.prepare });
  line.hold();
  await button(first, 'Resign').click();
  await button(first.getByRole('dialog'), 'Resign').click();
  await expect.poll(() => line.sent.length).toBeGreaterThan(0);
  await first.goto('about:blank');
  await line.drop();
  await first.goBack();
  await expect(status(second)).toContainText('The attackers resigned.');
  expect(line.sent.map(({ type }) => type)).toEqual(['resign', 'resign']);
});

test('a resignation that was left behind is dropped once play has gone on', async ({ pair, server }) => {
  const line = new Line();
  const { game, players, first, second } = await pair(TIMED, { moves, prepare: line.prepare });
  line.hold();
  await button(first, 'Resign').click();
  await button(first.getByRole('dialog'), 'Resign').click();
  await expect.poll(() => line.sent.length).toBe(1);
  await first.goto('about:blank');
  await line.drop();
  await server.act(players[0], game.id, { type: 'move', move: 'c2-b2' });
  await server.act(players[1], game.id, { type: 'move', move: 'd4-d5' });
  await first.goBack();
  await expect(toast(first)).toHaveText('Your resignation did not count. The game had changed.');
  await play(first, 'b2-b3');
  await expect(listed(second)).toHaveCount(5);
});

test('leaving with a resignation unsent says so', async ({ pair }) => {
  const line = new Line();
  const { first } = await pair(TIMED, { moves, prepare: line.prepare });
  line.refuse = () => 'unavailable';
  await button(first, 'Resign').click();
  await button(first.getByRole('dialog'), 'Resign').click();
  await expect(question(first)).toContainText('The server is having trouble');
  await first.getByRole('link', { name: 'Learn', exact: true }).first().click();
  await expect(toast(first)).toContainText('has not been confirmed');
});

test('the clock runs on when the connection only falls silent', async ({ pair }) => {
  const line = new Line();
  const { first } = await pair(TIMED, { moves, prepare: line.prepare });
  line.deaf = true;
  await first.evaluate(() => dispatchEvent(new Event('online')));
  await expect(status(first)).toContainText('The clock keeps running.');
  await expect(first.locator('.clock.running')).toBeVisible();
});

test('a refusal that was lost does not refuse a later offer', async ({ pair, server }) => {
  const line = new Line();
  const { game, players, first } = await pair(TIMED, { moves, prepare: line.prepare });
  await server.act(players[1], game.id, { type: 'offer', what: 'draw' });
  line.hold();
  await button(first, 'Decline').click();
  line.deaf = true;
  await server.act(players[0], game.id, { type: 'move', move: 'c2-b2' });
  await server.act(players[1], game.id, { type: 'offer', what: 'draw' });
  await line.drop();
  await expect(toast(first)).toHaveText('Your answer did not count. The game had changed.');
  expect((await server.call('GET', `/games/${game.id}`)).offers.draw).toBe(game.turn === 'white' ? 'black' : 'white');
});

test('a takeback whose answer was lost is not taken twice', async ({ server, visit }) => {
  const as = await server.player('Alone');
  const { id } = await server.room(as, { variant: 'brandubh', computer: 1, first: 'host' });
  const line = new Line();
  const page = await visit(`/g/${id}`, { as, prepare: line.prepare });
  const game = () => server.call('GET', `/games/${id}`);
  for (const ply of [2, 4]) {
    const [from, [to]] = Object.entries((await game()).steps).find(([, targets]) => targets.length);
    await play(page, `${from}-${to}`);
    await expect(listed(page)).toHaveCount(ply);
  }
  line.deaf = true;
  await button(page, 'Take back').click();
  await expect.poll(async () => (await game()).ply).toBe(2);
  await line.drop();
  await expect(toast(page)).toHaveText('2 moves were taken back.');
  // Anything sent again would go before this move.
  const [from, [to]] = Object.entries((await game()).steps).find(([, targets]) => targets.length);
  await play(page, `${from}-${to}`);
  await expect(listed(page)).toHaveCount(4);
  expect(line.sent.map(({ type }) => type)).toEqual(['move', 'move', 'offer', 'move']);
});

test('while the server is away the page tries again every two seconds', async ({ server, visit }) => {
  const [host, guest] = [await server.player('Host'), await server.player('Guest')];
  const { id } = await server.game(host, guest, TIMED, moves);
  const prepare = async (page) => {
    await page.clock.install();
    await page.addInitScript(() => {
      window.tries = [];
      window.WebSocket = class {
        static OPEN = 1;
        constructor(url) {
          if (url.includes('/rooms/')) window.tries.push(Date.now());
          setTimeout(() => this.onclose({ code: 1006 }));
        }
        close() {}
      };
    });
  };
  const page = await visit(`/g/${id}`, { as: host, prepare });
  await expect(question(page)).toContainText('No connection');
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 600_000);
  await page.evaluate(() => (window.tries = []));
  await page.clock.runFor(60_000);
  const tries = await page.evaluate(() => window.tries.length);
  expect(tries).toBeGreaterThanOrEqual(29);
  expect(tries).toBeLessThanOrEqual(65);
});
