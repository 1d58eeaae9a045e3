// My name, my account, my devices, my games as a file, and leaving.

/** @import {Player, Schemas} from '../app/protocol.js' */
/** @import {View, Visit} from '../app/router.js' */
/** @import {Signal} from '../vendor/preact.js' */
/** @import {Device} from './devices.js' */
import { get, request } from '../app/api.js';
import { identity, me } from '../app/identity.js';
import { toast, useTitle } from '../app/notices.js';
import { navigate } from '../app/router.js';
import { text as appText } from '../app/text.js';
import { NotificationSettings } from '../inbox/push-settings.js';
import { nameField, signInPath, useSignUp } from '../players/name.js';
import { form } from '../ui/controls.js';
import { loadVariants } from '../variants/variants.js';
import { h, signal, useLayoutEffect, useSignal } from '../vendor/preact.js';
import { loadArrival, takeSecret } from './arrival.js';
import { Account, NewAccount, remember } from './credentials.js';
import { DeviceLink, Devices, loadDevices } from './devices.js';
import { downloads } from './downloads.js';
import { leaving } from './leaving.js';
import { codeToSave, RecoveryCode } from './recovery-code.js';
import { setting } from './setting.js';
import { destination } from './switching.js';
import { text } from './text.js';

/** @typedef {Partial<Schemas['Flags']>} Flags */

/** @param {{done: () => void}} props */
function SignUp({ done }) {
  const signUp = useSignUp();
  return setting(
    text.nameTitle,
    text.strangerHelp,
    form(text.save, () => signUp.ensurePlayer().then(done), signUp.field),
  );
}

/** @param {{current: string}} props */
function Rename({ current }) {
  const name = useSignal(current);
  // It may change on another device.
  useLayoutEffect(() => void (name.value = current), [name, current]);
  async function rename() {
    remember(await (await request('PATCH', '/me', { body: { name: name.value } })).json());
    toast(text.saved);
  }
  return setting(
    text.nameTitle,
    text.nameHelp,
    h('div', { class: 'one-line' }, form(text.save, rename, nameField(name))),
  );
}

/** @param {Player} player @param {() => void} othersSignedOut */
function account(player, othersSignedOut) {
  const code = codeToSave();
  if (code) return h(RecoveryCode, { code });
  if (player.username) return h(Account, { player, username: player.username, othersSignedOut });
  return h(NewAccount, {});
}

/** @param {Player} player @param {Flags} flags @param {Signal<Device[]>} devices @param {() => void} updateDevices */
function settings(player, flags, devices, updateDevices) {
  const { moderator, muted, name_locked } = flags;
  const { moderating, mute, lock } = text.flags;
  return [
    moderator &&
      setting(moderating.title, moderating.help, h('a', { class: 'button primary', href: '/admin' }, moderating.open)),
    muted && setting(mute.title, mute.help),
    name_locked
      ? setting(lock.title, player.username ? lock.help : `${lock.help} ${lock.guest}`)
      : h(Rename, { current: player.name }),
    (player.username || !name_locked) && account(player, updateDevices),
    h(NotificationSettings, {}),
    h(DeviceLink, {}),
    h(Devices, { devices }),
    downloads(),
    leaving(player),
  ];
}

/**
 * All that is shown to someone who came for an account, on their way to another page.
 * @param {string} next
 * @param {Flags} flags
 */
function accountOnTheWay(next, { name_locked }) {
  const code = codeToSave();
  if (code) return h(RecoveryCode, { code, saved: () => navigate(destination(next), { replace: true }) });
  return !me()?.username && !name_locked && h(NewAccount, {});
}

/** @param {Visit} visit @returns {Promise<View>} */
export async function load({ search, left }) {
  const secret = takeSecret();
  if (secret) return loadArrival(secret, left);

  const devices = signal(/** @type {Device[]} */ ([]));
  const fetchDevices = async () => (devices.value = await loadDevices(left));
  const flags = signal(/** @type {Flags} */ ({}));
  const fetchFlags = async () => (flags.value = await get('/me/flags', left));
  try {
    if (identity()) await Promise.all([get('/me', left).then(remember), fetchDevices(), fetchFlags()]);
  } catch (error) {
    // Without an identity now, the token was dead.
    if (identity()) throw error;
  }
  // A closed server refuses this, and so shows its door in place of a form that it would refuse.
  if (!identity()) await loadVariants();
  // The page stays as it is if these fail.
  const update = () => void (identity() && Promise.allSettled([fetchDevices(), fetchFlags()]));
  // Whoever comes back to this window may just have used a link in another.
  addEventListener('focus', update, { signal: left });

  return function MePage() {
    useTitle(appText.me);
    const player = me();
    const next = search.get('next');
    return h(
      'div',
      { class: 'page narrow' },
      h(
        'div',
        { class: 'section-head' },
        h('h1', {}, appText.me),
        player && !player.username && h('a', { href: signInPath() }, text.account.signIn),
      ),
      player
        ? (next && accountOnTheWay(next, flags.value)) || settings(player, flags.value, devices, update)
        : h(SignUp, { done: update }),
    );
  };
}
