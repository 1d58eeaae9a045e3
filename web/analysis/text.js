import { translated } from '../app/language.js';

const en = {
  help: 'Move for both sides, alone or with someone beside you.',
  begin: 'Set up the board',
  edit: 'Edit',
  editing: 'Set up a position',
  palette: 'Choose a piece and tap squares, or drag pieces',
  eraser: 'Remove pieces',
  empty: 'empty',
  undo: 'Undo',
  clear: 'Clear',
  reset: 'Start position',
  toMove: 'To move',
  analyse: 'To the analysis board',
  written: 'The position as text',
  unreadable: 'That text is not a position on this board.',
  over: 'The game is already over here.',
};

/** @type {typeof en} */
const nl = {
  help: 'Zet voor beide kanten, alleen of met iemand naast je.',
  begin: 'Zet het bord klaar',
  edit: 'Bewerk',
  editing: 'Stelling opzetten',
  palette: 'Kies een stuk en tik op velden, of sleep stukken',
  eraser: 'Stukken weghalen',
  empty: 'leeg',
  undo: 'Herstel',
  clear: 'Maak leeg',
  reset: 'Beginstelling',
  toMove: 'Aan zet',
  analyse: 'Naar het analysebord',
  written: 'De stelling als tekst',
  unreadable: 'Die tekst is geen stelling op dit bord.',
  over: 'De partij is hier al afgelopen.',
};

export const text = translated({ en, nl });
