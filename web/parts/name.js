import { post } from '../app/api.js';
import { h } from '../app/dom.js';
import { identity, setIdentity } from '../app/identity.js';
import { text } from '../app/language.js';
import { field } from './controls.js';

export const nameInput = (value = '') =>
  h('input', { value, required: true, dir: 'auto', autocomplete: 'nickname', placeholder: text.name.placeholder });

/** The whole of signing up: one field, in the form that first needs a player. */
export function askName() {
  const input = nameInput();
  const element = field(text.name.label, input);
  /** @param {boolean} known */
  const hide = (known) => (element.hidden = input.disabled = known);
  hide(Boolean(identity()));
  return {
    element,
    input,
    async signIn() {
      if (identity()) return;
      // The field is hidden if the token was revoked after the form was drawn.
      hide(false);
      setIdentity(await post('/players', { name: input.value }));
    },
  };
}
