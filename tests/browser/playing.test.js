import { placeOf } from '../../web/board/position.js';
import { expect, PHONE, test } from './support/fixtures.js';
import { button, cell, expectPiece, GAMES, listed, play, playAll, slot, status } from './support/play.js';

for (const [variant, moves] of Object.entries(GAMES)) {
  test(`two browsers click through a game of ${variant}`, async ({ pair, server }) => {
    const { game, pages } = await pair({ variant });
    await playAll(pages, moves);
    const [winner, loser] = moves.length % 2 ? pages : pages.toReversed();
    const why = variant === 'encircle' ? 'Black’s king is shut in.' : 'The king escaped.';
    await expect(status(winner)).toHaveText(`You won${why}`);
    await expect(status(loser)).toHaveText(`You lost${why}`);
    const stored = await server.call('GET', `/games/${game.id}`);
    expect(stored.moves.map(({ move }) => move)).toEqual(moves);
    for (const page of pages) await expect(page.locator('.board')).toHaveAttribute('data-position', stored.position);
  });
}

test('a game is played by touch on a small phone', async ({ pair }) => {
  const { pages, first } = await pair({ variant: 'encircle' }, PHONE);
  await playAll(pages, GAMES.encircle, (target) => target.tap());
  await expect(status(first)).toContainText('You won');
});

/** Reaches a square with Tab and the arrow keys alone, and presses Enter on it. */
async function pressByKeys(target) {
  const page = target.page();
  const focused = () => page.evaluate(() => document.activeElement.dataset.square);
  while (!(await focused())) await page.keyboard.press('Tab');
  const [here, there] = [placeOf(await focused()), placeOf(await target.getAttribute('data-square'))];
  for (const [distance, more, less] of [
    [there.file - here.file, 'Right', 'Left'],
    [there.rank - here.rank, 'Up', 'Down'],
  ]) {
    for (let step = 0; step < Math.abs(distance); step++)
      await page.keyboard.press(`Arrow${distance > 0 ? more : less}`);
  }
  await page.keyboard.press('Enter');
}

test('a game is played by keyboard, and its moves are announced', async ({ pair }) => {
  const { pages, first } = await pair({ variant: 'brandubh' });
  await playAll(pages, GAMES.brandubh, pressByKeys);
  await expect(first.getByRole('log')).toContainText('Defenders: a5 to a7.');
  await expect(first.getByRole('log')).toContainText('You lost. The king escaped.');
  await expect(cell(first, 'a7')).toHaveAccessibleName('a7, white king, corner');
});

test('a piece is dragged by mouse, and goes back from a square that it may not reach', async ({ pair }) => {
  const { first, second } = await pair({ variant: 'koningsbord' }, { reducedMotion: 'no-preference' });
  await cell(first, 'd1').dragTo(cell(first, 'd5'));
  await expectPiece(first, 'd1', 't');
  await expect(first.locator('[data-target]')).toHaveCount(4);
  await cell(first, 'd1').dragTo(cell(first, 'd4'));
  await expectPiece(second, 'd4', 't');
  await expect(listed(second)).toHaveText(['d1-d4']);
});

test('a piece is dragged by a finger', async ({ pair }) => {
  const { first, second } = await pair({ variant: 'koningsbord' }, PHONE);
  const device = await first.context().newCDPSession(first);
  for (const [type, square] of [
    ['touchStart', 'd1'],
    ['touchMove', 'd2'],
    ['touchMove', 'd3'],
  ]) {
    const { x, y, width } = await cell(first, square).boundingBox();
    await device.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: x + width / 2, y: y + width / 2 }] });
  }
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expectPiece(second, 'd3', 't');
});

test('a half-made turn is shown and can be undone, and two taps make a whole one', async ({ pair }) => {
  const { first, second } = await pair({ variant: 'encircle' });
  await cell(first, 'c2').click();
  await expectPiece(first, 'c2', 'K');
  await expectPiece(second, 'd1', 'K');
  await button(first, 'Undo this step').click();
  await expectPiece(first, 'd1', 'K');
  await cell(first, 'e2').click();
  await cell(first, 'd1').click();
  await expectPiece(second, 'd1', 'r');
  await expect(slot(second, 'r')).toHaveText('5');
});

test('an escape takes one more tap', async ({ pair }) => {
  const { first, second } = await pair({
    variant: 'encircle',
    options: { escape: true },
    start: '6k/7/7/7/2b4/rb5/Ky5 w',
  });
  await play(first, 'a1-b2>f5/g@a1');
  for (const [square, piece] of Object.entries({ b2: 'K', f5: 'b', a1: 'g' })) await expectPiece(second, square, piece);
  await expect(slot(second, 'b')).toHaveText('4');
});

