import { counted, translated } from '../app/language.js';

const en = {
  title: 'Moderation',
  outsider: { title: 'For moderators', help: 'Whoever runs this server decides who moderates it.' },
  parts: { reports: 'Reports', players: 'Players', invites: 'Invites', record: 'Record' },
  flags: { moderator: 'moderator', banned: 'banned', muted: 'muted', name_locked: 'name locked' },
  deleted: 'deleted',
  reports: {
    open: { title: 'Open reports', none: 'No report is waiting.', other: 'Closed reports' },
    closed: { title: 'Closed reports', none: 'No report has been closed yet.', other: 'Open reports' },
    /** @param {string} name */
    by: (name) => `Reported by ${name}`,
    /** @param {string} name */
    formerly: (name) => `Then called ${name}`,
    chat: 'The game’s chat',
    sides: { white: 'White', black: 'Black' },
    game: 'See the game',
    close: 'Close the report',
    note: 'Note for the record (optional)',
    done: 'The report is closed.',
  },
  members: {
    search: 'Search by name, username or id',
    none: 'No name or username begins like that.',
    /** @param {number} count */
    count: (count) => `${counted(count, 'player', 'players')} shown`,
    /** @param {string} date */
    since: (date) => `Since ${date}`,
  },
  act: {
    open: 'Moderate',
    title: 'Moderate a player',
    what: 'What do you want to do?',
    why: 'Reason, for the record',
    earlier: 'Earlier',
    /** @param {string} name @param {string} username */
    code: (name, username) =>
      `Give this to ${name} alone: it is shown only once. With it and the username ${username}, they set a new password under Sign in, “Forgot your password?”.`,
    newUsername: 'New username',
    /** @param {string} name */
    username: (name) => `Tell ${name} to sign in with this from now on. The password stays.`,
    copy: 'Copy',
    copied: 'Copied.',
  },
  acts: {
    mute: {
      label: 'Mute',
      help: 'They can still play, but can’t chat or make a tournament. They can change their name, unless you reset it too.',
    },
    unmute: { label: 'Unmute', help: 'They can chat and make tournaments again.' },
    reset_name: {
      label: 'Reset the name',
      help: 'Their name is erased everywhere, and they can’t choose another until you unlock it.',
    },
    unlock_name: { label: 'Unlock the name', help: 'They can choose a name again.' },
    reset_username: {
      label: 'Reset the username',
      help: 'They get a neutral username to sign in with. This can’t be undone.',
    },
    new_recovery_code: {
      label: 'New recovery code',
      help: 'For someone who lost their password and their code. Whoever has the new code can take the account, so be sure who is asking.',
    },
    ban: {
      label: 'Ban',
      help: 'They are shut out at once, resign their games, withdraw from tournaments and leave the leaderboards. On a closed server, also revoke any invite that they know.',
    },
    unban: { label: 'Lift the ban', help: 'They can come back. The games that they resigned stay lost.' },
  },
  recorded: {
    mute: 'muted',
    unmute: 'unmuted',
    reset_name: 'name reset and locked',
    unlock_name: 'name unlocked',
    reset_username: 'username reset',
    new_recovery_code: 'new recovery code',
    ban: 'banned',
    unban: 'ban lifted',
    grant: 'made a moderator',
    revoke: 'no longer a moderator',
    close_report: 'report closed',
    invite: 'invite made',
    revoke_invite: 'invite revoked',
  },
  record: {
    none: 'Nothing has been done yet.',
    operator: 'the operator',
    /** @param {string} name */
    by: (name) => `By ${name}`,
  },
  invites: {
    help: 'A closed server takes newcomers only with an invite. An open one needs none.',
    uses: 'Number of people',
    days: 'Days valid',
    why: 'Who it is for (optional)',
    create: 'Make an invite',
    none: 'No invite is valid now.',
    /** @param {number} uses @param {string} until */
    left: (uses, until) => `${counted(uses, 'use', 'uses')} left, until ${until}`,
    show: 'Show',
    join: 'Scan to join',
    qr: 'QR code of the invite’s link',
    /** @param {string} host */
    orType: (host) => `Or go to ${host} and enter`,
    link: 'The invite’s link',
    revoke: 'Revoke',
    question: 'Revoke this invite?',
    /** @param {string} code */
    warning: (code) => `Nobody else gets in with ${code}. Those who used it stay.`,
  },
};

