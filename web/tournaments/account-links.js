import { newAccountPath, signInPath } from '../players/name.js';
import { text as playerText } from '../players/text.js';
import { h } from '../vendor/preact.js';
import { text } from './text.js';

export const accountLinks = () =>
  h(
    'div',
    { class: 'row' },
    h('a', { class: 'button', href: signInPath() }, playerText.signIn),
    h('a', { class: 'button primary', href: newAccountPath() }, text.makeAccount),
  );
