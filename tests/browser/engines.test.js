// The other tests run in Chromium. Here Firefox plays WebKit, the engine of Safari.

import { mkdir } from 'node:fs/promises';
import { COLOURS, parseMove } from '../../web/board/position.js';
import { Firefox } from './support/firefox.js';
import { expect, test as base } from './support/fixtures.js';
import { GAMES } from './support/play.js';
import { WebKit } from './support/webkit.js';

/** Opens the home page, and fails on any error that the page throws afterwards. */
const windowOf =
  (Engine) =>
  async ({ server }, use, info) => {
    const browser = new Engine();
    const home = info.outputPath(Engine.name);
    await mkdir(home, { recursive: true });
    try {
      await browser.start(home);
      await browser.goto(`http://127.0.0.1:${server.port}/`);
      await browser.evaluate(() => {
        window.errors = [];
        for (const type of ['error', 'unhandledrejection'])
          addEventListener(type, (event) => window.errors.push(String(event.error ?? event.reason)));
      });
      await use(browser);
      expect(await browser.evaluate(() => window.errors), Engine.name).toEqual([]);
    } finally {
      await browser.stop();
    }
  };

const test = base.extend({ firefox: windowOf(Firefox), webkit: windowOf(WebKit) });

async function play(browser, move) {
  const { from, to, pawn } = parseMove(move);
  const piece = `[data-square="${from}"][data-movable]`;
  await browser.read(piece);
  await browser.click(pawn ? `.slot:nth-child(${COLOURS.indexOf(pawn.colour) + 1})` : piece);
  for (const square of [to, pawn?.square].filter(Boolean))
    await browser.click(`[data-square="${square}"][data-target]`);
}

for (const [variant, name, hosting] of [
  ['encircle', 'Encircle', 'Firefox'],
  ['brandubh', 'Brandubh', 'WebKit'],
]) {
  test(`Firefox and WebKit play a whole game of ${name}, at ${hosting}’s invitation`, async ({
    firefox,
    webkit,
    server,
  }) => {
    const [host, guest] = hosting === 'Firefox' ? [firefox, webkit] : [webkit, firefox];
    await host.click(`[aria-label="Play ${name}"]`);
    await host.type('dialog [autocomplete=nickname]', 'Host');
    await host.click('dialog .submit .primary');
    await guest.type('.code-box input', await host.read('.link-box input', 'value'));
    await guest.click('.code-box button');
    await guest.type('.room [autocomplete=nickname]', 'Guest');
    await guest.click('.room .submit .primary');
    for (const browser of [host, guest]) {
      await browser.read('.lot.fair');
      await browser.click('.tools [aria-label=Sound]');
    }

    const players = (await host.read('.status h2')) === 'Your turn' ? [host, guest] : [guest, host];
    const moves = GAMES[variant];
    for (const [index, move] of moves.entries()) await play(players[index % 2], move);
    const [winner, loser] = moves.length % 2 ? players : players.toReversed();
    await expect.poll(() => winner.read('.status h2')).toBe('You won');
    await expect.poll(() => loser.read('.status h2')).toBe('You lost');
    const id = await host.evaluate(() => location.pathname.split('/').at(-1));
    const game = await server.call('GET', `/games/${id}`);
    expect(game.moves.map(({ move }) => move)).toEqual(moves);
  });
}
