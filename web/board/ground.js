// The empty board: frame, squares, ornaments, lines and coordinates.

/** @import {Setup} from '../app/protocol.js' */
/** @import {Geometry} from './geometry.js' */
import { h } from '../vendor/preact.js';
import { UNIT } from './geometry.js';
import { allSquares, familyOf, parsePosition, placeOf } from './position.js';

/** @param {Setup} setup */
export const linesOf = ({ options }) => (Array.isArray(options.lines) ? options.lines : []);

/** @param {string} variant @param {number} size @param {string} square */
export function landmarkAt(variant, size, square) {
  if (familyOf(variant) !== 'tafl') return null;
  const { file, rank } = placeOf(square);
  const last = size - 1;
  if (file === last / 2 && rank === last / 2) return 'throne';
  if (file % last || rank % last || variant === 'tablut') return null;
  return variant === 'koningsbord' ? 'door' : 'corner';
}

/**
 * Gives each square a tone, which diagram.css colours.
 * @param {Setup} setup
 * @param {number} size
 * @returns {(square: string) => string}
 */
function tones(setup, size) {
  const lines = linesOf(setup);
  const { pieces } = parsePosition(setup.start);
  /** @param {number} index */
  const band = (index) => lines.filter((line) => line <= index).length;
  return (square) => {
    const { file, rank } = placeOf(square);
    const landmark = landmarkAt(setup.variant, size, square);
    if (landmark) return landmark === 'throne' ? 'throne' : 'goal';
    if (lines.length) {
      const bands = [band(file), band(rank)];
      if (bands.every((index) => index === band((size - 1) / 2))) return 'court';
      if (bands.every((index) => index % lines.length === 0)) return 'porch';
      return (band(file) + band(rank)) % 2 ? 'camp' : 'plain';
    }
    if (familyOf(setup.variant) === 'encircle') return (file + rank) % 2 ? 'plain' : 'camp';
    if (!pieces.has(square))
      return setup.variant === 'tablut' && !(file % (size - 1) && rank % (size - 1)) ? 'porch' : 'plain';
    return pieces.get(square) === 't' ? 'camp' : 'court';
  };
}

/** The outline of a square, as path data. @param {{x: number, y: number}} corner */
export const tile = ({ x, y }) => `M${x + 9} ${y + 2}h82q7 0 7 7v82q0 7-7 7h-82q-7 0-7-7v-82q0-7 7-7z`;

/** @param {Geometry} geometry @param {number} margin */
function coordinates(geometry, margin) {
  const labels = Array.from({ length: geometry.size }, (_, index) => {
    const square = geometry.square(index, index);
    const along = (index + 0.5) * UNIT;
    return [
      h('text', { x: along, y: geometry.span + margin * 0.48 }, square.slice(0, 1)),
      h('text', { x: -margin * 0.53, y: along }, square.slice(1)),
    ];
  });
  return h('g', { class: 'coordinates' }, labels.flat());
}

/**
 * @param {Setup} setup
 * @param {Geometry} geometry
 * @param {number} margin the frame's width
 * @param {boolean} labelled
 */
export function drawGround(setup, geometry, margin, labelled) {
  const { size, span, flipped } = geometry;
  const toneOf = tones(setup, size);
  /** @type {Map<string, string>} */
  const paths = new Map();
  const ornaments = [];
  for (const square of allSquares(size)) {
    const tone = toneOf(square);
    paths.set(tone, (paths.get(tone) ?? '') + tile(geometry.corner(square)));
    const landmark = landmarkAt(setup.variant, size, square);
    if (landmark)
      ornaments.push(h('use', { href: `#ground-${landmark}`, class: `ornament ${tone}`, ...geometry.corner(square) }));
  }
  const offsets = linesOf(setup).map((line) => (flipped ? size - line : line) * UNIT);
  const outer = span + 2 * margin;
  return h(
    'g',
    { style: { '--frame-width': `${margin}px` } },
    h('rect', { class: 'frame', x: -margin, y: -margin, width: outer, height: outer, rx: size * 2.2 }),
    h('rect', { class: 'bed', x: -2, y: -2, width: span + 4, height: span + 4, rx: 10 }),
    [...paths].map(([tone, d]) => h('path', { class: `tiles ${tone}`, d })),
    ornaments,
    h('rect', { class: 'dusk', x: -2, y: -2, width: span + 4, height: span + 4, rx: 10 }),
    offsets.map((at) => h('path', { class: 'line of-ranks', d: `M0 ${span - at}h${span}` })),
    offsets.map((at) => h('path', { class: 'line of-files', d: `M${at} 0v${span}` })),
    labelled && coordinates(geometry, margin),
  );
}
