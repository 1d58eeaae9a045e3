/** @import {Box} from '../app/protocol.js' */
/** @import {Stage} from './turn.js' */
import { iconButton } from '../ui/controls.js';
import { pieceName } from '../variants/words.js';
import { h } from '../vendor/preact.js';
import { pieceIcon } from './diagram.js';
import { COLOURS } from './position.js';
import { text } from './text.js';

/**
 * Encircle's box of pawns, with what to do next and a way back from a half-made turn.
 * @param {Box} box
 * @param {string | null} chosen
 * @param {Stage} stage
 * @param {(colour: string) => void} choose
 * @param {() => void} undo
 */
export function tray(box, chosen, stage, choose, undo) {
  const slots = COLOURS.map((colour) => {
    const left = box[colour] ?? 0;
    const state = {
      'aria-label': text.left(pieceName(colour), left),
      'aria-pressed': colour === chosen,
      disabled: !left,
    };
    return h(
      'button',
      { class: 'slot', ...state, onClick: () => choose(colour) },
      pieceIcon('encircle', colour),
      h('span', {}, left),
    );
  });
  const idle = chosen ? text.box : text.boxEmpty;
  return h(
    'div',
    { class: 'tray' },
    stage === 'piece' ? h('p', { class: 'prompt' }, idle) : h('p', { class: 'prompt asking' }, text.prompts[stage]),
    h('div', { class: 'slots', role: 'group', 'aria-label': text.box }, slots),
    iconButton('undo', text.undo, undo, { disabled: stage !== 'shift' && stage !== 'pawn' }),
  );
}
