// A form for a game's options, made from the defaults that the server lists.

/** @import {Options, Setup} from '../app/protocol.js' */
import { lookUp } from '../app/language.js';
import { field, select } from '../ui/controls.js';
import { optionName, optionValue } from '../variants/words.js';
import { h } from '../vendor/preact.js';
import { LinesBoard } from './lines.js';

/** @param {number} from @param {number} to */
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** @type {Record<string, (string | number)[]>} */
const CHOICES = {
  size: range(5, 9),
  pawns_per_colour: range(1, 16),
  king_capture: ['three', 'surround'],
  repetition: ['white_loses', 'draw', 'ignore'],
  first_side: ['black', 'white'],
};

/**
 * @param {string} name
 * @param {Setup} setup
 * @param {(value: Options[string]) => void} set
 */
function control(name, setup, set) {
  const [label, value = ''] = [optionName(name), setup.options[name]];
  if (Array.isArray(value)) return h(LinesBoard, { setup, change: set });
  if (typeof value === 'boolean')
    return h(
      'label',
      { class: 'tick' },
      h('input', { type: 'checkbox', checked: value, onChange: () => set(!value) }),
      label,
    );
  /** @type {[string, string][]} */
  const choices = (lookUp(CHOICES, name) ?? [value]).map((choice) => [String(choice), optionValue(choice)]);
  return field(
    label,
    select(choices, String(value), (chosen) => set(typeof value === 'number' ? Number(chosen) : chosen)),
  );
}

/** @param {Setup} setup @param {(options: Options) => void} change */
export function optionsForm(setup, change) {
  const controls = Object.keys(setup.options).map((name) =>
    control(name, setup, (next) => change({ ...setup.options, [name]: next })),
  );
  return h('div', { class: 'options', key: setup.variant }, controls);
}
