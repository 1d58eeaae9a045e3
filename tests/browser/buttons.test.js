// Offers say what they do and how they ended, and a button does what it said when the hand set off.

import { expect, test } from './support/fixtures.js';
import { inBothLanguages } from './support/languages.js';
import { Line } from './support/line.js';
import { BLUNDER, button, GAMES, listed, question, status, toast } from './support/play.js';

const BRANDUBH = { variant: 'brandubh' };
const moves = GAMES.brandubh.slice(0, 2);

inBothLanguages((say) => {
  const [ACCEPT, DECLINE] = say(['Accept', 'Decline'], ['Akkoord', 'Weiger']);
  const [DRAW, TAKE_BACK, REMATCH] = say(['Offer draw', 'Take back', 'Rematch'], ['Remise?', 'Terugnemen', 'Revanche']);
  const WITHDRAW = say('Withdraw', 'Trek in');

  test('a declined rematch says so, and an accepted one does not', async ({ pair }) => {
    const { first, second, pages } = await pair(BLUNDER[0], { moves: BLUNDER[1] });
    await button(first, REMATCH).click();
    await button(second, DECLINE).click();
    await expect(toast(first)).toHaveText(
      say('Your opponent declined the rematch.', 'Je tegenstander wil geen revanche.'),
    );
    await button(second, REMATCH).click();
    await button(first, ACCEPT).click();
    for (const page of pages) await expect(listed(page)).toHaveCount(0);
    await button(second, DRAW).click();
    expect(await toast(second).textContent()).toBe('');
  });

  test('a takeback says how many moves it undoes, and is not accepted by asking for one', async ({ pair }) => {
    const { first, second, pages } = await pair(BRANDUBH, { moves });
    await button(second, TAKE_BACK).click();
    await expect(question(first)).toContainText(say('take back their move', 'een zet terugnemen'));
    await expect(button(first, TAKE_BACK)).toBeDisabled();
    await button(first, DECLINE).click();

    await button(first, TAKE_BACK).click();
    await expect(first.locator('.question.mine')).toContainText(
      say('2 moves: yours and the reply', '2 zetten terugnemen'),
    );
    await expect(question(second)).toContainText(say('Take back 2 moves', '2 zetten terugnemen'));
    await button(second, ACCEPT).click();
    for (const page of pages)
      await expect(toast(page)).toHaveText(say('2 moves were taken back.', 'Er zijn 2 zetten teruggenomen.'));
  });

  test('an offer is withdrawn, and a fourth in a row is refused', async ({ pair }) => {
    const { first, second } = await pair(BRANDUBH, { moves });
    for (let round = 0; round < 3; round++) {
      await button(first, DRAW).click();
      await expect(button(second, ACCEPT)).toBeVisible();
      await button(first, WITHDRAW).click();
      await expect(toast(second)).toHaveText(
        say('Your opponent withdrew the offer.', 'Je tegenstander trok het aanbod in.'),
      );
      await expect(question(second)).toBeHidden();
      // Or the next round would find this one's words.
      await toast(second).evaluate((toasts) => toasts.replaceChildren());
    }
    expect(await toast(first).textContent()).toBe('');
    await button(first, DRAW).click();
    await expect(toast(first)).toHaveText(
      say(
        'Your offer was not made. You have already offered this three times in a row.',
        'Je aanbod is niet gedaan. Je hebt dit al drie keer achter elkaar aangeboden.',
      ),
    );
  });

  test('what I do elsewhere is not put down to my opponent', async ({ pair, server }) => {
    const line = new Line();
    const { game, players, first, second } = await pair(BRANDUBH, { moves, prepare: line.prepare });
    const act = (player, type) => server.act(players[player], game.id, { type, what: 'draw' });
    for (const [offerer, answer, words] of [
      [0, 'withdraw', say('Your opponent withdrew the offer.', 'Je tegenstander trok het aanbod in.')],
      [1, 'decline', say('Your opponent declined the draw.', 'Je tegenstander wil geen remise.')],
    ]) {
      await act(offerer, 'offer');
      await expect(first.getByRole('button', { name: DRAW, exact: true, disabled: false })).toHaveCount(0);
      await act(0, answer);
      await expect(toast(second)).toHaveText(words);
      await expect(button(first, DRAW)).toBeEnabled();
      expect(await toast(first).textContent()).toBe('');
    }

    await act(0, 'offer');
    await expect(button(first, WITHDRAW)).toBeVisible();
    line.deaf = true;
    await act(0, 'withdraw');
    await line.drop();
    await expect(toast(first)).toHaveText(say('The offer no longer stands.', 'Het aanbod geldt niet meer.'));
  });

  test('the resign dialog closes when the game ends', async ({ pair, server }) => {
    const { game, players, first } = await pair(BRANDUBH, { moves });
    await button(first, say('Resign', 'Geef op')).click();
    await expect(first.getByRole('dialog')).toBeVisible();
    await server.act(players[1], game.id, { type: 'resign' });
    await expect(first.getByRole('dialog')).toBeHidden();
    await expect(status(first)).toContainText(say('You won', 'Je hebt gewonnen'));
  });
});

