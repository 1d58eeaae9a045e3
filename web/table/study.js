// A tree of moves, a place in it, and what the server says about that place. No DOM.

/** @import {Board, Move, Replay, Setup, Side} from '../app/protocol.js' */
/** @import {Place, Tree} from './tree.js' */
import { isTransient, Refusal } from '../app/api.js';
import { COLOURS, familyOf, follow, parsePosition } from '../board/position.js';
import { signal } from '../vendor/preact.js';
import { text } from './text.js';
import * as trees from './tree.js';

/** Someone who holds an arrow key needs no legal moves on the way. */
const ASK_AFTER_MS = 90;
const RETRY_MS = 1500;

/**
 * @typedef {object} Helpers
 * @property {(moves: string[]) => Promise<Replay>} replay
 * @property {(error: unknown) => void} failed
 */

/**
 * What a move on the board does: nothing here, go beside a game's record, or go anywhere.
 * @typedef {'locked' | 'branch' | 'free'} Mode
 */

/** @param {Move[]} moves */
const names = (moves) => moves.map(({ move }) => move);

export class Study {
  /** Whether a1 is at the top right; null leaves that to the viewer's side. */
  flipped = signal(/** @type {boolean | null} */ (null));
  /** What was wrong with the link that was opened, in the current language. */
  linkFault = signal(/** @type {(() => string) | null} */ (null));
  /** Why the server is being asked again. */
  setback = signal(/** @type {unknown} */ (null));
  /** How things stood before a line was deleted, until the tree changes again. */
  beforeRemoval = signal(/** @type {Place & {tree: Tree} | null} */ (null));
  #state = signal(/** @type {Place & {tree: Tree, mode: Mode}} */ ({ tree: [[]], line: 0, ply: 0, mode: 'locked' }));
  /** The server's last answer, and the moves that it is about. */
  #known = signal(/** @type {{key: string, board: Board} | null} */ (null));
  #timer = 0;
  #helpers;

  /** @param {Setup} setup @param {Helpers} helpers */
  constructor(setup, helpers) {
    this.setup = setup;
    this.#helpers = helpers;
  }

  get tree() {
    return this.#state.value.tree;
  }

  get mode() {
    return this.#state.value.mode;
  }

  get ply() {
    return this.#state.value.ply;
  }

  /** Which of the tree's lines is in view; 0 is the main line. */
  get lineNumber() {
    return this.#state.value.line;
  }

  get main() {
    return this.tree[0] ?? [];
  }

  get line() {
    return this.tree[this.lineNumber] ?? [];
  }

  /** The place in the main line; on a side line, where that left it. */
  get mainPly() {
    return Math.min(this.ply, trees.shared(this.line, this.main));
  }

  /** The moves that lead to the position in view. */
  get played() {
    return names(this.line.slice(0, this.ply));
  }

  /** Whether the main line is a game's record. */
  get fixedMain() {
    return this.mode !== 'free';
  }

  /**
   * Sets the main line. Whoever was at its end stays at its end.
   * @param {Move[]} moves
   * @param {Mode} mode
   */
  load(moves, mode) {
    if (moves === this.main && mode === this.mode) return;
    this.beforeRemoval.value = null;
    const atEnd = this.lineNumber === 0 && this.ply === this.main.length;
    this.#state.value = { ...this.#state.value, mode };
    this.show(this.tree.with(0, moves), { line: this.lineNumber, ply: atEnd ? Infinity : this.ply });
  }

  /** @param {Tree} tree @param {Place} place */
  show(tree, place) {
    this.#state.value = { tree, mode: this.mode, ...trees.nearest(tree, place) };
    this.#askAfter(ASK_AFTER_MS);
  }

  /** @param {number} ply @param {number} line */
  go(ply, line = this.lineNumber) {
    this.show(this.tree, { line, ply });
  }

