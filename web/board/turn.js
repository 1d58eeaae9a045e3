// A turn in the making: taps go in, a move comes out.

/** @import {Box, Steps} from '../app/protocol.js' */
import { allSquares, COLOURS, formatMove, movePieces, parsePosition } from './position.js';

/** @typedef {{position: string, steps: Steps, box: Box | null, browsing?: boolean}} Choices */
/** @typedef {{from?: string, to?: string, shift?: string}} Draft */
/** @typedef {'piece' | 'step' | 'escape' | 'shift' | 'pawn'} Stage */

/**
 * Encircle has one piece to move, so it is chosen already, unless one is only looking through a game.
 * @param {Choices} choices
 * @returns {Draft}
 */
export const freshDraft = ({ steps, box, browsing }) => (box && !browsing ? { from: Object.keys(steps)[0] } : {});

/** @param {Choices} choices @param {Draft} draft @returns {Stage} */
export function stageOf({ position, steps }, { from, to, shift }) {
  if (!from) return 'piece';
  const { pieces } = parsePosition(position);
  if (!to) return steps[from]?.some((square) => pieces.has(square)) ? 'escape' : 'step';
  return !shift && pieces.has(to) ? 'shift' : 'pawn';
}

/** The pieces as they stand with the turn half made. @param {Choices} choices @param {Draft} draft */
export function draftPieces(choices, draft) {
  const { pieces } = parsePosition(choices.position);
  const { from, to, shift } = draft;
  if (from && to && stageOf(choices, draft) === 'pawn') movePieces(pieces, { from, to, shift });
  return pieces;
}

/** The squares on which a tap takes the turn further. @param {Choices} choices @param {Draft} draft */
export function targetsOf(choices, draft) {
  if (!draft.from) return [];
  if (!draft.to) return choices.steps[draft.from] ?? [];
  const pieces = draftPieces(choices, draft);
  return allSquares(parsePosition(choices.position).size).filter((square) => !pieces.has(square));
}

/**
 * The player's own choice while it lasts; else the fullest colour, which keeps the board colourful.
 * @param {Box | null} box
 * @param {string | null} wish
 */
export function colourFrom(box, wish) {
  /** @param {string} colour */
  const left = (colour) => box?.[colour] ?? 0;
  if (wish && left(wish) > 0) return wish;
  return COLOURS.filter(left).sort((a, b) => left(b) - left(a))[0] ?? null;
}

/**
 * @param {Choices} choices
 * @param {Draft} draft
 * @param {string} square
 * @param {string | null} colour null when there is no pawn to place
 * @returns {{draft: Draft, move?: string}}
 */
export function tap(choices, draft, square, colour) {
  const { from, to, shift } = draft;
  if (!from || !targetsOf(choices, draft).includes(square)) {
    if (to) return { draft: square === to || square === from ? freshDraft(choices) : draft };
    return { draft: square !== from && choices.steps[square]?.length ? { from: square } : freshDraft(choices) };
  }
  if (to && colour && stageOf(choices, draft) === 'pawn') {
    return { draft: {}, move: formatMove({ from, to, shift, pawn: { colour, square } }) };
  }
  const next = to ? { from, to, shift: square } : { from, to: square };
  return colour || stageOf(choices, next) === 'shift' ? { draft: next } : { draft: {}, move: formatMove(next) };
}
