// A position that is set up by hand, and played from.

import { expect, NETWORK_NOISE, PHONE, test } from './support/fixtures.js';
import { inBothLanguages } from './support/languages.js';
import { button, cell, expectPosition, GAMES, listed, play, position, question, status } from './support/play.js';

const EMPTY = '7/7/7/7/7/7/7 b';
const piece = (page, name) => page.getByRole('radio', { name, exact: true });
const problem = (page) => page.locator('.editor > .problem');

test('a position is tapped together on a phone, outlasts a reload, and is played against the computer', async ({
  server,
  visit,
}) => {
  const page = await visit('/board/brandubh', { ...PHONE, as: await server.player('Me'), tolerate: NETWORK_NOISE });
  await page.getByRole('link', { name: 'Edit' }).tap();
  await button(page, 'Clear').tap();
  for (const square of ['b2', 'f2', 'g5', 'g5']) await cell(page, square).tap();
  await piece(page, 'white king').tap();
  for (const square of ['c3', 'a5']) await cell(page, square).tap();
  await piece(page, 'Defenders').tap();
  const arranged = '7/7/K6/7/7/1t3t1/7 w';
  await expect.poll(() => new URL(page.url()).searchParams.get('edit')).toBe(arranged);
  await page.reload();
  await expectPosition(page, arranged);

  await button(page, 'Play the computer').tap();
  await page.getByRole('dialog').getByRole('radio', { name: 'Defenders' }).check();
  await button(page, 'Start the game').tap();
  await expect(status(page)).toContainText('Your turn');
  await expectPosition(page, arranged);
  await play(page, 'a5-a7', (target) => target.tap());
  await expect(status(page)).toContainText('You won');
});

test('the mouse drags pieces about and off the board, and Back returns to the moves', async ({ visit }) => {
  const page = await visit('/board/brandubh#d2-c2');
  await page.getByRole('link', { name: 'Edit' }).click();
  await expect(page.locator('.editor')).toBeVisible();
  await cell(page, 'c2').dragTo(cell(page, 'f6'));
  await cell(page, 'd7').dragTo(page.locator('h1'));
  await piece(page, 'Remove pieces').click();
  await cell(page, 'd1').click();
  await cell(page, 'd6').click();
  await button(page, 'Undo').click();
  const arranged = '7/3t1t1/3T3/ttTKTtt/3T3/7/7 w';
  await expectPosition(page, arranged);
  await button(page, 'To the analysis board').click();
  await expect(status(page)).toContainText('Defenders to move');
  await expectPosition(page, arranged);

  await page.goBack();
  await expect(page.locator('.editor .board')).toHaveAttribute('data-position', arranged);
  await page.goBack();
  await expect(listed(page)).toHaveText(['d2-c2']);
});

test('the lines outlast the editor, if it is cancelled or changes nothing', async ({ visit }) => {
  const path = '/board/brandubh?line=1#d2-b2,e4-e2;1:d5-c5,f4-f6';
  const page = await visit(path);
  const edit = () => page.getByRole('link', { name: 'Edit' }).click();
  await edit();
  await button(page, 'To the analysis board').click();
  await expect(page).toHaveURL(path);
  await edit();
  await cell(page, 'b6').click();
  await expect.poll(() => new URL(page.url()).searchParams.get('edit')).toContain('/1t1t1t1/');
  await page.reload();
  await page.getByRole('link', { name: 'Cancel' }).click();
  await expect(page).toHaveURL(path);
  await expect(page.locator('.move')).toHaveCount(4);
});

test('the keyboard sets up a position, which a friend then plays', async ({ server, visit }) => {
  const page = await visit('/board/encircle?edit=', { as: await server.player('Me') });
  await piece(page, 'red pawn').focus();
  for (const key of ['ArrowRight', 'Tab', 'ArrowUp', 'Enter', 'Home', 'Space', 'End', 'Enter', 'Escape'])
    await page.keyboard.press(key);
  const arranged = '3k3/7/7/7/7/g2g3/3K3 w';
  await expectPosition(page, arranged);
  await expect(button(page, 'Play a friend')).toBeEnabled();
  await button(page, 'Play a friend').press('Enter');
  await button(page, 'Start the game').press('Enter');
  await expect(page).toHaveURL(/\/r\//);
  await server.call('POST', `/rooms/${page.url().split('/').at(-1)}/join`, await server.player('Friend'));
  await expect(page.locator('.table .board')).toHaveAttribute('data-position', arranged);
});

test('a game can start from a position of the analysis board, or of a finished game', async ({ server, visit }) => {
  const me = await server.player('Me');
  const { id } = await server.game(me, await server.player('Rival'), { variant: 'brandubh' }, GAMES.brandubh);
  for (const path of [`/g/${id}?ply=3`, `/board/brandubh?ply=3#${GAMES.brandubh}`]) {
    const page = await visit(path, { as: me });
    const shown = await position(page);
    await button(page, 'Play from here').click();
    const [response] = await Promise.all([page.waitForResponse('**/rooms'), button(page, 'Start the game').click()]);
    expect(await response.json()).toMatchObject({ start: shown, first: 'host' });
  }
  const over = await visit(`/board/brandubh#${GAMES.brandubh}`);
  await expect(button(over, 'Play from here')).toBeDisabled();
  await expect(question(over)).toBeHidden();
});

inBothLanguages((say) => {
  test('a position that no game can have is refused in words', async ({ visit }) => {
    const page = await visit('/', { tolerate: NETWORK_NOISE });
    const uses = page.locator('.uses button');
    for (const [variant, written, words] of [
      ['brandubh', EMPTY, say('The board needs a white king.', 'Er moet een witte koning op het bord staan.')],
      ['encircle', '2kk3/7/7/7/7/7/3K3 w', say('only one black king', 'maar één zwarte koning')],
      ['brandubh', 't6/7/7/3K3/7/7/7 b', say('Only the king may stand on a7.', 'Op a7 mag alleen de koning staan.')],
      ['encircle', '3k3/7/7/rrrrrrr/7/7/3K3 w', say('7 red pawns', '7 rode pionnen')],
      ['brandubh', 'K6/7/7/2t4/7/7/7 b', say('already over here. The king escaped.', 'al afgelopen. De koning is')],
    ]) {
      await page.goto(`/board/${variant}?edit=`);
      await expect(uses.first()).toBeEnabled();
      await page.getByRole('textbox').fill(written);
      await expect(problem(page)).toContainText(words);
      for (const use of await uses.all()) await expect(use).toBeDisabled();
    }
    await page.getByRole('textbox').fill('3/3');
    await expect(page.locator('.written')).toContainText(say('not a position', 'geen stelling'));
  });
});

test('the editor waits out a cut in the network', async ({ visit }) => {
  const page = await visit('/board/brandubh?edit=', { tolerate: NETWORK_NOISE });
  await expect(button(page, 'Play a friend')).toBeEnabled();
  await page.context().setOffline(true);
  await cell(page, 'b2').click();
  await expect(problem(page)).toContainText('No connection');
  await page.context().setOffline(false);
  await expect(button(page, 'Play a friend')).toBeEnabled();
});