test('with an empty box the step is the whole turn', async ({ pair }) => {
  const { first, second } = await pair({
    variant: 'encircle',
    options: { pawns_per_colour: 1 },
    start: '3k3/7/7/rgbyp2/7/7/3K3 w',
  });
  await cell(first, 'd2').click();
  await expect(listed(second)).toHaveText(['d1-d2']);
});

test('a spectator sees captures and whose turn it is, and can touch nothing', async ({ pair, visit }) => {
  const { game, first, second } = await pair({ variant: 'koningsbord' }, { moves: GAMES.koningsbord.slice(0, 4) });
  const spectator = await visit(`/g/${game.id}`);
  await expect(status(first)).toContainText('1 watching');
  await expect(first).toHaveTitle(/^● Your turn/);
  await play(first, 'h11-h8');
  await expect(status(spectator)).toContainText('Defenders to move');
  await expectPiece(spectator, 'i8', null);
  await expect(spectator.getByRole('img', { name: '1 piece captured' })).toBeVisible();
  await expect(spectator.locator('[data-movable], .actions button')).toHaveCount(0);
  await expect(second).toHaveTitle(/^● Your turn/);
  await expect(first).not.toHaveTitle(/Your turn/);
  for (const page of [second, spectator]) await expect(button(page, 'Hint')).toBeHidden();
});

test('my turn makes a sound only once I have asked for it', async ({ pair }) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.notes = 0;
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (at) {
        window.notes++;
        start.call(this, at);
      };
    });
  const { first, second, pages } = await pair({ variant: 'brandubh' }, { prepare });
  const notes = (page) => page.evaluate(() => window.notes);
  await button(first, 'Sound').click();
  const before = await notes(first);
  await playAll(pages, GAMES.brandubh.slice(0, 3));
  await expect(listed(second)).toHaveCount(3);
  expect(await notes(first)).toBeGreaterThan(before);
  expect(await notes(second)).toBe(0);
});

test('sound is unlocked by a tap, as Safari demands', async ({ pair }) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      localStorage.setItem('kingsboard.sound', 'true');
      window.notes = 0;
      let unlocked = false;
      AudioContext.prototype.resume = () => {
        unlocked ||= window.event?.type === 'click';
        return new Promise((resolve) => unlocked && resolve());
      };
      OscillatorNode.prototype.start = () => unlocked && window.notes++;
      OscillatorNode.prototype.stop = () => {};
    });
  const { first, pages } = await pair({ variant: 'brandubh' }, { prepare });
  await playAll(pages, GAMES.brandubh.slice(0, 2));
  await expect.poll(() => first.evaluate(() => window.notes)).toBeGreaterThan(0);
});

test('the first tap of a visit unlocks sound, before any game is loaded', async ({ visit }) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      localStorage.setItem('kingsboard.sound', 'true');
      window.unlockedBy = [];
      AudioContext.prototype.resume = async () => window.unlockedBy.push(window.event?.type);
    });
  const page = await visit('/', { prepare });
  await page.getByRole('heading', { level: 1 }).click();
  expect(await page.evaluate(() => window.unlockedBy)).toEqual(['pointerup', 'click']);
});

test('flipping turns the board and swaps the seats', async ({ pair }) => {
  const { second } = await pair({ variant: 'encircle' });
  const topLeft = second.getByRole('gridcell').first();
  const top = async (side) => (await second.locator(`.seat[data-side=${side}]`).boundingBox()).y;
  await expect(topLeft).toHaveAccessibleName('g1');
  expect(await top('black')).toBeGreaterThan(await top('white'));
  await button(second, 'Flip the board').click();
  await expect(topLeft).toHaveAccessibleName('a7');
  expect(await top('black')).toBeLessThan(await top('white'));
});

test('the computer answers, gives a hint and allows a takeback', async ({ visit }) => {
  const page = await visit('/');
  await button(page, 'Play the computer').click();
  await page.getByLabel('Your name').fill('Alone');
  await page.getByRole('combobox', { name: 'Game' }).selectOption('Brandubh');
  await page.getByLabel('1 Page').check();
  await page.getByRole('radio', { name: 'Attackers' }).check();
  await button(page, 'Start the game').click();
  await expect(page.locator('.seat[data-side=white]')).toContainText('Computer 1');
  await button(page, 'Hint').click();
  await play(page, await page.locator('.board .arrow').getAttribute('data-move'));
  await expect(listed(page)).toHaveCount(2);
  await expect(page.locator('.board .arrow')).toHaveCount(0);
  await button(page, 'Take back').click();
  await expect(listed(page)).toHaveCount(0);
});
