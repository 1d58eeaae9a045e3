// The unseen grid over the drawing, which takes the mouse, fingers and the keyboard, and speaks to screen readers.

/** @import {Geometry} from './geometry.js' */
import { h, useRef, useSignal } from '../vendor/preact.js';
import { text } from './text.js';

/**
 * @typedef {object} Gestures
 * @property {(square: string) => void} tap
 * @property {(square: string, point: {x: number, y: number}) => void} drag
 * @property {(square: string | null, cancelled: boolean) => void} drop off the board, or when the browser takes over, on no square
 * @property {() => void} undo
 */
/** @typedef {{label: string, piece?: string, movable: boolean, target: boolean, selected: boolean}} Cell */
/** @typedef {{currentTarget: HTMLElement}} OnGrid */

const DRAG_FROM_PX = 6;

/** @type {Record<string, [number, number]>} */
const KEYS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

/** @param {Event} event */
const cellOf = ({ target }) => (target instanceof HTMLElement ? target : undefined);

/** Where the pointer is on the grid, from 0 to 1. @param {PointerEvent & OnGrid} event */
function fraction({ clientX, clientY, currentTarget }) {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return { x: (clientX - left) / width, y: (clientY - top) / height };
}

/** The listeners that tell a tap from a drag. @param {Geometry} geometry @param {Gestures} gestures */
function usePointer(geometry, gestures) {
  const press = useRef(/** @type {{square: string, x: number, y: number} | null} */ (null));
  const dragged = useRef(false);

  /** @param {PointerEvent & OnGrid} event */
  function release(event) {
    if (!event.isPrimary || !press.current) return;
    press.current = null;
    if (!dragged.current) return;
    const { x, y } = fraction(event);
    const cancelled = event.type !== 'pointerup';
    const landed = !cancelled && x >= 0 && x < 1 && y >= 0 && y < 1;
    const square = landed ? geometry.square(Math.floor(x * geometry.size), Math.floor(y * geometry.size)) : null;
    gestures.drop(square, cancelled);
  }

  return {
    /** @param {PointerEvent} event */
    onPointerDown(event) {
      if (!event.isPrimary) return;
      dragged.current = false;
      const cell = cellOf(event);
      if (!cell?.dataset.square || event.button !== 0 || !('movable' in cell.dataset)) return;
      press.current = { square: cell.dataset.square, x: event.clientX, y: event.clientY };
      cell.setPointerCapture(event.pointerId);
    },
    /** @param {PointerEvent & OnGrid} event */
    onPointerMove(event) {
      const from = press.current;
      if (!from || !event.isPrimary) return;
      dragged.current ||= Math.hypot(event.clientX - from.x, event.clientY - from.y) > DRAG_FROM_PX;
      if (!dragged.current) return;
      const { x, y } = fraction(event);
      gestures.drag(from.square, { x: x * geometry.span, y: y * geometry.span });
    },
    onPointerUp: release,
    onPointerCancel: release,
    /** @param {MouseEvent} event */
    onClick(event) {
      const square = cellOf(event)?.dataset.square;
      if (square && !dragged.current) gestures.tap(square);
      dragged.current = false;
    },
    /** A mouse leaves the focus where it is, so the arrow keys go on stepping through the game. @param {Event} event */
    onMouseDown: (event) => event.preventDefault(),
  };
}

/** @param {{geometry: Geometry, gestures: Gestures, describe: (square: string) => Cell}} props */
export function Grid({ geometry, gestures, describe }) {
  const { size } = geometry;
  const tabStop = useSignal({ column: size >> 1, row: size - 1 });
  const pointer = usePointer(geometry, gestures);

  /** @param {KeyboardEvent & OnGrid} event */
  function onKeyDown(event) {
    const square = cellOf(event)?.dataset.square;
    const step = KEYS[event.key];
    if (!square || event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) {
      const from = geometry.cell(square);
      /** @param {number} index */
      const clamp = (index) => Math.max(0, Math.min(size - 1, index));
      const [column, row] = [clamp(from.column + step[0]), clamp(from.row + step[1])];
      tabStop.value = { column, row };
      const next = event.currentTarget.children[row]?.children[column];
      if (next instanceof HTMLElement) next.focus();
    } else if (event.key === 'Enter' || event.key === ' ') gestures.tap(square);
    else if (event.key === 'Escape' || event.key === 'Backspace') gestures.undo();
    else return;
    event.preventDefault();
  }

  /** @param {number} column @param {number} row */
  function cell(column, row) {
    const square = geometry.square(column, row);
    const { label, piece, movable, target, selected } = describe(square);
    return h('div', {
      role: 'gridcell',
      tabIndex: column === tabStop.value.column && row === tabStop.value.row ? 0 : -1,
      'aria-label': label,
      'aria-selected': selected || undefined,
      'data-square': square,
      'data-piece': piece,
      'data-movable': movable || undefined,
      'data-target': target || undefined,
    });
  }

  const range = [...Array(size).keys()];
  const rows = range.map((row) =>
    h(
      'div',
      { role: 'row' },
      range.map((column) => cell(column, row)),
    ),
  );
  return h('div', { class: 'grid', role: 'grid', 'aria-label': text.label, onKeyDown, ...pointer }, rows);
}
