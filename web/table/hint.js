/** @import {Schemas} from '../app/protocol.js' */
/** @import {Study} from './study.js' */
import { post, THINKING_MS, withDeadline } from '../app/api.js';
import { announce } from '../app/notices.js';
import { moveWords } from '../variants/words.js';
import { useSignal } from '../vendor/preact.js';
import { text } from './text.js';

/** Strong enough to trust, and quick enough to wait for. */
const LEVEL = 4;

/** What the computer would play in the position in view, once asked. @param {Study} study @param {AbortSignal} left */
export function useHint(study, left) {
  const hint = useSignal({ after: '', move: '' });
  async function ask() {
    const moves = study.played;
    /** @type {Schemas['Analysis']} */
    const { move } = await post('/analysis', { ...study.setup, moves, level: LEVEL }, withDeadline(left, THINKING_MS));
    hint.value = { after: moves.join(), move };
    // On a phone the button is far below the board.
    document.querySelector('.board')?.scrollIntoView({ block: 'nearest' });
    announce(`${text.hint}: ${moveWords({ move, captured: [] })}`);
  }
  return { ask, move: hint.value.after === study.played.join() ? hint.value.move : '' };
}
