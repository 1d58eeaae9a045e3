/** @import {Child, Signal} from '../vendor/preact.js' */
/** @import {IconName} from './icons.js' */
import { explain, isCancelled, report } from '../app/notices.js';
import { h, useId, useSignal } from '../vendor/preact.js';
import { icon } from './icons.js';

/**
 * @typedef {object} ButtonAttributes
 * @property {string} [key]
 * @property {string} [title]
 * @property {boolean} [disabled]
 * @property {boolean} [aria-busy]
 * @property {string} [aria-label]
 * @property {boolean} [aria-pressed]
 */

/** @param {...(string | false | null | undefined)} names */
export const classes = (...names) => names.filter(Boolean).join(' ');

/**
 * Runs a control's work once at a time.
 * @param {Signal<boolean>} busy true while the work is under way
 * @param {() => unknown} work
 * @param {(error: unknown) => void} failed
 */
async function run(busy, work, failed) {
  if (busy.value) return;
  try {
    const result = work();
    if (!(result instanceof Promise)) return;
    busy.value = true;
    await result;
  } catch (error) {
    failed(error);
  }
  busy.value = false;
}

/**
 * It is disabled by `aria-disabled`, for a button with `disabled` drops the keyboard's focus.
 * @param {ButtonAttributes & {class: string, work: () => unknown, children?: Child}} props
 */
function Button({ work, disabled, ...attributes }) {
  const busy = useSignal(false);
  const onClick = () => disabled || run(busy, work, report);
  const state = { 'aria-busy': busy.value || undefined, 'aria-disabled': disabled || undefined };
  return h('button', { type: 'button', ...state, onClick, ...attributes });
}

/**
 * @param {string} label
 * @param {() => unknown} work
 * @param {ButtonAttributes & {icon?: IconName, kind?: string}} look
 */
export const button = (label, work, { icon: name, kind = '', ...attributes } = {}) =>
  h(Button, { class: `button ${kind}`, work, ...attributes }, name && icon(name), label);

/** @param {IconName} name @param {string} label @param {() => unknown} work @param {ButtonAttributes} attributes */
export const iconButton = (name, label, work, attributes = {}) =>
  h(Button, { class: 'icon-button', 'aria-label': label, title: label, work, ...attributes }, icon(name));

/** @param {{label: string, submit: () => Promise<unknown>, children?: Child}} props */
function Form({ label, submit, children }) {
  const busy = useSignal(false);
  const failure = useSignal(/** @type {unknown} */ (null));
  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    failure.value = null;
    run(busy, submit, (error) => (failure.value = isCancelled(error) ? null : error));
  }
  return h(
    'form',
    { class: 'form', onSubmit },
    children,
    h(
      'div',
      { class: 'submit' },
      h('p', { class: 'problem', role: 'alert' }, failure.value ? explain(failure.value) : null),
      h('button', { class: 'button primary', 'aria-busy': busy.value || undefined }, label),
    ),
  );
}

/**
 * A form whose refusals show beside its button.
 * @param {string} label the button's
 * @param {() => Promise<unknown>} submit
 * @param {...Child} fields
 */
export const form = (label, submit, ...fields) => h(Form, { label, submit }, ...fields);

/** @param {string} label @param {Child} control */
export const field = (label, control) => h('label', { class: 'field' }, h('span', {}, label), control);

/** The attributes that tie a text field to a signal. @param {Signal<string>} typed */
export const bind = (typed) => ({
  value: typed.value,
  /** @param {{currentTarget: {value: string}}} event */
  onInput: (event) => void (typed.value = event.currentTarget.value),
});

/**
 * @param {[string, string][]} choices values and their names
 * @param {string} current
 * @param {(value: string) => void} choose
 * @param {string} [label] for a menu that stands in no `field`
 */
export function select(choices, current, choose, label) {
  /** @param {{currentTarget: {value: string}}} event */
  const onChange = (event) => choose(event.currentTarget.value);
  const options = choices.map(([value, name]) => h('option', { value }, name));
  return h('select', { value: current, 'aria-label': label, onChange }, options);
}

/**
 * @typedef {object} ChipsProps
 * @property {string} legend
 * @property {[string, Child][]} choices values and their labels
 * @property {string} current
 * @property {(value: string) => void} choose
 * @property {string} [kind]
 */

/** Radio buttons that look like chips. @param {ChipsProps} props */
export function Chips({ legend, choices, current, choose, kind = '' }) {
  const name = useId();
  /** @param {string} value */
  const radio = (value) =>
    h('input', { type: 'radio', name, value, checked: value === current, onChange: () => choose(value) });
  return h(
    'fieldset',
    { class: `chips ${kind}` },
    h('legend', {}, legend),
    choices.map(([value, label]) => h('label', { class: 'chip' }, radio(value), label)),
  );
}
