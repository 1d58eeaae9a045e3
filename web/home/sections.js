/** @import {Child} from '../vendor/preact.js' */
import { h } from '../vendor/preact.js';
import { text } from './text.js';

/** @param {string} title @param {string} [more] where to see all */
export const heading = (title, more) =>
  h('div', { class: 'section-head' }, h('h2', {}, title), more && h('a', { href: more }, text.all));

/** @param {Child[]} rows @param {string} [empty] */
export const entries = (rows, empty) =>
  rows.length ? h('ul', { class: 'entries' }, rows) : h('p', { class: 'empty' }, empty);
