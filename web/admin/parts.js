// What the parts of the moderators' page draw alike.

/** @import {Player, Schemas} from '../app/protocol.js' */
/** @import {PagedList} from '../profiles/paged-list.js' */
/** @import {Child} from '../vendor/preact.js' */
import { language } from '../app/language.js';
import { fullName } from '../players/full-name.js';
import { bind, field } from '../ui/controls.js';
import { h } from '../vendor/preact.js';
import { text } from './text.js';

const FLAGS = /** @type {const} */ (['moderator', 'banned', 'muted', 'name_locked']);

/** @param {string} time */
export const timeWords = (time) =>
  new Date(time).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });

/** A name, with what has been decided about its bearer. @param {{player: Player, flags: Schemas['Flags']}} member */
export const standing = ({ player, flags }) =>
  h(
    'div',
    { class: 'standing' },
    fullName(player, !player.deleted),
    player.deleted && h('span', { class: 'badge' }, text.deleted),
    FLAGS.filter((flag) => flags[flag]).map((flag) =>
      h('span', { class: flag === 'moderator' ? 'badge good' : 'badge penalty' }, text.flags[flag]),
    ),
  );

/**
 * @template Item
 * @param {PagedList<Item>} list
 * @param {(item: Item) => Child} row
 * @param {string} empty
 */
export const rows = (list, row, empty) =>
  list.items.length
    ? [h('ul', { class: 'admin-list' }, list.items.map(row)), list.moreButton()]
    : h('p', { class: 'empty' }, empty);

/** What goes into the record. @param {string} label @param {Parameters<typeof bind>[0]} why @param {boolean} required */
export const whyField = (label, why, required) =>
  field(label, h('input', { ...bind(why), required, maxLength: 500, autocomplete: 'off' }));
