import { expect, test } from '@playwright/test';
import { waitingIn } from '../../../web/lobby/pools.js';

const POOL = {
  variant: 'koningsbord',
  options: { lines: [3, 8] },
  start: 'a start',
  time_control: { initial_s: 300, increment_s: 3 },
  rated: false,
};
const seek = (id, changes) => ({ ...POOL, player: { id }, ...changes });
const room = (id, changes) => ({ ...POOL, host: { id }, first: 'lot', match: false, ...changes });

test('each person whom a seek could meet counts once', () => {
  const seeks = [seek('ann'), seek('bob', { time_control: { increment_s: 3, initial_s: 300 } })];
  expect(waitingIn(POOL, { seeks, rooms: [room('ann'), room('cas')] })).toBe(3);
});

test('other terms, a chosen side, a match and a bot do not count', () => {
  const changes = [{ rated: true }, { options: { lines: [] } }, { start: 'another' }, { time_control: null }];
  const seeks = [...changes.map((change) => seek('ann', change)), seek('', { player: { id: 'marvin', bot: true } })];
  const rooms = [room('bob', { first: 'host' }), room('cas', { match: true })];
  expect(waitingIn(POOL, { seeks, rooms })).toBe(0);
});
