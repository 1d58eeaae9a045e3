/** @import {Control} from '../protocol.js' */
import { h } from '../app/dom.js';
import { text } from '../app/language.js';
import { duration } from '../app/words.js';
import { chips, field } from './controls.js';

/** @type {Record<string, Control | null>} */
const PRESETS = {
  none: null,
  '3 + 2': { initial_s: 180, increment_s: 2 },
  '5 + 3': { initial_s: 300, increment_s: 3 },
  '10 + 5': { initial_s: 600, increment_s: 5 },
  '20 + 10': { initial_s: 1200, increment_s: 10 },
  day: { per_move_s: 86400 },
  days: { per_move_s: 3 * 86400 },
};

/** @param {string} key @param {Control | null} control */
function presetName(key, control) {
  if (!control) return text.setup.noClock;
  return 'per_move_s' in control ? duration(control.per_move_s) : key;
}

export function clockPicker() {
  /** @type {[string, string][]} */
  const choices = Object.entries(PRESETS).map(([key, control]) => [key, presetName(key, control)]);
  const presets = chips(text.setup.clock, [...choices, ['own', text.setup.ownClock]], 'none', 'clocks');
  const minutes = h('input', { type: 'number', min: 0.5, max: 180, step: 0.5, value: 15, required: true });
  const increment = h('input', { type: 'number', min: 0, max: 180, value: 10, required: true });
  const own = h('fieldset', { class: 'options', hidden: true, disabled: true }, field(text.setup.minutes, minutes), field(text.setup.increment, increment));
  let touched = false;
  presets.element.addEventListener('change', () => {
    touched = true;
    own.hidden = own.disabled = presets.value !== 'own';
  });
  return {
    elements: [presets.element, own],
    /** A stranger may walk away, so a public game has a clock unless its host says otherwise. @param {boolean} open */
    suggest(open) {
      if (!touched) presets.value = open ? '10 + 5' : 'none';
    },
    /** @returns {Control | null} */
    read: () => (presets.value === 'own' ? { initial_s: minutes.valueAsNumber * 60, increment_s: increment.valueAsNumber } : (PRESETS[presets.value] ?? null)),
  };
}
