// A setup in the address of the analysis board.

/** @import {Options, Variant} from '../app/protocol.js' */
/** @import {Choice} from '../variants/variants.js' */
import { query, Refusal } from '../app/api.js';
import { changedOptions, presetOf, presetSetup, presetsOf, recommendedSetup } from '../variants/variants.js';
import { text } from './text.js';

/** @param {Choice} setup */
export function boardAddress(setup) {
  const path = `/board/${setup.variant}`;
  const preset = presetOf(setup);
  if (preset) return path + query({ preset: presetsOf(setup.variant).length > 1 ? preset.id : null });
  const changed = changedOptions(setup);
  const options = changed.length ? JSON.stringify(Object.fromEntries(changed)) : null;
  return path + query({ options, start: setup.start });
}

/** @param {string | null} json @returns {Options} */
function readOptions(json) {
  try {
    return JSON.parse(json ?? '{}');
  } catch {
    throw new Refusal('bad_link', text.badOptions);
  }
}

/**
 * An address that says nothing gives the recommended preset. One with moves, options or a start builds on the API's
 * defaults, as the links that people have kept do.
 * @param {Variant} variant
 * @param {URLSearchParams} search
 * @param {boolean} hasMoves
 * @returns {Choice}
 */
export function setupInAddress(variant, search, hasMoves) {
  const [id, options, start] = [search.get('preset'), search.get('options'), search.get('start')];
  if (!id && !options && !start && !hasMoves) return recommendedSetup(variant);
  const preset = variant.presets.find((candidate) => candidate.id === id);
  if (id && !preset) throw new Refusal('bad_link', text.badPreset);
  const base = presetSetup(variant.id, preset ?? variant);
  return { ...base, options: { ...base.options, ...readOptions(options) }, start: start ?? preset?.start };
}
