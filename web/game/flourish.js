/** @import {Game, Side} from '../protocol.js' */
import { h } from '../app/dom.js';
import { text } from '../app/language.js';
import { announce } from '../app/notices.js';
import { stored } from '../app/storage.js';
import { outcomeWords, turnWords } from '../app/words.js';
import { sideIcon } from '../board/diagram.js';
import { familyOf } from '../board/position.js';
import { other } from '../protocol.js';

const SHOWN_MS = 3200;

/**
 * A card that hovers over the board for a moment. It takes no clicks, so play need not wait for it.
 * @param {HTMLElement} board
 * @param {Node | null} picture
 * @param {string} title
 * @param {string} detail
 */
function flourish(board, picture, title, detail) {
  const card = h('div', { class: 'flourish', 'aria-hidden': 'true' }, picture, h('strong', {}, title), h('span', {}, detail));
  board.querySelector('.flourish')?.remove();
  board.append(card);
  board.addEventListener('pointerdown', () => card.remove(), { once: true });
  setTimeout(() => card.remove(), SHOWN_MS);
}

const greeted = stored('greeted', '', 'sessionStorage');

/** Shows a player their side, as a coin toss if the lot gave it. @param {HTMLElement} board @param {Game} game @param {Side} you */
export function greet(board, game, you) {
  if (game.status !== 'playing' || game.ply > 1 || greeted.get() === game.id) return;
  greeted.set(game.id);
  const coin = h('div', { class: game.lot ? 'coin tossed' : 'coin' }, sideIcon(game.variant, you), sideIcon(game.variant, other(you)));
  const title = text.youPlay[familyOf(game.variant)][you];
  const detail = game.lot ? text.lot.drawn : turnWords(game.variant, game.turn);
  flourish(board, coin, title, detail);
  announce(`${title}. ${detail}`);
}

/** @param {HTMLElement} board @param {Pick<Game, 'variant' | 'outcome'>} game @param {Side | null} you */
export function celebrate(board, { variant, outcome }, you) {
  if (!outcome) return;
  const { title, why } = outcomeWords(variant, outcome, you);
  flourish(board, outcome.winner && h('div', { class: 'coin' }, sideIcon(variant, outcome.winner)), title, why);
}
