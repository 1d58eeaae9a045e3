// Koningsbord's lines, chosen on a board. One number stands for a line between two files and one between two ranks.

/** @import {Setup} from '../app/protocol.js' */
import { diagram } from '../board/diagram.js';
import { linesOf } from '../board/ground.js';
import { parsePosition, squareAt } from '../board/position.js';
import { h, useSignal } from '../vendor/preact.js';
import { text } from './text.js';

/** @typedef {PointerEvent & {currentTarget: Element}} Pointer */

/**
 * The line, upright or level, that lies nearest to a pointer over the squares.
 * @param {Pointer} event
 * @param {number} size
 */
function lineAt({ clientX, clientY, currentTarget }, size) {
  const { left, bottom, width } = currentTarget.getBoundingClientRect();
  const [file, rank] = [((clientX - left) / width) * size, ((bottom - clientY) / width) * size];
  /** @param {number} place */
  const nearest = (place) => Math.min(size - 1, Math.max(1, Math.round(place)));
  return nearest(Math.abs(file - nearest(file)) <= Math.abs(rank - nearest(rank)) ? file : rank);
}

/** @param {{setup: Setup, change: (lines: number[]) => void}} props */
export function LinesBoard({ setup, change }) {
  const pointed = useSignal(0);
  const { size } = parsePosition(setup.start);
  const all = Array.from({ length: size - 1 }, (_, index) => index + 1);
  const drawn = linesOf(setup);
  /** @param {number} toggled */
  const toggle = (toggled) => change(all.filter((line) => drawn.includes(line) !== (line === toggled)));

  /** @param {Pointer} event */
  const onClick = (event) => toggle(lineAt(event, size));
  /** @param {Pointer} event */
  const onPointerMove = (event) => (pointed.value = event.pointerType === 'mouse' ? lineAt(event, size) : 0);

  /** @param {number} line */
  const guide = (line) =>
    h('path', { class: line === pointed.value ? 'pointed' : '', d: `M${line} 0v${size}M0 ${size - line}h${size}` });

  /** Each line has a knob at its head, which is the way in for a keyboard or a screen reader. @param {number} line */
  const knob = (line) =>
    h(
      'button',
      {
        type: 'button',
        'aria-label': text.lineAfter(squareAt(line - 1, 0).charAt(0), line),
        'aria-pressed': drawn.includes(line),
        onClick: () => toggle(line),
      },
      line,
    );

  return h(
    'fieldset',
    { class: 'lines' },
    h('legend', {}, text.lines),
    h('div', { class: 'knobs' }, all.map(knob)),
    h(
      'div',
      { class: 'lines-board' },
      diagram(setup),
      h(
        'svg',
        {
          class: 'guides',
          viewBox: `0 0 ${size} ${size}`,
          'aria-hidden': true,
          onClick,
          onPointerMove,
          onPointerLeave: () => (pointed.value = 0),
        },
        all.map(guide),
      ),
    ),
  );
}
