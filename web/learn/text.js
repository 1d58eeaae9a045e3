import { translated } from '../app/language.js';

const en = {
  title: 'Learn a game',
  lead: 'Each takes a minute or two: a few rules, a few pictures, and positions to try.',
  board: 'Board',
  oneDevice: 'Two on one device',
  ruling: 'Our ruling',
  rulingHelp: '“Our ruling” marks what the published rules leave open, and we had to decide.',
  presets: 'Ways to set up the board',
  tryIt: 'Try it',
  again: 'Again',
  showMe: 'Show me',
  solved: 'Well done!',
  missed: 'Not quite. Have another go.',
  ready: 'Ready to play?',
  /** @param {string} title */
  diagram: (title) => `Diagram: ${title}`,
};

/** @type {typeof en} */
const nl = {
  title: 'Leer een spel',
  lead: 'Elk spel kost een minuut of twee: een paar regels, een paar plaatjes en stellingen om te proberen.',
  board: 'Bord',
  oneDevice: 'Samen op één apparaat',
  ruling: 'Onze keuze',
  rulingHelp: '‘Onze keuze’ staat bij wat de gepubliceerde regels openlaten en wij moesten beslissen.',
  presets: 'Manieren om het bord op te zetten',
  tryIt: 'Probeer het',
  again: 'Opnieuw',
  showMe: 'Laat zien',
  solved: 'Goed zo!',
  missed: 'Net niet. Probeer het nog eens.',
  ready: 'Klaar om te spelen?',
  diagram: (title) => `Diagram: ${title}`,
};

export const text = translated({ en, nl });
