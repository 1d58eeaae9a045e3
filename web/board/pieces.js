/** @import {Signal} from '../vendor/preact.js' */
/** @import {Geometry} from './geometry.js' */
import { h, useLayoutEffect, useRef } from '../vendor/preact.js';
import { UNIT } from './geometry.js';
import { placeOf } from './position.js';

/** @typedef {{square: string, point: {x: number, y: number}}} Held a piece under the pointer */

const FADE_MS = 450;
const SVG = 'http://www.w3.org/2000/svg';

/** @param {string} a @param {string} b */
function distance(a, b) {
  const [p, q] = [placeOf(a), placeOf(b)];
  return Math.hypot(p.file - q.file, p.rank - q.rank);
}

/**
 * The pieces of a live board.
 * @param {{family: string, pieces: Map<string, string>, geometry: Geometry, held: Signal<Held | null>}} props
 */
export function Pieces({ family, pieces, geometry, held: { value: held } }) {
  const group = useRef(/** @type {SVGGElement | null} */ (null));
  const layer = useRef(/** @type {PieceLayer | null} */ (null));
  useLayoutEffect(() => {
    if (!group.current) return;
    layer.current ??= new PieceLayer(group.current, family);
    layer.current.hold(held);
    layer.current.show(pieces, geometry);
  });
  return h('g', { class: 'pieces', ref: group });
}

/** Manages its own elements: a piece keeps one from square to square so that CSS can glide it, and then fade it. */
class PieceLayer {
  /** @type {Map<string, {piece: string, node: SVGGElement}>} */
  #standing = new Map();
  /** @type {SVGGElement | undefined} */
  #held;
  #group;
  #family;

  /** @param {SVGGElement} group @param {string} family */
  constructor(group, family) {
    this.#group = group;
    this.#family = family;
  }

  /** @param {Map<string, string>} pieces @param {Geometry} geometry */
  show(pieces, geometry) {
    const opening = this.#standing.size === 0;
    const leaving = new Map([...this.#standing].filter(([square, { piece }]) => pieces.get(square) !== piece));
    for (const square of leaving.keys()) this.#standing.delete(square);

    for (const [square, piece] of pieces) {
      let entry = this.#standing.get(square);
      if (!entry) {
        const [nearest] = [...leaving]
          .filter(([, left]) => left.piece === piece)
          .sort(([a], [b]) => distance(a, square) - distance(b, square));
        if (nearest) leaving.delete(nearest[0]);
        entry = nearest?.[1] ?? this.#add(piece, opening);
        this.#standing.set(square, entry);
      }
      if (entry.node !== this.#held) place(entry.node, geometry.corner(square));
    }

    for (const { node } of leaving.values()) {
      node.classList.add('leaving');
      setTimeout(() => node.remove(), FADE_MS);
    }
  }

  /** @param {string} piece @param {boolean} quietly */
  #add(piece, quietly) {
    const node = document.createElementNS(SVG, 'g');
    node.setAttribute('class', quietly ? 'piece' : 'piece arriving');
    node.appendChild(document.createElementNS(SVG, 'use')).setAttribute('href', `#${this.#family}-${piece}`);
    node.addEventListener('animationend', () => node.classList.remove('arriving'));
    this.#group.append(node);
    return { piece, node };
  }

  /** Once a piece is let go, `show` glides it to wherever it then belongs. @param {Held | null} held */
  hold(held) {
    const node = held ? this.#standing.get(held.square)?.node : undefined;
    if (node !== this.#held) {
      this.#held?.classList.remove('held');
      this.#held = node;
      node?.classList.add('held');
      // The last element is drawn on top.
      if (node) this.#group.append(node);
    }
    if (node && held) place(node, { x: held.point.x - UNIT / 2, y: held.point.y - UNIT / 2 });
  }
}

/** @param {SVGGElement} node @param {{x: number, y: number}} corner */
function place(node, { x, y }) {
  node.style.transform = `translate(${x}px, ${y}px)`;
}
