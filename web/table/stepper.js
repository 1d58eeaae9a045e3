/** @import {Study} from './study.js' */
import { h, set } from '../app/dom.js';
import { text } from '../app/language.js';
import { announce } from '../app/notices.js';
import { moveWords } from '../app/words.js';
import { iconButton } from '../parts/controls.js';

/** Buttons, a slider and the arrow keys, to walk through a line. @param {Study} study @param {AbortSignal} signal */
export function createStepper(study, signal) {
  /** @param {number} ply */
  function go(ply) {
    study.go(ply);
    const last = study.line[study.ply - 1];
    announce(last ? moveWords(last) : text.table.start);
  }
  const first = () => go(0);
  const back = () => go(study.ply - 1);
  const forward = () => go(study.ply + 1);
  const last = () => go(Infinity);

  /** @type {Record<string, () => void>} */
  const keys = { ArrowLeft: back, ArrowRight: forward, Home: first, End: last };
  document.addEventListener('keydown', (event) => {
    const step = keys[event.key];
    const typing = event.target instanceof Element && event.target.closest('input, select, textarea, dialog');
    if (!step || typing || event.defaultPrevented || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    step();
  }, { signal });

  const slider = h('input', { type: 'range', min: 0, 'aria-label': text.table.slider, oninput: () => void study.go(slider.valueAsNumber) });
  const earlier = [iconButton('first', text.table.start, first), iconButton('back', text.table.back, back)];
  const later = [iconButton('forward', text.table.forward, forward), iconButton('last', text.table.end, last)];
  return {
    element: h('div', { class: 'stepper' }, earlier, slider, later),
    show() {
      const { ply, line } = study;
      set(slider, { max: line.length, 'aria-valuetext': text.table.ply(ply, line.length) });
      slider.value = String(ply);
      // Not `disabled`, which would drop the keyboard's focus at either end.
      for (const button of earlier) button.ariaDisabled = String(ply === 0);
      for (const button of later) button.ariaDisabled = String(ply === line.length);
    },
  };
}
