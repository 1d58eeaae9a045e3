// What a closed server shows a stranger, at any address. That page follows once they are in.

/** @import {View, Visit} from '../app/router.js' */
import { VERBATIM } from '../account/fields.js';
import '../account/setting.js';
import { Refusal } from '../app/api.js';
import { useTitle } from '../app/notices.js';
import { navigate } from '../app/router.js';
import { addStyles } from '../app/styles.js';
import { ensurePlayer, nameField, signInPath } from '../players/name.js';
import { text as playerText } from '../players/text.js';
import { bind, field, form } from '../ui/controls.js';
import { h, signal } from '../vendor/preact.js';
import { invite } from './door.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./door.css'));

/** People paste the whole link too. @param {string} typed */
const codeIn = (typed) => /[?&]invite=([^&#\s]+)/.exec(typed)?.[1] ?? typed;

/** @param {Visit} visit @returns {Promise<View>} */
export async function load({ left }) {
  const name = signal('');
  const code = signal(invite.get());
  const invited = signal(Boolean(code.value));

  async function join() {
    try {
      await ensurePlayer(name.value, codeIn(code.value));
    } catch (error) {
      if (error instanceof Refusal && error.code === 'invite_needed') {
        invited.value = false;
        invite.set('');
      }
      throw error;
    }
    invite.set('');
    if (!left.aborted) await navigate(location.href, { replace: true });
  }

  return function DoorPage() {
    const { title, help } = invited.value ? text.invited : text.closed;
    useTitle(title);
    const codeField = h('input', { ...bind(code), ...VERBATIM, autocomplete: 'off', placeholder: 'ABCD-1234' });
    return h(
      'div',
      { class: 'page sign-in door' },
      h('h1', {}, title),
      h('p', { class: 'muted' }, help),
      h(
        'div',
        { class: 'setting' },
        form(text.join, join, !invited.value && field(text.code, codeField), nameField(name)),
      ),
      h('p', {}, `${playerText.haveAccount} `, h('a', { href: signInPath() }, playerText.signIn)),
      h('p', { class: 'muted' }, text.otherDevice),
    );
  };
}
