import { readFile } from 'node:fs/promises';
import { parseMove } from '../../web/board/position.js';
import { expect, NETWORK_NOISE, PHONE, test } from './support/fixtures.js';
import { inBothLanguages } from './support/languages.js';
import { button, cell, expectPosition, play, toast } from './support/play.js';

const verdict = (page) => page.locator('.verdict-box');
const card = (page, variant) => page.locator(`.by-game [data-variant=${variant}]`);

async function withSolution(server, puzzle) {
  const { moves } = await server.call('GET', `/puzzles/${puzzle.id}/solution`);
  return { ...puzzle, solution: moves, path: `/puzzles/${puzzle.id}` };
}

const find = async (server, filter) => withSolution(server, (await server.call('GET', `/puzzles?${filter}`)).items[0]);

async function inView(server, page) {
  const id = await page.locator('.puzzle').getAttribute('data-puzzle');
  return withSolution(server, await server.call('GET', `/puzzles/${id}`));
}

/** A first move other than the solution's that the server judges so, if there is one. */
async function otherMove(server, { id, variant, options, position, solution }, wanted) {
  const { legal } = await server.call('POST', '/replay', { body: { variant, options, start: position, legal: true } });
  for (const move of legal.filter((other) => other !== solution[0])) {
    const { status } = await server.call('POST', `/puzzles/${id}/attempts`, { body: { moves: [move] } });
    if (status === wanted) return move;
  }
}

/** Asks for the whole hint, and plays it. */
async function followHint(page) {
  const hint = button(page, 'Hint');
  await hint.click();
  await expect(page.locator('.pointed')).toBeVisible();
  await hint.click();
  await play(page, await page.locator('.arrow').getAttribute('data-move'));
}

