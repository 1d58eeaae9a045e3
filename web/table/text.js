import { counted, translated } from '../app/language.js';
import { MOST_LINES } from './tree.js';

const en = {
  moves: 'Moves',
  noMoves: 'The moves will appear here.',
  flip: 'Flip the board',
  hint: 'Hint',
  slider: 'Position in the game',
  start: 'Start of the game',
  back: 'Previous move',
  forward: 'Next move',
  end: 'Last move',
  /** @param {number} ply @param {number} total */
  ply: (ply, total) => `after ${ply} of ${counted(total, 'move', 'moves')}`,
  present: 'connected',
  absent: 'not connected',
  /** @param {number} count */
  taken: (count) => `${counted(count, 'piece', 'pieces')} captured`,
  copyLink: 'Copy link',
  playFromHere: 'Play from here',
  offline: 'No connection. Trying again…',
  busy: 'The server is busy. Trying again…',
  sideLine: 'Side line',
  promote: 'Make main line',
  removeLine: 'Delete line',
  lineRemoved: 'Line deleted.',
  restoreLine: 'Undo',
  tooManyLines: `The board holds ${MOST_LINES} lines. Delete one first.`,
  verdicts: { mistake: 'Mistake', blunder: 'Blunder' },
};

/** @type {typeof en} */
const nl = {
  moves: 'Zetten',
  noMoves: 'Hier komen de zetten.',
  flip: 'Draai het bord',
  hint: 'Hint',
  slider: 'Plaats in de partij',
  start: 'Begin van de partij',
  back: 'Vorige zet',
  forward: 'Volgende zet',
  end: 'Laatste zet',
  ply: (ply, total) => `na ${ply} van ${counted(total, 'zet', 'zetten')}`,
  present: 'verbonden',
  absent: 'niet verbonden',
  taken: (count) => `${counted(count, 'stuk', 'stukken')} geslagen`,
  copyLink: 'Kopieer link',
  playFromHere: 'Speel vanaf hier',
  offline: 'Geen verbinding. We proberen het opnieuw…',
  busy: 'De server heeft het druk. We proberen het opnieuw…',
  sideLine: 'Variant',
  promote: 'Maak hoofdvariant',
  removeLine: 'Wis variant',
  lineRemoved: 'Variant gewist.',
  restoreLine: 'Herstel',
  tooManyLines: `Er passen ${MOST_LINES} varianten op het bord. Wis er eerst een.`,
  verdicts: { mistake: 'Fout', blunder: 'Blunder' },
};

export const text = translated({ en, nl });
