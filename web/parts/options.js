// A form for a game's options, made from the defaults that the server lists.

/** @import {Options, Setup} from '../protocol.js' */
import { h } from '../app/dom.js';
import { lookUp } from '../app/language.js';
import { optionName, optionValue } from '../app/words.js';
import { parsePosition } from '../board/position.js';
import { field, select } from './controls.js';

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
 * @param {Options[string]} value
 * @param {number} size
 * @returns {{element: HTMLElement, read: () => Options[string]}}
 */
function control(name, value, size) {
  const label = optionName(name);
  if (typeof value === 'boolean') {
    const input = h('input', { type: 'checkbox', checked: value });
    return { element: h('label', { class: 'tick' }, input, label), read: () => input.checked };
  }
  if (Array.isArray(value)) {
    const inputs = range(1, size - 1).map((line) => h('input', { type: 'checkbox', value: line, checked: value.includes(line) }));
    return {
      element: h('fieldset', { class: 'chips tight' }, h('legend', {}, label), inputs.map((input) => h('label', { class: 'chip' }, input, input.value))),
      read: () => inputs.filter(({ checked }) => checked).map((input) => Number(input.value)),
    };
  }
  const menu = select((lookUp(CHOICES, name) ?? [value]).map((choice) => [String(choice), optionValue(choice)]), String(value));
  return { element: field(label, menu), read: () => (typeof value === 'number' ? Number(menu.value) : menu.value) };
}

/** @param {Setup} setup */
export function optionsForm({ options, start }) {
  const { size } = parsePosition(start);
  const controls = Object.entries(options).map(([name, value]) => ({ name, ...control(name, value, size) }));
  return {
    element: h('div', { class: 'options' }, controls.map(({ element }) => element)),
    /** @returns {Options} */
    read: () => Object.fromEntries(controls.map(({ name, read }) => [name, read()])),
  };
}
