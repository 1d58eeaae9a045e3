// Choosing a setup by its name, or rules of one's own.

import { expect, PHONE, test } from './support/fixtures.js';
import { inBothLanguages } from './support/languages.js';
import { button, GAMES, listed, play } from './support/play.js';

const dialog = (page) => page.getByRole('dialog');
const balance = (page) => dialog(page).locator('.balance');
const board = (page) => page.locator('.board');
const radio = (page, name) => page.getByRole('radio', { name, exact: true });

async function koningsbord(server) {
  const { presets } = (await server.call('GET', '/variants')).items.find(({ id }) => id === 'koningsbord');
  return Object.fromEntries(presets.map((preset) => [preset.id, preset]));
}

/** Submits the dialog, and gives the room that the server made. */
async function submit(page) {
  const answer = page.waitForResponse(
    (response) => response.request().method() === 'POST' && response.url().endsWith('/rooms'),
  );
  await dialog(page).locator('.submit button').click();
  return (await answer).json();
}

inBothLanguages((say) => {
  const [EVEN, CHILDREN, CLASSIC] = say(
    ['Even', 'For children', 'Classic'],
    ['Gelijk op', 'Voor kinderen', 'Klassiek'],
  );
  const FAIR = say('An even fight', 'Een gelijke strijd');
  const LOPSIDED = say('Lopsided. The defenders are', 'Ongelijk. De verdedigers zijn');
  const ownRules = (page) => dialog(page).getByText(say('Your own rules', 'Je eigen regels')).click();
  const playKoningsbord = (page) => button(page, say('Play Koningsbord', 'Speel Koningsbord')).click();
  const chooseGame = (page, name) => dialog(page).getByRole('combobox').first().selectOption(name);

  test('every way to a game of Koningsbord with no choices is even', async ({ server, visit }) => {
    const page = await visit('/', { as: await server.player('Me') });
    const computer = () => button(page, say('Play the computer', 'Tegen de computer')).first().click();
    const ways = [
      ['/', () => computer().then(() => chooseGame(page, 'Koningsbord'))],
      ['/', () => playKoningsbord(page)],
      ['/learn/koningsbord', computer],
      // By now the browser remembers the game, in the form that it always has.
      ['/', () => button(page, say('Play a friend', 'Speel met een vriend')).click()],
    ];
    for (const [path, open] of ways) {
      await page.goto(path);
      await open();
      await expect(dialog(page).getByRole('radio').first()).toHaveAccessibleName(EVEN);
      await expect(radio(page, EVEN)).toBeChecked();
      await expect(balance(page)).toContainText(FAIR);
      expect(await submit(page)).toMatchObject({ variant: 'koningsbord', preset: 'even', first: 'lot' });
      await expect(dialog(page)).toHaveCount(0);
    }
  });

  test('a preset and a side are chosen by name, and named from the invitation to the history', async ({
    server,
    visit,
  }) => {
    const host = await visit('/', { as: await server.player('Host') });
    await playKoningsbord(host);
    await radio(host, CLASSIC).check();
    await expect(balance(host)).toContainText(LOPSIDED);
    await expect(host.locator('.preview .line')).toHaveCount(4);
    await radio(host, CHILDREN).check();
    await expect(dialog(host)).toContainText(say('No lines', 'Geen lijnen'));
    await expect(balance(host)).toContainText(FAIR);
    await expect(host.locator('.preview .line')).toHaveCount(0);
    await radio(host, say('Anyone', 'Iedereen')).check();
    await radio(host, say('Defenders', 'Verdedigers')).check();
    expect(await submit(host)).toMatchObject({ preset: 'children', first: 'guest' });
    await expect(host.locator('.terms')).toContainText(say('Your side: Defenders', 'Jouw kant: Verdedigers'));

    const guest = await visit('/', { as: await server.player('Guest') });
    await guest.locator('.entry', { hasText: `Koningsbord · ${CHILDREN} · 10` }).click();
    await expect(guest.locator('.terms .badge')).toHaveText([
      CHILDREN,
      /10/,
      say('Your side: Attackers', 'Jouw kant: Aanvallers'),
    ]);
    await expect(guest.locator('.terms')).toContainText(FAIR);
    await button(guest, say('Take the seat', 'Neem plaats')).click();
    await expect(guest.locator('.seat[data-side=white]')).toContainText('Host');
    await expect(guest.locator('.about')).toContainText(CHILDREN);
    await guest.goto('/games');
    await expect(guest.locator('.entry')).toContainText(`Koningsbord · ${CHILDREN}`);
  });

  test('the side that was chosen is the side that is played, whoever moves first', async ({ server, visit }) => {
    const page = await visit('/', { as: await server.player('Me') });
    await button(page, say('Play Tablut', 'Speel Tablut')).click();
    await radio(page, say('Attackers', 'Aanvallers')).check();
    await ownRules(page);
    await page.getByLabel(say('First to move', 'Eerste zet')).selectOption('white');
    expect(await submit(page)).toMatchObject({ first: 'guest', start: expect.stringMatching(/ w$/) });
    await expect(page.locator('.terms')).toContainText(say('Your side: Attackers', 'Jouw kant: Aanvallers'));
  });

  test('lines are tapped on a board or set by keyboard, and the start stays', async ({ server, visit }) => {
    const page = await visit('/', { as: await server.player('Me'), ...PHONE });
    await playKoningsbord(page);
    await expect(page.locator('.guides')).toBeHidden();
    await ownRules(page);
    const { width } = await page.locator('.guides').boundingBox();
    const tap = (file, rank) =>
      page.locator('.guides').tap({ position: { x: (file * width) / 11, y: ((11 - rank) * width) / 11 } });
    const drawn = page.locator('.lines').getByRole('button', { pressed: true });
    await tap(3.1, 5.5);
    await expect(drawn).toHaveText(['8']);
    await tap(6.5, 7.9);
    await expect(drawn).toHaveCount(0);
    await tap(0.5, 2.1);
    await button(page, say('Line after row 9 and column i', 'Lijn na rij 9 en kolom i')).press('Space');
    await expect(drawn).toHaveText(['2', '9']);
    for (const name of [EVEN, CHILDREN, CLASSIC]) await expect(radio(page, name)).not.toBeChecked();
    await expect(balance(page)).toContainText(say('We don’t know', 'We weten niet'));
    const { even } = await koningsbord(server);
    expect(await submit(page)).toMatchObject({ preset: null, start: even.start, options: { lines: [2, 9] } });
  });

  test('rules that are known to be lopsided say so, to the guest too', async ({ server, visit }) => {
    const page = await visit('/', { as: await server.player('Me') });
    await playKoningsbord(page);
    await radio(page, CLASSIC).check();
    await ownRules(page);
    await page.getByLabel(say('Soldiers may cross', 'Soldaten mogen over')).check();
    await expect(balance(page)).toContainText(say('defenders are probably', 'verdedigers zijn waarschijnlijk'));

    await chooseGame(page, 'Encircle');
    await expect(balance(page)).toContainText(FAIR);
    const size = page.getByLabel(say('Board size', 'Bordgrootte'));
    for (const evenSize of ['6', '8', '9']) {
      const before = await page.locator('.preview').innerHTML();
      await size.selectOption(evenSize);
      await expect.poll(() => page.locator('.preview').innerHTML()).not.toBe(before);
      await expect(balance(page)).toContainText(FAIR);
    }
    await size.selectOption('5');
    const warning = say('Lopsided. White is heavily favoured.', 'Ongelijk. Wit is sterk in het voordeel.');
    await expect(balance(page)).toHaveText(warning);
    const guest = await visit(`/r/${(await submit(page)).code}`);
    await expect(guest.locator('.terms .lopsided')).toHaveText(warning);
    await expect(guest.locator('.terms')).not.toContainText(say('Own start', 'Eigen beginstelling'));
  });

  test('the dialog plays from a given position, and finds it again after a look at a preset', async ({
    server,
    visit,
  }) => {
    const { even } = await koningsbord(server);
    const setup = { variant: 'koningsbord', options: even.options, start: '11/11/11/11/11/5K5/11/11/2t8/3t7/11 w' };
    const page = await visit('/', { as: await server.player('Me') });
    await expect(page.locator('h1')).toBeVisible();
    await page.evaluate(async (given) => {
      const url = performance.getEntriesByType('resource').find(({ name }) => name.endsWith('/new-game.js')).name;
      await (await import(url)).playFrom(given, 'computer');
    }, setup);
    await radio(page, EVEN).check();
    await radio(page, say('This board', 'Dit bord')).check();
    await radio(page, say('Defenders', 'Verdedigers')).check();
    expect(await submit(page)).toMatchObject({ ...setup, preset: null, first: 'host', status: 'started' });
    await expect(page.locator('.about')).toContainText(say('Own start', 'Eigen beginstelling'));
  });

  test('the lesson shows the even start, and offers each preset', async ({ server, visit }) => {
    const page = await visit('/learn/koningsbord', { as: await server.player('Me') });
    const cards = page.locator('.presets li');
    await expect(cards.locator('h3')).toHaveText([EVEN, CHILDREN, CLASSIC]);
    await expect(cards.locator('.balance')).toContainText([FAIR, FAIR, LOPSIDED]);
    const [taught, even, classic] = await Promise.all(
      [page.locator('.rule').first(), cards.first(), cards.last()].map((part) => part.locator('.diagram').innerHTML()),
    );
    expect(taught).toBe(even);
    expect(taught).not.toBe(classic);
    await cards.last().getByRole('button').click();
    expect(await submit(page)).toMatchObject({ preset: 'classic' });
  });
});

