// One go at a puzzle: the line so far, and what the server says about each move. No DOM.

/** @import {Move, Replay, Schemas, Setup} from '../app/protocol.js' */
import { get, post, replay, THINKING_MS, withDeadline } from '../app/api.js';
import { follow } from '../board/position.js';
import { signal } from '../vendor/preact.js';

/** @typedef {Schemas['Puzzle']} Puzzle */

/**
 * @typedef {object} State
 * @property {Replay} board after the moves that stand
 * @property {'open' | 'right' | 'wrong' | 'solved' | 'shown'} verdict on the last thing that the solver did
 * @property {Move} [passing] a move after those, while it is judged or about to be taken back
 * @property {{move: string, whole: boolean}} [hint]
 */

/** For how long a move stays on the board before the next comes, or before it is taken back. */
const PAUSE_MS = 700;

const pause = () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS));

/** @param {Puzzle} puzzle @returns {Setup} */
export const puzzleSetup = ({ variant, options, position }) => ({ variant, options, start: position });

/** The solver's own moves among these plies. @param {number} plies */
export const ownMoves = (plies) => Math.ceil(plies / 2);

export class Solver {
  #state;
  #opening;
  #left;
  #tell;
  /** Set while the server is asked or a line is played out. Nothing else may start then. */
  busy = signal(false);

  /**
   * @param {Puzzle} puzzle
   * @param {Replay} opening
   * @param {AbortSignal} left
   * @param {(result: 'solved' | 'missed') => Promise<void>} tell hears how it goes; help counts as a miss
   */
  constructor(puzzle, opening, left, tell) {
    this.puzzle = puzzle;
    this.#opening = opening;
    this.#left = left;
    this.#tell = tell;
    this.#state = signal(/** @type {State} */ ({ board: opening, verdict: 'open' }));
  }

  get state() {
    return this.#state.value;
  }

  get line() {
    return this.state.board.moves.map(({ move }) => move);
  }

  get isOver() {
    return this.state.verdict === 'solved' || this.state.verdict === 'shown';
  }

  get scene() {
    const { board, passing } = this.state;
    return {
      position: passing ? follow(board.position, [passing]).position : board.position,
      last: passing ?? board.moves.at(-1),
      steps: this.busy.value ? {} : board.steps,
      box: board.box,
    };
  }

  /** @param {string} move */
  play(move) {
    return this.#alone(async () => {
      /** @type {State} */
      const before = { ...this.state, verdict: 'open' };
      const moves = [...this.line, move];
      this.#state.value = { ...before, passing: { move, captured: [] } };
      /** @type {[Schemas['PuzzleAttempt'], Replay]} */
      const [{ status, reply }, played] = await Promise.all([
        post(`/puzzles/${this.puzzle.id}/attempts`, { moves }, withDeadline(this.#left)),
        this.#replay(moves),
      ]);
      const passing = played.moves.at(-1);
      if (status === 'solved') {
        this.#state.value = { board: played, verdict: 'solved' };
        await this.#tell('solved');
      } else if (reply) {
        this.#state.value = { ...before, passing };
        const [board] = await Promise.all([this.#replay([...moves, reply]), pause()]);
        this.#state.value = { board, verdict: 'right' };
      } else {
        this.#state.value = { ...before, passing, verdict: 'wrong' };
        await Promise.all([this.#tell('missed'), pause()]);
      }
    });
  }

  /** First where to look, and then the whole move. */
  hint() {
    return this.#alone(async () => {
      const { hint } = this.state;
      const move = hint?.move ?? (await this.#solution())[this.line.length] ?? '';
      this.#state.value = { ...this.state, verdict: 'open', hint: { move, whole: Boolean(hint) } };
      await this.#tell('missed');
    });
  }

  /** Plays the rest of the win out. */
  reveal() {
    return this.#alone(async () => {
      const moves = await this.#solution();
      const lines = moves.map((_, index) => moves.slice(0, index + 1)).slice(this.line.length);
      const boards = await Promise.all(lines.map((line) => this.#replay(line)));
      await this.#tell('missed');
      for (const board of boards) {
        this.#state.value = { board, verdict: 'shown' };
        if (!board.outcome) await pause();
      }
    });
  }

  /** @param {State} state as it was on an earlier visit */
  resume(state) {
    this.#state.value = { ...state, passing: undefined };
  }

  restart() {
    if (!this.busy.value) this.#state.value = { board: this.#opening, verdict: 'open' };
  }

  /** The line so far, and a win after it. @returns {Promise<string[]>} */
  async #solution() {
    const { line } = this;
    const deadline = withDeadline(this.#left, line.length ? THINKING_MS : undefined);
    if (!line.length) return (await get(`/puzzles/${this.puzzle.id}/solution`, deadline)).moves;
    // The solver may have found another way. At most three plies are left, and analysis proves such wins.
    return [...line, ...(await post('/analysis', { ...puzzleSetup(this.puzzle), moves: line }, deadline)).line];
  }

  /** @param {string[]} moves */
  #replay(moves) {
    return replay(puzzleSetup(this.puzzle), moves, withDeadline(this.#left));
  }

  /** However the work ends, the board is then ready for another move. @param {() => Promise<void>} work */
  async #alone(work) {
    if (this.busy.value || this.isOver) return;
    this.busy.value = true;
    try {
      await work();
    } finally {
      this.#state.value = { ...this.state, passing: undefined };
      this.busy.value = false;
    }
  }
}
