// Turns the protocol's values into words.

/** @import {Control, ListedGame, Move, Outcome, Preset, Setup, Side} from '../app/protocol.js' */
import { language, lookUp } from '../app/language.js';
import { other } from '../app/protocol.js';
import { familyOf, parseMove } from '../board/position.js';
import { text } from './text.js';
import { changedOptions, presetOf, presetsOf, startWith } from './variants.js';

/** @param {string} variant @param {Side} side */
export const sideName = (variant, side) => text.sides[familyOf(variant)][side];

/** @param {string} variant @param {Side} side */
export const turnWords = (variant, side) => text.toMove[familyOf(variant)][side];

/**
 * A side as the subject of a sentence, and whether that is plural.
 * @param {string} variant
 * @param {Side} side
 * @returns {[string, boolean]}
 */
export const subjectWords = (variant, side) => [text.subjects[familyOf(variant)][side], familyOf(variant) === 'tafl'];

const DAY = 86400;

/** In the largest unit that gives a whole number, but "6.5 days" and not "156 hours". @param {number} seconds */
export function duration(seconds) {
  const fits = (/** @type {number} */ size) =>
    seconds % size === 0 || (size === DAY && seconds > 2 * DAY && seconds % (DAY / 2) === 0);
  const [unit, size] = Object.entries({ day: DAY, hour: 3600, minute: 60 }).find(([, s]) => fits(s)) ?? ['second', 1];
  return new Intl.NumberFormat(language.value, {
    style: 'unit',
    unit,
    unitDisplay: size > 60 ? 'long' : 'short',
  }).format(seconds / size);
}

/** @param {Control | null} control */
export function controlWords(control) {
  if (!control) return text.clock.none;
  if ('per_move_s' in control) return text.clock.perMove(duration(control.per_move_s));
  if ('bank_s' in control) return [control.bank_s, control.increment_s].filter(Boolean).map(duration).join(' + ');
  return duration(control.initial_s) + (control.increment_s ? ` + ${control.increment_s} s` : '');
}

/** @param {string} variant @param {Outcome} outcome @param {Side | null} you */
export function outcomeWords(variant, { winner, reason }, you = null) {
  if (!winner) {
    const title = reason in text.undecided ? text.result.none : text.result.draw;
    return { title, why: lookUp(text.undecided, reason) ?? lookUp(text.drawn, reason) ?? reason };
  }
  const family = familyOf(variant);
  const personal = winner === you ? text.result.won : text.result.lost;
  return {
    title: you ? personal : text.wins[family][winner],
    why: lookUp(text.decided, reason)?.(...subjectWords(variant, other(winner))) ?? reason,
  };
}

/**
 * A record's draw and a record without a result have one outcome, so only the game's `result` tells them apart.
 * @param {Pick<ListedGame, 'variant' | 'result'>} game
 * @param {Outcome} outcome
 * @param {Side | null} you
 */
export const endingWords = ({ variant, result }, outcome, you) =>
  outcome.reason === 'recorded' && result === 'draw'
    ? { title: text.result.draw, why: text.drawn.recorded }
    : outcomeWords(variant, outcome, you);

/** @param {string} piece */
export const pieceName = (piece) => lookUp(text.pieces, piece) ?? piece;

/** @param {Move} played */
export function moveWords({ move, captured }) {
  const { from, to, shift, pawn } = parseMove(move);
  return [
    text.spoken.step(from, to),
    shift && text.spoken.shift(shift),
    pawn && text.spoken.place(pieceName(pawn.colour), pawn.square),
    captured.length > 0 && text.spoken.capture(captured.join(', ')),
  ]
    .filter(Boolean)
    .join(', ');
}

/** @param {string} name */
export const optionName = (name) => lookUp(text.options, name) ?? name;

/** @param {Setup['options'][string]} value */
export function optionValue(value) {
  if (Array.isArray(value)) return value.join(', ') || text.values.none;
  return lookUp(text.values, String(value)) ?? String(value);
}

/** @param {Preset} preset */
export const presetName = ({ id, name }) => lookUp(text.presets, id) ?? name;

/** Which of its presets a game is played with, if it has more than one. @param {Setup} setup */
export function presetWords(setup) {
  const preset = presetOf(setup);
  return presetsOf(setup.variant).length > 1 ? [preset ? presetName(preset) : text.ownRules] : [];
}

/** A preset's name, or else what sets these rules apart. @param {Setup} setup */
export function setupWords(setup) {
  if (presetOf(setup)) return presetWords(setup);
  const options = changedOptions(setup).map(([name, value]) => `${optionName(name)}: ${optionValue(value)}`);
  const isUsual = presetsOf(setup.variant).some(({ start }) => startWith(start, setup.options) === setup.start);
  return isUsual ? options : [text.ownStart, ...options];
}

/** @param {{rated: boolean, match?: boolean}} terms */
export const contestWords = ({ rated, match }) => [...(rated ? [text.rated] : []), ...(match ? [text.match] : [])];

/** @param {string} time */
export const dateWords = (time) => new Date(time).toLocaleDateString(language.value, { dateStyle: 'medium' });

/** A day has no time zone, so it is shown as written. @param {string} day */
export const dayWords = (day) => dateWords(`${day}T12:00`);

/** When a game was played. @param {{date: string | null, started_at: string}} game */
export const playedWords = ({ date, started_at }) => (date ? dayWords(date) : dateWords(started_at));
