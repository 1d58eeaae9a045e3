import { translated } from '../app/language.js';

const en = {
  anonymous: 'Anonymous',
  /** @param {number} level */
  computerLevel: (level) => `Computer ${level}`,
  bot: 'bot',
  name: { label: 'Your name', placeholder: 'What shall we call you?' },
  save: 'Save',
  saved: 'Your name is saved.',
  nameTitle: 'Name',
  nameHelp: 'Others see it in all your games, past ones too.',
  strangerHelp: 'A name is all you need. If you already play on another device, open this page there and make a link.',
  deviceTitle: 'Another device',
  deviceHelp:
    'Open the link on your other device to be the same player there. Keep it to yourself: whoever has it can play as you.',
  makeLink: 'Make a link',
  deviceLink: 'Link for your other device',
  deadLink: 'This link no longer works. Make a new one on your other device.',
  continue: 'Continue',
  arrivalHelp: 'Your games will be on this device too.',
  /** @param {string} name */
  continueAs: (name) => `Continue as ${name}?`,
  /** @param {string} name */
  replaces: (name) => `This device now plays as ${name}, and would forget that player.`,
  exportTitle: 'Your games',
  exportHelp: 'Download them all in one file.',
  dataTitle: 'Your other data',
  dataHelp: 'Your name and your results at puzzles, as JSON.',
  download: 'Download',
  leaveTitle: 'Leaving',
  leaveHelp: 'There is no password: this browser holds the key to your games.',
  signOut: {
    action: 'Sign out',
    title: 'Sign out?',
    help: 'You can only come back as this player with a link from another device.',
  },
  remove: {
    action: 'Delete me',
    title: 'Delete this player?',
    help: 'You resign your running games, your name is removed from every game, and your puzzle results are erased. This can’t be undone.',
  },
};

/** @type {typeof en} */
const nl = {
  anonymous: 'Anoniem',
  computerLevel: (level) => `Computer ${level}`,
  bot: 'bot',
  name: { label: 'Je naam', placeholder: 'Hoe mogen we je noemen?' },
  save: 'Bewaar',
  saved: 'Je naam is bewaard.',
  nameTitle: 'Naam',
  nameHelp: 'Anderen zien hem bij al je partijen, ook de oude.',
  strangerHelp: 'Een naam is genoeg. Speel je al op een ander apparaat? Open deze pagina dan daar en maak een link.',
  deviceTitle: 'Een ander apparaat',
  deviceHelp:
    'Open de link op je andere apparaat om daar dezelfde speler te zijn. Houd hem voor jezelf: wie hem heeft, kan als jou spelen.',
  makeLink: 'Maak een link',
  deviceLink: 'Link voor je andere apparaat',
  deadLink: 'Deze link werkt niet meer. Maak een nieuwe op je andere apparaat.',
  continue: 'Ga verder',
  arrivalHelp: 'Je partijen staan dan ook op dit apparaat.',
  continueAs: (name) => `Verdergaan als ${name}?`,
  replaces: (name) => `Dit apparaat speelt nu als ${name}, en vergeet die speler dan.`,
  exportTitle: 'Je partijen',
  exportHelp: 'Download ze allemaal in één bestand.',
  dataTitle: 'Je andere gegevens',
  dataHelp: 'Je naam en je resultaten bij puzzels, als JSON.',
  download: 'Download',
  leaveTitle: 'Weggaan',
  leaveHelp: 'Er is geen wachtwoord: deze browser bewaart de sleutel tot je partijen.',
  signOut: {
    action: 'Meld af',
    title: 'Afmelden?',
    help: 'Je kunt alleen als deze speler terugkomen met een link van een ander apparaat.',
  },
  remove: {
    action: 'Verwijder mij',
    title: 'Deze speler verwijderen?',
    help: 'Je geeft je lopende partijen op, je naam verdwijnt uit elke partij en je puzzelresultaten worden gewist. Dit kan niet ongedaan worden gemaakt.',
  },
};

export const text = translated({ en, nl });
