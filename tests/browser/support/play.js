import { expect } from '@playwright/test';
import { parseMove } from '../../../web/board/position.js';

const SIEGE = 'd1-c1 f8-i8 k8-j8 f7-f9 h11-h8 f6-f8 c1-c2 f8-c8 c2-b2 c8-c9 b2-b3 c9-a9 b3-c3 a9-a11'.split(' ');

/** A short game of each variant from its usual start, which white wins. In the siege, the fifth move captures i8. */
export const GAMES = {
  encircle: 'd1-d2/r@a6 d7-c7/g@g1 d2-d3/b@b6 c7-b7/y@g2 d3-d4/p@c6 b7-a7/r@g3 d4-d5/g@b7'.split(' '),
  koningsbord: SIEGE,
  copenhagen: SIEGE,
  fetlar: SIEGE,
  brandubh: 'd2-c2 d5-f5 c2-b2 d4-d5 b2-b3 d5-a5 b3-c3 a5-a7'.split(' '),
  tablut: 'd1-c1 e7-h7 c1-b1 e6-b6 b1-b2 e5-e7 b2-c2 e7-a7'.split(' '),
};

/** An ending in which black overlooks a win. Its search is short, so even a debug build reviews it quickly. */
export const BLUNDER = [{ variant: 'brandubh', start: '3t3/3t3/K4T1/ttT1Ttt/1t1T3/7/3t3 b' }, ['b3-c3', 'a5-a7']];

const COLOUR_NAMES = { r: 'red', g: 'green', b: 'blue', y: 'yellow', p: 'purple' };

export const cell = (scope, square) => scope.locator(`[data-square="${square}"]`);
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const status = (page) => page.locator('.status');
export const question = (page) => page.locator('.news .question');
export const toast = (page) => page.locator('#toasts');
export const listed = (page) => page.locator('.moves > .move');
export const slot = (scope, colour) =>
  scope.getByRole('button', { name: new RegExp(`^${COLOUR_NAMES[colour]} pawn, \\d+ left`) });

export const expectPiece = (scope, square, piece) =>
  piece
    ? expect(cell(scope, square)).toHaveAttribute('data-piece', piece)
    : expect(cell(scope, square)).not.toHaveAttribute('data-piece');

/** Makes a move as a person would, once the page offers it. */
export async function play(scope, move, press = (target) => target.click()) {
  const { from, to, shift, pawn } = parseMove(move);
  await expect(cell(scope, from)).toHaveAttribute('data-movable');
  if (pawn) await press(slot(scope, pawn.colour));
  if (!(await cell(scope, from).getAttribute('aria-selected'))) await press(cell(scope, from));
  for (const square of [to, shift, pawn?.square].filter(Boolean)) await press(cell(scope, square));
}

/** The pages take turns, the first one first. */
export async function playAll(pages, moves, press) {
  for (const [index, move] of moves.entries()) await play(pages[index % pages.length], move, press);
}

export const position = (page) => page.locator('.board').getAttribute('data-position');
export const expectPosition = (page, expected) =>
  expect(page.locator('.board')).toHaveAttribute('data-position', expected);

/** Presses "Copy link", and gives what it copied. Over plain http that goes through a selection. */
export async function copiedLink(page) {
  await page.evaluate(() =>
    document.addEventListener('copy', () => (window.copied = document.activeElement.value), { once: true }),
  );
  await button(page, 'Copy link').click();
  return page.evaluate(() => window.copied);
}

/** All that a table shows of a study. */
export const onScreen = (page) =>
  page.evaluate(() => {
    const texts = (selector) => [...document.querySelectorAll(selector)].map(({ textContent }) => textContent);
    return {
      position: document.querySelector('.board')?.dataset.position,
      topLeft: document.querySelector('[data-square]')?.dataset.square,
      arrows: [...document.querySelectorAll('.board [data-move]')].map(({ dataset }) => dataset.move),
      moves: texts('.moves > *'),
      current: texts('.move[aria-current]'),
      slider: document.querySelector('.stepper input')?.ariaValueText,
      says: texts('.status, .news .question, .review-note'),
    };
  });

/** The page's link gives someone else the same, and so does a reload. */
export async function expectLinkAndReloadAlike(page, visit) {
  const shown = await onScreen(page);
  const link = await copiedLink(page);
  const elsewhere = await visit(link);
  await expect.poll(() => onScreen(elsewhere)).toEqual(shown);
  await expect(page).toHaveURL(link);
  await page.reload();
  await expect.poll(() => onScreen(page)).toEqual(shown);
}
