import { expect, test } from '@playwright/test';
import { follow, formatMove, formatPosition, parseMove, parsePosition } from '../../../web/board/position.js';
import { colourFrom, freshDraft, stageOf, tap, targetsOf } from '../../../web/board/turn.js';

const SIEGE = '3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3 b';

test('positions and moves are written as they were read', () => {
  expect(formatPosition(parsePosition(SIEGE))).toBe(SIEGE);
  expect(parsePosition(SIEGE).pieces.get('f10')).toBe('t');
  for (const move of ['k10-k11', 'd1-d2/r@d6', 'a1-b2>f5', 'a1-b2>f5/g@a1'])
    expect(formatMove(parseMove(move))).toBe(move);
});

test('following a record removes what it says was captured', () => {
  expect(follow('K2/tT1/2t b', [{ move: 'c1-c2', captured: ['b2'] }])).toEqual({
    position: 'K2/t1t/3 w',
    turn: 'white',
    taken: { white: [], black: ['T'] },
  });
});

const taps = (choices, squares, colour) =>
  squares.reduce(({ draft }, square) => tap(choices, draft, square, colour), { draft: freshDraft(choices) });

test('a tafl piece is chosen, changed, dropped or moved', () => {
  const choices = { position: 'K2/3/t1t b', steps: { a1: ['a2'], c1: ['c2'] }, box: null };
  expect(taps(choices, ['a1', 'c1'], null)).toEqual({ draft: { from: 'c1' } });
  for (const square of ['a1', 'c2', 'a3']) expect(taps(choices, ['a1', square], null)).toEqual({ draft: {} });
  expect(taps(choices, ['a1', 'a2'], null).move).toBe('a1-a2');
});

test('an escaping king’s square is free for the new pawn, but not for the shifted one', () => {
  const choices = { position: 'k1b/rb1/Ky1 w', steps: { a1: ['b2'] }, box: { g: 1 } };
  expect(targetsOf(choices, taps(choices, ['b2'], 'g').draft)).toEqual(['c1', 'c2', 'b3']);
  expect(targetsOf(choices, taps(choices, ['b2', 'c1'], 'g').draft)).toEqual(['a1', 'c2', 'b3']);
  expect(taps(choices, ['b2', 'c1', 'a1'], 'g').move).toBe('a1-b2>c1/g@a1');
  expect(taps(choices, ['b2', 'c1'], null).move).toBe('a1-b2>c1');
  expect(taps(choices, ['b2', 'c1', 'b2'], 'g')).toEqual({ draft: { from: 'a1' } });
});

test('a king who can only take a pawn’s place is escaping, not stepping', () => {
  const shutIn = { position: 'k1b/rb1/Ky1 w', steps: { a1: ['b2'] }, box: { g: 1 } };
  const free = { position: 'k1b/1b1/Ky1 w', steps: { a1: ['a2'] }, box: { g: 1 } };
  expect([shutIn, free].map((choices) => stageOf(choices, freshDraft(choices)))).toEqual(['escape', 'step']);
});

test('a chosen colour lasts until it runs out', () => {
  expect([colourFrom({ r: 1, b: 2 }, 'r'), colourFrom({ r: 0, b: 2 }, 'r'), colourFrom({ r: 0 }, null)]).toEqual([
    'r',
    'b',
    null,
  ]);
});
