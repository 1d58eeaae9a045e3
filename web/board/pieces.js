/** @import {Geometry} from './geometry.js' */
import { svg } from '../app/dom.js';
import { UNIT } from './geometry.js';
import { placeOf } from './position.js';

const FADE_MS = 450;

/** @param {string} a @param {string} b */
function distance(a, b) {
  const [p, q] = [placeOf(a), placeOf(b)];
  return Math.hypot(p.file - q.file, p.rank - q.rank);
}

/** The pieces of a live board. Each keeps its element from one position to the next, so CSS can glide it. */
export class Pieces {
  element = svg('g', { class: 'pieces' });
  /** @type {Map<string, {piece: string, node: SVGGElement}>} */
  #standing = new Map();
  /** @type {SVGGElement | undefined} */
  #held;
  #family;

  /** @param {string} family */
  constructor(family) {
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
    const node = svg('g', { class: quietly ? 'piece' : 'piece arriving' }, svg('use', { href: `#${this.#family}-${piece}` }));
    node.addEventListener('animationend', () => node.classList.remove('arriving'));
    this.element.append(node);
    return { piece, node };
  }

  /** Holds a square's piece under the pointer. @param {string} square @param {{x: number, y: number}} point */
  hold(square, { x, y }) {
    const node = this.#standing.get(square)?.node;
    if (!node) return;
    if (node !== this.#held) {
      this.#held = node;
      node.classList.add('held');
      this.element.append(node);
    }
    place(node, { x: x - UNIT / 2, y: y - UNIT / 2 });
  }

  /** The next `show` glides the piece to wherever it then belongs. */
  release() {
    this.#held?.classList.remove('held');
    this.#held = undefined;
  }
}

/** @param {SVGGElement} node @param {{x: number, y: number}} corner */
function place(node, { x, y }) {
  node.style.transform = `translate(${x}px, ${y}px)`;
}
