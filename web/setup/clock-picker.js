/** @import {Control} from '../app/protocol.js' */
/** @import {Signal} from '../vendor/preact.js' */
import { bind, Chips, field } from '../ui/controls.js';
import { duration } from '../variants/words.js';
import { h, useSignal } from '../vendor/preact.js';
import { text } from './text.js';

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
  if (!control) return text.noClock;
  return 'per_move_s' in control ? duration(control.per_move_s) : key;
}

/** @typedef {[label: string, typed: Signal<string>, most: number]} Amount */

/** @param {Amount} time @param {Amount} increment */
function timeFields(time, increment) {
  /** @param {Amount} amount @param {number} min @param {number} step */
  const number = ([label, typed, max], min, step) =>
    field(label, h('input', { type: 'number', min, max, step, required: true, ...bind(typed) }));
  return h('fieldset', { class: 'options' }, number(time, 0.5, 0.5), number(increment, 0, 1));
}

/**
 * The fields for a clock, and the clock that they give.
 * @param {boolean} open a stranger may walk away, so a public game has a clock unless its host says otherwise
 */
export function useClockPicker(open) {
  const chosen = useSignal('');
  const minutes = useSignal('15');
  const increment = useSignal('10');
  const days = useSignal('6.5');
  const hours = useSignal('10');
  const current = chosen.value || (open ? '10 + 5' : 'none');
  /** @type {[string, string][]} */
  const choices = Object.entries(PRESETS).map(([key, control]) => [key, presetName(key, control)]);
  choices.push(['bank', text.bank], ['own', text.ownClock]);
  /** @type {Record<string, Control | null>} */
  const controls = {
    ...PRESETS,
    own: { initial_s: Number(minutes.value) * 60, increment_s: Number(increment.value) },
    bank: { bank_s: Number(days.value) * 86400, increment_s: Number(hours.value) * 3600 },
  };
  return {
    control: controls[current] ?? null,
    fields: [
      h(Chips, { legend: text.clock, choices, current, choose: (key) => (chosen.value = key), kind: 'clocks' }),
      current === 'own' && timeFields([text.minutes, minutes, 180], [text.increment, increment, 180]),
      current === 'bank' && timeFields([text.days, days, 30], [text.hours, hours, 72]),
    ],
  };
}
