import { translated } from '../app/language.js';

const en = {
  cancel: 'Cancel',
  close: 'Close',
  noGames: 'There are no games to download yet.',
  link: { copy: 'Copy', share: 'Share', copied: 'Link copied.' },
};

/** @type {typeof en} */
const nl = {
  cancel: 'Annuleren',
  close: 'Sluiten',
  noGames: 'Er zijn nog geen partijen om te downloaden.',
  link: { copy: 'Kopieer', share: 'Deel', copied: 'De link is gekopieerd.' },
};

export const text = translated({ en, nl });
