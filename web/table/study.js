// A line of moves, a place in it, and a side line to try. No DOM.

/** @import {Board, Move, Replay, Setup} from '../protocol.js' */
import { COLOURS, familyOf, follow, parsePosition } from '../board/position.js';

/** Someone who holds an arrow key needs no legal moves on the way. */
const ASK_AFTER_MS = 90;

/**
 * @typedef {object} Helpers
 * @property {(moves: string[]) => Promise<Replay>} replay
 * @property {() => void} changed
 * @property {(error: unknown) => void} failed
 */

export class Study {
  /** @type {Move[]} */
  main = [];
  /** A line that leaves the main one after `at` moves; `moves` holds both parts. @type {{at: number, moves: Move[]} | null} */
  branch = null;
  ply = 0;
  /** What a move on the board does: nothing here, start a side line, or replace the rest of the main line. @type {'locked' | 'branch' | 'replace'} */
  mode = 'locked';
  /** @type {string | null} */
  #trying = null;
  /** @type {{key: string, board: Board} | null} */
  #known = null;
  #timer = 0;
  #helpers;

  /** @param {Setup} setup @param {Helpers} helpers */
  constructor(setup, helpers) {
    this.setup = setup;
    this.#helpers = helpers;
  }

  get line() {
    return this.branch?.moves ?? this.main;
  }

  /** The place in the main line; on a side line, where that left it. */
  get mainPly() {
    return Math.min(this.ply, this.branch?.at ?? this.ply);
  }

  /** The moves that lead to the position in view. */
  get played() {
    return this.line.slice(0, this.ply).map(({ move }) => move);
  }

  /**
   * Whoever was at the end of the line stays at its end.
   * @param {Move[]} moves
   * @param {Study['mode']} mode
   */
  load(moves, mode) {
    if (moves === this.main && mode === this.mode) return;
    if (!this.branch) this.ply = this.ply >= this.main.length ? moves.length : Math.min(this.ply, moves.length);
    this.main = moves;
    this.mode = mode;
    this.#ask();
  }

  /** @param {number} ply @param {boolean} onMain leaves the side line */
  go(ply, onMain = false) {
    if (this.#trying) return;
    if (onMain || ply < (this.branch?.at ?? 0)) this.branch = null;
    this.ply = Math.max(0, Math.min(this.line.length, ply));
    this.#ask();
    this.#helpers.changed();
  }

  /** Shows the move at once, and keeps it if the server agrees. @param {string} move */
  async play(move) {
    if (this.#trying || this.mode === 'locked') return;
    if (this.line[this.ply]?.move === move) return this.go(this.ply + 1);
    this.#trying = move;
    this.#helpers.changed();
    try {
      const board = await this.#helpers.replay([...this.played, move]);
      if (this.mode === 'replace') this.main = board.moves;
      else this.branch = { at: this.mainPly, moves: board.moves };
      this.ply = board.moves.length;
      this.#known = { key: this.played.join(), board };
    } catch (error) {
      this.#helpers.failed(error);
    }
    this.#trying = null;
    this.#helpers.changed();
  }

  /** The position in view. It is drawn from the record at once; its steps follow from the server. @param {string | null} pending */
  view(pending = this.#trying) {
    const moves = this.line.slice(0, this.ply);
    if (pending) moves.push({ move: pending, captured: [] });
    const board = !pending && this.#known?.key === this.played.join() ? this.#known.board : null;
    const reached = follow(this.setup.start, moves);
    return { ...reached, last: moves.at(-1), steps: board?.steps ?? {}, outcome: board?.outcome ?? null, box: board?.box ?? this.#box(reached.position) };
  }

  /** @param {string} position */
  #box(position) {
    if (familyOf(this.setup.variant) !== 'encircle') return null;
    const placed = [...parsePosition(position).pieces.values()];
    const full = Number(this.setup.options.pawns_per_colour);
    return Object.fromEntries(COLOURS.map((colour) => [colour, full - placed.filter((piece) => piece === colour).length]));
  }

  #ask() {
    clearTimeout(this.#timer);
    const { played } = this;
    const key = played.join();
    if (this.mode === 'locked' || this.#known?.key === key) return;
    this.#timer = setTimeout(async () => {
      try {
        const board = await this.#helpers.replay(played);
        if (key !== this.played.join()) return;
        this.#known = { key, board };
        this.#helpers.changed();
      } catch (error) {
        this.#helpers.failed(error);
      }
    }, ASK_AFTER_MS);
  }
}
