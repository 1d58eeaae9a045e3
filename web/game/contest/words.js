// Sentences about a match and about ratings, for a player or a spectator.

/** @import {Game, Schemas, Side} from '../../app/protocol.js' */
import { SIDES } from '../../app/protocol.js';
import { familyOf } from '../../board/position.js';
import { inlineName } from '../../players/words.js';
import { isForfeited } from '../state.js';
import { chase, movesMade } from './score.js';
import { text } from './text.js';

/** @param {number} change */
export const signed = (change) => `${change > 0 ? '+' : change < 0 ? '−' : '±'}${Math.abs(change)}`;

/** The mark to beat. @param {Game} game @param {Side | null} you */
export function markWords(game, you) {
  const chased = chase(game);
  if (!chased || game.outcome) return null;
  const { side, moves, left } = chased;
  if (left <= 0) return left ? text.mark.passed : text.mark.level;
  const goal = text.mark[familyOf(game.variant) === 'tafl' && side === 'white' ? 'escape' : 'win'];
  const isHolding = Boolean(you && you !== side);
  const chasing = you ? text.mark.mine(goal, moves) : text.mark.theirs(inlineName(game.players[side]), goal, moves);
  const aim = isHolding ? text.mark.hold(moves) : chasing;
  // Whoever holds the mark must also outlast the move that would equal it.
  return game.ply < 2 ? aim : `${aim} ${text.mark.left(left + Number(isHolding))}`;
}

/** @param {Game} game @param {Side | null} you @param {Schemas['Match']} match a finished one */
export function matchWords(game, you, match) {
  const winner = SIDES.find((side) => game.players[side].id === match.winner);
  if (!match.winner || !winner) return match.points.some(Boolean) ? text.match.drawn : null;
  if (!you) return text.match.wonBy(inlineName(game.players[winner]));
  return winner === you ? text.match.won : text.match.lost;
}

/** How a match of one win each was decided. @param {Game} game its second */
export function tiebreakWords(game) {
  const chased = chase(game);
  if (!chased || game.outcome?.winner !== chased.side || isForfeited(game)) return null;
  const both = [chased.moves, movesMade(game, chased.side)];
  const [quicker, slower] = [Math.min(...both), Math.max(...both)];
  return quicker === slower ? text.match.asQuick(quicker) : text.match.quicker(quicker, slower);
}
