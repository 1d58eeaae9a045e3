import { translated } from '../app/language.js';

const en = {
  closed: { title: 'For members only', help: 'You need an invite to play here. Ask whoever runs this server for one.' },
  invited: { title: 'You are invited', help: 'This server is for members. Choose a name to join.' },
  code: 'Invite code',
  join: 'Join',
  otherDevice: 'Already a guest on another device? Make a link there, under Me, and open it here.',
  banned: {
    title: 'You are banned',
    help: 'A moderator has banned you from this server, so you can’t play or watch here. If you think that is a mistake, talk to whoever runs it. You can still download your data, sign out or delete yourself.',
    check: 'Check again',
    still: 'The ban still holds.',
  },
};

/** @type {typeof en} */
const nl = {
  closed: {
    title: 'Alleen voor leden',
    help: 'Om hier te spelen heb je een uitnodiging nodig. Vraag er een aan de beheerder.',
  },
  invited: { title: 'Je bent uitgenodigd', help: 'Deze server is voor leden. Kies een naam om mee te doen.' },
  code: 'Uitnodigingscode',
  join: 'Doe mee',
  otherDevice: 'Speel je al als gast op een ander apparaat? Maak daar een link, onder Ik, en open die hier.',
  banned: {
    title: 'Je bent verbannen',
    help: 'Een moderator heeft je van deze server verbannen: je kunt hier niet spelen of kijken. Denk je dat het een vergissing is, praat dan met de beheerder. Je kunt nog wel je gegevens downloaden, je afmelden of jezelf verwijderen.',
    check: 'Kijk opnieuw',
    still: 'Je bent nog steeds verbannen.',
  },
};

export const text = translated({ en, nl });
