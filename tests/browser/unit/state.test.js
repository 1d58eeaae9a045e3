import { expect, test } from '@playwright/test';
import { firstMoveLeft, initialState, isMyTurn, reduce, timeAt, timeLeft } from '../../../web/game/state.js';
import { clockFace, untilTick } from '../../../web/game/clock-face.js';

const clock = { white_ms: 60_000, black_ms: 50_000, running: 'white' };
const offers = { draw: null, takeback: null, rematch: null };
const opening = [{ move: 'b1-b2' }, { move: 'c1-c2' }];
const game = {
  clock_paused_ms: 0,
  version: 2,
  seq: 5,
  ply: 2,
  turn: 'white',
  status: 'playing',
  moves: opening,
  clock,
  offers,
  outcome: null,
};
const played = { type: 'played', pending: { move: 'a1-a2', version: 2, ply: 2, ref: 'mine' } };
const moved = {
  type: 'moved',
  seq: 6,
  version: 3,
  ply: 3,
  by: 'white',
  turn: 'black',
  move: 'a1-a2',
  captured: [],
  clock,
  outcome: null,
};

const after = (...inputs) =>
  inputs.reduce((state, input) => reduce(state, input, 1000), initialState(game, 'white', null, 1000));

test('a move is pending until the server confirms it', () => {
  expect(isMyTurn(after())).toBe(true);
  expect(isMyTurn(after(played))).toBe(false);
  expect(after(played, moved)).toMatchObject({
    pending: null,
    failure: null,
    game: { version: 3, moves: [...opening, { move: 'a1-a2', left_ms: 60_000 }] },
  });
});

test('only its own refusal rolls a move back', () => {
  expect(after(played, { type: 'error', ref: null }).pending).toEqual(played.pending);
  expect(after(played, { type: 'error', ref: 'mine' }).pending).toBeNull();
});

test('a pending move outlives a reconnection, unless the game went on or ended', () => {
  const rejoin = (changes) =>
    after(played, { type: 'disconnected' }, { type: 'state', you: 'white', game: { ...game, ...changes } });
  expect(rejoin({})).toMatchObject({ link: 'online', pending: played.pending });
  expect(rejoin({ version: 4 }).pending).toBeNull();
  expect(rejoin({ status: 'finished' }).pending).toBeNull();
});

test('repeated, old and unknown messages change nothing', () => {
  expect(after(moved, moved, { type: 'offers', ...offers, seq: 5, draw: 'black' }, { type: 'novelty' })).toEqual(
    after(moved),
  );
});

test('messages of one decision share a seq, and all count', () => {
  const outcome = { winner: 'white', reason: 'king_escaped' };
  expect(after(moved, { type: 'ended', seq: 6, outcome, clock }).game).toMatchObject({
    status: 'finished',
    outcome,
    steps: {},
  });
});

test('a missed move is noticed, not papered over', () => {
  expect(after({ ...moved, version: 4 })).toMatchObject({ link: 'behind', game: { version: 2 } });
});

test('the right to claim has a time, and a move ends it', () => {
  const absent = { type: 'presence', white: false, black: true, spectators: 0, claim_in_ms: 500, clock_paused_ms: 0 };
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
  expect([times('black'), times('white')]).toEqual([
    [60_000, 1, 1, 3],
    [60_000, 60_000, 2, 2],
  ]);
});

test('a clock’s face suits the time left, and the next tick changes it', () => {
  const face = (ms) => clockFace(ms, { day: 'd', hour: 'h' });
  expect([0, 9_950, 10_000, 599_999, 3_600_000, 183_600_000].map(face)).toEqual([
    '0:00.0',
    '0:09.9',
    '0:10',
    '9:59',
    '1:00:00',
    '2d 3h',
  ]);
  for (const ms of [150, 9_999, 10_000, 61_234]) {
    expect(face(ms - untilTick(ms))).not.toBe(face(ms));
    expect(face(ms - untilTick(ms) + 1)).toBe(face(ms));
  }
});

test('a pause holds the mover’s clock and the first move’s countdown, until it ends or is ended', () => {
  const presence = (clock_paused_ms) => ({ type: 'presence', claim_in_ms: null, clock_paused_ms });
  const start = initialState({ ...game, first_move_ms: 30_000 }, 'white', null, 0);
  const left = (state, now) => [timeLeft(state, 'white', now), firstMoveLeft(state, now)];
  const paused = reduce(start, presence(15_000), 2000);
  expect(left(paused, 17_000)).toEqual([58_000, 28_000]);
  expect(left(paused, 18_000)).toEqual([57_000, 27_000]);
  expect(left(reduce(paused, presence(0), 5000), 6000)).toEqual([57_000, 27_000]);
});

