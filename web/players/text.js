import { translated } from '../app/language.js';

const en = {
  anonymous: 'Anonymous',
  /** @param {number} level */
  computerLevel: (level) => `Computer ${level}`,
  bot: 'bot',
  guest: 'guest',
  name: { label: 'Your name', placeholder: 'What shall we call you?' },
  haveAccount: 'Have an account?',
  signIn: 'Sign in',
  playAgain: 'Play again',
};

/** @type {typeof en} */
const nl = {
  anonymous: 'Anoniem',
  computerLevel: (level) => `Computer ${level}`,
  bot: 'bot',
  guest: 'gast',
  name: { label: 'Je naam', placeholder: 'Hoe mogen we je noemen?' },
  haveAccount: 'Heb je een account?',
  signIn: 'Meld je aan',
  playAgain: 'Speel opnieuw',
};

export const text = translated({ en, nl });
