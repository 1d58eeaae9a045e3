// The tree of moves on the analysis board and in a finished game, and the links to it.

import { expect, NETWORK_NOISE, test } from './support/fixtures.js';
import { inBothLanguages } from './support/languages.js';
import {
  button,
  cell,
  copiedLink,
  expectLinkAndReloadAlike,
  expectPiece,
  expectPosition,
  GAMES,
  listed,
  onScreen,
  play,
  playAll,
  question,
  status,
  toast,
} from './support/play.js';

const sideMoves = (page) => page.locator('.side-line .move');
const OPENING = GAMES.brandubh.slice(0, 4);

async function finished(server, variant) {
  const players = [await server.player('First'), await server.player('Second')];
  return { ...(await server.game(...players, { variant }, GAMES[variant])), players };
}

test('going back and moving on one device erases nothing', async ({ visit }) => {
  const page = await visit('/board/brandubh');
  await playAll([page], OPENING);
  await listed(page).first().click();
  await playAll([page], ['d5-b5', 'c2-b2']);
  await button(page, 'Previous move').click();
  await play(page, 'c2-c1');
  await page.keyboard.press('Home');
  await expect(listed(page)).toHaveText(OPENING);
  await expect(sideMoves(page)).toHaveText(['d5-b5', 'c2-b2', 'c2-c1']);

  // A move that is there already is followed, not added.
  await playAll([page], ['d2-c2', 'd5-b5']);
  await expect(sideMoves(page).first()).toHaveAttribute('aria-current');
  await button(page, 'Make main line').click();
  await expect(listed(page)).toHaveText(['d2-c2', 'd5-b5', 'c2-b2']);
  await expect(sideMoves(page)).toHaveText([...OPENING.slice(1), 'c2-c1']);

  await sideMoves(page).last().click();
  await button(page, 'Delete line').click();
  await expect(sideMoves(page)).toHaveText(OPENING.slice(1));
  await expectPiece(page, 'c2', 't');
  await button(page, 'Undo').click();
  await expect(sideMoves(page)).toHaveText([...OPENING.slice(1), 'c2-c1']);
  await expect(sideMoves(page).last()).toHaveAttribute('aria-current');
  await expect(question(page)).toBeHidden();
});

test('a game’s side lines stay when one steps back past them, and the keyboard reaches each', async ({
  server,
  visit,
}) => {
  const { id } = await finished(server, 'brandubh');
  const page = await visit(`/g/${id}?ply=6`);
  await play(page, 'd6-b6');
  await page.keyboard.press('Home');
  await play(page, 'd2-b2');
  await button(page, 'Back to the game').click();
  await page.keyboard.press('End');
  await expect(status(page)).toContainText('The defenders win');
  await expect(sideMoves(page)).toHaveText(['d2-b2', 'd6-b6']);

  await sideMoves(page).first().focus();
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expectPiece(page, 'b6', 't');
  await expect(button(page, 'Make main line')).toBeHidden();
});

test('a link to the analysis board gives its lines, its place and its orientation', async ({ visit }) => {
  const page = await visit(`/board/koningsbord#${GAMES.koningsbord.slice(0, 6)}`);
  await listed(page).nth(2).click();
  await playAll([page], ['f7-f8', 'h11-h8']);
  await button(page, 'Previous move').click();
  await button(page, 'Flip the board').click();
  await expect(status(page)).toContainText('Attackers to move');
  await expectLinkAndReloadAlike(page, visit);

  await listed(page).first().click();
  await expect(status(page)).toContainText('Defenders to move');
  await expectLinkAndReloadAlike(page, visit);
});

test('a link to a game gives its side line, and its way up to either player', async ({ server, visit }) => {
  const { id, players } = await finished(server, 'encircle');
  const black = await visit(`/g/${id}?ply=3`, { as: players[1] });
  await expect(status(black)).toContainText('Black to move');
  await play(black, 'c7-d6/r@a1');
  await expect(status(black)).toContainText('White to move');
  await expect(black.locator('[data-square]').first()).toHaveAttribute('data-square', 'g1');
  await expectLinkAndReloadAlike(black, visit);

  await button(black, 'Flip the board').click();
  const again = await visit(await copiedLink(black), { as: players[1] });
  await expect(again.locator('[data-square]').first()).toHaveAttribute('data-square', 'a7');
});

