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
  matchHelp: 'The second game starts by itself. At one win each, the win in fewer moves takes the match.',
  ratedHelp: 'The result counts for both ratings, and no move can be taken back.',
  needsAccount: 'This game is rated, so you need an account to take the seat.',
  makeAccount: 'Make an account',
  closed: 'This invitation has closed',
  closedHelp: 'It was cancelled, or it waited too long. You can start a game of your own.',
  sent: 'Invitation sent',
  /** @param {string} invitee */
  waitingFor: (invitee) => `Waiting for ${invitee}`,
  sentHelp: 'The seat is kept for seven days. You needn’t stay on this page: you are told when the answer comes.',
  accept: 'Accept',
  decline: 'Decline',
  /** @param {string} invitee */
  declinedBy: (invitee) => `${invitee} declined your invitation`,
  /** @param {string} host */
  youDeclined: (host) => `You declined the invitation from ${host}`,
  declinedHelp: 'The game won’t be played. You can start another.',
  kept: 'This seat is kept for someone else',
  /** @param {string} host @param {string} invitee */
  keptHelp: (host, invitee) => `${host} has invited ${invitee}.`,
  keptForAccount: 'Is that you? Then sign in to answer.',
  keptForGuest: 'Is that you? Then open this page on the device where you play.',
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
  matchHelp: 'De tweede partij begint vanzelf. Wint ieder er één, dan beslist de winst in de minste zetten.',
  ratedHelp: 'De uitslag telt voor beide ratings, en een zet terugnemen kan niet.',
  needsAccount: 'Deze partij gaat om rating, dus je hebt een account nodig om plaats te nemen.',
  makeAccount: 'Maak een account',
  closed: 'Deze uitnodiging is gesloten',
  closedHelp: 'Ze is ingetrokken of verlopen. Je kunt zelf een partij beginnen.',
  sent: 'Uitnodiging verstuurd',
  waitingFor: (invitee) => `Wachten op ${invitee}`,
  sentHelp: 'De plaats blijft zeven dagen vrij. Je hoeft hier niet te blijven: je hoort het als er antwoord is.',
  accept: 'Neem aan',
  decline: 'Sla af',
  declinedBy: (invitee) => `${invitee} heeft je uitnodiging afgeslagen`,
  youDeclined: (host) => `Je hebt de uitnodiging van ${host} afgeslagen`,
  declinedHelp: 'De partij gaat niet door. Je kunt een andere beginnen.',
  kept: 'Deze plaats is voor iemand anders',
  keptHelp: (host, invitee) => `${host} heeft ${invitee} uitgenodigd.`,
  keptForAccount: 'Ben jij dat? Meld je dan aan om te antwoorden.',
  keptForGuest: 'Ben jij dat? Open deze pagina dan op het apparaat waarop je speelt.',
};

export const text = translated({ en, nl });
