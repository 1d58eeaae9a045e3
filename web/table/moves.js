/** @import {Move, ReviewItem} from '../protocol.js' */
/** @import {Study} from './study.js' */
import { h, redraw, set } from '../app/dom.js';
import { text } from '../app/language.js';
import { moveWords } from '../app/words.js';
import { pieceIcon } from '../board/diagram.js';
import { formatMove, parseMove } from '../board/position.js';

const SIGNS = { mistake: '?', blunder: '??' };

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

/** @param {Study} study */
export function createMoveList(study) {
  const element = h('div', { class: 'moves', role: 'group', 'aria-label': text.table.moves });

  /** @param {Move} move @param {number} ply @param {boolean} onMain @param {ReviewItem['verdict']} verdict */
  const entry = (move, ply, onMain, verdict) =>
    h('button', {
      class: `move ${verdict ?? ''}`,
      'data-ply': onMain ? ply : `side-${ply}`,
      'aria-label': [moveWords(move), verdict && text.review[verdict]].filter(Boolean).join(', '),
      onclick: () => study.go(ply, onMain),
    }, moveText(move), verdict && h('b', {}, SIGNS[verdict]));

  /** @param {ReviewItem[]} review */
  function build(review) {
    const { main, branch } = study;
    const cells = main.flatMap((move, index) => [
      index % 2 === 0 && h('span', { class: 'number' }, String(index / 2 + 1)),
      entry(move, index + 1, true, review[index]?.verdict ?? null),
    ]);
    if (!branch) return main.length ? cells : h('p', { class: 'no-moves' }, text.table.noMoves);
    const side = branch.moves.slice(branch.at).map((move, index) => entry(move, branch.at + index + 1, false, null));
    // The side line goes under the row that it leaves; a row is two moves, of two cells each.
    cells.splice(Math.floor(branch.at / 2) * 4 + 4, 0, h('div', { class: 'side-line' }, side));
    return cells;
  }

  function reveal() {
    const current = element.querySelector('[aria-current]');
    element.scrollTop = current instanceof HTMLElement ? current.offsetTop - element.clientHeight / 2 + current.offsetHeight / 2 : 0;
  }
  // The list is drawn before it is on the page, and shrinks when the review opens.
  new ResizeObserver(reveal).observe(element);

  let shown = '';
  return {
    element,
    /** @param {ReviewItem[]} review */
    show(review) {
      const { main, branch, ply } = study;
      const inputs = JSON.stringify([main, branch, review.length]);
      if (shown === inputs + ply) return;
      shown = inputs + ply;
      redraw(element, inputs, () => build(review));
      const place = branch && ply > branch.at ? `side-${ply}` : String(ply);
      for (const button of element.querySelectorAll('button')) {
        const current = button.dataset.ply === place;
        // One stop for the Tab key; the arrow keys do the rest.
        set(button, { 'aria-current': current && 'step', tabindex: current || (!ply && button.dataset.ply === '1') ? 0 : -1 });
      }
      reveal();
    },
  };
}