inBothLanguages((say) => {
  test('a visitor solves three, goes up a level, and keeps that under a name', async ({ server, visit }) => {
    const page = await visit('/', PHONE);
    await page.getByRole('link', { name: say('Puzzles', 'Puzzels'), exact: true }).click();
    await card(page, 'encircle').getByRole('link').click();
    for (let round = 0; round < 3; round++) {
      await expect(verdict(page)).toContainText(say('Win in 1 move.', 'Win in 1 zet.'));
      // The pawn has whichever colour the page offers.
      const { to, pawn } = parseMove((await inView(server, page)).solution[0]);
      for (const square of [to, pawn.square]) await cell(page, square).tap();
      await expect(verdict(page)).toContainText(say('Solved', 'Opgelost'));
      await button(page, say('Next puzzle', 'Volgende puzzel')).click();
    }
    await expect(verdict(page)).toContainText(say('Win in 2 moves.', 'Win in 2 zetten.'));

    const expectProgress = async (shown) => {
      await expect(card(shown, 'encircle')).toContainText(say(/Level 2.*3 of \d+/, /Niveau 2.*3 van \d+/));
      await expect(card(shown, 'brandubh')).toContainText(say(/Level 1.*0 of \d+/, /Niveau 1.*0 van \d+/));
    };
    await page.goto('/puzzles');
    await expectProgress(page);

    await page.goto('/me');
    await page.getByRole('textbox').fill('Solver');
    await page.keyboard.press('Enter');
    await expect(button(page, 'PGN')).toBeVisible();
    const as = await page.evaluate(() => JSON.parse(localStorage.getItem('kingsboard.identity')));
    await expectProgress(await visit('/puzzles', { as }));
  });

  test('a wrong move is taken back, and the board takes another at once', async ({ server, visit }) => {
    const as = await server.player('Solver');
    const puzzle = await find(server, 'variant=brandubh&plies=3');
    const page = await visit(puzzle.path, { as });
    await play(page, await otherMove(server, puzzle, 'wrong'));
    await expect(verdict(page)).toContainText(say('doesn’t force a win in 2 moves', 'niet af in 2 zetten'));
    await expectPosition(page, puzzle.position);
    await play(page, puzzle.solution[0]);
    await expect(verdict(page)).toContainText(say('Right!', 'Goed!'));
    await followHint(page);
    await expect(verdict(page)).toContainText(say('Solved', 'Opgelost'));

    await page.goto('/me');
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
    expect(file.suggestedFilename()).toBe('kingsboard-me.json');
    expect(JSON.parse(await readFile(await file.path())).puzzles).toEqual([{ id: puzzle.id, result: 'retried' }]);
  });

  test('the task, the board and the buttons are in view together', async ({ server, visit }) => {
    for (const variant of ['encircle', 'koningsbord']) {
      const page = await visit((await find(server, `variant=${variant}&plies=5`)).path, PHONE);
      await button(page, 'Hint').click();
      await expect(page.locator('.pointed')).toBeVisible();
      await button(page, 'Hint').click();
      await expect(page.locator('.arrow')).toBeVisible();
      for (const [width, height] of [
        [320, 568],
        [360, 640],
        [420, 800],
        [640, 360],
        [1366, 650],
      ]) {
        await page.setViewportSize({ width, height });
        await page.evaluate(() => scrollTo(0, 0));
        for (const part of await page.locator('.verdict-box, .grid, .tray, .helps, #header a:visible').all())
          await expect.soft(part, `${variant} ${width}×${height}`).toBeInViewport({ ratio: 0.99 });
        expect.soft(await verdict(page).evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
      }
    }
  });
});

test('a verdict goes when the next move is made or a hint is asked for', async ({ server, visit }) => {
  const puzzle = await find(server, 'variant=brandubh&plies=3');
  const wrong = await otherMove(server, puzzle, 'wrong');
  const page = await visit(puzzle.path);
  const title = verdict(page).locator('h2');
  async function expectJudged(move, words) {
    const held = new Promise((resolve) => page.route('**/attempts', resolve, { times: 1 }));
    await play(page, move);
    const attempt = await held;
    await expect(title).toContainText('to move');
    await attempt.continue();
    await expect(title).toHaveText(words);
  }
  await expectJudged(wrong, 'Not that one');
  await expectJudged(wrong, 'Not that one');
  await button(page, 'Hint').click();
  await expect(title).toContainText('to move');
  await expectJudged(wrong, 'Not that one');
  await expectJudged(puzzle.solution[0], 'Right!');
  await expectJudged(puzzle.solution[2], 'Solved');
});

test('a hint names its price first, and a double click gives only the first', async ({ server, visit }) => {
  const { path } = await find(server, 'variant=brandubh&plies=3');
  const page = await visit(path, { prepare: (fresh) => fresh.clock.install() });
  await expect(verdict(page)).toContainText('Help counts as a miss.');
  await button(page, 'Hint').click({ trial: true });
  await page.clock.pauseAt(Date.now() + 3600_000);
  const { x, y } = await button(page, 'Hint').boundingBox();
  await page.mouse.click(x + 20, y + 10);
  await expect(page.locator('.pointed')).toBeVisible();
  await expect(button(page, 'Hint')).toBeEnabled();
  await page.mouse.click(x + 20, y + 10);
  await expect(verdict(page)).toContainText('Move the piece');
  await page.clock.resume();
  await button(page, 'Hint').click();
  await expect(page.locator('.arrow')).toBeVisible();
});

test('a puzzle keeps its place through a reload and Back, but not in its link', async ({ server, visit }) => {
  const puzzle = await find(server, 'variant=brandubh&plies=3');
  const page = await visit(puzzle.path);
  await play(page, puzzle.solution[0]);
  await expect(verdict(page)).toContainText('Right!');
  await page.reload();
  await play(page, puzzle.solution[2]);
  await expect(verdict(page)).toContainText('Solved');
  await page.reload();
  await page.getByRole('link', { name: 'Analyse' }).click();
  await expect(page.locator('.table')).toBeVisible();
  await page.goBack();
  await expect(verdict(page)).toContainText('Solved');
  await expectPosition(await visit(page.url()), puzzle.position);
});

test('the home page shows today’s puzzle', async ({ visit }) => {
  const page = await visit('/');
  await expect(page.locator('.daily .diagram')).toBeVisible();
  await page.getByRole('link', { name: 'Solve it' }).click();
  await expect(page.locator('h1')).toContainText('Today’s puzzle');
});

test('hints lead through the daily puzzle, which then shows as solved', async ({ server, visit }) => {
  const page = await visit('/puzzles');
  await page.getByRole('link', { name: 'Solve it' }).click();
  const puzzle = await inView(server, page);
  for (let left = (puzzle.plies + 1) / 2; left > 0; left--) {
    await expect(verdict(page)).toContainText(`Win in ${left} move`);
    await followHint(page);
  }
  await expect(verdict(page)).toContainText('Solved');
  // The day may have changed meanwhile, so the page is given the same puzzle again.
  await page.route('**/api/v1/puzzles/daily', (route) => route.fulfill({ json: puzzle }));
  await page.goBack();
  await expect(page.locator('.daily')).toContainText('Solved');
});

test('another winning move is right too, and the solution goes on from it', async ({ server, visit }) => {
  let puzzle, move;
  for (const listed of (await server.call('GET', '/puzzles?variant=brandubh&plies=3')).items) {
    puzzle = await withSolution(server, listed);
    if ((move = await otherMove(server, puzzle, 'continue'))) break;
  }
  const page = await visit(puzzle.path);
  await play(page, move);
  await expect(verdict(page)).toContainText('Right!');
  await button(page, 'Solution').click();
  await expect(verdict(page)).toContainText(/Solution.*The /);
  await expect(page.locator('.line-played')).toContainText(move);

  const end = await page.locator('.board').getAttribute('data-position');
  await page.getByRole('link', { name: 'Analyse' }).click();
  await expect(page.locator('.table')).toBeVisible();
  await expectPosition(page, end);
});

test('the solution is played out once however often it is pressed, and counts as a miss', async ({ server, visit }) => {
  const as = await server.player('Solver');
  const puzzle = await find(server, 'variant=encircle&plies=5');
  const page = await visit(puzzle.path, { as });
  await button(page, 'Solution').focus();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(page.locator('.line-played')).toHaveText(puzzle.solution.join(' '));
  await expect(verdict(page)).toContainText('shut in');
  await expect(verdict(page)).toBeFocused();
  expect((await server.call('GET', '/me/puzzles', as)).results).toEqual([{ id: puzzle.id, result: 'missed' }]);
  await button(page, 'Try again').click();
  await expectPosition(page, puzzle.position);
  await expect(cell(page, parseMove(puzzle.solution[0]).to)).toHaveAttribute('data-target');
});

test('a move without a connection is taken back, and is no miss', async ({ server, visit }) => {
  const as = await server.player('Solver');
  const puzzle = await find(server, 'variant=brandubh&plies=1');
  const page = await visit(puzzle.path, { as, tolerate: NETWORK_NOISE });
  await expect(verdict(page)).toBeVisible();
  await server.kill();
  await play(page, puzzle.solution[0]);
  await expect(toast(page)).toContainText('can’t be reached');
  await expectPosition(page, puzzle.position);
  await server.start();
  await play(page, puzzle.solution[0]);
  await expect(verdict(page)).toContainText('Solved');
  expect((await server.call('GET', '/me/puzzles', as)).results).toEqual([{ id: puzzle.id, result: 'solved' }]);
});

test('someone who was signed out elsewhere solves on as a visitor', async ({ server, visit }) => {
  const as = await server.player('Solver');
  const puzzle = await find(server, 'variant=brandubh&plies=1');
  const page = await visit(puzzle.path, { as, tolerate: NETWORK_NOISE });
  await expect(verdict(page)).toBeVisible();
  await server.call('DELETE', '/me/tokens/current', as);
  await play(page, puzzle.solution[0]);
  await expect(verdict(page)).toContainText('Solved');
  await page.goto('/puzzles');
  await expect(card(page, 'brandubh')).toContainText('1 of');
  await page.goto('/puzzles/none');
  await expect(page.locator('h1')).toHaveText('Nothing here');
});
