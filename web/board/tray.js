/** @import {Box} from '../protocol.js' */
/** @import {Stage} from './turn.js' */
import { h, set } from '../app/dom.js';
import { text } from '../app/language.js';
import { pieceName } from '../app/words.js';
import { iconButton } from '../parts/controls.js';
import { pieceIcon } from './diagram.js';
import { COLOURS } from './position.js';

/**
 * Encircle's box of pawns, with what to do next and a way back from a half-made turn.
 * @param {(colour: string) => void} choose
 * @param {() => void} undo
 */
export function createTray(choose, undo) {
  const slots = COLOURS.map((colour) => {
    const count = h('span');
    return { colour, count, button: h('button', { class: 'slot', onclick: () => choose(colour) }, pieceIcon('encircle', colour), count) };
  });
  const prompt = h('p', { class: 'prompt' });
  const back = iconButton('undo', text.board.undo, undo);
  const element = h('div', { class: 'tray' },
    prompt,
    h('div', { class: 'slots', role: 'group', 'aria-label': text.board.box }, slots.map(({ button }) => button)),
    back);

  return {
    element,
    /** @param {Box} box @param {string | null} chosen @param {Stage} stage */
    show(box, chosen, stage) {
      for (const { colour, count, button } of slots) {
        const left = box[colour] ?? 0;
        count.textContent = String(left);
        set(button, { 'aria-label': text.board.left(pieceName(colour), left), 'aria-pressed': String(colour === chosen), disabled: !left });
      }
      const idle = chosen ? text.board.box : text.board.boxEmpty;
      prompt.textContent = stage === 'piece' ? idle : text.board.prompts[stage];
      prompt.classList.toggle('asking', stage !== 'piece');
      back.disabled = stage === 'piece' || stage === 'step';
    },
  };
}
