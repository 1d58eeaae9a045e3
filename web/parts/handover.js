// Gets a link or a file out of the page.

import { request } from '../app/api.js';
import { h } from '../app/dom.js';
import { text } from '../app/language.js';
import { toast } from '../app/notices.js';
import { button } from './controls.js';

const DOWNLOAD_KEPT_MS = 60000;

/** Over plain http there is no clipboard API, but a selection can still be copied. @param {string} value */
function copySelection(value) {
  const focused = document.activeElement;
  const holder = h('input', { class: 'unseen', readonly: true, value });
  document.body.append(holder);
  holder.focus({ preventScroll: true });
  holder.select();
  const copied = document.execCommand('copy');
  holder.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}

/** @param {string} value */
export async function copy(value) {
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(value).then(() => true, () => copySelection(value))
    : copySelection(value);
  toast(copied ? text.link.copied : value);
}

/** A link to pass on, with the buttons to do it. @param {string} url @param {string} label */
export function linkBox(url, label) {
  const input = h('input', { readonly: true, value: url, 'aria-label': label, onfocus: () => void input.select() });
  // Closing the share sheet rejects the promise.
  const share = () => navigator.share({ url }).catch(() => {});
  return h('div', { class: 'link-box' },
    input,
    button(text.link.copy, () => copy(url), { icon: 'link', kind: 'primary' }),
    'share' in navigator && button(text.link.share, share, { icon: 'share' }));
}

/** Fetched by script, so that the token goes along and a refusal is shown, not saved. @param {string} path */
export async function download(path) {
  const response = await request('GET', path);
  const name = /filename="([^"]+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1];
  const href = URL.createObjectURL(await response.blob());
  h('a', { href, download: name ?? `kingsboard.${path.split('=').at(-1)}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
}
