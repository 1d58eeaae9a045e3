// The board, the clocks, the status and whatever needs an answer are in view together, on any screen.

import { chat, chatButton } from './support/chat.js';
import { expect, PHONE, test } from './support/fixtures.js';
import { inBothLanguages } from './support/languages.js';
import { button, GAMES, listed, play, question, status } from './support/play.js';

const SCREENS = [
  [320, 568],
  [360, 640],
  [390, 844],
  [568, 320],
  [640, 360],
  [844, 390],
  [768, 1024],
  [1024, 601],
  [1366, 650],
];

/** Those of these parts that are missing, off the screen or covered, at a corner or in the middle. */
const hidden = (page, selectors) =>
  page.evaluate((all) => {
    const inView = (element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const spots = (from, to) => [from + 5, (from + to) / 2, to - 5];
      return spots(left, right).every((x) =>
        spots(top, bottom).every((y) => element.contains(document.elementFromPoint(x, y))),
      );
    };
    return all.filter((selector) => {
      const parts = [...document.querySelectorAll(selector)];
      return !parts.length || !parts.every(inView);
    });
  }, selectors);

async function expectInView(page, selectors, scroll = 0) {
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    await page.evaluate((top) => scrollTo(0, top), width < 1000 ? scroll : 0);
    expect.soft(await hidden(page, selectors), `${width}×${height}`).toEqual([]);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), `${width}×${height}`).toBe(width);
  }
}

inBothLanguages((say) => {
  for (const variant of ['encircle', 'copenhagen']) {
    test(`an offer and an earlier position cover nothing in ${variant}`, async ({ server, visit }) => {
      const [me, rival] = [await server.player('Me'), await server.player('W'.repeat(32))];
      const settings = { variant, time_control: { initial_s: 10800, increment_s: 0 } };
      const game = await server.game(me, rival, settings, GAMES[variant].slice(0, 4));
      await server.act(rival, game.id, { type: 'offer', what: 'takeback' });
      const page = await visit(`/g/${game.id}`, { as: me, ...PHONE });
      const always = ['.clock', '.status', '.news .question'];
      const all = [...always, '.grid', '#header a.me', ...(variant === 'encircle' ? ['.slot'] : [])];
      await expect(question(page)).toBeVisible();
      await expectInView(page, all);

      await listed(page).first().click();
      await expect(status(page)).toContainText(say('an earlier position', 'een eerdere stelling'));
      await expectInView(page, all);
      await expectInView(page, always, 250);
    });
  }

  test('two offers at once are both told, and either can be withdrawn on a phone', async ({ pair, server }) => {
    const settings = { variant: 'brandubh', time_control: { initial_s: 10800, increment_s: 0 } };
    const phone = { ...PHONE, viewport: { width: 360, height: 640 } };
    const { game, players, first, second } = await pair(settings, { ...phone, moves: GAMES.brandubh.slice(0, 2) });
    for (const what of ['draw', 'takeback']) await server.act(players[0], game.id, { type: 'offer', what });
    await expect(question(second)).toContainText(say('also ask for a takeback', 'ook terugnemen'));
    await expectInView(second, ['.grid', '.clock', '.news .question']);
    await expect(first.locator('.mine .button')).toHaveCount(2);
    for (const withdraw of await first.locator('.mine .button').all())
      await expect(withdraw).toBeInViewport({ ratio: 1 });
    await button(first, say('Withdraw: Draw offer', 'Trek in: Remise')).click();
    await expect(question(second)).toContainText(say('Take back 2 moves', '2 zetten terugnemen'));
  });

  test('what can be done after a game is in view when it ends', async ({ pair }) => {
    const { second } = await pair({ variant: 'brandubh' }, { ...PHONE, moves: GAMES.brandubh.slice(0, -1) });
    await play(second, GAMES.brandubh.at(-1));
    await expect(status(second)).toContainText(say('You won', 'Je hebt gewonnen'));
    await expectInView(second, ['.grid', '.status', '.actions']);
  });
});

for (const variant of ['encircle', 'copenhagen']) {
  test(`a match and an open chat cover nothing in ${variant}`, async ({ server, visit }) => {
    const [me, rival] = [await server.player('Me'), await server.player('W'.repeat(32))];
    const settings = { variant, match: true, time_control: { initial_s: 10800, increment_s: 0 } };
    const { rematch_id: id } = await server.game(rival, me, settings, GAMES[variant]);
    await server.act(rival, id, { type: 'offer', what: 'draw' });
    const page = await visit(`/g/${id}`, { as: me, ...PHONE, locale: 'nl' });
    const parts = ['.grid', '.clock', '.status', '.news .question', '.seat-score', '.chat-toggle'];
    await expect(question(page)).toBeVisible();
    await expect(chatButton(page)).toBeVisible();
    await expectInView(page, parts);
    await chatButton(page).click();
    await expect(chat(page)).toBeVisible();
    await expectInView(page, parts);
  });
}
