import { counted, translated } from '../../app/language.js';

const en = {
  rating: 'Rating',
  provisional: 'Provisional rating',
  rated: 'Rated',
  /** @param {string} win @param {string} draw @param {string} loss */
  stakes: (win, draw, loss) => `win\u00a0${win}, draw\u00a0${draw}, loss\u00a0${loss}`,
  /** @param {number} before @param {number} after */
  changed: (before, after) => `your rating went from ${before} to ${after}`,
  unchanged: 'no rating changes',
  /** @param {string} points */
  score: (points) => `Score: ${points}`,
  earlierGame: 'Previous game',
  match: {
    /** @param {number} game */
    part: (game) => `Match, game ${game} of 2`,
    swapped: 'then you swap sides',
    first: 'Game 1',
    toSecond: 'To game 2',
    /** @param {string} time */
    secondIn: (time) => `On to game 2 in ${time}.`,
    won: 'You won the match.',
    lost: 'You lost the match.',
    /** @param {string} name */
    wonBy: (name) => `${name} won the match.`,
    drawn: 'The match is drawn.',
    /** @param {number} quicker @param {number} slower */
    quicker: (quicker, slower) =>
      `One win each, so the quicker counts: ${counted(quicker, 'move', 'moves')} against ${slower}.`,
    /** @param {number} moves */
    asQuick: (moves) => `One win each, both in ${counted(moves, 'move', 'moves')}.`,
  },
  mark: {
    escape: 'escape',
    win: 'win',
    /** @param {string} goal @param {number} moves */
    mine: (goal, moves) => `To take the match, ${goal} in under ${moves} moves.`,
    /** @param {number} moves */
    hold: (moves) => `To take the match, hold out for more than ${moves} moves.`,
    /** @param {string} name @param {string} goal @param {number} moves */
    theirs: (name, goal, moves) => `To take the match, ${name} must ${goal} in under ${moves} moves.`,
    /** @param {number} moves */
    left: (moves) => `${moves}\u00a0to\u00a0go.`,
    level: 'One move is left to equal the first game’s win, and draw the match.',
    passed: 'The first game’s win can no longer be beaten.',
  },
  tournament: {
    /** @param {number} round */
    round: (round) => `round\u00a0${round}`,
    back: 'Back to the tournament',
    open: 'To the tournament',
    toNext: 'To your next game',
    /** @param {string} time */
    nextIn: (time) => `On to your next game in ${time}.`,
  },
};

/** @type {typeof en} */
const nl = {
  rating: 'Rating',
  provisional: 'Voorlopige rating',
  rated: 'Met rating',
  stakes: (win, draw, loss) => `winst\u00a0${win}, remise\u00a0${draw}, verlies\u00a0${loss}`,
  changed: (before, after) => `je rating ging van ${before} naar ${after}`,
  unchanged: 'de ratings blijven gelijk',
  score: (points) => `Stand: ${points}`,
  earlierGame: 'Vorige partij',
  match: {
    part: (game) => `Match, partij ${game} van 2`,
    swapped: 'daarna wissel je van kant',
    first: 'Partij 1',
    toSecond: 'Naar partij 2',
    secondIn: (time) => `Over ${time} naar partij 2.`,
    won: 'Je wint de match.',
    lost: 'Je verliest de match.',
    wonBy: (name) => `${name} wint de match.`,
    drawn: 'De match eindigt gelijk.',
    quicker: (quicker, slower) =>
      `Elk één keer winst, dus de snelste telt: ${counted(quicker, 'zet', 'zetten')} tegen ${slower}.`,
    asQuick: (moves) => `Elk één keer winst, beide in ${counted(moves, 'zet', 'zetten')}.`,
  },
  mark: {
    escape: 'ontsnappen',
    win: 'winnen',
    mine: (goal, moves) => `Voor de match moet je in minder dan ${moves} zetten ${goal}.`,
    hold: (moves) => `Houd het langer dan ${moves} zetten vol, dan win je de match.`,
    theirs: (name, goal, moves) => `Voor de match moet ${name} in minder dan ${moves} zetten ${goal}.`,
    left: (moves) => `Nog\u00a0${moves}.`,
    level: 'Nog één zet om de eerste partij te evenaren; dan eindigt de match gelijk.',
    passed: 'De winst uit de eerste partij is niet meer te verbeteren.',
  },
  tournament: {
    round: (round) => `ronde\u00a0${round}`,
    back: 'Naar het toernooi',
    open: 'Naar het toernooi',
    toNext: 'Volgende partij',
    nextIn: (time) => `Over ${time} naar je volgende partij.`,
  },
};

export const text = translated({ en, nl });
