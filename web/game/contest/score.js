// Where a match or a run of rematches stands, worked out from one of its games.

/** @import {Game, Side} from '../../app/protocol.js' */
import { other } from '../../app/protocol.js';
import { isForfeited } from '../state.js';

/** Without a winner, these endings give no points. */
const NO_RESULT = ['aborted', 'abandoned'];

/** @param {Game} game */
export const hasResult = ({ outcome }) => Boolean(outcome && (outcome.winner || !NO_RESULT.includes(outcome.reason)));

/** Whether it changes a rating, if it is rated. @param {Game} game */
export const wasPlayed = (game) => hasResult(game) && !isForfeited(game);

/** From the earlier games and this one. @param {Game} game @param {Side} side */
export function pointsOf(game, side) {
  const winner = game.outcome?.winner;
  return (game.earlier_games?.[side] ?? 0) + (winner ? Number(winner === side) : hasResult(game) ? 0.5 : 0);
}

/** @param {Game} game @param {Side} side */
export const movesMade = ({ ply, turn }, side) => Math.floor((ply + Number(turn !== side)) / 2);

/**
 * The first game's loser takes the match by winning in fewer moves than its winner needed.
 * @param {Game} game
 * @returns {{side: Side, moves: number, left: number} | null} with none `left`, a win on the next move equals the mark
 */
export function chase(game) {
  const mark = game.earlier_games?.mark;
  if (!mark) return null;
  const side = other(mark.set_by);
  return { side, moves: mark.moves, left: mark.moves - 1 - movesMade(game, side) };
}
