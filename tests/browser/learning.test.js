import { parseMove } from '../../web/board/position.js';
import { LESSONS } from '../../web/learn/lessons.js';
import { expect, test } from './support/fixtures.js';
import { button, cell, expectPiece, listed, play, slot } from './support/play.js';

test('every game has a lesson, and every diagram shows what the rules really do', async ({ server }) => {
  const { items } = await server.call('GET', '/variants');
  expect(Object.keys(LESSONS)).toEqual(items.map(({ id }) => id));
  for (const [variant, { rules }] of Object.entries(LESSONS)) {
    for (const [topic, example] of rules.filter(([, figure]) => figure?.position)) {
      const { position: start, options, move, captured = [], ends, dots } = example;
      const board = await server.call('POST', '/replay', {
        body: { variant, options, start, moves: move ? [move] : [] },
      });
      const where = `${variant}: ${topic}`;
      expect(board.outcome?.reason, where).toBe(ends);
      if (move) expect(board.moves[0].captured.toSorted(), where).toEqual(captured);
      else
        expect(
          Object.values(board.steps).map((targets) => targets.toSorted()),
          where,
        ).toContainEqual(dots.toSorted());
    }
  }
});

for (const [variant, { exercises }] of Object.entries(LESSONS)) {
  test(`the exercises of ${variant} are solved by the moves that they show`, async ({ visit }) => {
    const page = await visit(`/learn/${variant}`);
    for (const index of exercises.keys()) {
      const exercise = page.locator('.exercise').nth(index);
      await button(exercise, 'Show me').click();
      await play(exercise, await exercise.locator('.arrow').getAttribute('data-move'));
      await expect(exercise.getByRole('status')).toContainText('Well done!');
    }
  });
}

test('a wrong answer can be tried again, and rulings are marked', async ({ visit }) => {
  const page = await visit('/learn');
  await page.getByRole('link', { name: 'Learn Koningsbord' }).click();
  await expect(page.locator('.ruling', { hasText: 'The lines run after' })).toContainText('Our ruling');
  const exercise = page.getByRole('group', { name: 'Bring the king to a door.' });
  await play(exercise, 'i11-j11');
  await expect(exercise.getByRole('status')).toContainText('Not quite');
  await play(exercise, 'i11-k11');
  await expect(exercise.getByRole('status')).toHaveText('Well done! The king escaped.');
});

test('after a wrong try the board takes the next, and a shown move places its own colour', async ({ visit }) => {
  const page = await visit('/learn/encircle');
  const exercise = page.locator('.exercise').nth(1);
  await play(exercise, 'd4-d3/r@a1');
  await expect(exercise.getByRole('status')).toContainText('Not quite');
  await expectPiece(exercise, 'a1', null);
  await play(exercise, 'd4-d3/r@a2');
  await expectPiece(exercise, 'd4', 'K');
  await button(exercise, 'Show me').click();
  // A colour picked against the arrow counts for that try only.
  await play(exercise, 'd4-d3/g@a1');
  await expect(exercise.getByRole('status')).toContainText('Not quite');
  for (const square of ['d5', 'd6']) await cell(exercise, square).click();
  await expect(exercise.getByRole('status')).toContainText('Well done!');
  await expectPiece(exercise, 'd6', 'p');
});

test('following a hint in Encircle places its colour, unless another is picked after it', async ({ visit }) => {
  const page = await visit('/board/encircle');
  for (const [ply, pickedAfter] of [false, true].entries()) {
    await slot(page, 'y').click();
    await button(page, 'Hint').click();
    const { from, to, pawn } = parseMove(await page.locator('.board .arrow').getAttribute('data-move'));
    expect(pawn.colour).not.toBe('y');
    if (pickedAfter) await slot(page, 'y').click();
    await expect(cell(page, from)).toHaveAttribute('data-movable');
    for (const square of [to, pawn.square]) await cell(page, square).click();
    await expect(listed(page)).toHaveCount(ply + 1);
    await expectPiece(page, pawn.square, pickedAfter ? 'y' : pawn.colour);
  }
});
