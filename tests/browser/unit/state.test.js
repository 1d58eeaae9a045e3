import { expect, test } from '@playwright/test';
import { initialState, isMyTurn, reduce, timeAt, timeLeft } from '../../../web/game/state.js';
import { clockFace, untilTick } from '../../../web/table/clock.js';

const clock = { white_ms: 60_000, black_ms: 50_000, running: 'white' };
const offers = { draw: null, takeback: null, rematch: null };
const game = { version: 2, seq: 5, ply: 2, turn: 'white', status: 'playing', moves: [], clock, offers, outcome: null };
const played = { type: 'played', pending: { move: 'a1-a2', version: 2, ref: 'mine' } };
const moved = { type: 'moved', seq: 6, version: 3, ply: 3, by: 'white', turn: 'black', move: 'a1-a2', captured: [], clock, outcome: null };

const after = (...inputs) => inputs.reduce((state, input) => reduce(state, input, 1000), initialState(game, 'white', null, 1000));

test('a move is pending until the server confirms it', () => {
  expect(isMyTurn(after())).toBe(true);
  expect(isMyTurn(after(played))).toBe(false);
  expect(after(played, moved)).toMatchObject({ pending: null, game: { version: 3, moves: [{ move: 'a1-a2', left_ms: 60_000 }] } });
});

test('only its own refusal rolls a move back', () => {
  expect(after(played, { type: 'error', ref: null }).pending).toEqual(played.pending);
  expect(after(played, { type: 'error', ref: 'mine' }).pending).toBeNull();
});

test('a pending move outlives a reconnection, unless the game went on or ended', () => {
  const rejoin = (changes) => after(played, { type: 'disconnected' }, { type: 'state', you: 'white', game: { ...game, ...changes } });
  expect(rejoin({})).toMatchObject({ link: 'online', pending: played.pending });
  expect(rejoin({ version: 4 }).pending).toBeNull();
  expect(rejoin({ status: 'finished' }).pending).toBeNull();
});

test('repeated, old and unknown messages change nothing', () => {
  expect(after(moved, moved, { type: 'offers', ...offers, seq: 5, draw: 'black' }, { type: 'novelty' })).toEqual(after(moved));
});

test('messages of one decision share a seq, and all count', () => {
  const outcome = { winner: 'white', reason: 'king_escaped' };
  expect(after(moved, { type: 'ended', seq: 6, outcome, clock }).game).toMatchObject({ status: 'finished', outcome, steps: {} });
});

test('a missed move is noticed, not papered over', () => {
  expect(after({ ...moved, version: 4 })).toMatchObject({ link: 'behind', game: { version: 2 } });
});

test('the right to claim has a time, and a move ends it', () => {
  const absent = { type: 'presence', white: false, black: true, spectators: 0, claim_in_ms: 500 };
  expect(after(absent).claimAt).toBe(1500);
  expect(after(absent, moved).claimAt).toBeNull();
});

test('only the running clock loses time, and never below nothing', () => {
  expect(['white', 'black'].map((side) => timeLeft(after(), side, 11_000))).toEqual([50_000, 50_000]);
  expect(timeLeft(after(), 'white', 999_000)).toBe(0);
});

test('a replay shows each side’s time after its last move', () => {
  const record = { start: '1 b', time_control: { initial_s: 60 }, moves: [1, 2, 3].map((left_ms) => ({ left_ms })) };
  const times = (side) => [0, 1, 2, 3].map((ply) => timeAt(record, side, ply));
  expect([times('black'), times('white')]).toEqual([[60_000, 1, 1, 3], [60_000, 60_000, 2, 2]]);
});

test('a clock’s face suits the time left, and the next tick changes it', () => {
  const face = (ms) => clockFace(ms, { day: 'd', hour: 'h' });
  expect([0, 9_950, 10_000, 599_999, 3_600_000, 183_600_000].map(face)).toEqual(['0:00.0', '0:09.9', '0:10', '9:59', '1:00:00', '2d 3h']);
  for (const ms of [150, 9_999, 10_000, 61_234]) {
    expect(face(ms - untilTick(ms))).not.toBe(face(ms));
    expect(face(ms - untilTick(ms) + 1)).toBe(face(ms));
  }
});
