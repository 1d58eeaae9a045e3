import { counted, translated } from '../app/language.js';

const en = {
  title: 'Play now',
  hint: 'Tap a clock to find an opponent',
  other: 'Another game or clock',
  kind: 'Casual or rated',
  casual: 'Casual',
  /** @param {number} count */
  waiting: (count) => `${count} waiting`,
  startHere: 'Start here',
  accept: 'Play',
  needsAccount: 'Make an account to play this',
  /** @param {number} number */
  guestName: (number) => `Guest ${number}`,
  /** @param {string} name */
  rename: (name) => `You are ${name}: change your name`,
  looking: 'Looking for an opponent',
  liveHelp: 'You needn’t stay on this page: you are called when the game starts.',
  slowHelp: 'This waits for up to seven days, also while you are away. The game then appears on this page.',
  busy: 'You are paired once your game with a running clock is over.',
  alone:
    'Nobody yet. We keep looking while you play the computer. Or seek a slow game too: that search stays open for days.',
  seekSlow: 'Seek a slow game',
  learn: 'Learn the rules',
  puzzle: 'Solve a puzzle',
  cancel: 'Cancel',
  cancelled: 'No longer looking for that game.',
  tooLate: 'Too late to cancel: your game has just begun.',
  closed: 'Your search for an opponent has ended. You can start another on the home page.',
};

/** @type {typeof en} */
const nl = {
  title: 'Speel nu',
  hint: 'Tik op een klok voor een partij',
  other: 'Ander spel of andere klok',
  kind: 'Met of zonder rating',
  casual: 'Gewoon',
  waiting: (count) => counted(count, 'wacht', 'wachten'),
  startHere: 'Begin hier',
  accept: 'Speel',
  needsAccount: 'Maak een account om mee te doen',
  guestName: (number) => `Gast ${number}`,
  rename: (name) => `Je heet ${name}: wijzig je naam`,
  looking: 'We zoeken een tegenstander',
  liveHelp: 'Je hoeft hier niet te blijven: je hoort het als de partij begint.',
  slowHelp: 'Dit blijft tot zeven dagen staan, ook als je weg bent. De partij verschijnt dan op deze pagina.',
  busy: 'Je wordt gekoppeld zodra je partij met een lopende klok voorbij is.',
  alone:
    'Nog niemand. We zoeken door terwijl je tegen de computer speelt. Of zoek ook een trage partij: die zoektocht blijft dagen staan.',
  seekSlow: 'Zoek een trage partij',
  learn: 'Leer de regels',
  puzzle: 'Los een puzzel op',
  cancel: 'Stop',
  cancelled: 'We zoeken die partij niet meer.',
  tooLate: 'Te laat om te stoppen: je partij is net begonnen.',
  closed: 'Het zoeken naar een tegenstander is gestopt. Op de startpagina kun je opnieuw zoeken.',
};

export const text = translated({ en, nl });