  /** Shows the move at once. What it captures follows from the server, which may also refuse it. @param {string} move */
  async play(move) {
    if (this.mode === 'locked') return;
    const moves = [...this.line.slice(0, this.ply), { move, captured: [] }];
    const tree = trees.withLine(this.tree, moves, this.fixedMain);
    if (tree.length > trees.MOST_LINES) return this.#helpers.failed(new Refusal('too_many_lines', text.tooManyLines));
    this.beforeRemoval.value = null;
    this.show(tree, { line: trees.lineWith(tree, moves), ply: moves.length });
    await this.#ask();
  }

  /** A tafl board is the same from every side, so its a1 starts at the bottom left for both players. @param {Side} side */
  flippedFor(side) {
    return this.flipped.value ?? (familyOf(this.setup.variant) === 'encircle' && side === 'black');
  }

  /** Makes the line in view the main line. */
  promote() {
    this.beforeRemoval.value = null;
    this.show(trees.promoted(this.tree, this.line), { line: 0, ply: this.ply });
  }

  /** Removes the side line in view, with the lines that leave it. */
  removeLine() {
    this.beforeRemoval.value = this.#state.value;
    this.#remove(this.line.slice(0, trees.forkOf(this.tree, this.lineNumber) + 1));
  }

  restoreLine() {
    const before = this.beforeRemoval.value;
    this.beforeRemoval.value = null;
    if (before) this.show(before.tree, { line: before.line, ply: before.ply });
  }

  /**
   * The position in view. It is drawn from the record at once; its steps follow from the server.
   * @param {string} [pending] a move in a live game that is on its way
   */
  view(pending) {
    const moves = this.line.slice(0, this.ply);
    if (pending) moves.push({ move: pending, captured: [] });
    const known = this.#known.value;
    const board = known?.key === names(moves).join() ? known.board : null;
    const reached = follow(this.setup.start, moves);
    return {
      ...reached,
      last: moves.at(-1),
      steps: board?.steps ?? {},
      outcome: board?.outcome ?? null,
      box: board?.box ?? this.#box(reached.position),
    };
  }

  /** @param {string} position */
  #box(position) {
    if (familyOf(this.setup.variant) !== 'encircle') return null;
    const placed = [...parsePosition(position).pieces.values()];
    const full = Number(this.setup.options.pawns_per_colour);
    return Object.fromEntries(
      COLOURS.map((colour) => [colour, full - placed.filter((piece) => piece === colour).length]),
    );
  }

  /** Takes the last of these moves out of the tree, and shows the position before it. @param {Move[]} moves */
  #remove(moves) {
    const tree = trees.without(this.tree, moves);
    this.show(tree, { line: trees.lineWith(tree, moves.slice(0, -1)), ply: moves.length - 1 });
  }

  /** @param {number} ms */
  #askAfter(ms) {
    clearTimeout(this.#timer);
    if (this.mode === 'locked') return;
    if (this.#known.value?.key === this.played.join()) this.setback.value = null;
    else this.#timer = setTimeout(() => this.#ask(), ms);
  }

  /** Asks the server about the position in view, until it answers. */
  async #ask() {
    const { played } = this;
    const key = played.join();
    const inView = () => key === this.played.join();
    clearTimeout(this.#timer);
    try {
      const board = await this.#helpers.replay(played);
      this.#state.value = { ...this.#state.value, tree: trees.withCaptures(this.tree, board.moves) };
      this.setback.value = null;
      if (inView()) this.#known.value = { key, board };
    } catch (error) {
      if (inView()) this.#refused(error);
    }
  }

  /** @param {unknown} error */
  #refused(error) {
    this.setback.value = isTransient(error) ? error : null;
    if (this.setback.value) return this.#askAfter(RETRY_MS);
    const recorded = this.fixedMain && this.ply === this.mainPly;
    if (error instanceof Refusal && error.code === 'illegal_move' && !recorded)
      this.#remove(this.line.slice(0, this.ply));
    this.#helpers.failed(error);
  }
}
