/** @import {Signal} from '../vendor/preact.js' */
import { post } from '../app/api.js';
import { identity, setIdentity } from '../app/identity.js';
import { handOverProgress } from '../puzzles/progress.js';
import { bind, field } from '../ui/controls.js';
import { h, useRef, useSignal } from '../vendor/preact.js';
import { text } from './text.js';

/** @param {Signal<string>} name */
export const nameField = (name) =>
  field(
    text.name.label,
    h('input', {
      ...bind(name),
      required: true,
      dir: 'auto',
      autocomplete: 'nickname',
      placeholder: text.name.placeholder,
    }),
  );

/** The whole of signing up: one field, in the form that first needs a player. */
export function useSignUp() {
  const name = useSignal('');
  // Once shown, the field stays, so that the form doesn't jump while it is being sent.
  const asked = useRef(false);
  asked.current ||= !identity();
  return {
    field: asked.current && nameField(name),
    async ensurePlayer() {
      if (identity()) return;
      setIdentity(await post('/players', { name: name.value }));
      await handOverProgress();
    },
  };
}
