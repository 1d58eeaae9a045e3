import { placeOf, squareAt } from './position.js';

/** The side of a square, in the drawing's units. The pieces in index.html are drawn to it. */
export const UNIT = 100;

/** Where squares lie in the drawing. */
export class Geometry {
  /** @param {number} size @param {boolean} flipped */
  constructor(size, flipped = false) {
    this.size = size;
    this.flipped = flipped;
    this.span = size * UNIT;
  }

  /** @param {string} square */
  cell(square) {
    const { file, rank } = placeOf(square);
    const last = this.size - 1;
    return this.flipped ? { column: last - file, row: rank } : { column: file, row: last - rank };
  }

  /** The top left corner of a square. @param {string} square */
  corner(square) {
    const { column, row } = this.cell(square);
    return { x: column * UNIT, y: row * UNIT };
  }

  /** @param {string} square */
  centre(square) {
    const { x, y } = this.corner(square);
    return { x: x + UNIT / 2, y: y + UNIT / 2 };
  }

  /** @param {number} column @param {number} row */
  square(column, row) {
    const last = this.size - 1;
    return this.flipped ? squareAt(last - column, row) : squareAt(column, last - row);
  }

  /** @param {number} margin */
  viewBox(margin) {
    return `${-margin} ${-margin} ${this.span + 2 * margin} ${this.span + 2 * margin}`;
  }
}
