/** @import {Setup, Variant} from '../protocol.js' */
import { get, Refusal } from './api.js';
import { lookUp, text } from './language.js';

/** @type {Variant[]} */
let known = [];

/** The server's games, in its order. */
export async function loadVariants() {
  if (!known.length) known = /** @type {{items: Variant[]}} */ (await get('/variants')).items;
  return known;
}

/** @param {string} id */
export async function findVariant(id) {
  const variant = (await loadVariants()).find((candidate) => candidate.id === id);
  if (!variant) throw new Refusal('not_found', '');
  return variant;
}

/** @param {string} id */
export const variantName = (id) =>
  lookUp(text.variants, id)?.name ?? known.find((variant) => variant.id === id)?.name ?? id;

/** @param {Variant} variant @returns {Setup} */
export const defaultSetup = ({ id, options, start }) => ({ variant: id, options, start });

/** The options that differ from the defaults. @param {Setup} setup */
export function changedOptions({ variant, options }) {
  const defaults = known.find(({ id }) => id === variant)?.options ?? {};
  return Object.entries(options).filter(([name, value]) => String(value) !== String(defaults[name]));
}
