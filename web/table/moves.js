/** @import {Move, ReviewItem} from '../app/protocol.js' */
/** @import {Child} from '../vendor/preact.js' */
/** @import {Study} from './study.js' */
import { addStyles } from '../app/styles.js';
import { pieceIcon } from '../board/diagram.js';
import { formatMove, parseMove } from '../board/position.js';
import { button } from '../ui/controls.js';
import { moveWords } from '../variants/words.js';
import { h, useLayoutEffect, useRef } from '../vendor/preact.js';
import { text } from './text.js';
import { depthOf, forkOf, lineWith, shared } from './tree.js';

addStyles(import.meta.resolve('./moves.css'));

const SIGNS = { mistake: '?', blunder: '??' };
const MOST_INDENTS = 4;

/** A move as the list writes it, with Encircle's pawn as a picture. @param {Move} played */
export function moveText({ move, captured }) {
  const { pawn, ...step } = parseMove(move);
  return [
    formatMove(step),
    pawn && pieceIcon('encircle', pawn.colour),
    pawn?.square,
    captured.length > 0 && h('span', { class: 'muted' }, `×${captured.length > 1 ? captured.length : captured[0]}`),
  ];
}

/**
 * @typedef {object} EntryProps
 * @property {Study} study
 * @property {Move} move
 * @property {number} line
 * @property {number} ply
 * @property {boolean} current
 * @property {boolean} tabStop each line has one; the arrow keys do the rest
 * @property {ReviewItem['verdict']} [verdict]
 */

/**
 * A component of its own, so that a step through a long game draws only two of them again.
 * @param {EntryProps} props
 */
function Entry({ study, move, line, ply, current, tabStop, verdict }) {
  return h(
    'button',
    {
      class: `move ${verdict ?? ''}`,
      tabIndex: tabStop ? 0 : -1,
      'aria-current': current ? 'step' : undefined,
      'aria-label': [moveWords(move), verdict && text.verdicts[verdict]].filter(Boolean).join(', '),
      onClick: () => study.go(ply, line),
    },
    moveText(move),
    verdict && h('b', {}, SIGNS[verdict]),
  );
}

/** What can be done with the side line in view. @param {Study} study */
const lineButtons = (study) =>
  h(
    'div',
    { class: 'line-buttons' },
    !study.fixedMain && button(text.promote, () => study.promote(), { kind: 'quiet' }),
    button(text.removeLine, () => study.removeLine(), { kind: 'quiet' }),
  );

/** @param {Study} study @param {ReviewItem[] | undefined} review @returns {Child} */
function entries(study, review) {
  const { tree, main } = study;
  const lineOfCurrent = lineWith(tree, study.line.slice(0, study.ply));

  /** @param {Move} move @param {number} line @param {number} ply @param {boolean} first of its line */
  function entry(move, line, ply, first) {
    const current = line === lineOfCurrent && ply === study.ply;
    const tabStop = current || (first && (line !== lineOfCurrent || study.ply === 0));
    const verdict = line === 0 ? review?.[ply - 1]?.verdict : null;
    return h(Entry, { key: ply, study, move, line, ply, current, tabStop, verdict });
  }

  /** @param {Move[]} moves @param {number} line */
  function sideLine(moves, line) {
    const fork = forkOf(tree, line);
    const style = { '--depth': Math.min(depthOf(tree, line), MOST_INDENTS) };
    return h(
      'div',
      { class: 'side-line', key: `line-${line}`, role: 'group', 'aria-label': text.sideLine, style },
      h('span', { class: 'number' }, Math.floor(fork / 2) + 1, fork % 2 ? '…' : ''),
      moves.slice(fork).map((move, index) => entry(move, line, fork + index + 1, index === 0)),
      line === study.lineNumber && lineButtons(study),
    );
  }

  // Each row has two moves of the main line, and under them the side lines that leave it there.
  /** @type {Child[][]} */
  const rows = Array.from({ length: Math.floor(main.length / 2) + 1 }, () => []);
  main.forEach((move, index) => {
    const number = index % 2 === 0 && h('span', { class: 'number', key: `number-${index}` }, index / 2 + 1);
    rows[index >> 1]?.push(number, entry(move, 0, index + 1, index === 0));
  });
  tree.forEach((moves, line) => line && rows[shared(moves, main) >> 1]?.push(sideLine(moves, line)));
  return rows[0]?.length ? rows.flat() : h('p', { class: 'no-moves' }, text.noMoves);
}

/** @param {HTMLElement} list */
function revealCurrent(list) {
  const current = list.querySelector('[aria-current]');
  list.scrollTop =
    current instanceof HTMLElement ? current.offsetTop - list.clientHeight / 2 + current.offsetHeight / 2 : 0;
}

/** @param {{study: Study, review?: ReviewItem[]}} props */
export function MoveList({ study, review }) {
  const list = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    // It reports once at the start, and again when the list shrinks for the review.
    const observer = new ResizeObserver(() => revealCurrent(element));
    observer.observe(element);
    return () => observer.disconnect();
  });
  return h('div', { class: 'moves', role: 'group', 'aria-label': text.moves, ref: list }, entries(study, review));
}
