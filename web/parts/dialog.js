/** @import {Child} from '../app/dom.js' */
import { h } from '../app/dom.js';
import { text } from '../app/language.js';
import { button, iconButton } from './controls.js';

/** @param {string} title @param {string} kind @param {...Child} content */
export function openDialog(title, kind, ...content) {
  const close = () => void dialog.close();
  const dialog = h('dialog', { class: kind, 'aria-label': title, onclose: () => void dialog.remove() },
    h('div', { class: 'sheet' }, h('div', { class: 'sheet-head' }, h('h2', {}, title), iconButton('close', text.close, close)), ...content));
  // The sheet covers the dialog, so only a press on the backdrop has this target.
  dialog.addEventListener('mousedown', (event) => event.target === dialog && close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {string} title @param {string} detail @param {string} yes @returns {Promise<boolean>} */
export function confirmFirst(title, detail, yes, kind = 'danger') {
  const dialog = openDialog(title, 'confirm',
    h('p', {}, detail),
    h('div', { class: 'row' }, button(text.cancel, () => dialog.close()), button(yes, () => dialog.close('yes'), { kind })));
  return new Promise((resolve) => dialog.addEventListener('close', () => resolve(dialog.returnValue === 'yes')));
}
