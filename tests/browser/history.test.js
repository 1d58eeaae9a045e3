import { readFile } from 'node:fs/promises';
import { expect, NETWORK_NOISE, test } from './support/fixtures.js';
import { button, expectPiece, GAMES, listed, play, playAll, status } from './support/play.js';

async function finished(server, variant) {
  return server.game(await server.player('First'), await server.player('Second'), { variant }, GAMES[variant]);
}

test('a replay steps by keys, slider and link, through the server’s own positions', async ({ server, visit }) => {
  const { id, ply: plies } = await finished(server, 'koningsbord');
  const page = await visit(`/g/${id}?ply=4`);
  const expectPly = async (ply) =>
    expect(page.locator('.board')).toHaveAttribute(
      'data-position',
      (await server.call('GET', `/games/${id}/positions/${ply}`)).position,
    );
  await expectPly(4);
  for (const [key, ply] of [
    ['ArrowRight', 5],
    ['ArrowLeft', 4],
    ['Home', 0],
    ['ArrowLeft', 0],
    ['End', plies],
  ]) {
    await page.keyboard.press(key);
    await expectPly(ply);
  }
  await page.getByRole('slider').fill('9');
  await expectPly(9);
  await expect(page).toHaveURL(`/g/${id}?ply=9`);
});

test('other moves can be tried in a replay, and the game stays as it was', async ({ server, visit }) => {
  const { id } = await finished(server, 'brandubh');
  const page = await visit(`/g/${id}?ply=6`);
  await playAll([page], ['d6-b6', 'a5-a6']);
  await expect(page.locator('.side-line .move')).toHaveText(['d6-b6', 'a5-a6']);
  await expect(status(page)).toContainText('Trying other moves');
  await button(page, 'Back to the game').click();
  await expectPiece(page, 'a5', 'K');
  await expect(listed(page)).toHaveText(GAMES.brandubh);
});

test('the list of games filters and pages', async ({ server, visit }) => {
  const [me, rival] = [await server.player('Me'), await server.player('Rival')];
  await server.game(me, rival, { variant: 'brandubh' }, GAMES.brandubh);
  for (let count = 0; count < 19; count++) await server.game(me, rival, { variant: 'encircle' });
  await server.game(rival, await server.player('Third'), { variant: 'tablut', visibility: 'public' });
  const page = await visit('/games', { as: me });
  const rows = page.locator('.entry');
  await expect(rows).toHaveCount(18);
  await button(page, 'Show more').click();
  await expect(rows).toHaveCount(20);
  await expect(button(page, 'Show more')).toBeHidden();
  await page.getByLabel('Status').selectOption('Finished');
  await expect(rows).toHaveText([/Brandubh.*You lost/]);
  await page.getByLabel('Status').selectOption('Any');
  await page.getByRole('combobox', { name: 'Game' }).selectOption('Tablut');
  await expect(page.getByText('No games to show yet.')).toBeVisible();
  await page.getByLabel('Everyone').check();
  await expect(rows).toHaveText([/Third/]);
});

test('both exports of a game import again from a file', async ({ server, visit }) => {
  const { id } = await finished(server, 'copenhagen');
  const page = await visit('/', { as: await server.player('Collector') });
  for (const format of ['PGN', 'OpenTafl']) {
    await page.goto(`/g/${id}`);
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText(format).click()]);
    await page.getByRole('link', { name: 'Import a game' }).click();
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Choose a file').click()]);
    await chooser.setFiles({
      name: download.suggestedFilename(),
      mimeType: 'text/plain',
      buffer: await readFile(await download.path()),
    });
    await button(page, 'Import').click();
    await expect(status(page)).toHaveText('The defenders winThe king escaped.');
    await expect(listed(page)).toHaveCount(GAMES.copenhagen.length);
  }
});

test('a pasted record with a fault is refused by name, and imports once mended', async ({ visit }) => {
  const page = await visit('/import', { tolerate: NETWORK_NOISE });
  await page.getByLabel('Your name').fill('Collector');
  await page.getByRole('combobox', { name: 'Game' }).selectOption('Brandubh');
  await page.getByRole('textbox', { name: 'Record' }).fill('1. d2-c2 d5-e6');
  await button(page, 'Preview').click();
  await expect(page.locator('.reading .problem')).toContainText('d5-e6');
  await page.getByRole('textbox', { name: 'Record' }).fill('1. D2-C2 d5 – f5');
  await button(page, 'Import').click();
  await expect(listed(page)).toHaveText(['d2-c2', 'd5-f5']);
  await expect(status(page)).toHaveText('No resultThe record names no winner.');
});

test('a dropped file is sent as its bytes, so UTF-16 survives', async ({ server, visit }) => {
  const page = await visit('/import', { as: await server.player('Collector'), tolerate: NETWORK_NOISE });
  const bytes = [...Buffer.from('\ufeffd2-c2 d5-f5', 'utf16le')];
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(content)], 'game.txt'));
    return transfer;
  }, bytes);
  await page.getByRole('textbox', { name: 'Record' }).dispatchEvent('drop', { dataTransfer });
  await page.getByRole('combobox', { name: 'Game' }).selectOption('Brandubh');
  await button(page, 'Import').click();
  await expect(listed(page)).toHaveCount(2);
});

test('two people share one device, with options, and a reload loses nothing', async ({ visit }) => {
  const page = await visit('/board');
  await button(page, 'New game').click();
  await page.getByText('Your own rules').click();
  await page.getByLabel('Board size').selectOption('5');
  await button(page, 'Set up the board').click();
  await playAll([page], ['c1-c2/r@a4', 'c5-b5/g@b4', 'c2-c3/b@e1']);
  await expect(page).toHaveURL(/e1$/);
  await page.reload();
  await play(page, 'b5-a5/y@e2');
  await button(page, 'Hint').click();
  await play(page, await page.locator('.board .arrow').getAttribute('data-move'));
  await expect(status(page)).toContainText('White wins');
});
