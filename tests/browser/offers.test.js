import { expect, test } from './support/fixtures.js';
import { button, expectPiece, GAMES, listed, play, status } from './support/play.js';

const BRANDUBH = { variant: 'brandubh' };
const OPENED = { moves: GAMES.brandubh.slice(0, 2) };

test('a draw is declined, offered again and agreed', async ({ pair }) => {
  const { first, second, pages } = await pair(BRANDUBH, OPENED);
  await button(first, 'Offer draw').click();
  await expect(button(first, 'Draw offered')).toBeDisabled();
  await button(second, 'Decline').click();
  await expect(first.getByRole('alert')).toHaveText('Your opponent declined the draw.');
  await expect(button(second, 'Accept')).toBeHidden();
  await button(first, 'Offer draw').click();
  await button(second, 'Accept').click();
  for (const page of pages) await expect(status(page)).toHaveText('DrawBoth players agreed to a draw.');
});

test('an offer lapses with the next move', async ({ pair }) => {
  const { first, second } = await pair(BRANDUBH, OPENED);
  await button(second, 'Offer draw').click();
  await expect(button(first, 'Accept')).toBeVisible();
  await play(first, 'c2-b2');
  await expect(button(first, 'Accept')).toBeHidden();
  await expect(button(second, 'Offer draw')).toBeEnabled();
});

test('a takeback undoes the move on both boards, and play goes on', async ({ pair }) => {
  const { first, second, pages } = await pair(BRANDUBH, OPENED);
  await button(second, 'Take back').click();
  await button(first, 'Accept').click();
  for (const page of pages) await expectPiece(page, 'd5', 'T');
  await play(second, 'd5-b5');
  await expect(listed(first)).toHaveText(['d2-c2', 'd5-b5']);
});

test('resigning asks first', async ({ pair }) => {
  const { first, second } = await pair(BRANDUBH, OPENED);
  await button(first, 'Resign').click();
  await button(first, 'Cancel').click();
  await play(first, 'c2-b2');
  await expect(status(second)).toHaveText('Your turn');
  await button(first, 'Resign').click();
  await button(first.getByRole('dialog'), 'Resign').click();
  await expect(status(second)).toHaveText('You wonThe attackers resigned.');
});

test('a game is aborted before it gets going', async ({ pair }) => {
  const { first, second } = await pair(BRANDUBH);
  await button(second, 'Abort').click();
  await expect(status(first)).toContainText('No result');
});

test('a flag falls', async ({ pair }) => {
  const { first, second } = await pair(
    { ...BRANDUBH, time_control: { initial_s: 1, increment_s: 0 } },
    { moves: ['d2-c2'] },
  );
  await play(second, 'd5-f5');
  await expect(status(first)).toHaveText('You lostThe attackers ran out of time.');
  await expect(first.locator('.seat[data-side=black]').getByRole('timer')).toHaveText('0:00.0');
});

test('a running clock ticks, and is right after the device has slept', async ({ pair }) => {
  const { first } = await pair(
    { ...BRANDUBH, time_control: { initial_s: 10800, increment_s: 0 } },
    { ...OPENED, prepare: (page) => page.clock.install() },
  );
  const clock = first.locator('.clock.running');
  await expect(clock).not.toHaveText(await clock.textContent());
  await first.clock.setSystemTime((await first.evaluate(() => Date.now())) + 3_600_000);
  await expect(clock).toHaveText(/^1:5\d:\d\d$/);
  await expect(first.locator('.clock:not(.running)')).toHaveText('3:00:00');
});

test.describe('with a short patience', () => {
  test.use({ flags: ['--absence-timeout', '2'] });

  for (const [when, leaver] of [
    ['on move', 0],
    ['before my move', 1],
  ]) {
    test(`the win is claimed from an opponent who left ${when}`, async ({ pair }) => {
      const { pages } = await pair({ ...BRANDUBH, time_control: { initial_s: 3600, increment_s: 0 } }, OPENED);
      const stayer = pages[1 - leaver];
      await pages[leaver].close();
      await expect(stayer.getByRole('img', { name: 'not connected' })).toBeVisible();
      if (leaver) await play(stayer, 'c2-b2');
      await button(stayer, 'Claim the win').click();
      await expect(status(stayer)).toHaveText(/^You won.*left the game/);
    });
  }
});
