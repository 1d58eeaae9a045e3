import { counted, translated } from '../app/language.js';

const en = {
  lead: 'Positions from the computer’s games in which the side to move can force a win. Find it.',
  daily: 'Today’s puzzle',
  solve: 'Solve it',
  solveAgain: 'Solve it again',
  atYourLevel: 'At your level',
  next: 'Next puzzle',
  /** @param {string} name */
  nextOf: (name) => `Next puzzle: ${name}`,
  all: 'All puzzles',
  allSolved: 'All solved',
  keptHere: 'Your progress is kept in this browser. Once you have a name, it goes with you.',
  /** @param {number} level */
  level: (level) => `Level ${level}`,
  /** @param {number} level */
  yourLevel: (level) => `You are at level ${level}`,
  /** @param {number} solved @param {number} total */
  count: (solved, total) => `${solved} of ${total} solved`,
  /** @param {number} moves */
  goal: (moves) => `Win in ${counted(moves, 'move', 'moves')}.`,
  right: 'Right!',
  wrong: 'Not that one',
  /** @param {number} moves */
  tooSlow: (moves) => `That doesn’t force a win in ${counted(moves, 'move', 'moves')}.`,
  solved: 'Solved',
  hint: 'Hint',
  /** @param {string} square */
  movePiece: (square) => `Move the piece on ${square}.`,
  /** @param {string} square */
  placePawn: (square) => `A pawn belongs on ${square}.`,
  /** @param {string} square */
  stepTo: (square) => `Step to ${square}.`,
  /** @param {string} move */
  playThis: (move) => `Play ${move}.`,
  hintCosts: 'Help counts as a miss.',
  solution: 'Solution',
  again: 'Try again',
  analyse: 'Analyse',
};

/** @type {typeof en} */
const nl = {
  lead: 'Stellingen uit partijen van de computer waarin wie aan zet is de winst kan afdwingen. Vind die winst.',
  daily: 'Puzzel van de dag',
  solve: 'Los op',
  solveAgain: 'Los nog eens op',
  atYourLevel: 'Op jouw niveau',
  next: 'Volgende puzzel',
  nextOf: (name) => `Volgende puzzel: ${name}`,
  all: 'Alle puzzels',
  allSolved: 'Alles opgelost',
  keptHere: 'Je voortgang blijft in deze browser. Zodra je een naam hebt, neem je die voortgang overal mee.',
  level: (level) => `Niveau ${level}`,
  yourLevel: (level) => `Jij zit op niveau ${level}`,
  count: (solved, total) => `${solved} van ${total} opgelost`,
  goal: (moves) => `Win in ${counted(moves, 'zet', 'zetten')}.`,
  right: 'Goed!',
  wrong: 'Die niet',
  tooSlow: (moves) => `Zo dwing je de winst niet af in ${counted(moves, 'zet', 'zetten')}.`,
  solved: 'Opgelost',
  hint: 'Hint',
  movePiece: (square) => `Verplaats het stuk op ${square}.`,
  placePawn: (square) => `Er hoort een pion op ${square}.`,
  stepTo: (square) => `Stap naar ${square}.`,
  playThis: (move) => `Speel ${move}.`,
  hintCosts: 'Hulp telt als een fout.',
  solution: 'Oplossing',
  again: 'Opnieuw',
  analyse: 'Analyseer',
};

export const text = translated({ en, nl });
