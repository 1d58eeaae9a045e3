// Messages become state here, with no DOM and no clock of its own.

/** @import {Game, Message, Presence, Side} from '../app/protocol.js' */
/** @import {Failure, Pending, PendingAction} from './unconfirmed.js' */
import { moverAt } from '../board/position.js';
import { answer, markSent, restore, resume, settle } from './unconfirmed.js';

/**
 * @typedef {object} State
 * @property {Game} game
 * @property {Side | null} you
 * @property {Pending | null} pending my move, shown but not yet confirmed
 * @property {PendingAction[]} actions all else that I did, and that is not yet confirmed
 * @property {boolean} stalled the server could not take one of those, so they are being sent again
 * @property {boolean} outage the server says that it can store nothing, and so holds the clocks
 * @property {Failure | null} failure the last of them that came to nothing
 * @property {number} clockAt from when `game.clock` and `game.first_move_ms` count down; ahead while they stand still
 * @property {Presence | null} presence
 * @property {number | null} claimAt when the side not on move may claim the win
 * @property {'connecting' | 'online' | 'offline' | 'behind'} link `behind`: a move was missed, so connect afresh
 */

/**
 * @typedef {Message
 *   | {type: 'played', pending: Pending}
 *   | {type: 'acted', action: PendingAction}
 *   | {type: 'disconnected', serverAway?: boolean}} Input
 */

/** For how long the server holds the clock of a player whose move it could not store. */
const STALL_MS = 15000;
/** A result follows a fallen flag well within this, unless the server can't store it. */
const RESULT_MS = 1500;

/**
 * @param {Game} game
 * @param {Side | null} you
 * @param {Pending | null} pending
 * @param {number} now
 * @param {PendingAction[]} actions
 * @returns {State}
 */
export const initialState = (game, you, pending, now, actions = []) =>
  restore({
    game,
    you,
    pending,
    actions,
    stalled: false,
    outage: false,
    failure: null,
    clockAt: now + game.clock_paused_ms,
    presence: null,
    claimAt: null,
    link: 'connecting',
  });

/** Has the mover's time stand still from now, for that long or through an outage. @param {State} state @param {number} now @param {number} ms @returns {State} */
function pause(state, now, ms) {
  const { game } = state;
  const running = game.clock?.running;
  const clock =
    game.clock && running ? { ...game.clock, [`${running}_ms`]: timeLeft(state, running, now) } : game.clock;
  return {
    ...state,
    game: { ...game, clock, first_move_ms: firstMoveLeft(state, now) },
    clockAt: state.outage ? Infinity : now + ms,
  };
}

/** @param {State} state @param {Input} input @param {number} now @returns {State} */
export function reduce(state, input, now) {
  const { game } = state;
  // One decision may send several messages with one seq, so only a lower one is old.
  if ('seq' in input && input.seq < game.seq) return state;

  switch (input.type) {
    case 'state': {
      const clockAt = now + input.game.clock_paused_ms;
      return resume({ ...state, game: input.game, you: input.you, clockAt, link: 'online', outage: false });
    }
    case 'moved': {
      if (input.version <= game.version) return state;
      if (input.version > game.version + 1) return { ...state, link: 'behind' };
      const { seq, version, position, ply, turn, steps, box, outcome, clock, first_move_ms, move, captured } = input;
      const moves = [...game.moves, { move, captured, left_ms: clock?.[`${input.by}_ms`] ?? null }];
      const status = outcome ? 'finished' : 'playing';
      /** @type {Game} */
      const next = {
        ...game,
        seq,
        version,
        position,
        ply,
        turn,
        steps,
        box,
        outcome,
        clock,
        first_move_ms,
        moves,
        status,
      };
      return settle({ ...state, game: next, outage: false, clockAt: now, claimAt: null });
    }
    case 'ended': {
      const { seq, outcome, abort_cause, clock } = input;
      const offers = { ...game.offers, draw: null, takeback: null };
      return settle({
        ...state,
        game: { ...game, seq, outcome, abort_cause, clock, first_move_ms: null, offers, steps: {}, status: 'finished' },
        clockAt: now,
        claimAt: null,
      });
    }
    case 'offers': {
      const { seq, draw, takeback, rematch } = input;
      return settle({ ...state, game: { ...game, seq, offers: { draw, takeback, rematch } } });
    }
    case 'rematch':
      return settle({ ...state, game: { ...game, seq: input.seq, rematch_id: input.id } });
    case 'presence':
      return {
        ...pause(state, now, input.clock_paused_ms),
        presence: input,
        claimAt: typeof input.claim_in_ms === 'number' ? now + input.claim_in_ms : null,
      };
    case 'pong': {
      const outage = Boolean(input.paused);
      return outage === state.outage ? state : pause({ ...state, outage }, now, 0);
    }
    case 'ack':
      return answer(state, input);
    case 'error': {
      const held = input.code === 'unavailable' && input.ref === state.pending?.ref;
      return answer(held ? pause(state, now, STALL_MS) : state, input);
    }
    case 'played':
      return settle({ ...state, pending: input.pending });
    case 'acted':
      return markSent(settle({ ...state, actions: [...state.actions, input.action] }));
    case 'disconnected':
      // The server charges no time while it is away. It does while only this device is.
      return {
        ...pause({ ...state, outage: false }, now, input.serverAway ? Infinity : 0),
        link: 'offline',
        presence: null,
        claimAt: null,
      };
    default:
      return state;
  }
}

/** @param {State} state */
export const isMyTurn = ({ game, you, pending }) => game.status === 'playing' && game.turn === you && !pending;

/** Whether to abort it, or to miss a first move, is to lose: in a tournament, and in a match's second game. @param {Game} game */
export const canBeForfeited = ({ id, match_id, tournament_id }) =>
  Boolean(tournament_id || (match_id && match_id !== id));

/** The server calls that `abandoned`. @param {Game} game */
export const isForfeited = (game) => canBeForfeited(game) && game.outcome?.reason === 'abandoned' && game.ply < 2;

/**
 * Worked out from timestamps, so a tab that slept is right the moment it wakes.
 * @param {State} state
 * @param {Side} side
 * @param {number} now
 */
export function timeLeft({ game: { clock }, clockAt }, side, now) {
  if (!clock) return null;
  return Math.max(0, clock[`${side}_ms`] - (clock.running === side ? Math.max(0, now - clockAt) : 0));
}

/** From when a clock has shown zero for too long without a result. @param {State} state */
export function overdueAt({ game: { clock, outcome }, clockAt, link }) {
  return clock?.running && !outcome && link === 'online'
    ? clockAt + clock[`${clock.running}_ms`] + RESULT_MS
    : Infinity;
}

/** The time until a first move's deadline, if one is due. @param {State} state @param {number} now */
export const firstMoveLeft = ({ game: { first_move_ms: ms }, clockAt }, now) =>
  typeof ms === 'number' ? Math.max(0, ms - Math.max(0, now - clockAt)) : null;

/** How many moves a takeback undoes: the asker's last, and any reply. @param {Game} game @param {Side} asker */
export const movesToUndo = (game, asker) => (game.turn === asker ? 2 : 1);

/** What a side's clock showed after that many moves. @param {Game} game @param {Side} side @param {number} ply */
export function timeAt({ time_control: control, start, moves }, side, ply) {
  if (!control) return null;
  const last = moves[moverAt(start, ply) === side ? ply - 2 : ply - 1];
  const seconds =
    'initial_s' in control ? control.initial_s : 'bank_s' in control ? control.bank_s : control.per_move_s;
  return last?.left_ms ?? 1000 * seconds;
}