test('a link to a game that is still on gives the earlier position, and a reload the latest', async ({
  pair,
  visit,
}) => {
  const { first } = await pair({ variant: 'brandubh' }, { moves: OPENING });
  await listed(first).first().click();
  await expect(listed(await visit(await copiedLink(first))).first()).toHaveAttribute('aria-current');
  await first.reload();
  await expect(listed(first).last()).toHaveAttribute('aria-current');
});

test('an offer of a rematch leaves a player where they were studying', async ({ server, visit }) => {
  const { id, players } = await finished(server, 'brandubh');
  const page = await visit(`/g/${id}?ply=3`, { as: players[0] });
  await expect(page.locator('.presence.here')).toHaveCount(1);
  await server.act(players[1], id, { type: 'offer', what: 'rematch' });
  await expect(button(page, 'Accept')).toBeVisible();
  await expect(listed(page).nth(2)).toHaveAttribute('aria-current');
});

test('released links mean what they did, and a bare one opens the recommended preset', async ({ server, visit }) => {
  const after = async (body) => (await server.call('POST', '/replay', { body })).position;
  const page = await visit('/board/koningsbord');
  await expectPosition(page, await after({ variant: 'koningsbord', preset: 'even' }));

  const start = '2k2/5/2r2/rr3/Kb3 w';
  for (const [path, body] of [
    ['/board/koningsbord#d1-c1,f8-i8', { variant: 'koningsbord', moves: ['d1-c1', 'f8-i8'] }],
    ['/board/koningsbord?options={"lines":[]}', { variant: 'koningsbord', options: { lines: [] } }],
    [
      `/board/encircle?${new URLSearchParams({ options: '{"size":5,"escape":true}', start })}#a1-b2>e5/g@a1`,
      { variant: 'encircle', options: { size: 5, escape: true }, start, moves: ['a1-b2>e5/g@a1'] },
    ],
  ]) {
    const opened = await visit(path);
    await expectPosition(opened, await after(body));
    await expectLinkAndReloadAlike(opened, visit);
  }
});

test('the board recovers by itself after a cut in the network', async ({ server, visit }) => {
  const page = await visit(`/board/koningsbord#${GAMES.koningsbord.slice(0, 4)}`, { tolerate: NETWORK_NOISE });
  await expect(cell(page, 'h11')).toHaveAttribute('data-movable');
  await server.kill();
  await play(page, 'h11-h8');
  await expect(question(page)).toHaveText('No connection. Trying again…');
  await expectPiece(page, 'h8', 't');
  await server.start();
  await expectPiece(page, 'i8', null);
  await expect(listed(page).last()).toHaveText('h11-h8×i8');
  await expect(question(page)).toBeHidden();

  await page.context().setOffline(true);
  await page.keyboard.press('Home');
  await expect(question(page)).toHaveText('No connection. Trying again…');
  await page.context().setOffline(false);
  await play(page, 'e1-e2');
  await expect(sideMoves(page)).toHaveText(['e1-e2']);
});

test('a busy server is not called a cut in the network', async ({ visit }) => {
  const page = await visit('/board/brandubh', { tolerate: NETWORK_NOISE });
  await expect(cell(page, 'd2')).toHaveAttribute('data-movable');
  await page.route('**/replay', (route) => route.fulfill({ status: 429, json: { code: 'rate_limited' } }));
  await play(page, 'd2-c2');
  await expect(question(page)).toHaveText('The server is busy. Trying again…');
  await page.unrouteAll();
  await expect(cell(page, 'd5')).toHaveAttribute('data-movable');
});

