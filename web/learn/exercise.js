/** @import {Replay, Setup} from '../protocol.js' */
/** @import {Exercise} from './lessons.js' */
import { replay } from '../app/api.js';
import { h } from '../app/dom.js';
import { text } from '../app/language.js';
import { report } from '../app/notices.js';
import { outcomeWords } from '../app/words.js';
import { BoardView } from '../board/board.js';
import { follow } from '../board/position.js';
import { button } from '../parts/controls.js';
import { solves } from './lessons.js';

/**
 * A position with one move to find. The server plays the move, so any move that does the job counts.
 * @param {Setup} game
 * @param {Exercise} task
 * @param {string} instruction
 * @param {AbortSignal} signal
 */
export async function exercise(game, task, instruction, signal) {
  const setup = { ...game, options: { ...game.options, ...task.options }, start: task.position };
  const opening = await replay(setup, [], signal);
  const board = new BoardView({ ...setup, start: game.start }, (move) => attempt(move).catch(failed));
  const verdict = h('p', { class: 'verdict', role: 'status' });

  /** @param {string | null} arrow */
  function reset(arrow = null) {
    board.show({ ...opening, arrow });
    verdict.textContent = '';
    element.classList.remove('solved');
  }

  /** @param {unknown} error */
  function failed(error) {
    reset();
    report(error);
  }

  /** @param {string} move */
  async function attempt(move) {
    board.show({ position: follow(task.position, [{ move, captured: [] }]).position, steps: {}, box: opening.box });
    /** @type {Replay} */
    const result = await replay(setup, [move], signal);
    board.show({ ...result, steps: {}, last: result.moves[0] });
    const solved = solves(task, result);
    const why = result.outcome ? outcomeWords(game.variant, result.outcome).why : '';
    verdict.textContent = solved ? `${text.learn.solved} ${why}` : text.learn.missed;
    element.classList.toggle('solved', solved);
  }

  const element = h('div', { class: 'exercise', role: 'group', 'aria-label': instruction },
    h('h3', {}, instruction),
    board.element,
    board.tray,
    h('div', { class: 'row' },
      button(text.learn.again, () => reset(), { icon: 'again', kind: 'quiet' }),
      button(text.learn.showMe, () => reset(task.move), { icon: 'bulb', kind: 'quiet' })),
    verdict);
  reset();
  return element;
}