test('the analysis board opens even, keeps its preset in its address, and reads old links as before', async ({
  server,
  visit,
}) => {
  const { even, classic } = await koningsbord(server);
  const page = await visit('/board/koningsbord');
  await expect(board(page)).toHaveAttribute('data-position', even.start);
  const { legal } = await server.call('POST', '/replay', {
    body: { variant: 'koningsbord', preset: 'even', legal: true },
  });
  await play(page, legal[0]);
  await expect(page).toHaveURL(new RegExp(`preset=even.*${legal[0]}`));
  const position = await board(page).getAttribute('data-position');
  await page.reload();
  await expect(board(page)).toHaveAttribute('data-position', position);

  await button(page, 'New game').click();
  await radio(page, 'Classic').check();
  await button(page, 'Set up the board').click();
  await expect(page).toHaveURL(/preset=classic/);
  await page.reload();
  await expect(board(page)).toHaveAttribute('data-position', classic.start);

  const old = await visit(`/board/koningsbord#${GAMES.koningsbord.slice(0, 2)}`);
  await expect(listed(old)).toHaveCount(2);
  await expect(old.locator('.about')).toContainText('Classic');
  await old.goto('/board/koningsbord?options={"lines":[]}');
  await expect(board(old)).toHaveAttribute('data-position', classic.start);
  await old.goto('/board/koningsbord?preset=fair');
  await expect(old.locator('main')).toContainText('This link is broken. It names a setup');
});

test('a start is called one’s own unless the options give it', async ({ server, visit }) => {
  const page = await visit('/');
  const usual = [5, 6, 8, 9].map((size) => ({ variant: 'encircle', options: { size } }));
  usual.push({ variant: 'tablut', options: { first_side: 'white' } });
  const own = [
    { variant: 'encircle', options: { size: 6 }, start: 'kr4/g5/6/6/6/3K2 w' },
    { variant: 'brandubh', options: { first_side: 'white' }, start: '7/7/K6/7/7/2t4/3t3 w' },
  ];
  for (const [index, setup] of [...usual, ...own].entries()) {
    const { code } = await server.room(await server.player(`Host ${index}`), setup);
    await page.goto(`/r/${code}`);
    await expect(page.locator('.terms .badge').first()).toHaveText(setup.start ? 'Own start' : /^(Board size|First)/);
  }
});
