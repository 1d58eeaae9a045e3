import { h } from '../vendor/preact.js';
import { Refusal } from './api.js';
import { explain, useTitle } from './notices.js';
import { text } from './text.js';

/** Shown in place of a page that could not be loaded or drawn. @param {{error: unknown, retrying?: boolean}} props */
export function FailurePage({ error, retrying }) {
  const missing = error instanceof Refusal && error.code === 'not_found';
  const offline = error instanceof Refusal && error.code === 'offline';
  const title = text.failure[missing ? 'missing' : offline ? 'offline' : 'title'];
  const hopeless = missing || (error instanceof Refusal && error.code === 'bad_link');
  useTitle(title);
  return h(
    'div',
    { class: 'page message' },
    h('h1', {}, title),
    h('p', {}, missing ? text.failure.missingHelp : explain(error)),
    retrying && h('p', {}, text.failure.retrying),
    h(
      'div',
      { class: 'row' },
      !hopeless && !retrying && h('button', { class: 'button', onClick: () => location.reload() }, text.failure.retry),
      h('a', { class: 'button primary', href: '/' }, text.failure.home),
    ),
  );
}
