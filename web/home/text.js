import { translated } from '../app/language.js';

const en = {
  title: 'Games of kings, one link away.',
  lead: 'Pick a game, send the link, and play. There is no sign-up, and the rules take a minute.',
  code: 'Got a code?',
  join: 'Open',
  noSuchCode: 'No room has that code.',
  mine: 'Your games',
  /** @param {string} time */
  left: (time) => `${time} left`,
  invitations: 'Invitations',
  /** @param {string} name */
  invited: (name) => `You invited ${name}`,
  withdraw: 'Withdraw',
  bots: 'Bots online',
  challenge: 'Challenge',
  /** @param {string} name */
  challengeBot: (name) => `Challenge ${name}`,
  open: 'Open rooms',
  live: 'Playing now',
  all: 'See all',
  noneOpen: 'Nobody is waiting. Choose “Play anyone” to be the first.',
  noneLive: 'No public game is under way.',
  /** @param {string} name */
  playVariant: (name) => `Play ${name}`,
};

/** @type {typeof en} */
const nl = {
  title: 'Koningsspellen. Eén link is genoeg.',
  lead: 'Kies een spel, stuur de link en speel. Aanmelden hoeft niet en de regels ken je in een minuut.',
  code: 'Heb je een code?',
  join: 'Open',
  noSuchCode: 'Geen tafel heeft die code.',
  mine: 'Jouw partijen',
  left: (time) => `nog ${time}`,
  invitations: 'Uitnodigingen',
  invited: (name) => `Je nodigde ${name} uit`,
  withdraw: 'Trek in',
  bots: 'Bots online',
  challenge: 'Daag uit',
  challengeBot: (name) => `Daag uit: ${name}`,
  open: 'Open tafels',
  live: 'Nu bezig',
  all: 'Bekijk alles',
  noneOpen: 'Er wacht niemand. Kies ‘Open tafel’ om de eerste te zijn.',
  noneLive: 'Er is geen openbare partij bezig.',
  playVariant: (name) => `Speel ${name}`,
};

export const text = translated({ en, nl });
