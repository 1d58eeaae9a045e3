import { counted, translated } from '../app/language.js';

const en = {
  lead: 'Paste a record or drop files on this page, to replay them and have them reviewed. PGN, OpenTafl and plain lists of moves all work, with up to 500 games in each.',
  record: 'Record',
  placeholder: '1. d1-d3 f4-c4\n2. …',
  choose: 'Choose a file',
  remove: (/** @type {string} */ name) => `Remove ${name}`,
  detect: 'As the record says',
  preview: 'Preview',
  whichGame: 'The record doesn’t say which game it is. Which was played?',
  finalBoard: 'The board after the last move',
  moves: 'Moves',
  noMoves: 'No moves',
  ignored: (/** @type {number} */ count) => `Passed over as prose: ${counted(count, 'line', 'lines')}`,
  line: (/** @type {number} */ number) => `line ${number}`,
  more: (/** @type {number} */ count) => `Show more (${count})`,
  found: (/** @type {number} */ count) => `The preview shows ${counted(count, 'game', 'games')}.`,
  submit: (/** @type {number} */ count) => /** @type {string} */ (count === 1 ? 'Import' : `Import ${count} games`),
  imported: (/** @type {number} */ count) => `Imported ${counted(count, 'game', 'games')}.`,
};

/** @type {typeof en} */
const nl = {
  lead: 'Plak een notatie of sleep bestanden naar deze pagina, om ze na te spelen en te laten analyseren. PGN, OpenTafl en gewone zettenlijsten werken allemaal, met elk tot 500 partijen.',
  record: 'Notatie',
  placeholder: '1. d1-d3 f4-c4\n2. …',
  choose: 'Kies een bestand',
  remove: (name) => `Verwijder ${name}`,
  detect: 'Volgens de notatie',
  preview: 'Voorbeeld',
  whichGame: 'De notatie zegt niet welk spel het is. Welk is er gespeeld?',
  finalBoard: 'Het bord na de laatste zet',
  moves: 'Zetten',
  noMoves: 'Geen zetten',
  ignored: (count) => `Als gewone tekst overgeslagen: ${counted(count, 'regel', 'regels')}`,
  line: (number) => `regel ${number}`,
  more: (count) => `Toon meer (${count})`,
  found: (count) => `Het voorbeeld toont ${counted(count, 'partij', 'partijen')}.`,
  submit: (count) => (count === 1 ? 'Importeer' : `Importeer ${count} partijen`),
  imported: (count) => `${counted(count, 'partij', 'partijen')} geïmporteerd.`,
};

export const text = translated({ en, nl });
