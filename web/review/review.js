/** @import {ReviewItem, Schemas} from '../app/protocol.js' */
/** @import {Study} from '../table/study.js' */
import { get, isTransient, post, THINKING_MS, withDeadline } from '../app/api.js';
import { announce, report } from '../app/notices.js';
import { effect, h, signal } from '../vendor/preact.js';
import { ReviewPanel } from './panel.js';
import { text } from './text.js';

const POLL_MS = 500;
const RETRY_MS = 2000;

/** @typedef {'find' | 'show'} Stage the player looks for a better move, or is shown it */
/** @typedef {Schemas['ReviewAttempt']} Judgement */

/** The computer's review of a finished game, and the player's way through it. */
export class Review {
  /** How many moves the computer has gone through. */
  done = signal(0);
  /** Empty until the review is ready. */
  items = signal(/** @type {ReviewItem[]} */ ([]));
  /** The ply of the move at which the loser went wrong. */
  turningPoint = signal(/** @type {number | null} */ (null));
  /** Why the server is being asked again. */
  setback = signal(/** @type {unknown} */ (null));
  /** The move that the player last wanted to improve on. */
  #improving = signal(/** @type {{ply: number, stage: Stage} | null} */ (null));
  /** By ply and move; null while the server thinks. */
  #judgements = signal(/** @type {Record<string, Judgement | null>} */ ({}));
  #path;
  #left;

  /** @param {string} id @param {Study} study @param {string | null} stage from the address @param {AbortSignal} left */
  constructor(id, study, stage, left) {
    this.study = study;
    this.#path = `/games/${id}/review`;
    this.#left = left;
    if (stage === 'find' || stage === 'show') this.#improving.value = { ply: study.mainPly + 1, stage };
    const stop = effect(() => void this.#judgeTry());
    left.addEventListener('abort', stop);
  }

  async fetch() {
    const poll = setInterval(async () => {
      // The review's own request reports a failure.
      const progress = /** @type {Schemas['Progress'] | null} */ (
        await get(`${this.#path}/progress`, withDeadline(this.#left)).catch(() => null)
      );
      if (!progress || progress.done <= this.done.value) return;
      this.done.value = progress.done;
      this.setback.value = null;
    }, POLL_MS);
    /** @type {Schemas['Review']} */
    const review = await this.#untilAnswered((deadline) => get(this.#path, deadline)).finally(() =>
      clearInterval(poll),
    );
    this.turningPoint.value = review.turning_point;
    this.items.value = review.items;
    announce(text.ready);
  }

  /** What the table draws of the review. */
  get onTable() {
    const item = this.study.ply === this.study.mainPly ? this.improving : null;
    return {
      items: this.items.value,
      setback: this.setback.value,
      faulted: item?.move,
      arrow: this.stage === 'show' ? item?.best : undefined,
      panel: h(ReviewPanel, { review: this }),
    };
  }

  /** The mistakes, the blunders and the turning point. */
  get marks() {
    return this.items.value.filter(({ ply, verdict }) => verdict || ply === this.turningPoint.value);
  }

  /** The move in view, if it is marked. */
  get marked() {
    const { ply, lineNumber } = this.study;
    return this.marks.find((item) => item.ply === ply && lineNumber === 0);
  }

  /** Set while the board shows the position before the move to improve on, or a side line from there. */
  get stage() {
    const improving = this.#improving.value;
    return improving?.ply === this.study.mainPly + 1 ? improving.stage : null;
  }

  get improving() {
    return this.stage && this.marks.find(({ ply }) => ply === this.study.mainPly + 1);
  }

  /** What the player put in the place of that move, and what the server makes of it. */
  get tried() {
    const { ply } = this.improving ?? {};
    const move = ply && this.study.played[ply - 1];
    return move ? { ply, move, judgement: this.#judgements.value[`${ply} ${move}`] } : null;
  }

  /** Whether the player has played the move that was shown, which needs no judging. */
  get followsAdvice() {
    const { improving, tried } = this;
    return this.stage === 'show' && Boolean(improving && tried?.move === improving.best);
  }

  /** Whether the search for a better move has led to the game's own. */
  get repeats() {
    const improving = this.#improving.value;
    return improving?.stage === 'find' && improving.ply === this.marked?.ply;
  }

  /** The first mark after the one in hand, going round at the end. */
  get next() {
    const after = this.improving?.ply ?? this.study.mainPly;
    return this.marks.find(({ ply }) => ply > after) ?? this.marks[0];
  }

  /** @param {number} ply */
  go(ply) {
    this.#improving.value = null;
    this.study.go(ply, 0);
  }

  /** Goes to the position in which that move was played. @param {number} ply @param {Stage} stage */
  improve(ply, stage) {
    this.study.go(ply - 1, 0);
    this.#improving.value = { ply, stage };
  }

  async #judgeTry() {
    const { tried } = this;
    if (!tried || tried.judgement !== undefined || this.followsAdvice) return;
    const { ply, move } = tried;
    /** @param {Judgement | null} judgement */
    const note = (judgement) =>
      (this.#judgements.value = { ...this.#judgements.peek(), [`${ply} ${move}`]: judgement });
    note(null);
    try {
      note(await this.#untilAnswered((deadline) => post(`${this.#path}/attempts`, { ply, move }, deadline)));
    } catch (error) {
      // The move stays, as a plain side line, and is judged afresh if the player comes back to it.
      this.#improving.value = null;
      this.#judgements.value = {};
      report(error);
    }
  }

  /**
   * Hanging up ends the server's work, so the wait starts anew whenever the review gets on.
   * @template T @param {(deadline: AbortSignal) => Promise<T>} ask @param {number} ms
   */
  #askWithin(ask, ms) {
    const silence = new AbortController();
    const stop = effect(() => {
      void this.done.value;
      const timer = setTimeout(() => silence.abort(new DOMException('', 'TimeoutError')), ms);
      return () => clearTimeout(timer);
    });
    return ask(AbortSignal.any([this.#left, silence.signal])).finally(stop);
  }

  /** @template T @param {(deadline: AbortSignal) => Promise<T>} ask @returns {Promise<T>} */
  async #untilAnswered(ask) {
    // Each try gets longer than the last, so that even a very slow server is heard in the end.
    for (let tries = 1; ; tries++) {
      try {
        const answer = await this.#askWithin(ask, tries * THINKING_MS);
        this.setback.value = null;
        return answer;
      } catch (error) {
        if (!isTransient(error)) throw error;
        this.setback.value = error;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }
}
