import { expect, test } from '@playwright/test';
import { carried, fits, stamped } from '../../../web/analysis/arrangement.js';

test('a second tap takes a piece off, a king moves, and a piece can leave the board', () => {
  expect(stamped('K2/3/t2 b', 'b1', 't')).toBe('K2/3/tt1 b');
  expect(stamped('K2/3/t2 b', 'a1', 't')).toBe('K2/3/3 b');
  expect(stamped('K2/3/k2 b', 'b2', 'K')).toBe('3/1K1/k2 b');
  expect(stamped('K2/3/t2 b', 'a3', '')).toBe('3/3/t2 b');
  expect([carried('K2/3/t2 b', 'a1', 'a3'), carried('K2/3/t2 b', 'a1', null)]).toEqual(['t2/3/3 b', 'K2/3/3 b']);
});

test('only text that draws this game’s board is taken', () => {
  const setup = { variant: 'brandubh', start: 'K2/3/t2 b' };
  expect(['3/3/3 w', 'KKK/TTT/ttt b'].filter((text) => !fits(text, setup))).toEqual([]);
  const unfit = ['', '3/3/3', '3/3 w', '3/4/3 w', '3/2/3 w', '3/3t/3 w', '3/r2/3 w', '3/3/3 x', '3/99999999/3 w'];
  expect(unfit.filter((text) => fits(text, setup))).toEqual([]);
});
