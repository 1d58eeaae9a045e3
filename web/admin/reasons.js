// Why a report or a moderator's act was refused.

import { addReasons } from '../app/reasons.js';
import '../players/reasons.js';

addReasons({
  en: {
    not_a_moderator: () => 'this is for moderators.',
    not_their_game: () => 'this player had no seat in that game.',
    no_such_report: () => 'this report no longer exists.',
    no_such_invite: () => 'this invite no longer exists.',
  },
  nl: {
    not_a_moderator: () => 'dit is voor moderators.',
    is_a_moderator: () => 'alleen de beheerder van de server kan dit met een moderator doen.',
    is_the_computer: () => 'de computer kun je niet melden of modereren.',
    is_a_guest: () => 'deze speler is een gast, en heeft geen gebruikersnaam of herstelcode.',
    own_report: () => 'je kunt jezelf niet melden.',
    not_their_game: () => 'deze speler deed niet mee aan die partij.',
    too_many_reports: ({ most }) => `er staan nog ${most} meldingen van je open. Wacht tot een moderator ze leest.`,
    no_such_report: () => 'deze melding bestaat niet meer.',
    no_such_invite: () => 'deze uitnodiging bestaat niet meer.',
    bad_invite: ({ most_uses, most_days }) =>
      `een uitnodiging is voor 1 tot ${most_uses} mensen, en geldt 1 tot ${most_days} dagen.`,
  },
});
