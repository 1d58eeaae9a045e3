import { translated } from '../app/language.js';

const en = {
  title: 'Games',
  who: 'Played by',
  mine: 'Me',
  everyone: 'Everyone',
  anyGame: 'All games',
  status: 'Status',
  statuses: { '': 'Any', playing: 'Playing', finished: 'Finished' },
  none: 'No games to show yet.',
  more: 'Show more',
  versus: 'vs',
  private: 'private',
  /** @param {number} number */
  move: (number) => `move ${number}`,
  waiting: 'Waiting for an opponent',
  seatFree: 'Seat free',
};

/** @type {typeof en} */
const nl = {
  title: 'Partijen',
  who: 'Gespeeld door',
  mine: 'Mij',
  everyone: 'Iedereen',
  anyGame: 'Alle spellen',
  status: 'Status',
  statuses: { '': 'Alles', playing: 'Bezig', finished: 'Afgelopen' },
  none: 'Er zijn nog geen partijen.',
  more: 'Toon meer',
  versus: 'tegen',
  private: 'privé',
  move: (number) => `zet ${number}`,
  waiting: 'Wacht op een tegenstander',
  seatFree: 'Plaats vrij',
};

export const text = translated({ en, nl });
