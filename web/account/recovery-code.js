// The server tells a recovery code once. A phone may reload the tab while its owner is away saving it, so the tab keeps it until then.

import { identity } from '../app/identity.js';
import { stored } from '../app/storage.js';
import { button } from '../ui/controls.js';
import { copy } from '../ui/handover.js';
import { computed, h, useLayoutEffect, useRef } from '../vendor/preact.js';
import { setting } from './setting.js';
import { text } from './text.js';

export const unsavedCode = stored(
  'recovery-code',
  /** @type {{token: string | undefined, code: string} | null} */ (null),
  'sessionStorage',
);

// It could take over the account, so it goes when this device is signed out.
computed(() => identity()?.token).subscribe((token) => {
  if (unsavedCode.get()?.token !== token) unsavedCode.set(null);
});

/** The code that this player has yet to save. */
export function codeToSave() {
  const unsaved = unsavedCode.get();
  return unsaved && unsaved.token === identity()?.token ? unsaved.code : null;
}

/** @param {{code: string, saved?: () => unknown}} props */
export function RecoveryCode({ code, saved }) {
  const shown = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  // It takes the place of the form that had the focus.
  useLayoutEffect(() => shown.current?.focus(), []);
  function done() {
    unsavedCode.set(null);
    return saved?.();
  }
  return setting(
    text.code.title,
    text.code.help,
    h('p', { class: 'recovery-code', tabIndex: -1, ref: shown }, code),
    h(
      'div',
      { class: 'row' },
      button(text.code.copy, () => copy(code, text.code.copied), { kind: 'primary' }),
      button(text.code.saved, done, { icon: 'check' }),
    ),
  );
}
