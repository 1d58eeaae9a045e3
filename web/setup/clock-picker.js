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

/** The choice that gives this clock. @param {Control} control */
function choiceOf(control) {
  /** @param {Control | null} clock */
  const spelled = (clock) => String(Object.entries(clock ?? {}).sort());
  const [preset] = Object.entries(PRESETS).find(([, clock]) => spelled(clock) === spelled(control)) ?? [];
  return preset ?? ('bank_s' in control ? 'bank' : 'initial_s' in control ? 'own' : 'earlier');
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
 * @param {Control | null} [initial]
 */
export function useClockPicker(open, initial) {
  // No field sets the time for a move, so an unusual one gets a choice of its own.
  const offered = initial && choiceOf(initial) === 'earlier' ? { ...PRESETS, earlier: initial } : PRESETS;
  const own = initial && 'initial_s' in initial ? initial : { initial_s: 900, increment_s: 10 };
  const bank = initial && 'bank_s' in initial ? initial : { bank_s: 6.5 * 86400, increment_s: 10 * 3600 };
  const chosen = useSignal(initial ? choiceOf(initial) : '');
  const minutes = useSignal(String(own.initial_s / 60));
  const increment = useSignal(String(own.increment_s));
  const days = useSignal(String(bank.bank_s / 86400));
  const hours = useSignal(String(bank.increment_s / 3600));
  const current = chosen.value || (open ? '10 + 5' : 'none');
  /** @type {[string, string][]} */
  const choices = Object.entries(offered).map(([key, control]) => [key, presetName(key, control)]);
  choices.push(['bank', text.bank], ['own', text.ownClock]);
  /** @type {Record<string, Control | null>} */
  const controls = {
    ...offered,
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
