import { LESSONS } from '../../web/learn/lessons.js';
import { expect, test } from './support/fixtures.js';
import { button, play } from './support/play.js';

test('every game has a lesson, and every diagram shows what the rules really do', async ({ server }) => {
  const { items } = await server.call('GET', '/variants');
  expect(Object.keys(LESSONS)).toEqual(items.map(({ id }) => id));
  for (const [variant, { rules }] of Object.entries(LESSONS)) {
    for (const [topic, example] of rules.filter(([, figure]) => figure?.position)) {
      const { position: start, options, move, captured = [], ends, dots } = example;
      const board = await server.call('POST', '/replay', { body: { variant, options, start, moves: move ? [move] : [] } });
      const where = `${variant}: ${topic}`;
      expect(board.outcome?.reason, where).toBe(ends);
      if (move) expect(board.moves[0].captured.toSorted(), where).toEqual(captured);
      else expect(Object.values(board.steps).map((targets) => targets.toSorted()), where).toContainEqual(dots.toSorted());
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
  await button(exercise, 'Again').click();
  await play(exercise, 'i11-k11');
  await expect(exercise.getByRole('status')).toHaveText('Well done! The king escaped.');
});
