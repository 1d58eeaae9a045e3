// Sets up a position by hand, to study it or to play from it.

/** @import {Outcome, Setup, Side} from '../app/protocol.js' */
/** @import {View, Visit} from '../app/router.js' */
/** @import {Study} from '../table/study.js' */
/** @import {Child} from '../vendor/preact.js' */
import { isTransient, replay, withDeadline } from '../app/api.js';
import { explain, useTitle } from '../app/notices.js';
import { SIDES } from '../app/protocol.js';
import { keepAddress, navigate } from '../app/router.js';
import { addStyles } from '../app/styles.js';
import { pieceIcon, sideIcon } from '../board/diagram.js';
import { parsePosition } from '../board/position.js';
import { boardAddress } from '../setup/address.js';
import { playFrom } from '../setup/new-game.js';
import { text as setupText } from '../setup/text.js';
import { linkTo, withParameters } from '../table/link.js';
import { brokenLink } from '../table/open-link.js';
import { retryWords } from '../table/question.js';
import { button, Chips, field } from '../ui/controls.js';
import { icon } from '../ui/icons.js';
import { text as uiText } from '../ui/text.js';
import { variantName } from '../variants/variants.js';
import { outcomeWords, pieceName, sideName } from '../variants/words.js';
import { computed, effect, h, signal } from '../vendor/preact.js';
import { cleared, fits, piecesOf, withTurn } from './arrangement.js';
import { EditorBoard } from './editor-board.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./editor.css'));

/** Someone who is putting down a row of pieces needs no answer about each. */
const ASK_AFTER_MS = 150;
const RETRY_MS = 1500;

/** @typedef {{position: string, outcome?: Outcome | null, error?: unknown}} Answer */

/**
 * The server's latest answer about a position that keeps changing.
 * @param {Setup} setup
 * @param {{value: string}} position a signal
 * @param {AbortSignal} left
 */
function keepChecking(setup, position, left) {
  const answer = signal(/** @type {Answer | null} */ (null));
  const stop = effect(() => {
    const start = position.value;
    let timer = setTimeout(ask, ASK_AFTER_MS);
    async function ask() {
      /** @type {Omit<Answer, 'position'>} */
      const said = await replay({ ...setup, start }, [], withDeadline(left)).catch((error) => ({ error }));
      if (left.aborted || start !== position.value) return;
      answer.value = { position: start, outcome: said.outcome, error: said.error };
      if (isTransient(said.error)) timer = setTimeout(ask, RETRY_MS);
    }
    return () => clearTimeout(timer);
  });
  left.addEventListener('abort', stop);
  return answer;
}

/** Why no game can start here. @param {string} variant @param {Answer | null} answer */
function objection(variant, answer) {
  if (answer?.error)
    return isTransient(answer.error) ? retryWords(answer.error) : explain(answer.error).replace(/\.?$/, '.');
  return answer?.outcome ? `${text.over} ${outcomeWords(variant, answer.outcome).why}` : null;
}

/** @param {string} variant @returns {[string, Child][]} */
function palette(variant) {
  /** @param {string} name */
  const label = (name) => h('span', { class: 'unseen' }, name);
  /** @type {[string, Child][]} */
  const pieces = piecesOf(variant).map((piece) => [piece, [pieceIcon(variant, piece), label(pieceName(piece))]]);
  return [...pieces, ['', [icon('close'), label(text.eraser)]]];
}

/** @param {string} variant @returns {[string, Child][]} */
const sides = (variant) => SIDES.map((side) => [side, [sideIcon(variant, side), sideName(variant, side)]]);

/** @param {Study} study which stays as it is, to go back to @param {string} address of its analysis board @param {Visit} visit @returns {View} */
export function openEditor(study, address, { search, left }) {
  left.throwIfAborted();
  const { setup } = study;
  const { variant } = setup;
  const back = linkTo(address, study, {});
  const first = search.get('edit') || setup.start;
  if (!fits(first, setup)) throw brokenLink(text.unreadable);
  const flip = study.flipped.value ? 1 : null;
  /** Every position so far, for undoing. */
  const positions = signal([first]);
  const position = computed(() => positions.value.at(-1) ?? first);
  const inHand = signal(piecesOf(variant)[2] ?? '');
  /** What is in the text field, while that is no position. */
  const typed = signal(/** @type {string | null} */ (null));
  const answer = keepChecking(setup, position, left);
  keepAddress(() => linkTo(address, study, { edit: position.value }), left);

  /** @param {string} next */
  function change(next) {
    typed.value = null;
    if (next !== position.value) positions.value = [...positions.value, next];
  }
  function undo() {
    typed.value = null;
    if (positions.value.length > 1) positions.value = positions.value.slice(0, -1);
  }
  /** @param {{currentTarget: {value: string}}} event */
  function onInput({ currentTarget: { value } }) {
    if (fits(value.trim(), setup)) change(value.trim());
    else typed.value = value;
  }

  return function Editor() {
    useTitle(`${variantName(variant)} · ${text.editing}`);
    const arranged = { ...setup, start: position.value };
    // The last objection stays until the next answer, so that the page doesn't jump with every tap.
    const problem = objection(variant, answer.value);
    const disabled = Boolean(problem) || answer.value?.position !== position.value || typed.value !== null;
    const board = { setup, position: position.value, inHand: inHand.value, flipped: Boolean(flip), change, undo };
    const unchanged = position.value === study.view().position;
    const analyse = () => navigate(unchanged ? back : withParameters(boardAddress(arranged), { flip }));
    return h(
      'div',
      { class: 'editor' },
      h('h1', {}, text.editing, h('small', {}, variantName(variant))),
      h(Chips, {
        legend: text.palette,
        choices: palette(variant),
        current: inHand.value,
        choose: (piece) => (inHand.value = piece),
        kind: 'palette',
      }),
      h(EditorBoard, board),
      h('p', { class: 'problem', role: 'status' }, problem),
      h(
        'div',
        { class: 'row edits' },
        button(text.undo, undo, { icon: 'undo', kind: 'quiet', disabled: positions.value.length === 1 }),
        button(text.clear, () => change(cleared(position.value)), { icon: 'close', kind: 'quiet' }),
        button(text.reset, () => change(setup.start), { icon: 'again', kind: 'quiet' }),
      ),
      h(Chips, {
        legend: text.toMove,
        choices: sides(variant),
        current: parsePosition(position.value).turn,
        choose: (side) => change(withTurn(position.value, /** @type {Side} */ (side))),
        kind: 'segments',
      }),
      h(
        'div',
        { class: 'uses' },
        button(text.analyse, analyse, { icon: 'board', kind: 'primary', disabled }),
        button(setupText.play.friend, () => playFrom(arranged, 'friend'), { icon: 'link', disabled }),
        button(setupText.play.computer, () => playFrom(arranged, 'computer'), { icon: 'chip', disabled }),
        h('a', { class: 'button quiet', href: back }, uiText.cancel),
      ),
      h(
        'div',
        { class: 'written' },
        field(
          text.written,
          h('input', { value: typed.value ?? position.value, onInput, spellcheck: false, autocapitalize: 'off' }),
        ),
        h('p', { class: 'problem', role: 'status' }, typed.value !== null && text.unreadable),
      ),
    );
  };
}
