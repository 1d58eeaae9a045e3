import { translated } from '../app/language.js';

const en = {
  save: 'Save',
  saved: 'Your name is saved.',
  nameTitle: 'Name',
  nameHelp: 'Others see it in all your games, past ones too.',
  strangerHelp: 'A name is all you need to play. You can add a username and a password afterwards.',
  username: 'Username',
  usernameHint: '3 to 20 letters, digits, _ or -. It can’t be changed later.',
  password: 'Password',
  newPassword: 'New password',
  passwordHint: 'At least 8 characters.',
  show: 'Show',
  account: {
    title: 'Account',
    guestHelp:
      'You play as a guest. With an account friends can find you, and you can sign in anywhere. You keep your games.',
    create: 'Make an account',
    signIn: 'I already have an account',
    /** @param {string} username */
    help: (username) => `You are signed in as @${username}. Friends find you by that username.`,
    profile: 'Your profile',
  },
  flags: {
    moderating: {
      title: 'You are a moderator',
      help: 'Read reports, look up players and make invites.',
      open: 'Moderation',
    },
    mute: {
      title: 'You are muted',
      help: 'A moderator has decided that you can’t chat or make a tournament. You can still play.',
    },
    lock: {
      title: 'Your name is locked',
      help: 'A moderator has removed your name. You can choose another once a moderator unlocks it.',
      guest: 'Until then you can’t make an account either.',
    },
  },
  code: {
    title: 'Your recovery code',
    help: 'We have no e-mail address of yours, so this is the only way back in if you forget your password. Keep it somewhere safe: it is shown only once.',
    copy: 'Copy the code',
    copied: 'Code copied.',
    saved: 'I have saved it',
  },
  change: {
    title: 'Change your password',
    help: 'This signs out your other devices.',
    old: 'Current password',
    action: 'Change the password',
    wrong: 'That is not your current password.',
    done: 'Your password is changed.',
  },
  signIn: {
    title: 'Sign in',
    help: 'Your account’s games will be on this device too.',
    other: 'Forgot your password?',
    noAccount: 'No account yet?',
  },
  recover: {
    title: 'Recover your account',
    help: 'Use the code that you got with your account. You get a new one, and your other devices are signed out.',
    other: 'Sign in with your password',
    code: 'Recovery code',
    action: 'Set the password',
  },
  link: {
    title: 'Another device',
    help: 'Open the link on your other device to be the same player there. It works once, within ten minutes. Keep it to yourself: whoever opens it can play as you.',
    make: 'Make a link',
    another: 'Make another link',
    label: 'Link for your other device',
  },
  arrival: {
    /** @param {string} name */
    question: (name) => `Continue as ${name}?`,
    help: 'Your games will be on this device too.',
    continue: 'Continue',
    /** @param {string} name */
    already: (name) => `You already play as ${name} here`,
    alreadyHelp: 'The link has not been used up. Open it on your other device.',
    dead: 'This link no longer works',
    deadHelp: 'A link works once, within ten minutes. Make a new one on your other device, under Me.',
  },
  replaces: {
    /** @param {string} name */
    account: (name) => `This device is now signed in as ${name}. Going on signs that account out here.`,
    /** @param {string} name */
    idle: (name) => `This device now plays as the guest ${name}, who has no games. It will forget that guest.`,
    /** @param {string} name */
    games: (name) => `This device now plays as the guest ${name}. That guest’s games don’t come along.`,
    elsewhere: 'They stay on the guest’s other devices.',
    lost: 'No other device has them: you can’t finish them, or open them as yours again.',
    keep: 'First give this guest an account',
  },
  devices: {
    title: 'Your devices',
    help: 'These can play as you. Sign out any that you don’t know, or no longer have.',
    current: 'This device',
    unknown: 'Unknown device',
    /** @param {string} when */
    used: (when) => `Last used ${when}`,
    question: 'Sign that device out?',
    /** @param {string} device */
    warning: (device) => `“${device}” can then no longer play as you.`,
    done: 'The device is signed out.',
  },
  exportTitle: 'Your games',
  exportHelp: 'Download them all in one file.',
  dataTitle: 'Your other data',
  dataHelp:
    'Your name, your devices, whom you follow and block, your ratings, chat, reports and results at puzzles, as JSON.',
  download: 'Download',
  leaveTitle: 'Leaving',
  leaveGuestHelp: 'A guest has no password: only your devices hold the key to your games.',
  leaveAccountHelp: 'Signing out keeps your account and your games.',
  signOut: {
    action: 'Sign out',
    title: 'Sign out?',
    guestHelp: 'You can only come back as this player with a link from another device.',
    accountHelp: 'You can come back with your username and password.',
  },
  lastDevice: {
    title: 'This is your only device',
    help: 'If you sign out, you lose this player and their games for good. With an account you can always come back.',
    account: 'Make an account',
    anyway: 'Sign out anyway',
  },
  remove: {
    action: 'Delete me',
    title: 'Delete this player?',
    help: 'You resign your running games, and your name is removed from every game. Your account, your lists of players, your chat and your puzzle results are erased. This can’t be undone.',
  },
};

