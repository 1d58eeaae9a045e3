import { translated } from '../app/language.js';

const en = {
  title: 'Report a player',
  help: 'Only moderators read this. The player isn’t told who reported them.',
  withGame: 'They also get this game, and its chat if you played in it.',
  what: 'What happened?',
  send: 'Send the report',
  sent: 'Thank you. The moderators have your report.',
};

/** @type {typeof en} */
const nl = {
  title: 'Een speler melden',
  help: 'Alleen moderators lezen dit. De speler hoort niet van wie de melding komt.',
  withGame: 'De moderators krijgen ook deze partij te zien, en de chat als je meespeelde.',
  what: 'Wat is er gebeurd?',
  send: 'Verstuur de melding',
  sent: 'Dank je. De moderators hebben je melding.',
};

export const text = translated({ en, nl });
