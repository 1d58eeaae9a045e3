/** @import {Child} from '../app/dom.js' */
/** @import {IconName} from './icons.js' */
import { h } from '../app/dom.js';
import { explain, isCancelled, report } from '../app/notices.js';
import { icon } from './icons.js';

/**
 * Runs a control's work once at a time, and shows that it is under way.
 * @param {HTMLElement} control
 * @param {() => unknown} work
 * @param {(error: unknown) => void} failed
 */
async function run(control, work, failed = report) {
  if (control.ariaBusy) return;
  try {
    const result = work();
    if (!(result instanceof Promise)) return;
    control.ariaBusy = 'true';
    await result;
  } catch (error) {
    failed(error);
  }
  control.ariaBusy = null;
}

/**
 * @param {string} label
 * @param {() => unknown} work
 * @param {{icon?: IconName, kind?: string, disabled?: boolean}} look
 */
export function button(label, work, { icon: name, kind = '', disabled } = {}) {
  const element = h('button', { type: 'button', class: `button ${kind}`, disabled, onclick: () => void run(element, work) }, name && icon(name), label);
  return element;
}

/** @param {IconName} name @param {string} label @param {() => unknown} work */
export function iconButton(name, label, work) {
  const element = h('button', { type: 'button', class: 'icon-button', 'aria-label': label, title: label, onclick: () => void run(element, work) }, icon(name));
  return element;
}

/**
 * A form whose refusals show beside its button.
 * @param {string} label the button's
 * @param {() => Promise<unknown>} submit
 * @param {...Child} fields
 */
export function form(label, submit, ...fields) {
  const problem = h('p', { class: 'problem', role: 'alert' });
  const send = h('button', { class: 'button primary' }, label);
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    problem.textContent = '';
    run(send, submit, (error) => (problem.textContent = isCancelled(error) ? '' : explain(error)));
  }
  return h('form', { class: 'form', onsubmit }, ...fields, h('div', { class: 'submit' }, problem, send));
}

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) => h('label', { class: 'field' }, h('span', {}, label), control);

/** @param {[string, string][]} choices values and their names @param {string} current */
export const select = (choices, current) =>
  h('select', {}, choices.map(([value, name]) => h('option', { value, selected: value === current }, name)));

let groups = 0;

/**
 * Radio buttons that look like chips.
 * @param {string} legend
 * @param {[string, Child][]} choices
 * @param {string} current
 */
export function chips(legend, choices, current, kind = '') {
  const name = `chips-${++groups}`;
  const inputs = choices.map(([value]) => h('input', { type: 'radio', name, value, checked: value === current }));
  return {
    element: h('fieldset', { class: `chips ${kind}` },
      h('legend', {}, legend),
      choices.map(([, label], index) => h('label', { class: 'chip' }, inputs[index], label))),
    get value() {
      return inputs.find(({ checked }) => checked)?.value ?? current;
    },
    set value(wanted) {
      for (const input of inputs) input.checked = input.value === wanted;
    },
  };
}
