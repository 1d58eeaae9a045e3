/** @import {Child} from '../vendor/preact.js' */
import { addStyles } from '../app/styles.js';
import { h, render } from '../vendor/preact.js';
import { button, classes, iconButton } from './controls.js';
import { text } from './text.js';
import { useSettling } from './timer.js';

addStyles(import.meta.resolve('./dialog.css'));

/**
 * It closes by itself when another page is shown.
 * @param {string} title
 * @param {string} kind
 * @param {...Child} content
 */
export function openDialog(title, kind, ...content) {
  const dialog = Object.assign(document.createElement('dialog'), { className: kind, ariaLabel: title });
  const close = () => dialog.close();
  // The sheet covers the dialog, so only a press on the backdrop has this target. A double click that opened it is none.
  dialog.addEventListener('mousedown', (event) => event.target === dialog && event.detail < 2 && close());
  dialog.addEventListener('close', () => {
    render(null, dialog);
    dialog.remove();
  });
  document.body.append(dialog);
  const head = h('div', { class: 'sheet-head' }, h('h2', {}, title), iconButton('close', text.close, close));
  render(h('div', { class: 'sheet' }, head, ...content), dialog);
  dialog.showModal();
  return dialog;
}

/** @param {{children?: Child}} props */
const Answers = ({ children }) => h('div', { class: classes('row', useSettling('')) }, children);

/**
 * @param {string} title
 * @param {string} detail
 * @param {string} yes
 * @param {AbortSignal} [moot] closes it, as a no
 * @returns {Promise<boolean>}
 */
export function confirmFirst(title, detail, yes, moot) {
  const dialog = openDialog(
    title,
    'confirm',
    h('p', {}, detail),
    h(
      Answers,
      {},
      button(text.cancel, () => dialog.close()),
      button(yes, () => dialog.close('yes'), { kind: 'danger' }),
    ),
  );
  moot?.addEventListener('abort', () => dialog.close());
  return new Promise((resolve) => dialog.addEventListener('close', () => resolve(dialog.returnValue === 'yes')));
}
