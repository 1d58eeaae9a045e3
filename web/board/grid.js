// The unseen grid over the drawing, which takes the mouse, fingers and the keyboard, and speaks to screen readers.

/** @import {Geometry} from './geometry.js' */
import { fill, h, set } from '../app/dom.js';
import { text } from '../app/language.js';

/**
 * @typedef {object} Gestures
 * @property {(square: string) => void} tap
 * @property {(square: string, point: {x: number, y: number}) => void} drag
 * @property {(square: string | null) => void} drop
 * @property {() => void} undo
 */
/** @typedef {{label: string, piece?: string, movable: boolean, target: boolean, selected: boolean}} Cell */

const DRAG_FROM_PX = 6;

/** @type {Record<string, [number, number]>} */
const KEYS = {
  ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1],
  Home: [-Infinity, 0], End: [Infinity, 0], PageUp: [0, -Infinity], PageDown: [0, Infinity],
};

/** @param {Event} event */
const squareOf = ({ target }) => (target instanceof HTMLElement ? target.dataset.square : undefined);

export class Grid {
  element = h('div', { class: 'grid', role: 'grid', 'aria-label': text.board.label });
  /** @type {Map<string, HTMLElement>} */
  #cells = new Map();
  /** @type {{square: string, x: number, y: number, dragging: boolean} | null} */
  #press = null;
  #dragged = false;
  #geometry;
  #gestures;

  /** @param {Geometry} geometry @param {Gestures} gestures */
  constructor(geometry, gestures) {
    this.#geometry = geometry;
    this.#gestures = gestures;
    this.lay(geometry);
    const on = this.element.addEventListener.bind(this.element);
    on('click', (event) => this.#click(event));
    on('keydown', (event) => this.#key(event));
    on('pointerdown', (event) => this.#down(event));
    on('pointermove', (event) => this.#move(event));
    on('pointerup', (event) => this.#up(event));
    on('pointercancel', (event) => this.#up(event));
    // A mouse leaves the focus where it is, so the arrow keys go on stepping through the game.
    on('mousedown', (event) => event.preventDefault());
  }

  /** @param {Geometry} geometry */
  lay(geometry) {
    this.#geometry = geometry;
    const range = [...Array(geometry.size).keys()];
    fill(this.element, range.map((row) => h('div', { role: 'row' }, range.map((column) => {
      const square = geometry.square(column, row);
      const entry = row === geometry.size - 1 && column === geometry.size >> 1;
      const cell = h('div', { role: 'gridcell', 'data-square': square, tabindex: entry ? 0 : -1 });
      this.#cells.set(square, cell);
      return cell;
    }))));
  }

  /** @param {(square: string) => Cell} describe */
  show(describe) {
    for (const [square, cell] of this.#cells) {
      const { label, piece, movable, target, selected } = describe(square);
      set(cell, {
        'aria-label': label, 'aria-selected': selected && 'true',
        'data-piece': piece, 'data-movable': movable, 'data-target': target,
      });
    }
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const square = squareOf(event);
    if (square && !this.#dragged) this.#gestures.tap(square);
    this.#dragged = false;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const square = squareOf(event);
    const step = KEYS[event.key];
    if (!square || event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) {
      const { column, row } = this.#geometry.cell(square);
      /** @param {number} index */
      const clamp = (index) => Math.max(0, Math.min(this.#geometry.size - 1, index));
      const next = this.#cells.get(this.#geometry.square(clamp(column + step[0]), clamp(row + step[1])));
      for (const cell of this.#cells.values()) cell.tabIndex = cell === next ? 0 : -1;
      next?.focus();
    } else if (event.key === 'Enter' || event.key === ' ') this.#gestures.tap(square);
    else if (event.key === 'Escape' || event.key === 'Backspace') this.#gestures.undo();
    else return;
    event.preventDefault();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (!event.isPrimary) return;
    this.#dragged = false;
    const square = squareOf(event);
    const cell = square && this.#cells.get(square);
    if (!square || !cell || event.button !== 0 || !('movable' in cell.dataset)) return;
    this.#press = { square, x: event.clientX, y: event.clientY, dragging: false };
    cell.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (!press || !event.isPrimary) return;
    press.dragging ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > DRAG_FROM_PX;
    if (!press.dragging) return;
    const { x, y } = this.#fraction(event);
    this.#gestures.drag(press.square, { x: x * this.#geometry.span, y: y * this.#geometry.span });
  }

  /** @param {PointerEvent} event */
  #up(event) {
    if (!event.isPrimary) return;
    const dragging = this.#press?.dragging;
    this.#press = null;
    if (!dragging) return;
    this.#dragged = true;
    const { x, y } = this.#fraction(event);
    const { size } = this.#geometry;
    const landed = event.type === 'pointerup' && x >= 0 && x < 1 && y >= 0 && y < 1;
    this.#gestures.drop(landed ? this.#geometry.square(Math.floor(x * size), Math.floor(y * size)) : null);
  }

  /** @param {PointerEvent} event */
  #fraction({ clientX, clientY }) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return { x: (clientX - left) / width, y: (clientY - top) / height };
  }
}
