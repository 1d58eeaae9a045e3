import { counted, translated } from '../app/language.js';

const en = {
  title: 'Leaderboards',
  board: 'People or bots',
  people: 'People',
  bots: 'Bots',
  rank: 'Rank',
  player: 'Player',
  rating: 'Rating',
  games: 'Games',
  none: 'Nobody has played enough rated games yet.',
  help: 'Rated games need an account. A rating allows for the advantage of the side that you play.',
  provisional:
    'A rating with a ? is provisional: it stays off the leaderboard until enough games, 15 or so, have made it sure.',
  /** @param {string} rating */
  yours: (rating) => `Your rating: ${rating}`,
  ratings: 'Ratings',
  /** @param {number} count */
  played: (count) => counted(count, 'game', 'games'),
  /** @param {number} count @param {number} first @param {number} last @param {number} best */
  chart: (count, first, last, best) =>
    `The rating after ${count === 1 ? 'one game' : `each of ${count} games`}: from ${first} to ${last}, and at best ${best}.`,
  leaderboard: 'Leaderboard',
};

/** @type {typeof en} */
const nl = {
  title: 'Ranglijsten',
  board: 'Mensen of bots',
  people: 'Mensen',
  bots: 'Bots',
  rank: 'Plaats',
  player: 'Speler',
  rating: 'Rating',
  games: 'Partijen',
  none: 'Nog niemand heeft genoeg partijen om rating gespeeld.',
  help: 'Om rating speel je met een account. Een rating houdt rekening met het voordeel van de kant die je speelt.',
  provisional:
    'Een rating met een ? is voorlopig: ze komt pas op de ranglijst als genoeg partijen, zo’n 15, haar zeker maken.',
  yours: (rating) => `Jouw rating: ${rating}`,
  ratings: 'Ratings',
  played: (count) => counted(count, 'partij', 'partijen'),
  chart: (count, first, last, best) =>
    `De rating na ${count === 1 ? 'één partij' : `elk van ${count} partijen`}: van ${first} naar ${last}, en hoogstens ${best}.`,
  leaderboard: 'Ranglijst',
};

export const text = translated({ en, nl });

/** @param {{rating: number, provisional: boolean}} rating */
export const ratingWords = ({ rating, provisional }) => `${rating}${provisional ? '?' : ''}`;
