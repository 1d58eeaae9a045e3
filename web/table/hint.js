/** @import {Study} from './study.js' */
import { post } from '../app/api.js';
import { text } from '../app/language.js';
import { announce } from '../app/notices.js';
import { moveWords } from '../app/words.js';
import { iconButton } from '../parts/controls.js';

/** Strong enough to trust, and quick enough to wait for. */
const LEVEL = 4;

/** Asks the computer what it would play in the position in view. @param {Study} study @param {() => void} changed @param {AbortSignal} signal */
export function createHint(study, changed, signal) {
  let hint = { after: '', move: '' };
  const button = iconButton('bulb', text.table.hint, async () => {
    const moves = study.played;
    /** @type {{move: string}} */
    const { move } = await post('/analysis', { ...study.setup, moves, level: LEVEL }, signal);
    hint = { after: moves.join(), move };
    announce(`${text.table.hint}: ${moveWords({ move, captured: [] })}`);
    changed();
  });
  return { button, move: () => (hint.after === study.played.join() && hint.move) || null };
}
