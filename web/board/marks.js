// What is drawn on a board besides its pieces.

/** @import {Geometry} from './geometry.js' */
import { h } from '../vendor/preact.js';
import { tile } from './ground.js';
import { parseMove } from './position.js';

/** @param {Geometry} geometry @param {string} kind @param {(string | undefined)[]} squares */
export const tint = (geometry, kind, squares) =>
  h('path', {
    class: `tint ${kind}`,
    d: squares.map((square) => (square ? tile(geometry.corner(square)) : '')).join(''),
  });

/** @param {Geometry} geometry @param {string} kind @param {string} square @param {number} r */
export function spot(geometry, kind, square, r) {
  const { x, y } = geometry.centre(square);
  return h('circle', { class: kind, cx: x, cy: y, r });
}

/** @param {Geometry} geometry @param {string} square */
export function cross(geometry, square) {
  const { x, y } = geometry.centre(square);
  return h('path', { class: 'cross', d: `M${x - 17} ${y - 19}l34 34m0-34-34 34` });
}

/** @param {Geometry} geometry @param {string} from @param {string} to */
function shaft(geometry, from, to) {
  const [a, b] = [geometry.centre(from), geometry.centre(to)];
  const tip = Math.hypot(b.x - a.x, b.y - a.y) + 14;
  const degrees = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
  return h('path', {
    d: `M28-8H${tip - 40}V-24L${tip} 0 ${tip - 40} 24V8H28z`,
    transform: `translate(${a.x} ${a.y}) rotate(${degrees})`,
  });
}

/**
 * A whole move: an arrow for what travels, and a ghost of the pawn that is placed.
 * @param {Geometry} geometry
 * @param {string} move
 * @param {'arrow' | 'faulted'} kind a move to play, or one that should not have been
 */
export function arrow(geometry, move, kind = 'arrow') {
  const { from, to, shift, pawn } = parseMove(move);
  return h(
    'g',
    { class: kind, 'data-move': move },
    pawn && h('use', { href: `#encircle-${pawn.colour}`, class: 'ghost', ...geometry.corner(pawn.square) }),
    pawn && spot(geometry, 'halo', pawn.square, 44),
    shift && shaft(geometry, to, shift),
    shaft(geometry, from, to),
  );
}
