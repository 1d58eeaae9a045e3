// Someone who followed an invitation, and found the seat taken.

/** @import {Game} from '../app/protocol.js' */
/** @import {State} from './state.js' */
import { stored } from '../app/storage.js';
import { stylesLoaded } from '../app/styles.js';
import { button } from '../ui/controls.js';
import { findVariant } from '../variants/variants.js';
import { text } from './text.js';

/** The last game that this tab reached through its invitation. */
export const invitedTo = stored('invited-to', '', 'sessionStorage');

/** @param {State} state */
export const cameTooLate = ({ game, you }) => !you && game.status === 'playing' && invitedTo.get() === game.id;

/** Offers a game like the one that they came for. @param {Game} game */
export function ownGameButton({ variant, visibility }) {
  async function open() {
    const { openNewGame } = await import('../setup/new-game.js');
    await stylesLoaded();
    await openNewGame(visibility === 'public' ? 'anyone' : 'friend', await findVariant(variant));
  }
  return button(text.ownGame, open, { kind: 'primary' });
}
