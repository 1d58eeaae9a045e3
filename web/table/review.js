/** @import {ReviewItem} from '../protocol.js' */
/** @import {Study} from './study.js' */
import { get } from '../app/api.js';
import { fill, h, redraw } from '../app/dom.js';
import { text } from '../app/language.js';
import { announce, report } from '../app/notices.js';
import { sideName } from '../app/words.js';
import { moverAt } from '../board/position.js';
import { button } from '../parts/controls.js';
import { SIDES } from '../protocol.js';
import { createGraph } from './graph.js';
import { moveText } from './moves.js';

const POLL_MS = 500;

/** The computer's review of a finished game. */
export class Review {
  element = h('div', { class: 'review' });
  /** @type {ReviewItem[]} */
  items = [];
  wanted = false;
  #note = h('div', { class: 'review-note' });
  /** @type {ReturnType<typeof createGraph> | null} */
  #graph = null;
  #path;
  #study;
  #changed;
  #signal;

  /** @param {string} id @param {Study} study @param {() => void} changed @param {AbortSignal} signal */
  constructor(id, study, changed, signal) {
    this.#path = `/games/${id}/review`;
    this.#study = study;
    this.#changed = changed;
    this.#signal = signal;
  }

  async start() {
    this.wanted = true;
    const bar = h('progress', { max: this.#study.main.length, value: 0 });
    fill(this.element, h('label', { class: 'working' }, text.review.working, bar));
    this.#changed();
    const poll = setInterval(async () => {
      // The review's own request reports a failure.
      const progress = /** @type {{done: number} | null} */ (await get(`${this.#path}/progress`, this.#signal).catch(() => null));
      if (progress) bar.value = Math.max(bar.value, progress.done);
    }, POLL_MS);
    try {
      this.items = /** @type {{items: ReviewItem[]}} */ (await get(this.#path, this.#signal)).items;
      this.#graph = createGraph(this.items, (ply) => this.#study.go(ply, true));
      fill(this.element, this.#graph.element, this.#note);
      announce(text.review.ready);
    } catch (error) {
      this.wanted = false;
      fill(this.element);
      report(error);
    }
    clearInterval(poll);
    this.#changed();
  }

  /** The move in view, if the review faults it. */
  get #fault() {
    const { ply, branch } = this.#study;
    const item = this.items[ply - 1];
    return item?.verdict && (!branch || ply <= branch.at) ? item : null;
  }

  get betterMove() {
    return this.#fault?.best ?? null;
  }

  show() {
    if (!this.#graph) return;
    const study = this.#study;
    this.#graph.show(study.mainPly);
    const fault = this.#fault;
    redraw(this.#note, fault, () => {
      if (!fault?.verdict || !fault.best) return this.#tally();
      const { ply, best, verdict } = fault;
      const tryIt = () => {
        study.go(ply - 1, true);
        study.play(best);
      };
      return [
        h('p', {}, h('b', { class: verdict }, `${text.review[verdict]}.`), ` ${text.review.better} `,
          h('span', { class: 'notation' }, moveText({ move: best, captured: [] }))),
        button(text.review.tryIt, tryIt, { kind: 'quiet' }),
      ];
    });
  }

  #tally() {
    const { variant, start } = this.#study.setup;
    return SIDES.map((side) => {
      const verdicts = this.items.filter(({ ply }) => moverAt(start, ply - 1) === side).map(({ verdict }) => verdict);
      /** @param {string} kind */
      const count = (kind) => verdicts.filter((verdict) => verdict === kind).length;
      return h('p', { class: 'tally' }, h('b', {}, sideName(variant, side)), text.review.tally(count('mistake'), count('blunder')));
    });
  }
}
