// Signing in with a password, or with the recovery code of someone who has lost it.

/** @import {Schemas} from '../app/protocol.js' */
/** @import {View, Visit} from '../app/router.js' */
import { query, request } from '../app/api.js';
import { useTitle } from '../app/notices.js';
import { navigate } from '../app/router.js';
import { text as playerText } from '../players/text.js';
import { bind, field, form } from '../ui/controls.js';
import { h, signal, useSignal } from '../vendor/preact.js';
import { NewPasswordField, PasswordField, UsernameField, usernameIn, VERBATIM } from './fields.js';
import { codeToSave, RecoveryCode, unsavedCode } from './recovery-code.js';
import { destination, loadHolder, replacementNote, switchTo } from './switching.js';
import { text } from './text.js';

/** It is typed once for both forms. */
const username = signal('');

/** @param {string} path @param {object} proof */
async function openSession(path, proof) {
  const body = { username: usernameIn(username.value), ...proof };
  return (await request('POST', path, { body, token: '' })).json();
}

/** @param {{done: () => unknown}} props */
function SignIn({ done }) {
  const password = useSignal('');
  async function signIn() {
    await switchTo(await openSession('/sessions', { password: password.value }));
    await done();
  }
  return form(
    playerText.signIn,
    signIn,
    h(UsernameField, { typed: username }),
    h(PasswordField, { label: text.password, typed: password }),
  );
}

function Recover() {
  const code = useSignal('');
  const password = useSignal('');
  async function recover() {
    /** @type {Schemas['RecoveredAccount']} */
    const session = await openSession('/sessions/recover', { recovery_code: code.value, password: password.value });
    unsavedCode.set({ token: session.token, code: session.recovery_code });
    await switchTo(session);
  }
  return form(
    text.recover.action,
    recover,
    h(UsernameField, { typed: username }),
    field(text.recover.code, h('input', { ...bind(code), ...VERBATIM, autocomplete: 'off' })),
    h(NewPasswordField, { label: text.newPassword, typed: password }),
  );
}

/** @param {Visit} visit @returns {Promise<View>} */
export async function load({ search, left }) {
  const holder = await loadHolder(left);
  const next = search.get('next');
  const recovering = search.has('recover');
  async function done() {
    username.value = '';
    if (!left.aborted) await navigate(destination(next), { replace: true });
  }

  return function SignInPage() {
    const { title, help, other } = recovering ? text.recover : text.signIn;
    useTitle(title);
    const code = recovering && codeToSave();
    return h(
      'div',
      { class: 'page sign-in' },
      h('h1', {}, title),
      code
        ? h(RecoveryCode, { code, saved: done })
        : [
            h('p', { class: 'muted' }, help),
            holder && replacementNote(holder),
            h('div', { class: 'setting' }, recovering ? h(Recover, {}) : h(SignIn, { done })),
            h('p', {}, h('a', { href: `/sign-in${query({ next, recover: recovering ? null : 1 })}` }, other)),
            !recovering && h('p', {}, h('a', { href: `/me${query({ next })}` }, text.signIn.noAccount)),
          ],
    );
  };
}
