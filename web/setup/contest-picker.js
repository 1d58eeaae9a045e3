/** @import {Player} from '../app/protocol.js' */
/** @import {Choice} from '../variants/variants.js' */
import { me } from '../app/identity.js';
import { addReasons } from '../app/reasons.js';
import { presetOf } from '../variants/variants.js';
import { text as variantText } from '../variants/text.js';
import { h, useSignal } from '../vendor/preact.js';
import { isUneven } from './balance.js';
import { text } from './text.js';

addReasons({
  en: {},
  nl: {
    rated_needs_clock: () => 'om rating speel je met een klok.',
    rated_needs_preset: () => 'om rating speel je niet met eigen regels.',
    opponent_has_no_account: () => 'om rating spelen kan alleen als de ander ook een account heeft.',
  },
});

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} choose
 * @param {{note?: string | false, disabled?: boolean}} [more]
 */
export function tick(label, checked, choose, { note, disabled } = {}) {
  /** @param {{currentTarget: {checked: boolean}}} event */
  const onChange = (event) => choose(event.currentTarget.checked);
  return h(
    'label',
    { class: 'tick' },
    h('input', { type: 'checkbox', checked, disabled, onChange }),
    h('span', {}, label, note && h('small', {}, ` ${note}`)),
  );
}

/** @typedef {{setup: Choice, timed: boolean, computer: boolean, invitee?: Player}} Terms */

/** @param {Terms} terms */
function whyUnrated({ setup, timed, invitee }) {
  if (!me()?.username) return text.unrated.guest;
  if (invitee && !invitee.username) return text.unrated.invitee;
  if (!presetOf(setup)) return text.unrated.ownRules;
  return !timed && text.unrated.noClock;
}

/**
 * Whether the game is rated, and whether it is a match.
 * @param {Terms} terms
 * @param {{rated?: boolean, match?: boolean}} [initial]
 */
export function useContestPicker(terms, initial) {
  const wantsRated = useSignal(initial?.rated ?? false);
  const match = useSignal(initial?.match ?? false);
  const obstacle = whyUnrated(terms);
  const rated = wantsRated.value && !obstacle && !terms.computer;
  return {
    rated,
    match: match.value,
    fields: [
      !terms.computer &&
        tick(variantText.rated, rated, (checked) => (wantsRated.value = checked), {
          note: obstacle || (rated && text.ratedNote),
          disabled: Boolean(obstacle),
        }),
      tick(variantText.match, match.value, (checked) => (match.value = checked), {
        note: isUneven(terms.setup) && text.matchSuggested,
      }),
    ],
  };
}
