// The answers to an invitation, wherever it is shown.

/** @import {Player, Room} from '../app/protocol.js' */
import { post, request } from '../app/api.js';
import { importLater, navigate } from '../app/router.js';
import { text as playerText } from '../players/text.js';
import { button } from '../ui/controls.js';
import { text } from './text.js';

/** Anyone can take a friend's name, but not their username. @param {Player} player */
export const standingOf = ({ username }) => (username ? `@${username}` : playerText.guest);

/** @param {Room} room */
async function accept(room) {
  const { randomNonce, witness, witnessOf } = await importLater(() => import('../game/lot.js'));
  // A second try must carry the first one's nonce, in case that one did arrive.
  const nonce = witnessOf(room.id)?.nonce ?? randomNonce();
  witness(room, nonce);
  await post(`/rooms/${room.id}/join`, { nonce });
  await navigate(`/g/${room.id}`);
}

/** @param {Room} room */
export const answerButtons = (room) => [
  button(text.accept, () => accept(room), { kind: 'primary answer' }),
  button(text.decline, () => request('POST', `/rooms/${room.id}/decline`), { kind: 'answer' }),
];
