// What a player can do besides moving.

/** @import {Action, Offer} from '../protocol.js' */
/** @import {IconName} from '../parts/icons.js' */
/** @import {State} from './state.js' */
import { h } from '../app/dom.js';
import { text } from '../app/language.js';
import { inlineName } from '../app/words.js';
import { moverAt } from '../board/position.js';
import { button } from '../parts/controls.js';
import { confirmFirst } from '../parts/dialog.js';
import { other } from '../protocol.js';
import { OFFERS } from './alerts.js';

/** @typedef {(action: Action) => void} Act */

/** @param {State} state @param {Act} act */
export function actionButtons({ game, you, link }, act) {
  if (game.rematch_id) return [h('a', { class: 'button', href: `/g/${game.rematch_id}` }, text.game.toRematch)];
  if (!you) return [];
  const disabled = link !== 'online';

  /** @param {Offer} what @param {IconName} icon @param {boolean} possible @param {string} kind */
  const offer = (what, icon, possible, kind = 'quiet') => {
    const sent = game.offers[what] === you;
    return button(text.offers[what][sent ? 'sent' : 'offer'], () => act({ type: 'offer', what }), { icon, kind, disabled: disabled || sent || !possible });
  };
  if (game.status === 'finished') return game.offers.rematch === other(you) ? [] : [offer('rematch', 'again', true, 'primary')];

  const resign = async () => (await confirmFirst(text.game.resignTitle, text.game.resignHelp, text.game.resign)) && act({ type: 'resign' });
  return [
    offer('takeback', 'undo', game.ply > (moverAt(game.start, 0) === you ? 0 : 1)),
    offer('draw', 'equal', true),
    game.ply < 2
      ? button(text.game.abort, () => act({ type: 'abort' }), { icon: 'close', kind: 'quiet', disabled })
      : button(text.game.resign, resign, { icon: 'flag', kind: 'quiet', disabled }),
  ];
}

/** Whole seconds until I may claim the win, or null. @param {State} state @param {number} now */
export function secondsToClaim({ game, you, claimAt }, now) {
  if (claimAt === null || !you || game.turn === you || game.status !== 'playing') return null;
  return Math.max(0, Math.ceil((claimAt - now) / 1000));
}

/** What waits for my answer. @param {State} state @param {Act} act */
export function questions({ game, you, link }, act) {
  if (link === 'offline') return [h('p', { class: 'question offline', role: 'status' }, text.game.offline)];
  if (!you || game.rematch_id) return [];
  return OFFERS.filter((what) => game.offers[what] === other(you)).map((what) =>
    h('div', { class: 'question' },
      h('p', {}, text.offers[what].received(inlineName(game.players[other(you)]))),
      h('div', { class: 'row' },
        button(text.game.accept, () => act({ type: 'accept', what }), { kind: 'primary' }),
        button(text.game.decline, () => act({ type: 'decline', what })))));
}

/** @param {State} state @param {number | null} seconds @param {Act} act */
export function claimNotice({ game }, seconds, act) {
  if (seconds === null) return null;
  const name = inlineName(game.players[game.turn]);
  return h('div', { class: 'question' },
    h('p', {}, seconds ? text.game.claimIn(name, seconds) : text.game.left(name)),
    !seconds && button(text.game.claim, () => act({ type: 'claim' }), { kind: 'primary' }));
}
