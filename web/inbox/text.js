/** @import {Kind} from './state.js' */
import { translated } from '../app/language.js';

const en = {
  notices: 'For you',
  /** @type {Record<Kind, (name: string) => string>} */
  news: {
    invited: (name) => `${name} invites you`,
    declined: (name) => `${name} declined your invitation`,
    started: (name) => `Your game against ${name} has begun`,
    turn: (name) => `Your turn against ${name}`,
    low: (name) => `Time is running out against ${name}`,
    draw: (name) => `${name} offers a draw`,
    takeback: (name) => `${name} asks for a takeback`,
    rematch: (name) => `${name} wants a rematch`,
    finished: (name) => `Your game against ${name} is over`,
  },
  accept: 'Accept',
  decline: 'Decline',
  open: 'Open',
  dismiss: 'Dismiss',
  /** @param {number} count */
  more: (count) => `${count} more, on the home page`,
};

/** @type {typeof en} */
const nl = {
  notices: 'Voor jou',
  news: {
    invited: (name) => `${name} nodigt je uit`,
    declined: (name) => `${name} sloeg je uitnodiging af`,
    started: (name) => `Je partij tegen ${name} is begonnen`,
    turn: (name) => `Jouw beurt tegen ${name}`,
    low: (name) => `Je tijd raakt op tegen ${name}`,
    draw: (name) => `${name} biedt remise aan`,
    takeback: (name) => `${name} wil een zet terugnemen`,
    rematch: (name) => `${name} wil revanche`,
    finished: (name) => `Je partij tegen ${name} is afgelopen`,
  },
  accept: 'Neem aan',
  decline: 'Sla af',
  open: 'Open',
  dismiss: 'Verberg',
  more: (count) => `Nog ${count}, op de startpagina`,
};

export const text = translated({ en, nl });
