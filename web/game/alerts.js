// Tells someone who isn't looking at the board what changed: by the tab's title, by sound, and in speech.

/** @import {Offer} from '../protocol.js' */
/** @import {State} from './state.js' */
import { text } from '../app/language.js';
import { announce, setTitle, toast } from '../app/notices.js';
import { variantName } from '../app/variants.js';
import { inlineName, moveWords, outcomeWords, sideName } from '../app/words.js';
import { other } from '../protocol.js';
import { chime } from './sound.js';
import { isMyTurn } from './state.js';

/** @type {Offer[]} */
export const OFFERS = ['draw', 'takeback', 'rematch'];

/** @param {State} state */
export function showTitle(state) {
  const { players, variant } = state.game;
  const pairing = `${inlineName(players.white)} – ${inlineName(players.black)}`;
  setTitle(`${isMyTurn(state) ? `● ${text.game.yourTurn}` : pairing} · ${variantName(variant)}`);
}

/** @param {State} before @param {State} state */
export function alertTo(before, state) {
  const { game, you } = state;
  const last = game.moves.at(-1);
  if (game.version !== before.game.version) {
    if (last && game.ply > before.game.ply) announce(`${sideName(game.variant, other(game.turn))}: ${moveWords(last)}.`);
    else toast(text.game.takenBack);
    if (isMyTurn(state)) {
      announce(text.game.yourTurn);
      chime('turn');
    }
  }
  if (game.outcome && !before.game.outcome) {
    const { title, why } = outcomeWords(game.variant, game.outcome, you);
    announce(`${title}. ${why}`);
    chime('end');
  }
  if (!you) return;
  for (const what of OFFERS) {
    if (game.offers[what] === other(you) && before.game.offers[what] !== other(you)) {
      announce(text.offers[what].received(inlineName(game.players[other(you)])));
    }
    // An offer that lapses or is accepted goes with the move, takeback or ending that did it.
    const answered = game.seq > before.game.seq && game.version === before.game.version && !game.outcome;
    if (answered && before.game.offers[what] === you && !game.offers[what]) toast(text.game.declined);
  }
}
