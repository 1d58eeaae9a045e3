import { expect, test } from '@playwright/test';
import { halves } from '../../../web/app/protocol.js';
import { chase, pointsOf, wasPlayed } from '../../../web/game/contest/score.js';

const second = {
  id: 'second',
  match_id: 'first',
  ply: 10,
  turn: 'black',
  outcome: null,
  earlier_games: { white: 0, black: 1, mark: { set_by: 'black', moves: 7 } },
};
const ended = (winner, reason, ply = 10) => ({ ...second, ply, outcome: { winner, reason } });
const score = (game) => ['white', 'black'].map((side) => halves(pointsOf(game, side))).join('–');

test('the score counts this game once it has a result', () => {
  expect(score(second)).toBe('0–1');
  expect(score(ended('white', 'king_escaped'))).toBe('1–1');
  expect(score(ended(null, 'agreed'))).toBe('½–1½');
  expect(score(ended(null, 'aborted'))).toBe('0–1');
  expect(score(ended(null, 'abandoned'))).toBe('0–1');
});

test('a forfeit scores, and changes no rating', () => {
  expect(score(ended('black', 'abandoned', 1))).toBe('0–2');
  expect(wasPlayed(ended('black', 'abandoned', 1))).toBe(false);
  expect(wasPlayed(ended('black', 'abandoned', 2))).toBe(true);
});

test('only the chaser’s own moves count against the mark, whoever began', () => {
  const left = (ply, turn) => chase({ ...second, ply, turn }).left;
  expect([left(0, 'black'), left(1, 'white'), left(2, 'black'), left(12, 'black')]).toEqual([6, 6, 5, 0]);
  expect([left(0, 'white'), left(1, 'black'), left(2, 'white'), left(13, 'black')]).toEqual([6, 5, 5, -1]);
});
