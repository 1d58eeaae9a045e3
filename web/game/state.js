// Messages become state here, with no DOM and no clock of its own.

/** @import {Game, Message, Presence, Side} from '../protocol.js' */
import { moverAt } from '../board/position.js';

/** @typedef {{move: string, version: number, ref: string}} Pending */

/**
 * @typedef {object} State
 * @property {Game} game
 * @property {Side | null} you
 * @property {Pending | null} pending my move, shown but not yet confirmed
 * @property {number} clockAt when `game.clock` was true
 * @property {Presence | null} presence
 * @property {number | null} claimAt when the side not on move may claim the win
 * @property {'connecting' | 'online' | 'offline' | 'behind'} link `behind`: a move was missed, so connect afresh
 */

/** @typedef {Message | {type: 'played', pending: Pending} | {type: 'disconnected'}} Input */

/** @param {Game} game @param {Side | null} you @param {Pending | null} pending @param {number} now @returns {State} */
export const initialState = (game, you, pending, now) =>
  settle({ game, you, pending, clockAt: now, presence: null, claimAt: null, link: 'connecting' });

/** A pending move is of no more use once the game has gone past it. @param {State} state @returns {State} */
function settle(state) {
  const { game, pending, you } = state;
  const open = game.status === 'playing' && game.turn === you && game.version === pending?.version;
  return open ? state : { ...state, pending: null };
}

/** @param {State} state @param {Input} input @param {number} now @returns {State} */
export function reduce(state, input, now) {
  const { game } = state;
  // One decision may send several messages with one seq, so only a lower one is old.
  if ('seq' in input && input.seq < game.seq) return state;

  switch (input.type) {
    case 'state':
      return settle({ ...state, game: input.game, you: input.you, clockAt: now, link: 'online' });
    case 'moved': {
      if (input.version <= game.version) return state;
      if (input.version > game.version + 1) return { ...state, link: 'behind' };
      const { seq, version, position, ply, turn, steps, box, outcome, clock, move, captured } = input;
      const moves = [...game.moves, { move, captured, left_ms: clock?.[`${input.by}_ms`] ?? null }];
      const status = outcome ? 'finished' : 'playing';
      /** @type {Game} */
      const next = { ...game, seq, version, position, ply, turn, steps, box, outcome, clock, moves, status };
      return settle({ ...state, game: next, clockAt: now, claimAt: null });
    }
    case 'ended': {
      const { seq, outcome, clock } = input;
      const offers = { ...game.offers, draw: null, takeback: null };
      return settle({ ...state, game: { ...game, seq, outcome, clock, offers, steps: {}, status: 'finished' }, clockAt: now, claimAt: null });
    }
    case 'offers': {
      const { seq, draw, takeback, rematch } = input;
      return { ...state, game: { ...game, seq, offers: { draw, takeback, rematch } } };
    }
    case 'rematch':
      return { ...state, game: { ...game, seq: input.seq, rematch_id: input.id } };
    case 'presence':
      return { ...state, presence: input, claimAt: typeof input.claim_in_ms === 'number' ? now + input.claim_in_ms : null };
    case 'ack':
    case 'error':
      return input.ref === state.pending?.ref ? { ...state, pending: null } : state;
    case 'played':
      return settle({ ...state, pending: input.pending });
    case 'disconnected':
      return { ...state, link: 'offline', presence: null, claimAt: null };
    default:
      return state;
  }
}

/** @param {State} state */
export const isMyTurn = ({ game, you, pending }) => game.status === 'playing' && game.turn === you && !pending;

/** Worked out from timestamps, so a tab that slept is right the moment it wakes. @param {State} state @param {Side} side @param {number} now */
export function timeLeft({ game: { clock }, clockAt }, side, now) {
  if (!clock) return null;
  return Math.max(0, clock[`${side}_ms`] - (clock.running === side ? Math.max(0, now - clockAt) : 0));
}

/** What a side's clock showed after that many moves. @param {Game} game @param {Side} side @param {number} ply */
export function timeAt({ time_control: control, start, moves }, side, ply) {
  if (!control) return null;
  const last = moves[moverAt(start, ply) === side ? ply - 2 : ply - 1];
  return last?.left_ms ?? 1000 * ('initial_s' in control ? control.initial_s : control.per_move_s);
}