test('a request that is never answered is made again', async ({ visit }) => {
  const page = await visit('/board/brandubh');
  await expect(cell(page, 'd2')).toHaveAttribute('data-movable');
  await page.route('**/replay', () => {}, { times: 1 });
  await playAll([page], OPENING.slice(0, 2));
  await expect(listed(page)).toHaveCount(2);
});

inBothLanguages((say) => {
  const BROKEN = say('This link is broken.', 'Deze link is kapot.');

  test('a broken link says so, and shows what can be read of it', async ({ server, visit }) => {
    const { id } = await finished(server, 'brandubh');
    const page = await visit('/', { tolerate: NETWORK_NOISE });
    for (const [path, why, moves] of [
      ['/board/brandubh#d2-c2,d5-f5,c2-', say('Move 2, “c2-”, can’t be played', 'Zet 2, ‘c2-’, kan niet'), 2],
      ['/board/brandubh#d2-c2,d4-d6', say('d5 is in the way', 'd5 staat in de weg'), 1],
      ['/board/brandubh#d2-c2,d5%2', say('Move 1, “d5%2”', 'Zet 1, ‘d5%2’'), 1],
      ['/board/brandubh#d2-c2;5:d5-f5', say('Not all of its moves', 'Niet alle zetten'), 1],
      ['/board/brandubh?line=1&ply=2#d2-c2', say('isn’t there', 'er niet is'), 1],
      [`/board/brandubh#d2-c2${';0:d2-c2'.repeat(100)}`, say('first 100 lines', 'eerste 100 varianten'), 1],
      [`/g/${id}?ply=99`, say('isn’t there', 'er niet is'), 8],
      [`/g/${id}?line=1#2:a1-a2`, say('Move 2, “a1-a2”', 'Zet 2, ‘a1-a2’'), 8],
    ]) {
      await page.goto('about:blank');
      await page.goto(path);
      await expect(question(page), path).toContainText(BROKEN);
      await expect(question(page), path).toContainText(why);
      await expect(page.locator('.move'), path).toHaveCount(moves);
    }
    await question(page).getByRole('button').click();
    await expect(question(page)).toBeHidden();

    for (const query of ['options={"li', 'options={"size":99}', 'start=7/7', 'preset=none', 'edit=3/3/3+w']) {
      await page.goto(`/board/encircle?${query}`);
      await expect(page.locator('.message'), query).toContainText(BROKEN);
      await expect(page.locator('.message p'), query).toHaveText(/\.$/);
      await expect(page.locator('.message button'), query).toHaveCount(0);
    }
  });

  test('with only the escape left, the prompt says so', async ({ visit }) => {
    const page = await visit('/board/encircle?options={"size":5,"escape":true}&start=2k2/5/2r2/rr3/Kb3+w');
    await expect(page.locator('.prompt')).toContainText(say('escape', 'ontsnap'));
    await cell(page, 'b2').click();
    await expect(page.locator('.prompt')).toHaveText(say('Move that pawn aside', 'Zet die pion opzij'));
  });
});

test('a full board says so, and takes no further line', async ({ server, visit }) => {
  const body = { variant: 'copenhagen', legal: true };
  const { legal } = await server.call('POST', '/replay', { body });
  const page = await visit(`/board/copenhagen?ply=0#${legal.slice(0, 100).join(';0:')}`);
  await expect(page.locator('.move')).toHaveCount(100);
  const before = await onScreen(page);
  await play(page, legal[100]);
  await expect(toast(page)).toContainText('The board holds 100 lines');
  expect(await onScreen(page)).toEqual(before);
});

test('the focus outlasts a button that is disabled or goes', async ({ pair }) => {
  const { first, second } = await pair({ variant: 'brandubh' }, { moves: OPENING });
  await button(first, 'Take back').press('Enter');
  await expect(button(first, 'Asked')).toBeFocused();
  await button(second, 'Accept').press('Enter');
  await expect(listed(first)).toHaveCount(2);
  await expect(button(first, 'Take back')).toBeFocused();
  await expect(status(second)).toBeFocused();

  await first.keyboard.press('Home');
  await button(first, 'Back to the game').press('Enter');
  await expect(status(first)).toBeFocused();
});
