// A position that is being set up by hand. It may be one that no game can have: the server says so.

/** @import {Side} from '../app/protocol.js' */
import { COLOURS, familyOf, formatPosition, parsePosition } from '../board/position.js';

/** @param {string} variant */
export const piecesOf = (variant) => (familyOf(variant) === 'encircle' ? ['K', 'k', ...COLOURS] : ['K', 'T', 't']);

/** @param {string} position @param {(pieces: Map<string, string>) => void} change */
function changed(position, change) {
  const parsed = parsePosition(position);
  change(parsed.pieces);
  return formatPosition(parsed);
}

/**
 * Puts a piece on a square, or takes it off if it stands there. A king is moved, not copied.
 * @param {string} position
 * @param {string} square
 * @param {string} piece empty for none
 */
export const stamped = (position, square, piece) =>
  changed(position, (pieces) => {
    if (!piece || pieces.get(square) === piece) return void pieces.delete(square);
    if (piece.toUpperCase() === 'K') for (const [at, other] of pieces) if (other === piece) pieces.delete(at);
    pieces.set(square, piece);
  });

/** @param {string} position @param {string} from @param {string | null} to null for off the board */
export const carried = (position, from, to) =>
  changed(position, (pieces) => {
    const piece = pieces.get(from);
    pieces.delete(from);
    if (piece && to) pieces.set(to, piece);
  });

/** @param {string} position */
export const cleared = (position) => changed(position, (pieces) => pieces.clear());

/** @param {string} position @param {Side} turn */
export const withTurn = (position, turn) => formatPosition({ ...parsePosition(position), turn });

/** Whether some text can be drawn on this game's board. @param {string} text @param {{variant: string, start: string}} setup */
export function fits(text, { variant, start }) {
  const { size } = parsePosition(start);
  if (text.length > size * (size + 1) + 1) return false;
  const position = parsePosition(text);
  const known = [...position.pieces.values()].every((piece) => piecesOf(variant).includes(piece));
  return known && position.size === size && formatPosition(position) === text;
}