/** Presses a button, and the same spot again once the page has answered. Time stands still, as in a double click. */
async function pressTwice(page, name, answered) {
  await button(page, name).hover();
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  const press = async () => {
    await page.mouse.down();
    await page.mouse.up();
  };
  await press();
  await answered();
  await press();
  await page.evaluate(() => delete performance.now);
}

test.describe('a second click', () => {
  /** One player's page, with its actions on record. */
  async function open({ server, visit }, settings, played) {
    const players = [await server.player('Host'), await server.player('Guest')];
    const game = await server.game(...players, settings, played);
    const line = new Line();
    const page = await visit(`/g/${game.id}`, { as: players[0], prepare: line.prepare });
    await expect(page.locator('.presence.here')).toHaveCount(1);
    return { page, game, players, sent: () => line.sent.map(({ type, what }) => [type, what].join(' ').trim()) };
  }

  test('on Review offers no rematch', async ({ server, visit }) => {
    const { page, sent } = await open({ server, visit }, ...BLUNDER);
    await button(page, 'Review').hover();
    const before = await button(page, 'Rematch').boundingBox();
    await pressTwice(page, 'Review', () => expect(page.locator('.review')).toBeVisible());
    await expect(page.locator('.graph')).toBeVisible();
    expect(await button(page, 'Rematch').boundingBox()).toEqual(before);
    expect(sent()).toEqual([]);
  });

  test('on Show it does not play the better move', async ({ server, visit }) => {
    const { page } = await open({ server, visit }, ...BLUNDER);
    await button(page, 'Review').click();
    await button(page, 'Turning point').click();
    await pressTwice(page, 'Show it', () => expect(button(page, 'Try it')).toBeVisible());
    await expect(page.locator('.board .arrow')).toBeVisible();
    await expect(page.locator('.side-line')).toBeHidden();
  });

  test('on Abort starts no review', async ({ server, visit }) => {
    const { page, sent } = await open({ server, visit }, BRANDUBH, moves.slice(0, 1));
    await pressTwice(page, 'Abort', () => expect(status(page)).toContainText('No result'));
    await expect(button(page, 'Rematch')).toBeEnabled();
    await expect(page.locator('.review')).toHaveCount(0);
    expect(sent()).toEqual(['abort']);
  });

  test('on Decline does not answer the next question', async ({ server, visit }) => {
    const { page, game, players, sent } = await open({ server, visit }, BRANDUBH, moves);
    for (const what of ['draw', 'takeback']) await server.act(players[1], game.id, { type: 'offer', what });
    await pressTwice(page, 'Decline', () => expect(question(page)).toContainText('take back'));
    await button(page, 'Accept').click();
    await expect(listed(page)).toHaveCount(1);
    expect(sent()).toEqual(['decline draw', 'accept takeback']);
  });
});
