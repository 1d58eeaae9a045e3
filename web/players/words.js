/** @import {Player} from '../app/protocol.js' */
import { text } from './text.js';

/** @param {Player} player */
export function playerName(player) {
  if (player.computer) return text.computerLevel(player.computer);
  return player.name || text.anonymous;
}

/**
 * A name for use inside a sentence, fenced so that its direction can't reorder the words around it.
 * @param {Player} player
 */
export const inlineName = (player) => `\u2068${playerName(player).replace(/[\u2066-\u2069]/g, '')}\u2069`;
