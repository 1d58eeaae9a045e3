/** @import {Child} from '../vendor/preact.js' */
import { addStyles } from '../app/styles.js';
import { h } from '../vendor/preact.js';

addStyles(import.meta.resolve('./account.css'));

/** One card of a page. @param {string} title @param {string} help @param {...Child} content */
export const setting = (title, help, ...content) =>
  h('section', { class: 'setting' }, h('h2', {}, title), h('p', { class: 'muted' }, help), ...content);
