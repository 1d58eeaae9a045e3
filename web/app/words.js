// Turns the protocol's values into words.

/** @import {Control, Move, Outcome, Player, Setup, Side} from '../protocol.js' */
import { familyOf, parseMove } from '../board/position.js';
import { other } from '../protocol.js';
import { language, lookUp, text } from './language.js';
import { changedOptions } from './variants.js';

/** @param {Player} player */
export function playerName(player) {
  if (player.computer) return text.computerLevel(player.computer);
  return player.name || text.anonymous;
}

/** A name for use inside a sentence, fenced so that its direction can't reorder the words around it. @param {Player} player */
export const inlineName = (player) => `\u2068${playerName(player).replace(/[\u2066-\u2069]/g, '')}\u2069`;

/** @param {string} variant @param {Side} side */
export const sideName = (variant, side) => text.sides[familyOf(variant)][side];

/** @param {string} variant @param {Side} side */
export const turnWords = (variant, side) => text.toMove[familyOf(variant)][side];

/** @param {number} seconds */
export function duration(seconds) {
  const [unit, size] = Object.entries({ day: 86400, hour: 3600, minute: 60 }).find(([, s]) => seconds % s === 0) ?? ['second', 1];
  return new Intl.NumberFormat(language, { style: 'unit', unit, unitDisplay: size > 60 ? 'long' : 'short' }).format(seconds / size);
}

/** @param {Control | null} control */
export function controlWords(control) {
  if (!control) return text.clock.none;
  if ('per_move_s' in control) return text.clock.perMove(duration(control.per_move_s));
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
    why: lookUp(text.decided, reason)?.(text.subjects[family][other(winner)], family === 'tafl') ?? reason,
  };
}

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
  ].filter(Boolean).join(', ');
}

/** @param {string} name */
export const optionName = (name) => lookUp(text.options, name) ?? name;

/** @param {Setup['options'][string]} value */
export function optionValue(value) {
  if (Array.isArray(value)) return value.join(', ') || text.values.none;
  return lookUp(text.values, String(value)) ?? String(value);
}

/** @param {Setup} setup */
export const optionWords = (setup) =>
  changedOptions(setup).map(([name, value]) => `${optionName(name)}: ${optionValue(value)}`);

/** @param {string} time */
export const dateWords = (time) => new Date(time).toLocaleDateString(language, { dateStyle: 'medium' });
