// Usernames and passwords, with the names and hints by which a password manager knows them.

/** @import {Child, Signal} from '../vendor/preact.js' */
import '../players/reasons.js';
import { bind, field } from '../ui/controls.js';
import { h, useId, useSignal } from '../vendor/preact.js';
import { text } from './text.js';

/** A phone must not correct what is typed here. */
export const VERBATIM = { required: true, autocapitalize: /** @type {const} */ ('none'), spellcheck: false };

/** Profiles show an at sign before a username, so people type one. @param {string} typed */
export const usernameIn = (typed) => typed.trim().replace(/^@/, '');

/** @param {string} id @param {string} [hint] @returns {Child} */
const hintLine = (id, hint) => hint && h('p', { class: 'field-hint', id }, hint);

/** @param {{typed: Signal<string>, hint?: string}} props */
export function UsernameField({ typed, hint }) {
  const id = useId();
  const input = h('input', {
    ...bind(typed),
    ...VERBATIM,
    name: 'username',
    autocomplete: 'username',
    'aria-describedby': hint && id,
  });
  return h('div', {}, field(text.username, input), hintLine(id, hint));
}

/** @param {{label: string, typed: Signal<string>}} props */
export const PasswordField = ({ label, typed }) =>
  field(
    label,
    h('input', { ...bind(typed), ...VERBATIM, type: 'password', name: 'password', autocomplete: 'current-password' }),
  );

/** It is typed only once, so it can be shown. @param {{label: string, typed: Signal<string>}} props */
export function NewPasswordField({ label, typed }) {
  const id = useId();
  const shown = useSignal(false);
  const attributes = {
    ...bind(typed),
    ...VERBATIM,
    name: 'new-password',
    autocomplete: 'new-password',
    minLength: 8,
    'aria-describedby': id,
  };
  const toggle = () => (shown.value = !shown.value);
  return h(
    'div',
    {},
    field(label, h('input', shown.value ? { ...attributes, type: 'text' } : { ...attributes, type: 'password' })),
    h(
      'div',
      { class: 'under-field' },
      hintLine(id, text.passwordHint),
      h(
        'label',
        { class: 'tick' },
        h('input', { type: 'checkbox', checked: shown.value, onChange: toggle }),
        text.show,
      ),
    ),
  );
}
