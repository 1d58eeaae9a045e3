import { mkdir, writeFile } from 'node:fs/promises';
import { expect, NETWORK_NOISE, test } from './support/fixtures.js';
import { button, listed, status } from './support/play.js';

const POST = `Brandubh
Event: Spring cup
Date: 2024-03-09
Søren (white) - Åse (black)
1. d2-b2 d3-f3
After 2. b2-b3 <b>black</b> won.
Draw`;

const box = (page) => page.getByRole('textbox', { name: /Record|Notatie/ });
const myGames = (page) => page.locator('.entry');

async function chooseFiles(page, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Choose a file').click()]);
  await chooser.setFiles(files);
}

/** As the system drops them, which alone can drop a folder. */
async function drop(page, files) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', {
      type,
      x: 5,
      y: 5,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
}

test('a record is shown before it is stored, survives Back, and can be deleted', async ({ server, visit }) => {
  const page = await visit('/import', { as: await server.player('Collector') });
  await box(page).fill(POST);
  const preview = page.locator('.preview');
  await expect(preview).toContainText(/Brandubh · Spring cup · Mar 9, 2024.*Søren.*Åse.*Draw.*1\. d2-b2 d3-f3/);
  await expect(preview.locator('.ignored li')).toHaveText(['line 6After 2. b2-b3 <b>black</b> won.']);
  await expect(preview.getByRole('img')).toBeVisible();

  await page.getByRole('link', { name: 'Games' }).click();
  await expect(page.locator('.empty')).toBeVisible();
  await page.goBack();
  await expect(box(page)).toHaveValue(POST);
  await button(page, 'Import').click();
  await expect(listed(page)).toHaveCount(2);
  await expect(status(page)).toHaveText('DrawThat is the result in the record.');
  await expect(page.getByText(/Mar 9, 2024 · .Spring cup/)).toBeVisible();
  await expect(button(page, 'OpenTafl')).toHaveCount(0);

  const stranger = await visit(page.url());
  await expect(listed(stranger)).toHaveCount(2);
  await expect(button(stranger, 'Delete')).toHaveCount(0);
  await stranger.close();

  await button(page, 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page).toHaveURL('/games');
  await expect(page.locator('.empty')).toBeVisible();
});

test('files dropped anywhere are imported together, and the page asks for a game that one leaves out', async ({
  server,
  visit,
}, info) => {
  const [two, bare, folder] = ['two.txt', 'bare.txt', 'folder'].map((name) => info.outputPath(name));
  await writeFile(two, `${POST}\nTablut\n1. d1-c1`);
  await writeFile(bare, '1. e1-e4 d6-d4');
  await mkdir(folder);
  const page = await visit('/import', { as: await server.player('Collector'), tolerate: NETWORK_NOISE });
  await expect(box(page)).toBeVisible();
  await drop(page, [two, bare, folder]);
  await expect(page.locator('.reading .problem')).toContainText('if it is a folder');
  await button(page, 'Remove folder').click();
  await button(page, 'Fetlar').click();
  await button(page, 'Import 3 games').click();
  await expect(myGames(page)).toHaveText([/Fetlar/, /Brandubh.*Mar 9, 2024.*Draw/, /Tablut.*No result/]);
});

test('a file that is mended on disk is asked for again, and then imports', async ({ server, visit }, info) => {
  const path = info.outputPath('game.txt');
  await writeFile(path, 'Fetlar\nWhite: Søren\n1. e1-e4 d6-c5');
  const page = await visit('/import', { as: await server.player('Collector'), tolerate: NETWORK_NOISE });
  await chooseFiles(page, path);
  await expect(page.locator('.reading .problem')).toContainText('move 1, by the defenders');
  await writeFile(path, 'Fetlar\nWhite: Søren\n1. e1-e4 d6-d4 2. k4-k3');
  await button(page, 'Preview').click();
  await expect(page.locator('.reading .problem')).toContainText('has changed since you chose it');
  await chooseFiles(page, path);
  await button(page, 'Import').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'OpenTafl').click()]);
  expect(download.suggestedFilename()).toBe('fetlar-Søren.otg');
});

test('two files of one name are both kept, and a file taken twice is kept once', async ({ server, visit }, info) => {
  const paths = ['spring', 'autumn'].map((folder) => info.outputPath(folder, 'game.txt'));
  for (const folder of ['spring', 'autumn']) await mkdir(info.outputPath(folder), { recursive: true });
  await writeFile(paths[0], 'Fetlar\n1. e1-e4');
  await writeFile(paths[1], 'Tablut\n1. d1-c1');
  const page = await visit('/import', { as: await server.player('Collector') });
  await chooseFiles(page, paths[0]);
  await expect(page.locator('.preview')).toHaveText([/Fetlar/]);
  await chooseFiles(page, paths[1]);
  await expect(page.locator('.preview')).toHaveText([/Fetlar/, /Tablut/]);
  await chooseFiles(page, paths[0]);
  await expect(page.locator('.preview')).toHaveText([/Tablut/, /Fetlar/]);
});

test('Back does not offer an imported text again', async ({ server, visit }) => {
  const page = await visit('/import', { as: await server.player('Collector') });
  await box(page).fill(POST);
  await button(page, 'Import').click();
  await expect(listed(page)).toHaveCount(2);
  await page.goBack();
  await expect(box(page)).toHaveValue('');
});

test('on a phone the choice of game has the whole width', async ({ visit }) => {
  const page = await visit('/import');
  await page.setViewportSize({ width: 360, height: 640 });
  expect((await page.getByRole('combobox', { name: 'Game' }).boundingBox()).width).toBeGreaterThan(250);
});

test('a Dutch page shows no English for a refusal without a reason', async ({ server, visit }) => {
  const page = await visit('/import', { as: await server.player('Raaf'), locale: 'nl', tolerate: NETWORK_NOISE });
  const json = { code: 'rate_limited', detail: 'too many imports' };
  await page.route('**/games/import*', (route) => route.fulfill({ status: 429, json }));
  await box(page).fill(POST);
  await expect(page.locator('.reading .problem')).toHaveText(/^Even rustig aan.*opnieuw\.$/);
});

test('a Dutch page refuses names and records wholly in Dutch', async ({ visit }) => {
  const page = await visit('/import', { locale: 'nl', tolerate: NETWORK_NOISE });
  const name = page.locator('input[autocomplete=nickname]');
  await box(page).fill('Fetlar\n1. f1-f3');
  await name.fill('Computer 3');
  await button(page, 'Voorbeeld').click();
  await expect(page.locator('.submit .problem')).toHaveText('Deze naam lijkt op die van de computer; kies een andere');
  await name.fill('Raaf');
  await button(page, 'Voorbeeld').click();
  const problem = page.locator('.reading .problem');
  await expect(problem).toHaveText('Regel 2, `1. f1-f3`, zet 1, van de aanvallers: het stuk op f2 staat in de weg');
  await box(page).fill('Brandubh (Walker)\n1. d2-b2');
  await expect(problem).toContainText('`Brandubh (Walker)` lijkt andere regels te noemen');
});

test('an export of no games says so', async ({ server, visit }) => {
  const page = await visit('/me', { as: await server.player('Newcomer') });
  await button(page, 'PGN').click();
  await expect(page.locator('.toast')).toHaveText('There are no games to download yet.');
});
