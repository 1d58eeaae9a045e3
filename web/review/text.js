/** @import {Schemas} from '../app/protocol.js' */
import { counted, translated } from '../app/language.js';

/** What a move does, in words that follow its notation. @typedef {Record<Schemas['FaultKind'], (count: number) => string>} Reasons */

/** @param {number} count */
const moves = (count) => counted(count, 'move', 'moves');
/** @param {number} count */
const soldiers = (count) => (count === 1 ? 'a soldier' : `${count} soldiers`);
/** @param {number} count */
const squares = (count) => counted(count, 'square', 'squares');

const en = {
  working: 'The computer is going through the game…',
  ready: 'The review is ready.',
  graph: 'Graph of the advantage through the game',
  /** @param {number} mistakes @param {number} blunders */
  tally: (mistakes, blunders) =>
    `${counted(mistakes, 'mistake', 'mistakes')}, ${counted(blunders, 'blunder', 'blunders')}`,
  turningPoint: 'Turning point',
  worstMove: 'Worst move',
  next: 'Next mistake',
  /** @param {string} verdict */
  turned: (verdict) => `${verdict}, and the turning point`,
  flawless: 'The computer finds nothing better than what the loser played.',
  weakens: 'weakens the position',
  slightly: 'is a little weaker than the best move',
  reasons: /** @type {Reasons} */ ({
    missed_win: (count) => `misses a win in ${moves(count)}`,
    king_escapes: (count) => `lets the king out in ${moves(count)}`,
    king_captured: (count) => `loses the king in ${moves(count)}`,
    encircled: (count) => `lets the king be shut in within ${moves(count)}`,
    loses_game: (count) => (count ? `loses the game in ${moves(count)}` : 'loses the game at once'),
    loses_soldiers: (count) => `loses ${soldiers(count)}`,
    missed_capture: (count) => `misses the capture of ${soldiers(count)}`,
    opens_route: (count) => `leaves the king an open route of ${moves(count)}`,
    loses_route: (count) => `gives up the king’s open route of ${moves(count)}`,
    cramps_king: (count) => `leaves the king ${count ? `only ${squares(count)} to go to` : 'nowhere to go'}`,
    frees_king: (count) => `leaves the opponent’s king ${squares(count)} to go to`,
  }),
  find: 'Find a better move',
  show: 'Show it',
  findBetter: 'Make a better move on the board than',
  better: 'Better was',
  insteadOf: 'instead of',
  tryIt: 'Try it',
  judging: 'The computer is looking at your move…',
  found: 'Well found!',
  isBest: 'is the computer’s choice.',
  isAsGood: 'is about as good as the computer’s choice.',
  playOn: 'Play on for both sides to see why.',
  notIt: 'Not quite.',
  closer: 'Better, but there is a stronger move.',
  wasPlayed: 'is the move that was played.',
  again: 'Try again',
};

/** @param {number} count */
const zetten = (count) => counted(count, 'zet', 'zetten');
/** @param {number} count */
const soldaten = (count) => (count === 1 ? 'een soldaat' : `${count} soldaten`);
/** @param {number} count */
const velden = (count) => counted(count, 'vrij veld', 'vrije velden');

/** @type {typeof en} */
const nl = {
  working: 'De computer loopt de partij na…',
  ready: 'De analyse is klaar.',
  graph: 'Grafiek van het voordeel tijdens de partij',
  tally: (mistakes, blunders) => `${counted(mistakes, 'fout', 'fouten')}, ${counted(blunders, 'blunder', 'blunders')}`,
  turningPoint: 'Keerpunt',
  worstMove: 'Zwakste zet',
  next: 'Volgende fout',
  turned: (verdict) => `${verdict}, en het keerpunt`,
  flawless: 'De computer vindt niets beters dan wat de verliezer speelde.',
  weakens: 'verzwakt de stelling',
  slightly: 'is iets zwakker dan de beste zet',
  reasons: {
    missed_win: (count) => `mist winst in ${zetten(count)}`,
    king_escapes: (count) => `laat de koning in ${zetten(count)} ontsnappen`,
    king_captured: (count) => `verliest de koning in ${zetten(count)}`,
    encircled: (count) => `laat de koning binnen ${zetten(count)} insluiten`,
    loses_game: (count) => (count ? `verliest de partij in ${zetten(count)}` : 'verliest de partij meteen'),
    loses_soldiers: (count) => `verliest ${soldaten(count)}`,
    missed_capture: (count) => `mist de kans om ${soldaten(count)} te slaan`,
    opens_route: (count) => `geeft de koning een vrije uitweg van ${zetten(count)}`,
    loses_route: (count) => `kost de koning zijn vrije uitweg van ${zetten(count)}`,
    cramps_king: (count) => `laat de eigen koning ${count ? `maar ${velden(count)}` : 'geen vrij veld'}`,
    frees_king: (count) => `geeft de koning van de ander ${velden(count)}`,
  },
  find: 'Zoek een betere zet',
  show: 'Laat zien',
  findBetter: 'Doe op het bord een betere zet dan',
  better: 'Beter was',
  insteadOf: 'in plaats van',
  tryIt: 'Probeer',
  judging: 'De computer bekijkt je zet…',
  found: 'Goed gevonden!',
  isBest: 'is de keuze van de computer.',
  isAsGood: 'is ongeveer zo goed als de keuze van de computer.',
  playOn: 'Speel voor beide kanten door om te zien waarom.',
  notIt: 'Nog niet.',
  closer: 'Beter, maar er is een sterkere zet.',
  wasPlayed: 'is de zet uit de partij.',
  again: 'Probeer opnieuw',
};

export const text = translated({ en, nl });
