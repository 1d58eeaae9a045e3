import { expect, test } from '@playwright/test';
import { byUrgency, doubts, emptyInbox, reduce, timeLeft, toTell } from '../../../web/inbox/state.js';

const [me, rival] = [{ id: 'me' }, { id: 'rival' }];
const DAY = 86400_000;
const clock = (ms, running = 'white') => ({ white_ms: ms, black_ms: ms, running });
const offers = { draw: null, takeback: null, rematch: null };
const game = (id, changes) => ({
  id,
  players: { white: me, black: rival },
  status: 'playing',
  outcome: null,
  version: 4,
  ply: 4,
  turn: 'white',
  time_control: { per_move_s: 259200 },
  clock: clock(3 * DAY),
  clock_paused_ms: 0,
  first_move_ms: null,
  offers,
  ...changes,
});
const LIVE = { time_control: { initial_s: 600 }, clock: clock(600_000) };
const room = (id) => ({ id, code: id.toUpperCase(), status: 'waiting' });
const listing = (lists) => ({ type: 'inbox', games: [], invitations: [], rooms: [], more: false, ...lists });
const moved = (id, version, turn) => ({
  type: turn === 'white' ? 'turn' : 'their_turn',
  ...{ id, version, ply: version, turn, clock: clock(DAY, turn), first_move_ms: null },
});
const after = (state, ...inputs) => inputs.reduce((sofar, input) => reduce(sofar, input, 0), state);
const loaded = (lists, ...inputs) => after(emptyInbox(me), listing(lists), ...inputs);
const seen = (state) => after(state, { type: 'seen', news: state.news });
const told = (state) => toTell(state).map(({ id, kind }) => `${id} ${kind}`);

test('on arrival only what needs an answer or presses is told', () => {
  const games = [
    game('live', LIVE),
    game('low', { clock: clock(DAY / 4) }),
    game('slow'),
    game('offer', { offers: { ...offers, draw: 'black' } }),
    game('own offer', { offers: { ...offers, draw: 'white' } }),
  ];
  const state = loaded({ games, invitations: [room('asked')] });
  expect(told(state)).toEqual(['live turn', 'low low', 'offer draw', 'asked invited']);
  expect(toTell(state).every(({ old }) => old)).toBe(true);
});

test('nothing is told twice, and a late message changes nothing', () => {
  const lists = { games: [game('a', { clock: clock(1000) })], invitations: [room('b')] };
  const repeats = [
    listing(lists),
    moved('a', 4, 'white'),
    moved('a', 3, 'black'),
    { type: 'invited', room: room('b') },
  ];
  const state = after(seen(loaded(lists)), ...repeats, { type: 'started', game: game('a', { version: 0, ply: 0 }) });
  expect(told(state)).toEqual([]);
  expect(state.games).toMatchObject([{ version: 4, turn: 'white' }]);
  expect(state.invitations).toHaveLength(1);
});

test('a start ends its room, and is told until I have moved', () => {
  const start = { type: 'started', game: game('a', { version: 0, ply: 0, turn: 'black' }) };
  const state = loaded({ rooms: [room('a')] }, start);
  expect([state.rooms, state.games[0].code, told(state)]).toEqual([[], 'A', ['a started']]);
  expect(told(after(state, moved('a', 1, 'white')))).toEqual(['a started']);
  expect(told(after(state, moved('a', 1, 'white'), moved('a', 2, 'black')))).toEqual([]);
});

test('an offer stands before a turn, which is told again when the offer goes', () => {
  const state = loaded({ games: [game('a')] }, moved('a', 6, 'white'), { type: 'offered', id: 'a', what: 'draw' });
  expect(told(state)).toEqual(['a draw']);
  expect(told(after(state, { type: 'unoffered', id: 'a', what: 'draw' }))).toEqual(['a turn']);
  expect(told(after(state, listing({ games: [game('a', { version: 6 })] })))).toEqual(['a turn']);
});

test('a low clock is not carried over to a later turn', () => {
  const state = loaded({ games: [game('a')] }, { type: 'clock_low', id: 'a' });
  expect(told(after(state, listing({ games: [game('a')] })))).toEqual(['a low']);
  expect(told(after(state, listing({ games: [game('a', { version: 6 })] })))).toEqual(['a turn']);
});

test('a finished game and a declined room are kept only until they are seen', () => {
  const state = loaded(
    { games: [game('a')], rooms: [room('b'), room('c')] },
    { type: 'finished', id: 'a', outcome: { winner: 'white' } },
    { type: 'uninvited', id: 'b', declined: true },
    { type: 'uninvited', id: 'c', declined: false },
    listing({}),
  );
  expect(told(state)).toEqual(['b declined', 'a finished']);
  expect(byUrgency(state, 0)).toEqual([]);
  expect(seen(state)).toMatchObject({ games: [], rooms: [] });
});

test('a running live clock is told before later news', () => {
  const state = seen(loaded({ games: [game('a', LIVE)] }));
  expect(told(after(state, moved('a', 6, 'white'), { type: 'invited', room: room('b') }))).toEqual([
    'a turn',
    'b invited',
  ]);
});

test('what a list no longer holds is looked up, unless the list is cut short', () => {
  const state = loaded({ games: [game('a'), game('b')], rooms: [room('c'), room('d')] });
  const next = listing({ games: [game('a'), game('d')] });
  expect(doubts(state, next)).toEqual({ games: ['b'], rooms: ['c'] });
  expect(doubts(state, { ...next, more: true })).toEqual({ games: [], rooms: [] });
  expect(doubts(state, moved('e', 1, 'white')).games).toEqual(['e']);
});

test('my turn comes first, then the least time, which a pause holds', () => {
  const games = [
    game('theirs', { turn: 'black', clock: clock(1000, 'black') }),
    game('endless', { clock: null, time_control: null }),
    game('paused', { clock: clock(DAY), clock_paused_ms: 5000 }),
    game('first move', { clock: clock(DAY, null), first_move_ms: 60_000 }),
  ];
  expect(byUrgency(loaded({ games }), 2000).map((each) => [each.id, timeLeft(each, 2000)])).toEqual([
    ['first move', 58_000],
    ['paused', DAY],
    ['endless', Infinity],
    ['theirs', 0],
  ]);
});
