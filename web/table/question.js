/** @import {Study} from './study.js' */
import { Refusal } from '../app/api.js';
import { button, iconButton } from '../ui/controls.js';
import { text as uiText } from '../ui/text.js';
import { h } from '../vendor/preact.js';
import { text } from './text.js';

/** @param {string} words */
export const trouble = (words) => h('p', { class: 'question offline', key: 'trouble', role: 'status' }, words);

/** @param {unknown} setback a refusal after which the page asks again */
export const retryWords = (setback) =>
  setback instanceof Refusal && setback.code !== 'offline' ? text.busy : text.offline;

/** @param {{value: unknown}} shown a signal */
const closeButton = (shown) => iconButton('close', uiText.close, () => (shown.value = null));

/** What a study has to say beside the board. @param {Study} study @param {unknown} [otherSetback] the review's */
export function studyQuestion(study, otherSetback) {
  const { beforeRemoval, linkFault } = study;
  if (beforeRemoval.value) {
    const words = h('p', { role: 'alert' }, text.lineRemoved);
    const undo = button(text.restoreLine, () => study.restoreLine());
    return h('div', { class: 'question', key: 'removed' }, words, undo, closeButton(beforeRemoval));
  }
  const setback = study.setback.value ?? otherSetback;
  if (setback) return trouble(retryWords(setback));
  if (!linkFault.value) return null;
  const words = h('p', { role: 'alert' }, linkFault.value());
  return h('div', { class: 'question', key: 'link' }, words, closeButton(linkFault));
}
