// Opens the room or the tournament whose code was read aloud.

import { get, Refusal } from '../app/api.js';
import { report, toast } from '../app/notices.js';
import { navigate } from '../app/router.js';
import { bind } from '../ui/controls.js';
import { h, useSignal } from '../vendor/preact.js';
import { text } from './text.js';

/** People paste the whole link too, with whatever a chat app added to it. @param {string} typed */
function codeIn(typed) {
  const linked = /\/[rt]\/([0-9a-z-]+)/i.exec(typed)?.[1];
  if (linked) return linked;
  const parts = typed.replace(/[?#].*/, '').split('/');
  return parts.map((part) => part.replace(/[^0-9a-z-]/gi, '')).findLast(Boolean) ?? '-';
}

/** @param {string} typed */
async function pageOf(typed) {
  const kinds = [
    ['rooms', 'r'],
    ['tournaments', 't'],
  ];
  // A miss counts as a guess, and the server allows few.
  for (const [kind, page] of typed.includes('/t/') ? kinds.slice(1) : kinds) {
    try {
      return `/${page}/${/** @type {{code: string}} */ (await get(`/${kind}/${codeIn(typed)}`)).code}`;
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'not_found')) throw error;
    }
  }
  return null;
}

export function CodeBox() {
  const typed = useSignal('');
  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    pageOf(typed.value).then((page) => (page ? navigate(page) : toast(text.noSuchCode)), report);
  }
  const input = h('input', {
    ...bind(typed),
    required: true,
    placeholder: 'ABCD-2345',
    autocomplete: 'off',
    autocapitalize: 'characters',
    spellcheck: false,
  });
  return h(
    'form',
    { class: 'code-box', onSubmit },
    h('label', {}, text.code, input),
    h('button', { class: 'button' }, text.join),
  );
}
