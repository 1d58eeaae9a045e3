// Why a record was refused. English needs words only where the server's are about its API, or the page refuses.

/** @import {Reasons, Values} from '../app/reasons.js' */
import { Refusal } from '../app/api.js';
import { lookUp, translated } from '../app/language.js';
import { explain } from '../app/notices.js';
import { text as common } from '../app/reasons.js';
import { variantName } from '../variants/variants.js';

/** @param {unknown} id */
const name = (id) => variantName(String(id));

/** @type {Record<string, string>} */
const SIDES = { attackers: 'de aanvallers', defenders: 'de verdedigers', white: 'wit', black: 'zwart' };

/** @type {Record<string, string>} */
const RULES = {
  size: 'het bord heeft een andere grootte dan bij',
  weak_king: 'hier slaan twee soldaten de koning overal, en dat kan niet in ons',
  king_capture: 'hier wordt de koning anders geslagen dan in ons',
  escape: 'hier ontsnapt de koning anders dan in ons',
  squares: 'hier werken de troon of de hoeken anders dan in ons',
  play: 'hier gaat zetten, slaan of winnen anders dan in ons',
};

const en = {
  /** @param {Values} values */
  place: ({ nth_game }) => [nth_game && `game ${nth_game}`],
  reasons: /** @type {Reasons} */ ({
    file_unreadable: () => 'this can’t be read as a file; if it is a folder, drop the files that are in it',
    file_changed: () => 'this file has changed since you chose it; choose or drop it again',
    file_too_large: ({ most }) =>
      `one import takes at most ${most} MiB; cut the text between two games, and import each part`,
    too_many_files: ({ most }) => `take at most ${most} files at a time`,
  }),
};

