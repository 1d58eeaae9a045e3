/** @import {Player, Side} from '../app/protocol.js' */
/** @import {Child} from '../vendor/preact.js' */
import { addStyles } from '../app/styles.js';
import { pieceIcon, sideIcon } from '../board/diagram.js';
import { text as playerText } from '../players/text.js';
import { nameTag } from '../players/words.js';
import { classes } from '../ui/controls.js';
import { sideName } from '../variants/words.js';
import { h } from '../vendor/preact.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./seat.css'));

/** @param {string} variant @param {string[]} taken */
function capturedPieces(variant, taken) {
  if (!taken.length) return null;
  return h(
    'span',
    { class: 'taken', role: 'img', 'aria-label': text.taken(taken.length) },
    taken.slice(0, 3).map((piece) => pieceIcon(variant, piece)),
    h('span', {}, taken.length),
  );
}

/** @param {boolean} present */
function presenceDot(present) {
  const label = present ? text.present : text.absent;
  return h('span', { class: present ? 'presence here' : 'presence', role: 'img', 'aria-label': label, title: label });
}

/**
 * One side's place at the table: who sits there, what they have taken, and their clock.
 * @param {string} variant
 * @param {Side} side
 * @param {object} state
 * @param {Player} [state.player]
 * @param {boolean} [state.present]
 * @param {boolean} state.near
 * @param {boolean} state.onMove
 * @param {string[]} state.taken
 * @param {Child} state.rating
 * @param {Child} state.extras what stands before the clock
 * @param {Child} state.clock
 */
export const seat = (variant, side, { player, present, near, onMove, taken, rating, extras, clock }) =>
  h(
    'div',
    { class: classes('seat', near && 'near', onMove && 'on-move'), 'data-side': side },
    sideIcon(variant, side),
    h(
      'div',
      { class: 'who' },
      h(
        'div',
        { class: 'who-line' },
        player ? nameTag(player, true) : h('bdi', { class: 'name' }, sideName(variant, side)),
        player?.bot && !player.computer && h('span', { class: 'badge' }, playerText.bot),
        present !== undefined && presenceDot(present),
      ),
      h(
        'div',
        { class: 'who-line muted' },
        rating,
        player && h('span', { class: 'side-name' }, sideName(variant, side)),
        capturedPieces(variant, taken),
        player?.username && h('span', { class: 'name' }, `@${player.username}`),
      ),
    ),
    extras,
    clock,
  );
