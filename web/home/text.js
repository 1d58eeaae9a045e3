import { counted, translated } from '../app/language.js';

const en = {
  title: 'Games of kings, one link away.',
  lead: 'Meet an opponent, or send a friend a link. You need no account.',
  code: 'Got a code?',
  join: 'Open',
  noSuchCode: 'No room or tournament has that code.',
  mine: 'Your games',
  /** @param {string} time */
  left: (time) => `${time} left`,
  reports: 'A report waits for a moderator',
  invitations: 'Invitations',
  /** @param {string} name */
  invited: (name) => `You invited ${name}`,
  withdraw: 'Withdraw',
  bots: 'Bots online',
  challenge: 'Challenge',
  /** @param {string} name */
  challengeBot: (name) => `Challenge ${name}`,
  open: 'Waiting for a game',
  live: 'Playing now',
  all: 'See all',
  tournaments: 'Tournaments',
  noTournaments: 'No tournament is open. Anyone with an account can hold one.',
  /** @param {number} count */
  entered: (count) => counted(count, 'player', 'players'),
  toEnter: 'Open to join',
  running: 'Under way',
  noneLive: 'No public game is under way.',
  /** @param {string} name */
  playVariant: (name) => `Play ${name}`,
};

/** @type {typeof en} */
const nl = {
  title: 'Koningsspellen. Eén link is genoeg.',
  lead: 'Vind een tegenstander of stuur een vriend een link. Een account is niet nodig.',
  code: 'Heb je een code?',
  join: 'Open',
  noSuchCode: 'Geen tafel of toernooi heeft die code.',
  mine: 'Jouw partijen',
  left: (time) => `nog ${time}`,
  reports: 'Er wacht een melding op een moderator',
  invitations: 'Uitnodigingen',
  invited: (name) => `Je nodigde ${name} uit`,
  withdraw: 'Trek in',
  bots: 'Bots online',
  challenge: 'Daag uit',
  challengeBot: (name) => `Daag uit: ${name}`,
  open: 'Zij zoeken een partij',
  live: 'Nu bezig',
  all: 'Bekijk alles',
  tournaments: 'Toernooien',
  noTournaments: 'Er is geen toernooi open. Iedereen met een account kan er een houden.',
  entered: (count) => counted(count, 'speler', 'spelers'),
  toEnter: 'Doe mee',
  running: 'Bezig',
  noneLive: 'Er is geen openbare partij bezig.',
  playVariant: (name) => `Speel ${name}`,
};

export const text = translated({ en, nl });