/** @type {typeof en} */
const nl = {
  title: 'Moderatie',
  outsider: { title: 'Voor moderators', help: 'De beheerder van deze server bepaalt wie er modereert.' },
  parts: { reports: 'Meldingen', players: 'Spelers', invites: 'Uitnodigen', record: 'Logboek' },
  flags: { moderator: 'moderator', banned: 'verbannen', muted: 'gedempt', name_locked: 'naam vergrendeld' },
  deleted: 'verwijderd',
  reports: {
    open: { title: 'Open meldingen', none: 'Er wacht geen melding.', other: 'Gesloten meldingen' },
    closed: { title: 'Gesloten meldingen', none: 'Er is nog geen melding gesloten.', other: 'Open meldingen' },
    by: (name) => `Gemeld door ${name}`,
    formerly: (name) => `Heette toen ${name}`,
    chat: 'De chat van de partij',
    sides: { white: 'Wit', black: 'Zwart' },
    game: 'Bekijk de partij',
    close: 'Sluit de melding',
    note: 'Notitie voor het logboek (mag leeg)',
    done: 'De melding is gesloten.',
  },
  members: {
    search: 'Zoek op naam, gebruikersnaam of id',
    none: 'Geen naam of gebruikersnaam begint zo.',
    count: (count) => `${counted(count, 'speler', 'spelers')} getoond`,
    since: (date) => `Sinds ${date}`,
  },
  act: {
    open: 'Modereer',
    title: 'Een speler modereren',
    what: 'Wat wil je doen?',
    why: 'Reden, voor het logboek',
    earlier: 'Eerder',
    code: (name, username) =>
      `Geef dit alleen aan ${name}: je ziet het maar één keer. Met deze code en de gebruikersnaam ${username} stelt de speler een nieuw wachtwoord in, bij Aanmelden, ‘Wachtwoord vergeten?’.`,
    newUsername: 'Nieuwe gebruikersnaam',
    username: (name) => `Vertel ${name} dat aanmelden voortaan hiermee gaat. Het wachtwoord blijft.`,
    copy: 'Kopieer',
    copied: 'Gekopieerd.',
  },
  acts: {
    mute: {
      label: 'Demp',
      help: 'De speler kan nog spelen, maar niet chatten en geen toernooi maken. De naam veranderen kan nog, tenzij je die ook wist.',
    },
    unmute: { label: 'Hef het dempen op', help: 'De speler kan weer chatten en toernooien maken.' },
    reset_name: {
      label: 'Wis de naam',
      help: 'De naam verdwijnt overal, en de speler kan geen andere kiezen tot je hem ontgrendelt.',
    },
    unlock_name: { label: 'Ontgrendel de naam', help: 'De speler kan weer een naam kiezen.' },
    reset_username: {
      label: 'Vervang de gebruikersnaam',
      help: 'De speler krijgt een neutrale gebruikersnaam om zich mee aan te melden. Dit kan niet ongedaan worden gemaakt.',
    },
    new_recovery_code: {
      label: 'Nieuwe herstelcode',
      help: 'Voor wie wachtwoord en code kwijt is. Wie de nieuwe code heeft, kan het account overnemen: weet dus zeker wie erom vraagt.',
    },
    ban: {
      label: 'Verban',
      help: 'De speler staat meteen buiten, geeft alle partijen op, stopt in toernooien en verdwijnt van de ranglijsten. Trek op een gesloten server ook de uitnodigingen in die de speler kent.',
    },
    unban: { label: 'Hef de verbanning op', help: 'De speler kan terugkomen. Opgegeven partijen blijven verloren.' },
  },
  recorded: {
    mute: 'gedempt',
    unmute: 'niet meer gedempt',
    reset_name: 'naam gewist en vergrendeld',
    unlock_name: 'naam ontgrendeld',
    reset_username: 'gebruikersnaam vervangen',
    new_recovery_code: 'nieuwe herstelcode',
    ban: 'verbannen',
    unban: 'verbanning opgeheven',
    grant: 'moderator gemaakt',
    revoke: 'geen moderator meer',
    close_report: 'melding gesloten',
    invite: 'uitnodiging gemaakt',
    revoke_invite: 'uitnodiging ingetrokken',
  },
  record: { none: 'Er is nog niets gedaan.', operator: 'de beheerder', by: (name) => `Door ${name}` },
  invites: {
    help: 'Een gesloten server laat nieuwkomers alleen toe met een uitnodiging. Een open server vraagt er geen.',
    uses: 'Aantal mensen',
    days: 'Dagen geldig',
    why: 'Voor wie (mag leeg)',
    create: 'Maak een uitnodiging',
    none: 'Er is nu geen uitnodiging geldig.',
    left: (uses, until) => `Nog ${uses} keer te gebruiken, tot ${until}`,
    show: 'Toon',
    join: 'Scan en doe mee',
    qr: 'QR-code van de link van de uitnodiging',
    orType: (host) => `Of ga naar ${host} en vul in`,
    link: 'De link van de uitnodiging',
    revoke: 'Trek in',
    question: 'Deze uitnodiging intrekken?',
    warning: (code) => `Met ${code} komt er niemand meer bij. Wie hem al gebruikte, blijft.`,
  },
};

export const text = translated({ en, nl });