test('a takeback that crossed the opponent’s is reported, and not sent again to accept theirs', () => {
  const asked = {
    type: 'acted',
    action: { action: { type: 'offer', what: 'takeback' }, version: 2, undone: 0, ref: 'mine' },
  };
  const rejoin = (takeback) =>
    after({ type: 'disconnected' }, asked, { type: 'state', you: 'white', game: { ...game, offers: { takeback } } });
  expect(rejoin(null)).toMatchObject({ actions: [asked.action], failure: null });
  expect(rejoin('white')).toMatchObject({ actions: [], failure: null });
  expect(rejoin('black')).toMatchObject({ actions: [], failure: { type: 'offer' } });
});

const wish = (type, what) => ({ action: what ? { type, what } : { type }, ref: 'mine', version: 2, undone: 0 });
const acted = (type, what) => ({ type: 'acted', action: wish(type, what) });
const fresh = (changes) => ({ type: 'state', you: 'white', game: { ...game, ...changes } });
const dropped = { type: 'disconnected' };

test('a move has failed if another tab played a different one', () => {
  const failure = { type: 'move', error: { code: 'stale' } };
  expect(after(played, { ...moved, move: 'a1-a3' })).toMatchObject({ pending: null, failure });
  const later = (move) => fresh({ seq: 7, version: 4, ply: 4, moves: [...opening, { move }, { move: 'c2-c3' }] });
  expect(after(played, dropped, later('a1-a3'))).toMatchObject({ pending: null, failure });
  expect(after(played, dropped, later('a1-a2'))).toMatchObject({ pending: null, failure: null });
});

test('a takeback is known to have happened, though the move was played again', () => {
  const accepted = (changes) => after(fresh({}), acted('accept', 'takeback'), dropped, fresh(changes));
  expect(accepted({ seq: 8, version: 4, ply: 2 })).toMatchObject({ actions: [], failure: null });
  expect(accepted({ seq: 8, version: 4, ply: 4 }).actions).toHaveLength(1);
});

test('an offer that may have been declined is not made again', () => {
  const offer = acted('offer', 'draw');
  const lapsed = { actions: [], failure: { type: null, error: { code: 'lapsed' } } };
  const kept = { actions: [offer.action], failure: null };
  expect(after(fresh({}), offer, dropped, fresh({ seq: 7 }))).toMatchObject(lapsed);
  expect(after(fresh({}), offer, dropped, fresh({}))).toMatchObject(kept);
  const standing = fresh({ seq: 6, offers: { ...offers, draw: 'white' } });
  expect(after(fresh({}), offer, dropped, standing)).toMatchObject({ actions: [], failure: null });
  // One that was made during a drop is first sent when the connection is back.
  expect(after(dropped, offer, fresh({ seq: 7 }))).toMatchObject(kept);
  expect(after(dropped, offer, fresh({ seq: 7 }), dropped, fresh({ seq: 9 }))).toMatchObject(lapsed);
});

for (const type of ['resign', 'abort', 'claim'])
  test(`a stored ${type} is dropped once play has gone on, and one in an open page is not`, () => {
    const loaded = (version) => initialState({ ...game, version }, 'white', null, 0, [wish(type)]);
    expect(loaded(3)).toMatchObject({ actions: [wish(type)], failure: null });
    expect(loaded(4)).toMatchObject({ actions: [], failure: { type, error: { code: 'stale' } } });
    expect(after(dropped, acted(type), fresh({ seq: 7, version: 4 })).actions).toHaveLength(1);
  });

test('an action is reported when its player turns out to be signed out', () => {
  expect(after(dropped, acted('resign'), { ...fresh({}), you: null })).toMatchObject({
    actions: [],
    failure: { type: 'resign', error: { code: 'signed_out' } },
  });
});

test('the clock stands through an outage, which a plain pong or a state ends', () => {
  const held = reduce(after(), { type: 'pong', paused: true }, 3000);
  const visited = reduce(held, { type: 'presence', claim_in_ms: null, clock_paused_ms: 0 }, 4000);
  expect(timeLeft(visited, 'white', 500_000)).toBe(58_000);
  expect(timeLeft(reduce(visited, { type: 'pong' }, 9000), 'white', 10_000)).toBe(57_000);
  expect(reduce(visited, fresh({}), 9000)).toMatchObject({ outage: false, clockAt: 9000 });
  const restarted = after(fresh({ clock_paused_ms: 15_000 }));
  expect(reduce(restarted, { type: 'pong' }, 2000)).toBe(restarted);
});
