// Gets a link or a file out of the page.

import { request } from '../app/api.js';
import { toast } from '../app/notices.js';
import { h } from '../vendor/preact.js';
import { button } from './controls.js';
import { text } from './text.js';

const DOWNLOAD_KEPT_MS = 60000;

/** Over plain http there is no clipboard API, but a selection can still be copied. @param {string} value */
function copySelection(value) {
  const focused = document.activeElement;
  const holder = Object.assign(document.createElement('input'), { className: 'unseen', readOnly: true, value });
  document.body.append(holder);
  holder.focus({ preventScroll: true });
  holder.select();
  const copied = document.execCommand('copy');
  holder.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}

/** @param {string} value */
export async function copy(value, done = text.link.copied) {
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(value).then(
        () => true,
        () => copySelection(value),
      )
    : copySelection(value);
  toast(copied ? done : value);
}

/** A link to pass on, with the buttons to do it. @param {string} url @param {string} label */
export function linkBox(url, label) {
  // Closing the share sheet rejects the promise.
  const share = () => navigator.share({ url }).catch(() => {});
  return h(
    'div',
    { class: 'link-box' },
    h('input', { readOnly: true, value: url, 'aria-label': label, onFocus: (event) => event.currentTarget.select() }),
    button(text.link.copy, () => copy(url), { icon: 'link', kind: 'primary' }),
    'share' in navigator && button(text.link.share, share, { icon: 'share' }),
  );
}

/** Fetched by script, so that the token goes along and a refusal is shown, not saved. @param {string} path */
export async function download(path) {
  const response = await request('GET', path);
  const name = /filename\*=UTF-8''([^;]+)/.exec(response.headers.get('content-disposition') ?? '')?.[1];
  const file = await response.blob();
  if (!file.size) return toast(text.noGames);
  const href = URL.createObjectURL(file);
  const download = name ? decodeURIComponent(name) : `kingsboard.${path.split('=').at(-1)}`;
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
}
