// Why a tournament said no.

import { addReasons } from '../app/reasons.js';

addReasons({
  en: {
    no_such_tournament: () => 'no tournament has this code. Check it, and try again.',
    bad_start: () => 'choose a start that lies within the coming year.',
  },
  nl: {
    no_such_tournament: () => 'er is geen toernooi met deze code. Kijk hem na en probeer het opnieuw.',
    no_such_pairing: () => 'deze ontmoeting hoort niet bij dit toernooi.',
    not_entered: () => 'deze speler doet niet mee aan het toernooi.',
    not_the_organiser: () => 'alleen de organisator of een moderator kan dit doen.',
    removed: () => 'de organisator heeft je uit dit toernooi gehaald.',
    tournament_over: () => 'dit toernooi is afgelopen.',
    tournament_started: () => 'dit toernooi is al begonnen.',
    too_late_to_enter: () => 'het is te laat om nog mee te doen.',
    tournament_full: ({ most }) => `dit toernooi zit vol, met ${most} spelers.`,
    too_few_players: () => 'een toernooi heeft twee spelers nodig om te beginnen.',
    too_many_tournaments: ({ most }) =>
      `je hebt al ${most} toernooien die niet zijn afgelopen. Gelast er eerst een af.`,
    bad_points: ({ most }) => `geef hele of halve punten, samen hoogstens ${most}.`,
    out_of_range: ({ least, most }) => `geef een heel getal van ${least} tot ${most}.`,
    rounds_of_round_robin: () => 'bij iedereen tegen iedereen volgt het aantal rondes uit het aantal spelers.',
    bad_start: () => 'kies een begin dat in het komende jaar ligt.',
  },
});
