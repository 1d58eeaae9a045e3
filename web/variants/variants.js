/** @import {Options, Preset, Setup, Variant} from '../app/protocol.js' */
import { get, Refusal } from '../app/api.js';
import { lookUp } from '../app/language.js';
import { formatPosition, squareAt } from '../board/position.js';
import { signal } from '../vendor/preact.js';
import { text } from './text.js';

const known = signal(/** @type {Variant[]} */ ([]));

/** @param {string} id */
const knownVariant = (id) => known.value.find((variant) => variant.id === id);

/** A page and a notice may ask at once. @type {Promise<{items: Variant[]}> | null} */
let asked = null;

/** The server's games, in its order. */
export async function loadVariants() {
  if (known.value.length) return known.value;
  asked ??= get('/variants').finally(() => (asked = null));
  return (known.value = (await asked).items);
}

/** @param {string} id */
export async function findVariant(id) {
  const variant = (await loadVariants()).find((candidate) => candidate.id === id);
  if (!variant) throw new Refusal('not_found', '');
  return variant;
}

/** @param {string} id */
export const variantName = (id) => lookUp(text.variants, id)?.name ?? knownVariant(id)?.name ?? id;

/** The choices of a menu of games. @param {Variant[]} variants @returns {[string, string][]} */
export const variantChoices = (variants) => variants.map(({ id }) => [id, variantName(id)]);

/** @param {string} variant */
export const presetsOf = (variant) => knownVariant(variant)?.presets ?? [];

/** @param {string} variant @param {Pick<Preset, 'options' | 'start'>} preset @returns {Setup} */
export const presetSetup = (variant, { options, start }) => ({ variant, options, start });

/** What someone plays who makes no choices. @param {Variant} variant */
export const recommendedSetup = (variant) => presetSetup(variant.id, variant.presets[0] ?? variant);

/** The options that are not as in `others`. @param {Options} options @param {Options} others */
export const differences = (options, others) =>
  Object.entries(options).filter(([name, value]) => String(value) !== String(others[name]));

/** @typedef {Omit<Setup, 'start'> & {start?: string}} Choice without a start, it has the usual one for its options */

/** The options that differ from the API's defaults. @param {Choice} setup */
export const changedOptions = ({ variant, options }) => differences(options, knownVariant(variant)?.options ?? {});

/** Encircle's start: two kings that face each other from the middle of the edges. @param {number} size */
function facingKings(size) {
  const [middle, last] = [Math.floor(size / 2), size - 1];
  const pieces = new Map([
    [squareAt(middle, 0), 'K'],
    [squareAt(last - middle, last), 'k'],
  ]);
  return formatPosition({ size, pieces, turn: 'white' });
}

/** What these options make of a preset's start. @param {string} start @param {Options} options */
export function startWith(start, { size, first_side }) {
  if (size) return facingKings(Number(size));
  return first_side ? start.slice(0, -1) + String(first_side).charAt(0) : start;
}

/** @param {Choice} setup */
export function presetOf({ variant, options, start = knownVariant(variant)?.start }) {
  return presetsOf(variant).find((preset) => preset.start === start && !differences(options, preset.options).length);
}
