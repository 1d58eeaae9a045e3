/** @import {Study} from './study.js' */
import { announce } from '../app/notices.js';
import { addStyles } from '../app/styles.js';
import { iconButton } from '../ui/controls.js';
import { moveWords } from '../variants/words.js';
import { h, useLayoutEffect } from '../vendor/preact.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./stepper.css'));

/** Buttons, a slider and the arrow keys, to walk through a line. @param {{study: Study}} props */
export function Stepper({ study }) {
  /** @param {number} ply */
  function go(ply) {
    study.go(ply);
    const last = study.line[study.ply - 1];
    announce(last ? moveWords(last) : text.start);
  }
  const first = () => go(0);
  const back = () => go(study.ply - 1);
  const forward = () => go(study.ply + 1);
  const last = () => go(Infinity);

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const step = { ArrowLeft: back, ArrowRight: forward, Home: first, End: last }[event.key];
    const typing = event.target instanceof Element && event.target.closest('input, select, textarea, dialog');
    if (!step || typing || event.defaultPrevented || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    step();
  }
  useLayoutEffect(() => {
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  });

  const { ply, line } = study;
  const [atStart, atEnd] = [{ disabled: ply === 0 }, { disabled: ply === line.length }];
  return h(
    'div',
    { class: 'stepper' },
    iconButton('first', text.start, first, atStart),
    iconButton('back', text.back, back, atStart),
    h('input', {
      type: 'range',
      min: 0,
      max: line.length,
      value: ply,
      'aria-label': text.slider,
      'aria-valuetext': text.ply(ply, line.length),
      onInput: (event) => study.go(event.currentTarget.valueAsNumber),
    }),
    iconButton('forward', text.forward, forward, atEnd),
    iconButton('last', text.end, last, atEnd),
  );
}
