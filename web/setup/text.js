import { translated } from '../app/language.js';

const en = {
  play: { friend: 'Play a friend', anyone: 'Play anyone', computer: 'Play the computer' },
  title: 'New game',
  start: 'Start the game',
  invite: 'Send the invitation',
  preset: 'Setup',
  presetNotes: { children: 'No lines, so every piece slides as far as it likes.' },
  given: 'This board',
  ownRules: 'Your own rules',
  lines: 'Lines: tap the board to draw or remove one',
  /** @param {string} file @param {number} rank */
  lineAfter: (file, rank) => `Line after row ${rank} and column ${file}`,
  opponent: 'Opponent',
  friend: 'A friend',
  anyone: 'Anyone',
  computer: 'Computer',
  level: 'Level',
  levels: ['Page', 'Squire', 'Knight', 'Earl', 'King'],
  clock: 'Clock: minutes + seconds, or days a move',
  noClock: 'None',
  ownClock: 'Other',
  minutes: 'Minutes each',
  increment: 'Extra seconds a move',
  bank: 'Bank',
  days: 'Days each',
  hours: 'Extra hours a move',
  side: 'Your side',
  lot: 'Draw lots',
  balance: {
    even: 'An even fight: neither side is favoured.',
    unknown: 'We don’t know who is favoured here.',
    /** @param {string} side @param {boolean} plural */
    favoured: (side, plural) => `${side} ${plural ? 'are' : 'is'} somewhat favoured.`,
    /** @param {string} side @param {boolean} plural */
    lopsided: (side, plural) => `Lopsided. ${side} ${plural ? 'are' : 'is'} heavily favoured.`,
    /** @param {string} side @param {boolean} plural */
    likelyLopsided: (side, plural) => `${side} ${plural ? 'are' : 'is'} probably heavily favoured.`,
  },
  badOptions: 'Its options can’t be read.',
  badPreset: 'It names a setup that the game doesn’t have.',
};

/** @type {typeof en} */
const nl = {
  play: { friend: 'Speel met een vriend', anyone: 'Open tafel', computer: 'Tegen de computer' },
  title: 'Nieuwe partij',
  start: 'Start de partij',
  invite: 'Stuur de uitnodiging',
  preset: 'Opstelling',
  presetNotes: { children: 'Geen lijnen, dus elk stuk schuift zo ver als het wil.' },
  given: 'Dit bord',
  ownRules: 'Je eigen regels',
  lines: 'Lijnen: tik op het bord voor een lijn erbij of eraf',
  lineAfter: (file, rank) => `Lijn na rij ${rank} en kolom ${file}`,
  opponent: 'Tegenstander',
  friend: 'Vriend',
  anyone: 'Iedereen',
  computer: 'Computer',
  level: 'Niveau',
  levels: ['Page', 'Knaap', 'Ridder', 'Graaf', 'Koning'],
  clock: 'Klok: minuten + seconden, of dagen per zet',
  noClock: 'Geen',
  ownClock: 'Anders',
  minutes: 'Minuten per speler',
  increment: 'Extra seconden per zet',
  bank: 'Tegoed',
  days: 'Dagen per speler',
  hours: 'Extra uren per zet',
  side: 'Jouw kant',
  lot: 'Loten',
  balance: {
    even: 'Een gelijke strijd: niemand is in het voordeel.',
    unknown: 'We weten niet wie hier in het voordeel is.',
    favoured: (side, plural) => `${side} ${plural ? 'zijn' : 'is'} wat in het voordeel.`,
    lopsided: (side, plural) => `Ongelijk. ${side} ${plural ? 'zijn' : 'is'} sterk in het voordeel.`,
    likelyLopsided: (side, plural) => `${side} ${plural ? 'zijn' : 'is'} waarschijnlijk sterk in het voordeel.`,
  },
  badOptions: 'De opties zijn niet te lezen.',
  badPreset: 'Hij noemt een opstelling die het spel niet heeft.',
};

export const text = translated({ en, nl });
