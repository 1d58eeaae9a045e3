// Why a move or an offer was refused. The server says it in English, and gives a reason and values for other languages.

import { translated } from './language.js';

/** @typedef {Record<string, unknown>} Values */
/** @typedef {Record<string, (values: Values) => string>} Reasons */

/** @type {Record<string, string>} */
const WORDS = {
  white: 'wit',
  black: 'zwart',
  red: 'rode',
  green: 'groene',
  blue: 'blauwe',
  yellow: 'gele',
  purple: 'paarse',
};

/** @param {Values} values */
const line = ({ file, rank }) => (file ? `de lijn na kolom ${file}` : `de lijn na rij ${rank}`);

/** @type {Reasons} */
const nl = {
  not_a_move: () => 'een zet schrijf je als d1-d3, of in Encircle als d1-d2/r@d6',
  no_such_square: ({ file, rank }) => `veld ${file}${rank} bestaat niet`,
  no_such_colour: ({ letter }) => `kleur ${letter} bestaat niet: de pionnen zijn r, g, b, y en p`,
  game_over: () => 'de partij is afgelopen',
  off_board: ({ square, last }) => `${square} ligt buiten het bord, dat eindigt bij ${last}`,
  stands_still: ({ square }) => `passen mag niet: het stuk moet weg van ${square}`,
  occupied: ({ square }) => `${square} is niet leeg`,
  no_pawns_in_tafl: ({ from, to }) => `dit spel heeft geen pionnen: schrijf alleen ${from}-${to}`,
  no_piece: ({ square }) => `er staat geen stuk op ${square}`,
  others_piece: ({ square, turn }) => `het stuk op ${square} is van de ander, en ${WORDS[String(turn)]} is aan zet`,
  not_straight: () => 'een stuk gaat in een rechte lijn, langs zijn rij of kolom',
  blocked: ({ square }) => (square ? `het stuk op ${square} staat in de weg` : 'een van jullie blokkeert de ander.'),
  stopped_by_line: (values) => `${line(values)} houdt dit stuk tegen op ${values.stop}`,
  stopped_on_throne: (values) =>
    `${line(values)} zou dit stuk op de troon laten stoppen, waar alleen de koning mag staan`,
  on_throne: () => 'alleen de koning mag op de troon stoppen',
  over_throne: () => 'alleen de koning mag over de troon',
  in_door: () => 'alleen de koning mag een deur in',
  on_corner: () => 'alleen de koning mag op een hoek stoppen',
  not_the_king: ({ turn, king, from }) =>
    `${WORDS[String(turn)]} is aan zet, en die koning staat op ${king}, niet op ${from}`,
  too_far: () => 'een koning doet één stap, naar een veld ernaast',
  no_escapes: () => 'deze partij gaat zonder ontsnappen: een koning verplaatst nooit een pion',
  not_shut_in: () => 'een koning mag alleen uitbreken als hij geen gewone stap heeft',
  no_pair: ({ square }) =>
    `om via ${square} uit te breken moeten daar en op het veld erachter pionnen van één kleur staan`,
  shift_missing: ({ from, to, example }) => `zeg waar de pion van ${to} heen gaat, zoals ${from}-${to}>${example}`,
  shift_under_king: ({ square }) => `de verplaatste pion moet naar een leeg veld, en de koning staat nog op ${square}`,
  shift_blocked: ({ square }) => `de verplaatste pion moet naar een leeg veld, en ${square} is niet leeg`,
  pawn_missing: ({ colour, square }) =>
    `bij een beurt hoort ook een pion uit de doos: voeg kleur en veld toe, zoals /${String(colour)[0]}@${square}`,
  box_empty: () => 'de doos is leeg, dus er komt geen pion meer bij',
  colour_gone: ({ colour }) => `de ${WORDS[String(colour)]} pionnen zijn op`,
  pawn_blocked: ({ square }) => `een pion moet op een leeg veld, en ${square} is niet leeg`,

  king_count: ({ letter, found }) =>
    `${found ? 'er mag maar één' : 'er moet een'} ${letter === 'k' ? 'zwarte' : 'witte'} koning op het bord staan`,
  soldier_on_kings_square: ({ square }) => `op ${square} mag alleen de koning staan`,
  too_many_pawns: ({ colour, found, most }) =>
    `er staan ${found} ${WORDS[String(colour)]} pionnen, en de doos heeft er maar ${most} van elke kleur`,

  offered_too_often: () => 'je hebt dit al drie keer achter elkaar aangeboden.',
};

/** @type {Reasons} */
const en = {
  king_count: ({ letter, found }) =>
    `the board ${found ? 'takes only one' : 'needs a'} ${letter === 'k' ? 'black' : 'white'} king`,
  soldier_on_kings_square: ({ square }) => `only the king may stand on ${square}`,
  offered_too_often: () => 'you have already offered this three times in a row.',
};

export const text = translated({ en: { reasons: en }, nl: { reasons: nl } });

/** For reasons that only some pages meet. @param {{en: Reasons, nl: Reasons}} more */
export function addReasons(more) {
  Object.assign(en, more.en);
  Object.assign(nl, more.nl);
}
