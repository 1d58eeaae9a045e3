// The devices that play as me, and a link for one more.

/** @import {Schemas} from '../app/protocol.js' */
/** @import {Signal} from '../vendor/preact.js' */
import { get, post, Refusal, request } from '../app/api.js';
import { language } from '../app/language.js';
import { toast } from '../app/notices.js';
import { button } from '../ui/controls.js';
import { confirmFirst } from '../ui/dialog.js';
import { useKeptFocus } from '../ui/focus.js';
import { linkBox } from '../ui/handover.js';
import { useRedrawAfter } from '../ui/timer.js';
import { h, useLayoutEffect, useRef, useSignal } from '../vendor/preact.js';
import { setting } from './setting.js';
import { text } from './text.js';

/** @typedef {Schemas['Token']} Device */

/** Counted here, for this device's clock may differ from the server's. */
const LINK_MS = 10 * 60000;

/** @param {AbortSignal} [signal] */
export const loadDevices = async (signal) => /** @type {{items: Device[]}} */ (await get('/me/tokens', signal)).items;

export function DeviceLink() {
  const link = useSignal({ url: '', until: 0 });
  const { url, until } = link.value;
  const left = until - Date.now();
  useRedrawAfter(left > 0 ? left : null);
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => holder.current?.querySelector('input')?.focus(), [url]);
  async function makeLink() {
    /** @type {Schemas['NewLink']} */
    const made = await post('/me/links');
    link.value = { url: `${location.origin}/me#link=${made.link}`, until: Date.now() + LINK_MS };
  }
  return setting(
    text.link.title,
    text.link.help,
    h(
      'div',
      { class: 'device-link', ref: holder },
      left > 0 && linkBox(url, text.link.label),
      button(url ? text.link.another : text.link.make, makeLink, { icon: 'link' }),
    ),
  );
}

/** @param {Device} device */
const deviceName = ({ label }) => label || text.devices.unknown;

/** @param {Device} device */
function lastUse({ current, used_at, created_at }) {
  if (current) return h('span', { class: 'badge good' }, text.devices.current);
  const at = used_at ?? created_at;
  const when = at && new Date(at).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
  return when && h('p', { class: 'field-hint' }, text.devices.used(when));
}

/** @param {{devices: Signal<Device[]>}} props */
export function Devices({ devices }) {
  const list = useKeptFocus('ul');
  /** @param {Device} device */
  async function signOut(device) {
    if (!(await confirmFirst(text.devices.question, text.devices.warning(deviceName(device)), text.signOut.action)))
      return;
    await request('DELETE', `/me/tokens/${encodeURIComponent(device.id)}`).catch((error) => {
      // It has signed out by itself.
      if (!(error instanceof Refusal && error.code === 'not_found')) throw error;
    });
    devices.value = devices.value.filter(({ id }) => id !== device.id);
    toast(text.devices.done);
  }
  /** @param {Device} device */
  const row = (device) =>
    h(
      'li',
      { key: device.id },
      h('div', {}, h('p', {}, deviceName(device)), lastUse(device)),
      !device.current &&
        button(text.signOut.action, () => signOut(device), {
          'aria-label': `${text.signOut.action}: ${deviceName(device)}`,
        }),
    );
  const thisOneFirst = devices.value.toSorted((a, b) => Number(b.current) - Number(a.current));
  return setting(
    text.devices.title,
    text.devices.help,
    h('div', { ref: list }, h('ul', { class: 'devices', tabIndex: -1 }, thisOneFirst.map(row))),
  );
}

const STILL_IN_USE_MS = 30 * 86400_000;

/** A token outlives a browser that was cleared, so only one that is in use counts. @param {AbortSignal} [left] */
export const hasAnotherDevice = async (left) =>
  (await loadDevices(left)).some(
    ({ current, used_at }) => !current && used_at && Date.now() - Date.parse(used_at) < STILL_IN_USE_MS,
  );
