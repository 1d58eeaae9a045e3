/** @import {Player} from '../app/protocol.js' */
import { addStyles } from '../app/styles.js';
import { h } from '../vendor/preact.js';
import { text } from './text.js';
import { nameTag, playerName, profilePath } from './words.js';

addStyles(import.meta.resolve('./full-name.css'));

/**
 * A name with what tells its bearer from a namesake: the username, or that this is a guest.
 * @param {Player} player
 * @param {boolean} [linked] to the profile, a guest's too
 */
export const fullName = (player, linked) =>
  h(
    'div',
    { class: 'full-name' },
    linked && !player.username
      ? h('a', { class: 'name', dir: 'auto', href: profilePath(player) }, playerName(player))
      : nameTag(player, linked),
    player.username
      ? h('span', { class: 'name muted' }, `@${player.username}`)
      : h('span', { class: 'badge' }, text.guest),
    player.bot && h('span', { class: 'badge' }, text.bot),
  );
