/** @import {Schemas} from '../app/protocol.js' */
import { dateWords } from '../variants/words.js';
import { h, useSignal } from '../vendor/preact.js';
import { text } from './text.js';

/** Round figures that enclose these ratings, the highest first. @param {number[]} ratings */
function scaleOf(ratings) {
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const step = [25, 50, 100, 200].find((size) => most - least <= 3 * size) ?? 500;
  const [bottom, top] = [Math.ceil(least / step) - 1, Math.floor(most / step) + 1];
  const marks = Array.from({ length: top - bottom + 1 }, (_, index) => (top - index) * step);
  return { marks, top: top * step, bottom: bottom * step };
}

/**
 * A rating from game to game. The caption tells of the game under the pointer, or else of the last.
 * @param {{history: Schemas['PastRating'][]}} props the oldest first
 */
export function RatingChart({ history }) {
  const pointed = useSignal(Infinity);
  const [first, last] = [history[0], history.at(-1)];
  if (!first || !last) return null;
  const ratings = history.map(({ rating }) => rating);
  const { marks, top, bottom } = scaleOf(ratings);
  const steps = history.length - 1;
  /** Both in percent. @param {number} index */
  const x = (index) => (steps ? (100 * index) / steps : 50);
  /** @param {number} rating */
  const y = (rating) => (100 * (top - rating)) / (top - bottom);
  const shown = history[pointed.value] ?? last;
  const caption = `${dateWords(shown.at)}: ${shown.rating}`;

  /** @param {PointerEvent & {currentTarget: Element}} event */
  function point(event) {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    pointed.value = Math.max(0, Math.round(((event.clientX - left) / width) * steps));
  }
  const label = text.chart(history.length, first.rating, last.rating, Math.max(...ratings));
  return h(
    'figure',
    { class: 'rating-chart' },
    h(
      'svg',
      { role: 'img', 'aria-label': label, onPointerDown: point, onPointerMove: point },
      marks.map((mark) => [
        h('line', { x2: '100%', y1: `${y(mark)}%`, y2: `${y(mark)}%` }),
        h('text', { x: -8, y: `${y(mark)}%` }, mark),
      ]),
      h(
        'svg',
        { viewBox: '0 0 100 100', preserveAspectRatio: 'none' },
        h('polyline', { points: ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(' ') }),
      ),
      h('circle', { cx: `${x(history.indexOf(shown))}%`, cy: `${y(shown.rating)}%`, r: 5 }),
    ),
    h('figcaption', {}, shown.game_id ? h('a', { href: `/g/${shown.game_id}` }, caption) : caption),
  );
}
