/** @import {ReviewItem} from '../protocol.js' */
import { h, svg } from '../app/dom.js';
import { text } from '../app/language.js';

/**
 * The advantage through a game: the more white, the better for white.
 * @param {ReviewItem[]} items
 * @param {(ply: number) => void} go
 */
export function createGraph(items, go) {
  /** Both in percent. @param {number} ply */
  const x = (ply) => (100 * ply) / items.length;
  /** @param {number} score */
  const y = (score) => 50 - score * 44;
  const curve = `M0 ${y(items[0]?.score ?? 0)}${items.map(({ ply, score }) => `L${x(ply)} ${y(score)}`).join('')}`;
  const cursor = svg('line', { class: 'cursor', y1: 0, y2: '100%' });

  /** @param {PointerEvent} event */
  function seek(event) {
    if (!event.buttons) return;
    const { left, width } = element.getBoundingClientRect();
    go(Math.round(((event.clientX - left) / width) * items.length));
  }
  const element = h('div', { class: 'graph', role: 'img', 'aria-label': text.review.graph, onpointerdown: seek, onpointermove: seek },
    svg('svg', {},
      svg('svg', { viewBox: '0 0 100 100', preserveAspectRatio: 'none' },
        svg('path', { class: 'area', d: `${curve}V100H0z` }),
        svg('path', { class: 'even', d: 'M0 50h100' })),
      cursor,
      items.map(({ ply, score, verdict }) => verdict && svg('circle', { class: verdict, cx: `${x(ply)}%`, cy: `${y(score)}%`, r: 4 }))));

  return {
    element,
    /** @param {number} ply */
    show(ply) {
      for (const end of ['x1', 'x2']) cursor.setAttribute(end, `${x(ply)}%`);
    },
  };
}
