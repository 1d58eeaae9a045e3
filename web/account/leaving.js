// Signing out of this device, and deleting the player.

/** @import {Player} from '../app/protocol.js' */
import { request } from '../app/api.js';
import { barred, setIdentity } from '../app/identity.js';
import { navigate } from '../app/router.js';
import { button, classes } from '../ui/controls.js';
import { confirmFirst, openDialog } from '../ui/dialog.js';
import { useSettling } from '../ui/timer.js';
import { h } from '../vendor/preact.js';
import { hasAnotherDevice } from './devices.js';
import { setting } from './setting.js';
import { text } from './text.js';

/** @param {string} path what to delete */
async function leave(path) {
  await request('DELETE', path);
  setIdentity(null);
  await navigate('/');
}

/** @param {{answer: (choice: string) => void}} props */
const LastDeviceAnswers = ({ answer }) =>
  h(
    'div',
    { class: classes('row', useSettling('')) },
    button(text.lastDevice.account, () => answer('account'), { kind: 'primary' }),
    button(text.lastDevice.anyway, () => answer('yes'), { kind: 'warning' }),
  );

/** Whether a guest means to lose this player. One who would rather have an account is taken to its form. */
async function confirmLastDevice() {
  const { title, help } = text.lastDevice;
  const answers = h(LastDeviceAnswers, { answer: (choice) => dialog.close(choice) });
  const dialog = openDialog(title, 'confirm', h('p', {}, help), answers);
  await new Promise((resolve) => dialog.addEventListener('close', resolve));
  if (dialog.returnValue === 'account')
    /** @type {HTMLElement | null} */ (document.querySelector('main [name=username]'))?.focus();
  return dialog.returnValue === 'yes';
}

/** @param {Player} player */
async function confirmSignOut({ username }) {
  const { title, action, accountHelp, guestHelp } = text.signOut;
  if (username) return confirmFirst(title, accountHelp, action);
  // A banned guest can neither list devices nor make an account.
  if (barred.value) return confirmFirst(title, guestHelp, action);
  // Asked afresh: the other device may have signed out since this page was loaded.
  return (await hasAnotherDevice()) ? confirmFirst(title, guestHelp, action) : confirmLastDevice();
}

/** @param {Player} player */
export function leaving(player) {
  async function signOut() {
    if (await confirmSignOut(player)) await leave('/me/tokens/current');
  }
  async function remove() {
    if (await confirmFirst(text.remove.title, text.remove.help, text.remove.action)) await leave('/me');
  }
  return setting(
    text.leaveTitle,
    player.username ? text.leaveAccountHelp : text.leaveGuestHelp,
    h(
      'div',
      { class: 'row' },
      button(text.signOut.action, signOut),
      button(text.remove.action, remove, { kind: 'warning' }),
    ),
  );
}
