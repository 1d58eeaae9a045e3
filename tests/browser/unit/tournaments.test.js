import { readFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { halves } from '../../../web/app/protocol.js';
import { codeIn, podiumSteps, pollDelay, seenBy } from '../../../web/tournaments/model.js';

const RUNNING = { status: 'running', time_control: { initial_s: 300 }, entry: 'playing', next_round_in_ms: null };

test('a whole field behind one address asks at most 100 times a second', () => {
  for (const players of [2, 30, 150, 500])
    for (const requests of [1, 2, 11, 33])
      for (const next_round_in_ms of [null, 0, 2000]) {
        const delay = pollDelay({ ...RUNNING, players, next_round_in_ms }, requests);
        expect((1000 * players * requests) / delay).toBeLessThanOrEqual(100);
      }
});

test('a class looks every 3 s, and sooner when a round is due; correspondence is calmer', () => {
  const lesson = { ...RUNNING, players: 30 };
  expect(pollDelay(lesson, 5)).toBe(3000);
  expect(pollDelay({ ...lesson, next_round_in_ms: 1800 }, 1)).toBe(1800);
  expect(pollDelay({ ...lesson, time_control: { per_move_s: 86400 } }, 2)).toBe(15000);
});

test('points are written in halves', () => {
  expect([0, 0.5, 1, 10.5].map(halves)).toEqual(['0', '½', '1', '10½']);
});

test('a pairing is seen from either side, and a bye has no opponent', () => {
  expect(seenBy({ players: ['a', 'b'], points: [1.5, 0.5] }, 'b')).toEqual({ opponent: 'a', points: 0.5 });
  expect(seenBy({ players: ['a', 'b'], points: null }, 'a')).toEqual({ opponent: 'b', points: null });
  expect(seenBy({ players: ['a', null], points: [0, 0] }, 'a')).toEqual({ opponent: null, points: 0 });
});

test('those who are level share a step of the podium, and no points earn none', () => {
  const steps = (...table) =>
    podiumSteps(table.map(([rank, points]) => ({ rank, points }))).map(({ rank, rows }) => `${rank}×${rows.length}`);
  expect(steps([1, 2], [1, 2], [3, 1], [4, 0.5])).toEqual(['1×2', '3×1']);
  expect(steps([1, 1], [2, 0], [2, 0])).toEqual(['1×1']);
});

test('a code is found in what people type or paste', () => {
  const typed = [' abcd 2345 ', 'https://example.org/t/ABCD2345/screen?x=1', '../?'];
  expect(typed.map(codeIn)).toEqual(['abcd2345', 'ABCD2345', '-']);
});

test('every reason for which a tournament refuses has Dutch words', async () => {
  const source = (path) => readFile(new URL(`../../../${path}`, import.meta.url), 'utf8');
  const variants = (await source('src/tournaments/error.rs')).matchAll(/^ {4}([A-Z]\w+)(?:,| \{)/gm);
  const reasons = [...variants].map(([, variant]) => variant.replace(/\B[A-Z]/g, '_$&').toLowerCase());
  const [, dutch] = (await source('web/tournaments/reasons.js')).split('nl: {');
  expect(reasons).toContain('too_few_players');
  expect(reasons.filter((reason) => !dutch.includes(` ${reason}: (`))).toEqual([]);
});
