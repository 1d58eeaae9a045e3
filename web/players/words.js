/** @import {Player} from '../app/protocol.js' */
import { h } from '../vendor/preact.js';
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

/** @param {Player} player */
export const profilePath = (player) => `/players/${player.username ?? player.id}`;

/** A name, marked if it is an account's. @param {Player} player @param {boolean} [linked] to that account's profile */
export function nameTag(player, linked) {
  const name = playerName(player);
  if (!player.username) return h('bdi', { class: 'name' }, name);
  const mark = { class: 'name account', title: `@${player.username}` };
  return linked ? h('a', { ...mark, dir: 'auto', href: profilePath(player) }, name) : h('bdi', mark, name);
}
