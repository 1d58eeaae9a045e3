// A position with one move to find. The server plays the move, so any move that does the job counts.

/** @import {Replay, Setup} from '../app/protocol.js' */
/** @import {Scene} from '../board/board.js' */
/** @import {Exercise} from './lessons.js' */
import { replay } from '../app/api.js';
import { report } from '../app/notices.js';
import { Board } from '../board/board.js';
import { follow } from '../board/position.js';
import { button } from '../ui/controls.js';
import { outcomeWords } from '../variants/words.js';
import { h, useSignal } from '../vendor/preact.js';
import { solves } from './lessons.js';
import { text } from './text.js';

/** A wrong move stays on the board for this long, and is then taken back for another try. */
const MISS_SHOWN_MS = 700;

/** @param {Setup} game @param {Exercise} exercise @param {AbortSignal} left */
export async function loadExercise(game, exercise, left) {
  const setup = { ...game, options: { ...game.options, ...exercise.options } };
  /** @param {string[]} moves */
  const play = (moves) => replay({ ...setup, start: exercise.position }, moves, left);
  return { setup, exercise, play, opening: await play([]) };
}

/** @param {Awaited<ReturnType<typeof loadExercise>> & {instruction: string}} props */
export function ExerciseBoard({ setup, exercise, play, opening, instruction }) {
  const shown = useSignal(/** @type {{scene: Scene, result?: Replay}} */ ({ scene: opening }));

  /** @param {string} [arrow] */
  const reset = (arrow) => (shown.value = { scene: { ...opening, arrow } });

  /** @param {string} move */
  async function attempt(move) {
    const { arrow } = shown.value.scene;
    const { position } = follow(exercise.position, [{ move, captured: [] }]);
    shown.value = { scene: { position, steps: {}, box: opening.box } };
    try {
      const result = await play([move]);
      const scene = { ...result, steps: {}, last: result.moves[0] };
      if (solves(exercise, result)) return void (shown.value = { scene, result });
      const missed = (shown.value = { scene });
      await new Promise((resolve) => setTimeout(resolve, MISS_SHOWN_MS));
      if (shown.value === missed) shown.value = { scene: { ...opening, arrow }, result };
    } catch (error) {
      reset();
      report(error);
    }
  }

  const { scene, result } = shown.value;
  const solved = result && solves(exercise, result);
  const why = result?.outcome ? outcomeWords(setup.variant, result.outcome).why : '';
  return h(
    'div',
    { class: solved ? 'exercise solved' : 'exercise', role: 'group', 'aria-label': instruction },
    h('h3', {}, instruction),
    h(Board, { setup, scene, onMove: attempt }),
    h(
      'div',
      { class: 'row' },
      button(text.again, () => reset(), { icon: 'again', kind: 'quiet' }),
      button(text.showMe, () => reset(exercise.move), { icon: 'bulb', kind: 'quiet' }),
    ),
    h('p', { class: 'verdict', role: 'status' }, result && (solved ? `${text.solved} ${why}` : text.missed)),
  );
}