/** @type {typeof en} */
const nl = {
  save: 'Bewaar',
  saved: 'Je naam is bewaard.',
  nameTitle: 'Naam',
  nameHelp: 'Anderen zien hem bij al je partijen, ook de oude.',
  strangerHelp: 'Een naam is genoeg om te spelen. Daarna kun je er een gebruikersnaam en wachtwoord bij nemen.',
  username: 'Gebruikersnaam',
  usernameHint: '3 tot 20 letters, cijfers, _ of -. Je kunt hem later niet wijzigen.',
  password: 'Wachtwoord',
  newPassword: 'Nieuw wachtwoord',
  passwordHint: 'Minstens 8 tekens.',
  show: 'Toon',
  account: {
    title: 'Account',
    guestHelp:
      'Je speelt als gast. Met een account kunnen vrienden je vinden, en meld je je overal aan. Je houdt je partijen.',
    create: 'Maak een account',
    signIn: 'Ik heb al een account',
    help: (username) => `Je bent aangemeld als @${username}. Vrienden vinden je met die gebruikersnaam.`,
    profile: 'Je profiel',
  },
  flags: {
    moderating: {
      title: 'Je bent moderator',
      help: 'Lees meldingen, zoek spelers op en maak uitnodigingen.',
      open: 'Moderatie',
    },
    mute: {
      title: 'Je bent gedempt',
      help: 'Een moderator heeft besloten dat je niet kunt chatten en geen toernooi kunt maken. Spelen kan wel.',
    },
    lock: {
      title: 'Je naam is vergrendeld',
      help: 'Een moderator heeft je naam gewist. Je kunt een andere kiezen zodra een moderator hem ontgrendelt.',
      guest: 'Tot dan kun je ook geen account maken.',
    },
  },
  code: {
    title: 'Je herstelcode',
    help: 'We hebben geen e-mailadres van je, dus alleen hiermee kom je weer binnen als je je wachtwoord vergeet. Bewaar hem goed: je ziet hem maar één keer.',
    copy: 'Kopieer de code',
    copied: 'De code is gekopieerd.',
    saved: 'Ik heb hem bewaard',
  },
  change: {
    title: 'Je wachtwoord wijzigen',
    help: 'Je andere apparaten worden dan afgemeld.',
    old: 'Huidig wachtwoord',
    action: 'Wijzig het wachtwoord',
    wrong: 'Dat is niet je huidige wachtwoord.',
    done: 'Je wachtwoord is gewijzigd.',
  },
  signIn: {
    title: 'Aanmelden',
    help: 'De partijen van je account staan dan ook op dit apparaat.',
    other: 'Wachtwoord vergeten?',
    noAccount: 'Nog geen account?',
  },
  recover: {
    title: 'Je account herstellen',
    help: 'Gebruik de code die je bij je account kreeg. Je krijgt een nieuwe, en je andere apparaten worden afgemeld.',
    other: 'Meld je aan met je wachtwoord',
    code: 'Herstelcode',
    action: 'Stel het wachtwoord in',
  },
  link: {
    title: 'Een ander apparaat',
    help: 'Open de link op je andere apparaat om daar dezelfde speler te zijn. Hij werkt één keer, binnen tien minuten. Houd hem voor jezelf: wie hem opent, kan als jou spelen.',
    make: 'Maak een link',
    another: 'Maak nog een link',
    label: 'Link voor je andere apparaat',
  },
  arrival: {
    question: (name) => `Verdergaan als ${name}?`,
    help: 'Je partijen staan dan ook op dit apparaat.',
    continue: 'Ga verder',
    already: (name) => `Je speelt hier al als ${name}`,
    alreadyHelp: 'De link is niet verbruikt. Open hem op je andere apparaat.',
    dead: 'Deze link werkt niet meer',
    deadHelp: 'Een link werkt één keer, binnen tien minuten. Maak een nieuwe op je andere apparaat, onder Ik.',
  },
  replaces: {
    account: (name) => `Dit apparaat is nu aangemeld als ${name}. Ga je verder, dan wordt dat account hier afgemeld.`,
    idle: (name) => `Dit apparaat speelt nu als de gast ${name}, die geen partijen heeft. Het vergeet die gast dan.`,
    games: (name) => `Dit apparaat speelt nu als de gast ${name}. De partijen van die gast gaan niet mee.`,
    elsewhere: 'Ze blijven op de andere apparaten van die gast.',
    lost: 'Geen ander apparaat heeft ze: je kunt ze niet uitspelen, of nog als de jouwe openen.',
    keep: 'Geef deze gast eerst een account',
  },
  devices: {
    title: 'Je apparaten',
    help: 'Deze kunnen als jou spelen. Meld af wat je niet kent, of niet meer hebt.',
    current: 'Dit apparaat',
    unknown: 'Onbekend apparaat',
    used: (when) => `Laatst gebruikt op ${when}`,
    question: 'Dat apparaat afmelden?',
    warning: (device) => `‘${device}’ kan dan niet meer als jou spelen.`,
    done: 'Het apparaat is afgemeld.',
  },
  exportTitle: 'Je partijen',
  exportHelp: 'Download ze allemaal in één bestand.',
  dataTitle: 'Je andere gegevens',
  dataHelp:
    'Je naam, je apparaten, wie je volgt en blokkeert, je ratings, chat, meldingen en resultaten bij puzzels, als JSON.',
  download: 'Download',
  leaveTitle: 'Weggaan',
  leaveGuestHelp: 'Een gast heeft geen wachtwoord: alleen je apparaten bewaren de sleutel tot je partijen.',
  leaveAccountHelp: 'Als je je afmeldt, blijven je account en je partijen bestaan.',
  signOut: {
    action: 'Meld af',
    title: 'Afmelden?',
    guestHelp: 'Je kunt alleen als deze speler terugkomen met een link van een ander apparaat.',
    accountHelp: 'Je kunt terugkomen met je gebruikersnaam en wachtwoord.',
  },
  lastDevice: {
    title: 'Dit is je enige apparaat',
    help: 'Als je je afmeldt, ben je deze speler en de partijen voorgoed kwijt. Met een account kun je altijd terugkomen.',
    account: 'Maak een account',
    anyway: 'Meld toch af',
  },
  remove: {
    action: 'Verwijder mij',
    title: 'Deze speler verwijderen?',
    help: 'Je geeft je lopende partijen op, en je naam verdwijnt uit elke partij. Je account, je lijsten van spelers, je chat en je puzzelresultaten worden gewist. Dit kan niet ongedaan worden gemaakt.',
  },
};

export const text = translated({ en, nl });
