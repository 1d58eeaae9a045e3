/** @import {ReviewItem} from '../app/protocol.js' */
import { h } from '../vendor/preact.js';
import { text } from './text.js';

/** What a certain result is drawn as, since its odds have no end. */
const SUREST = 0.99;

/**
 * The advantage through a game: the more white, the better for white.
 * @param {ReviewItem[]} items
 * @param {number} current the ply in view
 * @param {number | null} turningPoint
 * @param {(ply: number) => void} go
 */
export function graph(items, current, turningPoint, go) {
  /** Both in percent. @param {number} ply */
  const x = (ply) => (100 * ply) / items.length;
  /** On a scale of log-odds, so that a game that one side dominates is no flat line. @param {number} score */
  const y = (score) => 50 - (43 * Math.atanh(score * SUREST)) / Math.atanh(SUREST);
  const curve = `M0 ${y(items[0]?.score ?? 0)}${items.map(({ ply, score }) => `L${x(ply)} ${y(score)}`).join('')}`;

  /** @param {PointerEvent & {currentTarget: HTMLElement}} event */
  function seek(event) {
    if (!event.buttons) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    go(Math.round(((event.clientX - left) / width) * items.length));
  }
  return h(
    'div',
    { class: 'graph', role: 'img', 'aria-label': text.graph, onPointerDown: seek, onPointerMove: seek },
    h(
      'svg',
      {},
      h(
        'svg',
        { viewBox: '0 0 100 100', preserveAspectRatio: 'none' },
        h('path', { class: 'area', d: `${curve}V100H0z` }),
        h('path', { class: 'even', d: 'M0 50h100' }),
      ),
      h('line', { class: 'cursor', x1: `${x(current)}%`, x2: `${x(current)}%`, y1: 0, y2: '100%' }),
      items.map(
        ({ ply, score, verdict }) =>
          (verdict || ply === turningPoint) &&
          h('circle', {
            class: verdict ?? 'worst',
            cx: `${x(ply)}%`,
            cy: `${y(score)}%`,
            r: ply === turningPoint ? 7 : 4,
          }),
      ),
    ),
  );
}
