/** @import {Player, Presence, ReviewItem, Side} from '../protocol.js' */
/** @import {Study} from './study.js' */
import { h, redraw } from '../app/dom.js';
import { text } from '../app/language.js';
import { BoardView } from '../board/board.js';
import { familyOf } from '../board/position.js';
import { iconButton } from '../parts/controls.js';
import { SIDES } from '../protocol.js';
import { createHint } from './hint.js';
import { createMoveList } from './moves.js';
import { createSeat } from './seat.js';
import { createStepper } from './stepper.js';

/**
 * @typedef {object} Sitting
 * @property {ReturnType<Study['view']>} view
 * @property {Side | null} onMove
 * @property {{title: string, why?: string, urgent?: boolean}} status
 * @property {boolean} hints
 * @property {Record<Side, Player>} [players]
 * @property {Presence | null} [presence]
 * @property {ReviewItem[]} [review]
 * @property {string | null} [arrow]
 */

/**
 * The layout that a game, a replay and the analysis board share. The page fills the slots that it is handed back.
 * @param {Study} study
 * @param {{heading: Node, near: Side, tools?: Node[], onMove: (move: string) => void, changed: () => void, signal: AbortSignal}} page
 */
export function createTable(study, { heading, near, tools = [], onMove, changed, signal }) {
  const { variant } = study.setup;
  const board = new BoardView(study.setup, onMove);
  const seats = { white: createSeat(variant, 'white'), black: createSeat(variant, 'black') };
  const moves = createMoveList(study);
  const stepper = createStepper(study, signal);
  const hint = createHint(study, changed, signal);
  const status = h('div', { class: 'status' });
  const slots = {
    actions: h('div', { class: 'actions' }),
    questions: h('div'),
    claim: h('div'),
    review: h('div', { class: 'review-slot' }),
    about: h('div', { class: 'about' }),
  };

  function flip() {
    element.dataset.near = element.dataset.near === 'white' ? 'black' : 'white';
    board.flip();
    changed();
  }
  // A tafl board is the same from every side, so its a1 starts at the bottom left for both players.
  if (near === 'black' && familyOf(variant) === 'encircle') board.flip();

  const element = h('div', { class: 'table', 'data-near': near },
    h('div', { class: 'table-head' }, heading, h('div', { class: 'tools' }, hint.button, iconButton('flip', text.table.flip, flip), tools)),
    seats.black.element,
    board.element,
    board.tray,
    seats.white.element,
    h('div', { class: 'panel' },
      status, h('div', { class: 'questions' }, slots.questions, slots.claim), slots.actions, slots.review, moves.element, stepper.element),
    slots.about);

  return {
    element,
    board: board.element,
    seats,
    slots,
    /** @param {Sitting} sitting */
    show({ view, onMove: mover, status: words, hints, players, presence, review = [], arrow }) {
      board.show({ ...view, browsing: study.mode === 'branch' && !study.branch, arrow: (hints && hint.move()) || arrow });
      for (const side of SIDES) {
        const moving = side === mover;
        seats[side].show({ player: players?.[side], present: presence?.[side], onMove: moving, urgent: moving && words.urgent, taken: view.taken[side] });
      }
      hint.button.hidden = !hints;
      hint.button.disabled = study.mode === 'locked' ? Object.keys(view.steps).length === 0 : Boolean(view.outcome);
      status.classList.toggle('urgent', Boolean(words.urgent));
      redraw(status, words, () => [h('h2', {}, words.title), words.why && h('p', {}, words.why)]);
      moves.show(review);
      stepper.show();
    },
  };
}
