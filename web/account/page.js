// My name, my account, my devices, my games as a file, and leaving.

/** @import {Player} from '../app/protocol.js' */
/** @import {View, Visit} from '../app/router.js' */
/** @import {Signal} from '../vendor/preact.js' */
/** @import {Device} from './devices.js' */
import { get, request } from '../app/api.js';
import { identity, me } from '../app/identity.js';
import { toast, useTitle } from '../app/notices.js';
import { text as appText } from '../app/text.js';
import { NotificationSettings } from '../inbox/push-settings.js';
import { nameField, signInPath, useSignUp } from '../players/name.js';
import { button, form } from '../ui/controls.js';
import { download } from '../ui/handover.js';
import { h, signal, useLayoutEffect, useSignal } from '../vendor/preact.js';
import { loadArrival, takeSecret } from './arrival.js';
import { Account, NewAccount, remember } from './credentials.js';
import { DeviceLink, Devices, loadDevices } from './devices.js';
import { leaving } from './leaving.js';
import { codeToSave, RecoveryCode } from './recovery-code.js';
import { setting } from './setting.js';
import { text } from './text.js';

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

/** @param {Player} player @param {Signal<Device[]>} devices @param {() => void} updateDevices */
function settings(player, devices, updateDevices) {
  const downloads = [
    button('PGN', () => download('/me/games/export?format=pgn'), { icon: 'download' }),
    button('JSON', () => download('/me/games/export?format=ndjson'), { icon: 'download' }),
  ];
  const data = button(text.download, () => download('/me/export'), { icon: 'download' });
  return [
    h(Rename, { current: player.name }),
    account(player, updateDevices),
    h(NotificationSettings, {}),
    h(DeviceLink, {}),
    h(Devices, { devices }),
    setting(text.exportTitle, text.exportHelp, h('div', { class: 'row' }, downloads)),
    setting(text.dataTitle, text.dataHelp, h('div', { class: 'row' }, data)),
    leaving(player),
  ];
}

/** @param {Visit} visit @returns {Promise<View>} */
export async function load({ left }) {
  const secret = takeSecret();
  if (secret) return loadArrival(secret, left);

  const devices = signal(/** @type {Device[]} */ ([]));
  const fetchDevices = async () => (devices.value = await loadDevices(left));
  try {
    if (identity()) await Promise.all([get('/me', left).then(remember), fetchDevices()]);
  } catch (error) {
    // Without an identity now, the token was dead.
    if (identity()) throw error;
  }
  // The list stays as it is if this fails.
  const updateDevices = () => void (identity() && fetchDevices().catch(() => {}));
  // Whoever comes back to this window may just have used a link in another.
  addEventListener('focus', updateDevices, { signal: left });

  return function MePage() {
    useTitle(appText.me);
    const player = me();
    return h(
      'div',
      { class: 'page narrow' },
      h(
        'div',
        { class: 'section-head' },
        h('h1', {}, appText.me),
        player && !player.username && h('a', { href: signInPath() }, text.account.signIn),
      ),
      player ? settings(player, devices, updateDevices) : h(SignUp, { done: updateDevices }),
    );
  };
}