/** @type {typeof en} */
const nl = {
  place: ({ nth_game, line, text, move, by }) => [
    nth_game && `partij ${nth_game}`,
    text && `regel ${line}, \`${text}\``,
    move && `zet ${move}, van ${SIDES[String(by)]}`,
  ],
  reasons: {
    file_unreadable: () => 'dit is niet als bestand te lezen; is het een map, sleep dan de bestanden die erin zitten',
    file_changed: () => 'dit bestand is veranderd sinds je het koos; kies of sleep het opnieuw',
    file_too_large: ({ most }) =>
      `er kan hooguit ${most} MiB tegelijk; knip de tekst tussen twee partijen, en importeer elk deel`,
    too_many_files: ({ most }) => `neem hooguit ${most} bestanden tegelijk`,
    not_text: () =>
      'dit is geen platte tekst, maar misschien Word, Excel, RTF of PDF; sla het op als UTF-8, of plak de zetten',
    not_our_json: ({ line }) =>
      `regel ${line} is geen partij zoals onze export die in JSON schrijft; exporteer de partijen opnieuw`,
    no_moves: () => 'er staan geen zetten in; schrijf ze als 1. d1-d3 f4-f3, buiten zinnen en haakjes',
    too_many_games: ({ most }) =>
      `er kunnen hooguit ${most} partijen tegelijk; knip de tekst voor partij ${Number(most) + 1}, en importeer elk deel`,
    too_many_lines: ({ most }) =>
      `er kunnen hooguit ${most} regels tegelijk; knip de tekst tussen twee partijen, en importeer elk deel`,
    game_not_named: () => 'de notatie zegt niet welk spel het is; kies het spel',
    two_games_named: ({ game, other }) =>
      `de notatie noemt zowel ${name(game)} als ${name(other)}; laat alleen het gespeelde spel staan`,
    not_the_chosen_game: ({ game, chosen }) =>
      `volgens de notatie is het ${name(game)}, maar je koos ${name(chosen)}; kies niets, of verbeter de notatie`,
    other_game: (values) =>
      `\`${values.name}\` lijkt andere regels te noemen dan de onze; is het ons spel, schrijf dan alleen de naam`,
    other_rules: ({ game, rule }) =>
      `de regels van de notatie zijn niet de onze: ${RULES[String(rule)]} ${name(game)}; zet die naam in plaats van de rules-tag om de zetten toch te proberen`,
    other_size: ({ size, game, ours }) =>
      `de notatie is van een bord van ${size}x${size}, maar ${name(game)} speel je op ${ours}x${ours}; kijk na welk spel het is`,
    options_not_json: ({ options }) =>
      `de opties \`${options}\` zijn geen JSON-object; schrijf ze als {"naam": waarde}`,
    bad_options: () =>
      'de opties in de notatie bestaan niet in dit spel, of hebben een verkeerde waarde; verbeter ze, of haal ze weg',
    bad_start: () => 'de beginstelling in de notatie kan niet in dit spel; kijk de grootte, de stukken en de beurt na',
    half_a_move: () =>
      'dit is een halve zet, of een tikfout; een zet noemt twee velden, zoals d1-d3, en een opmerking hoort tussen {accolades}',
    moves_among_words: () =>
      'deze zetten staan tussen woorden, dus misschien zijn ze niet gespeeld; zet de woorden tussen {accolades} als dat wel zo is, en anders de hele regel',
    unclosed_bracket: () => 'dit haakje gaat nooit dicht, en zou de rest verbergen; sluit het',
    wrong_number: ({ number, due }) =>
      `het nummer is ${number} waar ${due} hoort; voeg de ontbrekende zetten toe, of verbeter de nummers`,
    white_first: () =>
      'hier zetten de verdedigers, maar de aanvallers beginnen; staan de kolommen andersom, zet dan die van de aanvallers vooraan, en begonnen de verdedigers, voeg dan de regel Options: {"first_side": "white"} toe',
    starts_again: () =>
      'hier lijkt een andere partij te beginnen; begin elke partij op een nieuwe regel, en nummer de zetten vanaf 1',
    unclear_heading: () =>
      'de zetten onder deze regel zijn misschien een andere partij of een variant; schrijf hier Partij 2 als het een andere partij is, zet ze tussen {accolades} als ze niet gespeeld zijn, en haal anders deze regel weg',
    between_games: () =>
      'dit kan bij de partij erboven horen of bij die eronder; zet een regel als Partij 2 waar de volgende partij begint',
    wrong_side: () =>
      'dit noemt de verkeerde kant: hier zijn de aanvallers zwart en de verdedigers wit; is dat in de notatie andersom, schrijf dan alleen Aanvallers en Verdedigers, ook in de uitslag',
    moves_after_end: () => 'de partij is al afgelopen; haal de zetten na het einde weg, of kijk na welk spel het is',
    too_many_moves: () => 'een partij heeft hooguit 1000 zetten',
    not_a_king: ({ square }) => `K staat voor de koning, maar het stuk op ${square} is een soldaat`,
    not_captured: ({ square, game }) => `volgens de regels van ${name(game)} slaat deze zet ${square} niet`,
    wrong_count: ({ count }) => `de x klopt niet, want deze zet slaat ${count ? `er ${count}` : 'niets'}`,
    two_results: ({ one, other }) =>
      `de notatie geeft twee uitslagen, \`${one}\` en \`${other}\`; laat de juiste staan (1-0 betekent dat wit won)`,
    unclear_result: ({ result }) =>
      `de zetten beslissen de partij niet, en \`${result}\` zegt niet wie won; schrijf Wit wint, Zwart wint of Remise, of haal het weg`,
    result_among_words: ({ result }) =>
      `\`${result}\` kan de uitslag zijn, of het einde van de zin erboven; zet er een lege regel voor als het de uitslag is, en maak er anders één regel van`,
    repetition_judged_otherwise: () =>
      'de partij eindigt met een herhaling, die onze regels anders beoordelen dan de uitslag in de notatie; verbeter de uitslag, of de optie repetition',
  },
};

const text = translated({ en, nl });

/** A refusal of the page's own. @param {string} reason @param {Values} [values] */
export const refusal = (reason, values) => new Refusal('bad_record', '', { reason, values });

/** @param {unknown} error */
export function explainRecord(error) {
  if (!(error instanceof Refusal)) return explain(error);
  const words = lookUp(text.reasons, error.reason) ?? lookUp(common.reasons, error.reason);
  if (!words) return explain(error);
  const place = text.place(error.values).filter(Boolean).join(', ');
  return explain(new Refusal('', [place, words(error.values)].filter(Boolean).join(': ')));
}
