import { translated } from '../app/language.js';

const en = {
  waiting: 'Waiting for an opponent',
  send: 'Send this link to a friend',
  listed: 'Your room is open to all',
  sendHelp: 'The game begins when someone opens the link and takes the seat.',
  link: 'Invitation link',
  qr: 'QR code of the link',
  codeHelp: 'In the same room? Let them scan this, or read out the code.',
  cancel: 'Cancel the invitation',
  invitation: 'An invitation',
  join: 'Take the seat',
  /** @param {string} host */
  hostHere: (host) => `${host} is here, and waiting.`,
  /** @param {string} host */
  hostAway: (host) => `${host} is not here right now.`,
  learn: 'Learn the rules in a minute',
  /** @param {string} host @param {string} game */
  invites: (host, game) => `${host} invites you to ${game}`,
  byLot: 'The lot decides the sides',
  /** @param {string} side */
  yourSide: (side) => `Your side: ${side}`,
  closed: 'This invitation has closed',
  closedHelp: 'It was cancelled, or it waited too long. You can start a game of your own.',
};

/** @type {typeof en} */
const nl = {
  waiting: 'Wacht op een tegenstander',
  send: 'Stuur deze link naar een vriend',
  listed: 'Je tafel staat open voor iedereen',
  sendHelp: 'De partij begint zodra iemand de link opent en plaatsneemt.',
  link: 'Link van de uitnodiging',
  qr: 'QR-code van de link',
  codeHelp: 'In dezelfde kamer? Laat dit scannen, of lees de code voor.',
  cancel: 'Trek de uitnodiging in',
  invitation: 'Een uitnodiging',
  join: 'Neem plaats',
  hostHere: (host) => `${host} is er, en wacht op je.`,
  hostAway: (host) => `${host} is er nu niet.`,
  learn: 'Leer de regels in een minuut',
  invites: (host, game) => `${host} nodigt je uit voor ${game}`,
  byLot: 'Het lot verdeelt de kanten',
  yourSide: (side) => `Jouw kant: ${side}`,
  closed: 'Deze uitnodiging is gesloten',
  closedHelp: 'Ze is ingetrokken of verlopen. Je kunt zelf een partij beginnen.',
};

export const text = translated({ en, nl });
