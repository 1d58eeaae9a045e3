// Tells someone who isn't looking at the board what changed: by the tab's title, by sound, and in speech.

/** @import {Offer} from '../app/protocol.js' */
/** @import {Input, State} from './state.js' */
import { announce, toast } from '../app/notices.js';
import { other } from '../app/protocol.js';
import { inlineName } from '../players/words.js';
import { text as variantText } from '../variants/text.js';
import { variantName } from '../variants/variants.js';
import { moveWords, sideName } from '../variants/words.js';
import { chime } from './sound.js';
import { isMyTurn, movesToUndo } from './state.js';
import { resultWords } from './status.js';
import { text } from './text.js';

/** @type {Offer[]} */
export const OFFERS = ['draw', 'takeback', 'rematch'];

/** @param {State} state */
export function titleOf(state) {
  const { players, variant } = state.game;
  const pairing = `${inlineName(players.white)} – ${inlineName(players.black)}`;
  return `${isMyTurn(state) ? `● ${variantText.yourTurn}` : pairing} · ${variantName(variant)}`;
}

/** @param {State} before @param {State} state @param {Input} input what made the change */
export function alertTo(before, state, input) {
  const { game, you } = state;
  const last = game.moves.at(-1);
  if (game.version !== before.game.version) {
    if (last && game.ply > before.game.ply)
      announce(`${sideName(game.variant, other(game.turn))}: ${moveWords(last)}.`);
    else toast(text.takenBack(Math.max(1, before.game.ply - game.ply)));
    if (isMyTurn(state)) {
      announce(variantText.yourTurn);
      chime('turn');
    }
  }
  if (game.outcome && !before.game.outcome) {
    const { title, why } = resultWords(game, game.outcome, you);
    announce(`${title}. ${why}`);
    chime('end');
  }
  if (!you) return;
  for (const what of OFFERS) {
    const [was, is] = [before.game.offers[what], game.offers[what]];
    if (is === other(you) && was !== is) announce(text.offers[what].received(movesToUndo(game, is)));
    if (!was || is) continue;
    if (input.type === 'offers' && input.by === other(you))
      toast(was === you ? text.offers[what].declined : text.withdrawn);
    // After a reconnection nothing says who ended the offer, unless a move, an ending or a rematch did.
    const unexplained = game.version === before.game.version && game.status === before.game.status && !game.rematch_id;
    if (input.type === 'state' && unexplained) toast(text.overtaken.lapsed);
  }
}
