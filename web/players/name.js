/** @import {Signal} from '../vendor/preact.js' */
import { post, query, Refusal } from '../app/api.js';
import { identity, readCookie, setIdentity } from '../app/identity.js';
import { addStyles } from '../app/styles.js';
import { handOverProgress } from '../puzzles/progress.js';
import { bind, field } from '../ui/controls.js';
import { h, useRef, useSignal } from '../vendor/preact.js';
import './reasons.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./name.css'));

/** Whoever is on their way to another page already keeps that goal. @param {string} path */
function andBack(path) {
  const { pathname, search, hash } = location;
  return path + query({ next: new URLSearchParams(search).get('next') ?? pathname + search + hash });
}

/** Signing in there leads back to the page in view. */
export const signInPath = () => andBack('/sign-in');

/** As does making an account there. */
export const newAccountPath = () => andBack('/me');

const signInHint = () =>
  h('p', { class: 'sign-in-hint' }, `${text.haveAccount} `, h('a', { href: signInPath() }, text.signIn));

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

/** The cookie may have been out of reach when the page loaded, and another player would overwrite it. */
export async function settleIdentity() {
  if (!identity() && !(await readCookie())) throw new Refusal('offline', '');
}

/** Makes a player, unless this browser has one. @param {string} name @param {string} [invite] */
export async function ensurePlayer(name, invite) {
  await settleIdentity();
  if (identity()) return;
  setIdentity(await post('/players', { name, invite }));
  await handOverProgress();
}

/** The whole of signing up: one field, in the form that first needs a player. */
export function useSignUp() {
  const name = useSignal('');
  // Once shown, the field stays, so that the form doesn't jump while it is being sent.
  const asked = useRef(false);
  asked.current ||= !identity();
  return {
    field: asked.current && h('div', { class: 'sign-up' }, nameField(name), signInHint()),
    ensurePlayer: () => ensurePlayer(name.value),
  };
}
