import { button } from '../ui/controls.js';
import { download } from '../ui/handover.js';
import { h } from '../vendor/preact.js';
import { setting } from './setting.js';
import { text } from './text.js';

/** @param {string} label @param {string} path */
const file = (label, path) => button(label, () => download(path), { icon: 'download' });

/** The cards by which a player takes their games and their other data along. */
export const downloads = () => [
  setting(
    text.exportTitle,
    text.exportHelp,
    h(
      'div',
      { class: 'row' },
      file('PGN', '/me/games/export?format=pgn'),
      file('JSON', '/me/games/export?format=ndjson'),
    ),
  ),
  setting(text.dataTitle, text.dataHelp, h('div', { class: 'row' }, file(text.download, '/me/export'))),
];
