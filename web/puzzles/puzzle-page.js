// One puzzle, to solve.

/** @import {View, Visit} from '../app/router.js' */
/** @import {Progress} from './progress.js' */
/** @import {Puzzle, State} from './solver.js' */
import { get, isTransient, replay, withDeadline } from '../app/api.js';
import { report, useTitle } from '../app/notices.js';
import { navigate } from '../app/router.js';
import { addStyles } from '../app/styles.js';
import { text as appText } from '../app/text.js';
import { Board } from '../board/board.js';
import { sideIcon } from '../board/diagram.js';
import { familyOf, parseMove } from '../board/position.js';
import { boardAddress } from '../setup/address.js';
import { button, classes } from '../ui/controls.js';
import { useKeptFocus } from '../ui/focus.js';
import { icon } from '../ui/icons.js';
import { useSettling } from '../ui/timer.js';
import { text as variantText } from '../variants/text.js';
import { loadVariants, variantName } from '../variants/variants.js';
import { moveWords, outcomeWords, turnWords } from '../variants/words.js';
import { effect, h, signal } from '../vendor/preact.js';
import { isSolved, keep, loadProgress } from './progress.js';
import { ownMoves, puzzleSetup, Solver } from './solver.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./puzzle.css'));

/** @param {Progress} progress @param {Puzzle} puzzle */
const inGameOf = (progress, puzzle) => progress.variants.find(({ variant }) => variant === puzzle.variant);

/** What a hint says, and what it draws. @param {string} variant @param {NonNullable<State['hint']>} hint */
function hinted(variant, { move, whole }) {
  const { from, to, pawn } = parseMove(move);
  if (whole) return { words: text.playThis(moveWords({ move, captured: [] })), arrow: move };
  if (familyOf(variant) === 'tafl') return { words: text.movePiece(from), pointed: from };
  return pawn ? { words: text.placePawn(pawn.square), pointed: pawn.square } : { words: text.stepTo(to), pointed: to };
}

/** A title and a sentence. @param {Solver} solver @returns {[string, string]} */
function statusWords({ puzzle: { variant, turn, plies }, state: { board, verdict } }) {
  const moves = ownMoves(plies - board.moves.length);
  const ending = board.outcome ? outcomeWords(variant, board.outcome).why : '';
  if (verdict === 'solved') return [text.solved, ending];
  if (verdict === 'shown') return [text.solution, ending];
  if (verdict === 'wrong') return [text.wrong, text.tooSlow(moves)];
  return [verdict === 'right' ? text.right : turnWords(variant, turn), text.goal(moves)];
}

/** @param {Solver} solver @param {boolean} atStake whether a miss would still count @param {string} [hint] */
function status(solver, atStake, hint) {
  const [title, sentence] = statusWords(solver);
  const { verdict, board } = solver.state;
  const last = board.moves.at(-1);
  return h(
    'div',
    { class: 'verdict-box', 'data-verdict': verdict, role: 'status', tabIndex: -1 },
    h('h2', {}, sideIcon(solver.puzzle.variant, solver.puzzle.turn), title),
    last && h('p', { class: 'unseen' }, moveWords(last)),
    h('p', {}, hint ?? sentence, atStake && !solver.isOver && !hint && verdict !== 'wrong' && ` ${text.hintCosts}`),
  );
}

/** @param {Solver} solver @param {() => Promise<void>} goOn */
function actions(solver, goOn) {
  const disabled = solver.busy.value;
  if (!solver.isOver) {
    return [
      button(text.hint, () => solver.hint(), { key: 'hint', icon: 'bulb', disabled }),
      button(text.solution, () => solver.reveal(), { key: 'solution', icon: 'flag', disabled }),
    ];
  }
  return [
    button(text.again, () => solver.restart(), { key: 'again', icon: 'again', disabled }),
    button(text.next, goOn, { key: 'next', kind: 'primary' }),
  ];
}

/** @param {Solver} solver */
function links({ puzzle, line, isOver }) {
  /** @param {string} href @param {Parameters<typeof icon>[0]} picture @param {string} label */
  const link = (href, picture, label) => h('a', { class: 'button quiet', href }, icon(picture), label);
  return h(
    'div',
    { class: 'row' },
    link('/puzzles', 'back', text.all),
    link(`/learn/${puzzle.variant}`, 'book', variantText.rules),
    isOver && link(`${boardAddress(puzzleSetup(puzzle))}#${line.join()}`, 'board', text.analyse),
  );
}

/**
 * Keeps the solver's place for a reload or Back. It is in the history's entry and not in the address, so that a link
 * gives nothing away.
 * @param {Solver} solver
 * @param {AbortSignal} left
 */
function keepPlace(solver, left) {
  if (left.aborted) return;
  const { id } = solver.puzzle;
  if (history.state?.puzzle === id) solver.resume(history.state.state);
  const stop = effect(() => history.replaceState({ puzzle: id, state: solver.state }, ''));
  left.addEventListener('abort', stop);
}

/** @param {Visit} visit @returns {Promise<View>} */
export async function load({ params, left }) {
  /** @type {[Puzzle, Progress, unknown]} */
  const [puzzle, known] = await Promise.all([get(`/puzzles/${params.id}`, left), loadProgress(left), loadVariants()]);
  const { id, variant } = puzzle;
  const setup = puzzleSetup(puzzle);
  const progress = signal(known);
  const update = async () => (progress.value = await loadProgress(withDeadline(left)));

  const solver = new Solver(puzzle, await replay(setup, [], left), left, async (result) => {
    keep({ id, result });
    // What can't be sent now goes with the next request.
    await update().catch((error) => isTransient(error) || report(error));
  });

  keepPlace(solver, left);

  async function goOn() {
    const next = inGameOf(await update(), puzzle)?.next;
    await navigate(next ? `/puzzles/${next.id}` : '/puzzles', { replace: next?.id === params.id });
  }

  return function PuzzlePage() {
    const heading = params.id === 'daily' ? text.daily : variantName(variant);
    useTitle(`${heading} · ${appText.puzzles}`);
    const { state, scene, isOver } = solver;
    const { words, ...marks } = state.hint && !state.passing ? hinted(variant, state.hint) : { words: undefined };
    const mine = inGameOf(progress.value, puzzle);
    const subtitle = [
      params.id === 'daily' && variantName(variant),
      text.level(puzzle.level),
      !isOver && isSolved(progress.value, id) && text.solved,
    ];
    return h(
      'div',
      { class: 'puzzle', 'data-puzzle': id, ref: useKeptFocus('.verdict-box') },
      h('h1', {}, heading, h('small', {}, subtitle.filter(Boolean).join(' · '))),
      status(solver, !progress.value.results.some((tried) => tried.id === id), words),
      h(Board, { setup, scene: { ...scene, ...marks }, onMove: (move) => solver.play(move).catch(report) }),
      h('div', { class: classes('helps', useSettling(`${isOver} ${Boolean(state.hint)}`)) }, actions(solver, goOn)),
      h('p', { class: 'line-played' }, solver.line.join('  ')),
      mine && h('p', { class: 'muted' }, `${text.yourLevel(mine.level)} · ${text.count(mine.solved, mine.total)}`),
      links(solver),
    );
  };
}
