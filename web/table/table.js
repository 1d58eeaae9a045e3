/** @import {Player, Presence, ReviewItem, Side} from '../app/protocol.js' */
/** @import {Child} from '../vendor/preact.js' */
/** @import {Card} from './flourish.js' */
/** @import {Study} from './study.js' */
import { other } from '../app/protocol.js';
import { addStyles } from '../app/styles.js';
import { Board } from '../board/board.js';
import { familyOf } from '../board/position.js';
import { classes, iconButton } from '../ui/controls.js';
import { useKeptFocus } from '../ui/focus.js';
import { useSettling } from '../ui/timer.js';
import { variantName } from '../variants/variants.js';
import { h } from '../vendor/preact.js';
import { flourish } from './flourish.js';
import { useHint } from './hint.js';
import { MoveList } from './moves.js';
import { studyQuestion } from './question.js';
import { seat } from './seat.js';
import { Stepper } from './stepper.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./panel.css'));
addStyles(import.meta.resolve('./table.css'));

/** @typedef {import('preact').VNode<any>} Keyed markup whose key says what pressing it means */

/**
 * @typedef {object} TableProps
 * @property {Study} study
 * @property {AbortSignal} left
 * @property {ReturnType<Study['view']> & {unconfirmed?: boolean}} view
 * @property {(move: string) => void} onMove
 * @property {Side} near the side at the bottom, until the board is flipped
 * @property {Side | null} mover
 * @property {string} subtitle
 * @property {{title: string, why?: Child, urgent?: boolean}} status
 * @property {boolean} hints
 * @property {Card | null} card
 * @property {Keyed[]} actions
 * @property {Child} about
 * @property {Record<Side, Player>} [players]
 * @property {Presence | null} [presence]
 * @property {(side: Side) => Child} [rating]
 * @property {(side: Side) => Child} [seatExtras]
 * @property {(side: Side) => Child} [clock]
 * @property {Child} [contest]
 * @property {Child} [chat]
 * @property {Child} [tools]
 * @property {Keyed | null} [question]
 * @property {{items: ReviewItem[], arrow?: string, faulted?: string, setback: unknown, panel: Child}} [review]
 */

/** The layout that a game, a replay and the analysis board share. @param {TableProps} props */
export function Table(props) {
  const { study, view, status, hints, review, actions } = props;
  const question = props.question ?? studyQuestion(study, review?.setback);
  const { variant } = study.setup;
  const table = useKeptFocus('.status');
  const hint = useHint(study, props.left);
  const settling = useSettling([question, ...actions].map((control) => control?.key).join());

  const flipped = study.flippedFor(props.near);
  const unflippedNear = familyOf(variant) === 'encircle' ? 'white' : props.near;
  const near = flipped ? other(unflippedNear) : unflippedNear;
  const scene = {
    ...view,
    browsing: study.mode === 'branch' && study.lineNumber === 0 && !review?.faulted,
    arrow: (hints && hint.move) || review?.arrow,
    faulted: review?.faulted,
  };
  const noMove = study.mode === 'locked' ? Object.keys(view.steps).length === 0 : Boolean(view.outcome);

  /** @param {Side} side */
  const seatFor = (side) =>
    seat(variant, side, {
      player: props.players?.[side],
      present: props.presence?.[side],
      near: side === near,
      onMove: side === props.mover,
      taken: view.taken[side],
      rating: props.rating?.(side),
      extras: props.seatExtras?.(side),
      clock: props.clock?.(side),
    });

  return h(
    'div',
    { class: 'table', ref: table },
    h(
      'div',
      { class: 'table-head' },
      h('h1', {}, variantName(variant), h('small', {}, props.subtitle)),
      h(
        'div',
        { class: 'tools' },
        hints && iconButton('bulb', text.hint, hint.ask, { disabled: noMove }),
        iconButton('flip', text.flip, () => (study.flipped.value = !flipped)),
        props.tools,
      ),
    ),
    seatFor('black'),
    h(Board, { setup: study.setup, scene, flipped, onMove: props.onMove }, props.card && flourish(props.card)),
    seatFor('white'),
    h(
      'div',
      { class: 'panel' },
      h(
        'div',
        { class: classes('news', settling) },
        h(
          'div',
          { class: classes('status', status.urgent && 'urgent'), tabIndex: -1 },
          h('h2', {}, status.title),
          status.why && h('p', {}, status.why),
        ),
        question,
      ),
      h('div', { class: classes('actions', settling) }, actions),
      props.contest,
      h('div', { class: 'review-slot' }, review?.panel),
      h(MoveList, { study, review: review?.items }),
      h(Stepper, { study }),
      props.chat,
    ),
    h('div', { class: 'about' }, props.about),
  );
}
