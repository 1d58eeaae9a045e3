/** @import {Player, Side} from '../protocol.js' */
import { h, redraw } from '../app/dom.js';
import { text } from '../app/language.js';
import { playerName, sideName } from '../app/words.js';
import { pieceIcon, sideIcon } from '../board/diagram.js';
import { clockFace } from './clock.js';

const LOW_MS = 20000;

/** @param {string} variant @param {string[]} taken */
function trophies(variant, taken) {
  const [first] = taken;
  if (!first) return null;
  return h('span', { class: 'taken', role: 'img', 'aria-label': text.game.taken(taken.length) },
    taken.slice(0, 3).map((piece) => pieceIcon(variant, piece)), h('span', {}, String(taken.length)));
}

/** One side's place at the table: who sits there, what they have taken, and their clock. @param {string} variant @param {Side} side */
export function createSeat(variant, side) {
  const who = h('div', { class: 'who' });
  const clock = h('div', { class: 'clock', role: 'timer', hidden: true });
  const element = h('div', { class: 'seat', 'data-side': side }, sideIcon(variant, side), who, clock);
  return {
    element,
    /** @param {{player?: Player, present?: boolean, onMove: boolean, urgent?: boolean, taken: string[]}} seat */
    show({ player, present, onMove, urgent, taken }) {
      element.classList.toggle('on-move', onMove);
      const presence = present ? text.game.present : text.game.absent;
      redraw(who, [player, present, urgent, taken], () => [
        h('div', { class: 'who-line' },
          h('bdi', { class: 'name' }, player ? playerName(player) : sideName(variant, side)),
          player?.bot && !player.computer && h('span', { class: 'badge' }, text.game.bot),
          present !== undefined && h('span', { class: present ? 'presence here' : 'presence', role: 'img', 'aria-label': presence, title: presence })),
        h('div', { class: 'who-line muted' },
          urgent && h('b', { class: 'nudge' }, text.game.yourTurn), player && h('span', {}, sideName(variant, side)), trophies(variant, taken)),
      ]);
    },
    /** @param {number | null} ms @param {boolean} running */
    showClock(ms, running) {
      clock.hidden = ms === null;
      if (ms === null) return;
      clock.textContent = clockFace(ms, text.clock.units);
      clock.classList.toggle('running', running);
      clock.classList.toggle('low', running && ms < LOW_MS);
    },
  };
}
