// Taking an account, and changing its password.

/** @import {Player, Schemas} from '../app/protocol.js' */
import { post, Refusal, request } from '../app/api.js';
import { identity, setIdentity } from '../app/identity.js';
import { toast } from '../app/notices.js';
import { profilePath } from '../players/words.js';
import { form } from '../ui/controls.js';
import { h, useSignal } from '../vendor/preact.js';
import { NewPasswordField, PasswordField, UsernameField, usernameIn } from './fields.js';
import { unsavedCode } from './recovery-code.js';
import { setting } from './setting.js';
import { text } from './text.js';

/** What a first seek gives, in either language. The username takes its place. */
const MADE_UP_NAME = /^(Guest|Gast) \d{4}$/;

/** Stores what the server now says of this device's player. @param {Player} player */
export function remember(player) {
  const known = identity();
  if (known?.player.id === player.id) setIdentity({ ...known, player });
}

export function NewAccount() {
  const username = useSignal('');
  const password = useSignal('');
  async function create() {
    /** @type {Schemas['NewAccount']} */
    const { player, recovery_code } = await post('/me/account', {
      username: usernameIn(username.value),
      password: password.value,
    });
    unsavedCode.set({ token: identity()?.token, code: recovery_code });
    remember(player);
    if (!MADE_UP_NAME.test(player.name)) return;
    remember(await (await request('PATCH', '/me', { body: { name: player.username } })).json());
  }
  return setting(
    text.account.title,
    text.account.guestHelp,
    form(
      text.account.create,
      create,
      h(UsernameField, { typed: username, hint: text.usernameHint }),
      h(NewPasswordField, { label: text.password, typed: password }),
    ),
  );
}

/** @param {{username: string, changed: () => void}} props */
function PasswordForm({ username, changed }) {
  const old = useSignal('');
  const next = useSignal('');
  async function change() {
    await request('PUT', '/me/password', { body: { old: old.value, new: next.value } }).catch((error) => {
      const wrong = error instanceof Refusal && error.reason === 'wrong_password';
      throw wrong ? new Refusal('wrong_password', text.change.wrong) : error;
    });
    changed();
  }
  return form(
    text.change.action,
    change,
    // It tells a password manager which entry to change.
    h('input', { hidden: true, readOnly: true, name: 'username', autocomplete: 'username', value: username }),
    h(PasswordField, { label: text.change.old, typed: old }),
    h(NewPasswordField, { label: text.newPassword, typed: next }),
  );
}

/** @param {{player: Player, username: string, othersSignedOut: () => void}} props */
export function Account({ player, username, othersSignedOut }) {
  // A password manager takes a form that goes away for one that succeeded.
  const changes = useSignal(0);
  function changed() {
    changes.value++;
    toast(text.change.done);
    othersSignedOut();
  }
  return setting(
    text.account.title,
    text.account.help(username),
    h('p', {}, h('a', { href: profilePath(player) }, text.account.profile)),
    h(
      'details',
      { key: changes.value },
      h('summary', {}, text.change.title),
      h('p', { class: 'field-hint' }, text.change.help),
      h(PasswordForm, { username, changed }),
    ),
  );
}
