// Reads and writes the notation. Nothing here judges a move: the server says what moved and what was taken.

/** @import {Move, Side} from '../app/protocol.js' */
import { other } from '../app/protocol.js';

/** @typedef {{size: number, pieces: Map<string, string>, turn: Side}} Position */
/** @typedef {{from: string, to: string, shift?: string, pawn?: {colour: string, square: string}}} MoveParts */

export const COLOURS = ['r', 'g', 'b', 'y', 'p'];

/** @param {string} variant */
export const familyOf = (variant) => (variant === 'encircle' ? 'encircle' : 'tafl');

/** Both count from 0. @param {number} file @param {number} rank */
export const squareAt = (file, rank) => `${String.fromCharCode(97 + file)}${rank + 1}`;

/** @param {string} square */
export const placeOf = (square) => ({ file: square.charCodeAt(0) - 97, rank: Number(square.slice(1)) - 1 });

/** @param {number} size */
export const allSquares = (size) =>
  Array.from({ length: size * size }, (_, index) => squareAt(index % size, Math.floor(index / size)));

/** @param {string} position @returns {Position} */
export function parsePosition(position) {
  const [board = '', side] = position.split(' ');
  const rows = board.split('/');
  const pieces = new Map();
  rows.forEach((row, index) => {
    let file = 0;
    for (const [token] of row.matchAll(/\d+|\D/g)) {
      if (Number(token)) file += Number(token);
      else pieces.set(squareAt(file++, rows.length - 1 - index), token);
    }
  });
  return { size: rows.length, pieces, turn: side === 'b' ? 'black' : 'white' };
}

/** @param {Position} position */
export function formatPosition({ size, pieces, turn }) {
  const rows = Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, file) => pieces.get(squareAt(file, size - 1 - row)) ?? '.').join(''),
  );
  return `${rows.join('/').replace(/\.+/g, (run) => String(run.length))} ${turn[0]}`;
}

/** @param {string} move @returns {MoveParts} */
export function parseMove(move) {
  const [, from = '', to = '', shift, colour, square] = /^(\w+)-(\w+)(?:>(\w+))?(?:\/(\w)@(\w+))?$/.exec(move) ?? [];
  return { from, to, shift, pawn: colour && square ? { colour, square } : undefined };
}

/** @param {MoveParts} parts */
export const formatMove = ({ from, to, shift, pawn }) =>
  `${from}-${to}${shift ? `>${shift}` : ''}${pawn ? `/${pawn.colour}@${pawn.square}` : ''}`;

/** @param {Map<string, string>} pieces changed in place @param {MoveParts} parts */
export function movePieces(pieces, { from, to, shift, pawn }) {
  const [mover, displaced] = [pieces.get(from), pieces.get(to)];
  pieces.delete(from);
  if (mover) pieces.set(to, mover);
  if (shift && displaced) pieces.set(shift, displaced);
  if (pawn) pieces.set(pawn.square, pawn.colour);
}

/**
 * The position after some recorded moves, and the pieces that they took.
 * @param {string} start
 * @param {Move[]} moves
 */
export function follow(start, moves) {
  const position = parsePosition(start);
  /** @type {Record<Side, string[]>} */
  const taken = { white: [], black: [] };
  for (const { move, captured } of moves) {
    movePieces(position.pieces, parseMove(move));
    for (const square of captured) {
      taken[position.turn].push(position.pieces.get(square) ?? '');
      position.pieces.delete(square);
    }
    position.turn = other(position.turn);
  }
  return { position: formatPosition(position), turn: position.turn, taken };
}

/** The side that plays the move with this index. @param {string} start @param {number} index */
export const moverAt = (start, index) => (start.endsWith('b') === (index % 2 === 0) ? 'black' : 'white');
