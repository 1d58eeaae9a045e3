// Why a name, a sign-in or an invitation was refused. A page that can meet these imports this file.

import { addReasons } from '../app/reasons.js';

addReasons({
  en: {
    name_taken: () => 'that username is taken. Choose another.',
    bad_username: () => 'a username has 3 to 20 letters, digits, _ or -, and may not look like the computer’s name.',
    bad_password: () => 'a password has 8 to 128 characters.',
    has_account: () => 'you already have an account.',
    wrong_password: () => 'that password doesn’t go with that username.',
    wrong_recovery_code: () => 'that recovery code doesn’t go with that username. A code works only once.',
    dead_link: () => 'this link no longer works: it was used, or is too old. Make a new one on your other device.',
    no_such_player: () => 'that player doesn’t exist, or has left.',
    list_full: () => 'this list is full. Take someone off it first.',
    too_many_rooms: ({ most }) =>
      `you have ${most} rooms and invitations waiting. Cancel one first: they are on the home page.`,
    too_many_invitations: () => 'this player has yet to answer your earlier invitations.',
    closed: () => 'this server is for members. Sign in, or join with an invite.',
    invite_needed: () =>
      'this invite is unknown, used up or expired. Check the code, or ask for a new one. A tournament’s code is not an invite.',
    banned: () => 'a moderator has banned you from this server.',
    muted: () => 'a moderator has muted you, so you can’t chat or make a tournament.',
    name_locked: () => 'a moderator has locked your name.',
    account_needed: () => 'you need an account for this. You can make one under Me.',
    text_length: ({ most }) => `write 1 to ${most} characters.`,
    text_control: () => 'leave out line breaks, and hidden characters that control the text.',
  },
  nl: {
    name_length: ({ most }) => `een naam heeft 1 tot ${most} tekens, spaties eromheen niet meegeteld`,
    name_control: () => 'in een naam mogen geen stuurtekens staan, zoals een regeleinde of een tab',
    name_direction: () => 'in een naam mogen geen verborgen tekens staan die de leesrichting omkeren; typ hem opnieuw',
    name_invisible: () => 'een naam moet iets laten zien, en deze heeft alleen onzichtbare tekens',
    name_computer: () => 'deze naam lijkt op die van de computer; kies een andere',

    name_taken: () => 'die gebruikersnaam is al bezet. Kies een andere.',
    bad_username: () =>
      'een gebruikersnaam heeft 3 tot 20 letters, cijfers, _ of -, en mag niet op de naam van de computer lijken.',
    bad_password: () => 'een wachtwoord heeft 8 tot 128 tekens.',
    has_account: () => 'je hebt al een account.',
    wrong_password: () => 'dat wachtwoord hoort niet bij die gebruikersnaam.',
    wrong_recovery_code: () => 'die herstelcode hoort niet bij die gebruikersnaam. Een code werkt maar één keer.',
    dead_link: () => 'deze link werkt niet meer: hij is gebruikt of te oud. Maak een nieuwe op je andere apparaat.',
    no_such_player: () => 'die speler bestaat niet, of is vertrokken.',
    list_full: () => 'deze lijst is vol. Haal er eerst iemand af.',
    too_many_rooms: ({ most }) =>
      `er wachten al ${most} tafels en uitnodigingen van je. Trek er eerst een in: ze staan op de startpagina.`,
    too_many_invitations: () => 'deze speler moet je eerdere uitnodigingen nog beantwoorden.',
    closed: () => 'deze server is voor leden. Meld je aan, of doe mee met een uitnodiging.',
    invite_needed: () =>
      'deze uitnodiging is onbekend, opgebruikt of verlopen. Kijk de code na, of vraag een nieuwe. Een toernooicode is geen uitnodiging.',
    banned: () => 'een moderator heeft je van deze server verbannen.',
    muted: () => 'een moderator heeft je gedempt: je kunt niet chatten en geen toernooi maken.',
    name_locked: () => 'een moderator heeft je naam vergrendeld.',
    account_needed: () => 'hiervoor heb je een account nodig. Dat maak je onder Ik.',
    text_length: ({ most }) => `schrijf 1 tot ${most} tekens.`,
    text_control: () => 'laat regeleinden en verborgen stuurtekens weg.',
  },
});
