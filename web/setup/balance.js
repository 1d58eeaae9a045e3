// Who is favoured by a setup, as far as the computer's games against itself tell.

/** @import {Options, Setup, Side} from '../app/protocol.js' */
/** @import {Choice} from '../variants/variants.js' */
import { lookUp } from '../app/language.js';
import { addStyles } from '../app/styles.js';
import { classes } from '../ui/controls.js';
import { differences, presetOf, presetsOf, startWith } from '../variants/variants.js';
import { subjectWords } from '../variants/words.js';
import { h } from '../vendor/preact.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./balance.css'));

/** @typedef {{favours?: Side, lopsided?: boolean}} Balance */

/** @type {Balance} */
const EVEN = {};
/** @param {Side} side @returns {Balance} */
const somewhat = (side) => ({ favours: side });
/** @param {Side} side @returns {Balance} */
const heavily = (side) => ({ favours: side, lopsided: true });

/** @param {number} whiteScore */
function balanceOf(whiteScore) {
  const side = whiteScore > 0.5 ? 'white' : 'black';
  if (whiteScore < 0.25 || whiteScore > 0.75) return heavily(side);
  return whiteScore < 0.4 || whiteScore > 0.6 ? somewhat(side) : EVEN;
}

/**
 * What docs/computer.md finds for a game's defaults with other options.
 * @type {Record<string, [Options, Balance][]>}
 */
const VARIATIONS = {
  encircle: [
    [{ size: 5 }, heavily('white')],
    [{ size: 6 }, EVEN],
    [{ size: 8 }, EVEN],
    [{ size: 9 }, EVEN],
  ],
  koningsbord: [
    [{ lines: [] }, heavily('white')],
    [{ lines: [4, 7] }, heavily('white')],
    [{ king_capture: 'surround' }, heavily('white')],
    [{ hostile_edge: false }, heavily('black')],
    [{ hostile_edge: false, king_capture: 'surround' }, somewhat('black')],
  ],
};

/** All the setups of a game that have been measured. @param {string} variant */
function measured(variant) {
  const presets = presetsOf(variant);
  const classic = presets.find(({ id }) => id === 'classic');
  return [
    ...presets.map(({ options, start, white_score }) => ({ options, start, ...balanceOf(white_score) })),
    ...(lookUp(VARIATIONS, variant) ?? []).map(([changes, balance]) => ({
      options: { ...classic?.options, ...changes },
      start: classic && startWith(classic.start, changes),
      ...balance,
    })),
  ];
}

/** @param {Setup} setup @returns {{words: string, warns?: boolean}} */
function verdict({ variant, options, start }) {
  const sameStart = measured(variant).filter((row) => row.start === start);
  /** @param {{options: Options}} row */
  const distance = (row) => differences(options, row.options).length;
  const least = Math.min(...sameStart.map(distance));
  const nearest = sameStart.filter((row) => distance(row) === least);
  const { favours, lopsided } = nearest[0] ?? EVEN;

  if (least === 0) {
    if (!favours) return { words: text.balance.even };
    const say = lopsided ? text.balance.lopsided : text.balance.favoured;
    return { words: say(...subjectWords(variant, favours)), warns: lopsided };
  }
  // Any option may upset an even game, but few mend a lopsided one.
  if (favours && nearest.every((row) => row.lopsided && row.favours === favours))
    return { words: text.balance.likelyLopsided(...subjectWords(variant, favours)), warns: true };
  return { words: text.balance.unknown };
}

/** Whether it is a preset that favours a side. @param {Choice} setup */
export const isUneven = (setup) => Boolean(balanceOf(presetOf(setup)?.white_score ?? 0.5).favours);

/** One line on who is favoured. @param {Setup} setup @param {{role?: 'status'}} [attributes] */
export function balanceLine(setup, attributes) {
  const { words, warns } = verdict(setup);
  return h('p', { class: classes('balance', warns && 'lopsided'), ...attributes }, words);
}
