/** @import {Setup, Side} from '../app/protocol.js' */
import { addStyles } from '../app/styles.js';
import { h } from '../vendor/preact.js';
import { Geometry, UNIT } from './geometry.js';
import { drawGround } from './ground.js';
import { arrow, cross, spot } from './marks.js';
import { familyOf, parsePosition } from './position.js';

addStyles(import.meta.resolve('./diagram.css'));

/**
 * @typedef {object} Figure
 * @property {string} [position] the start, if left out
 * @property {string} [label] without one, the picture is decoration
 * @property {string} [move]
 * @property {string[]} [captured]
 * @property {string[]} [dots]
 * @property {number} [corner] shows only this many files and ranks from a1
 */

/** A still picture of a board. @param {Setup} setup @param {Figure} figure */
export function diagram(setup, { position = setup.start, label, move, captured = [], dots = [], corner } = {}) {
  const { size, pieces } = parsePosition(position);
  const geometry = new Geometry(size);
  const margin = (corner ?? size) * 2.6;
  const side = (corner ?? size) * UNIT + margin;
  const viewBox = corner ? `${-margin} ${(size - corner) * UNIT} ${side} ${side}` : geometry.viewBox(margin);
  const meaning = label ? { role: /** @type {const} */ ('img'), 'aria-label': label } : { 'aria-hidden': true };
  return h(
    'svg',
    { class: 'diagram', 'data-variant': setup.variant, viewBox, ...meaning },
    drawGround(setup, geometry, margin, false),
    dots.map((square) => spot(geometry, 'dot', square, 14)),
    [...pieces].map(([square, piece]) =>
      h('use', { href: `#${familyOf(setup.variant)}-${piece}`, ...geometry.corner(square) }),
    ),
    captured.map((square) => cross(geometry, square)),
    move && arrow(geometry, move),
  );
}

/** One piece, at the size of the text around it. @param {string} variant @param {string} piece */
export const pieceIcon = (variant, piece) =>
  h(
    'svg',
    { class: 'piece-icon', viewBox: `0 0 ${UNIT} ${UNIT}`, 'aria-hidden': 'true' },
    h('use', { href: `#${familyOf(variant)}-${piece}` }),
  );

const EMBLEMS = { encircle: { white: 'K', black: 'k' }, tafl: { white: 'K', black: 't' } };

/** @param {string} variant @param {Side} side */
export const sideIcon = (variant, side) => pieceIcon(variant, EMBLEMS[familyOf(variant)][side]);
