/** @import {Game, Side} from '../app/protocol.js' */
/** @import {Card} from '../table/flourish.js' */
import { announce } from '../app/notices.js';
import { other } from '../app/protocol.js';
import { stored } from '../app/storage.js';
import { sideIcon } from '../board/diagram.js';
import { familyOf } from '../board/position.js';
import { turnWords } from '../variants/words.js';
import { h } from '../vendor/preact.js';
import { text } from './text.js';

const greeted = stored('greeted', '', 'sessionStorage');

/**
 * Tells a player their side, once, as a coin toss if the lot gave it.
 * @param {Game} game
 * @param {Side} you
 * @returns {Card | null}
 */
export function greet(game, you) {
  if (greeted.get() === game.id) return null;
  greeted.set(game.id);
  const faces = [you, other(you)].map((side) => sideIcon(game.variant, side));
  const title = text.youPlay[familyOf(game.variant)][you];
  const detail = game.lot ? text.lot.drawn : turnWords(game.variant, game.turn);
  announce(`${title}. ${detail}`);
  return { picture: h('div', { class: game.lot ? 'coin tossed' : 'coin' }, faces), title, detail };
}
