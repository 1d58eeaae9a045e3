/** @import {Chat} from './chat.js' */
import { Refusal } from '../app/api.js';
import { lookUp } from '../app/language.js';
import { explain } from '../app/notices.js';
import { bind, button } from '../ui/controls.js';
import { h, useRef, useSignal } from '../vendor/preact.js';
import { text } from './text.js';

const LONGEST_LINE = 300;
const DOUBLE_TAP_MS = 1000;

/** A fixed phrase in the reader's language, and anything else as it was written. @param {string} words */
export const lineWords = (words) => lookUp(text.phrases, words) ?? words;

/** @param {unknown} error */
const refusalWords = (error) => (error instanceof Refusal && lookUp(text.refusals, error.code)) || explain(error);

/**
 * The field and the phrases. They stay while I am silenced, as nothing tells when that ends.
 * @param {{chat: Chat, draft: import('../vendor/preact.js').Signal<string>}} props
 */
export function Composer({ chat, draft }) {
  const { mode, phrases = [], silenced } = chat.terms.value ?? {};
  const failure = useSignal(/** @type {unknown} */ (null));
  const lastTap = useRef({ phrase: '', at: 0 });

  /** @param {string} words @returns {Promise<boolean>} whether it was said */
  async function say(words) {
    failure.value = null;
    try {
      await chat.say(words);
      return true;
    } catch (error) {
      failure.value = error;
      return false;
    }
  }

  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    const words = draft.value.trim();
    draft.value = '';
    if (words && !(await say(words))) draft.value = `${words} ${draft.value}`.trim();
  }

  /** @param {string} phrase */
  function tap(phrase) {
    if (phrase === lastTap.current.phrase && performance.now() - lastTap.current.at < DOUBLE_TAP_MS) return;
    lastTap.current = { phrase, at: performance.now() };
    say(phrase);
  }

  return [
    h(
      'p',
      { class: 'chat-problem', role: 'alert' },
      failure.value ? refusalWords(failure.value) : silenced && text.silenced,
    ),
    mode === 'free' &&
      h(
        'form',
        { onSubmit },
        h('input', {
          ...bind(draft),
          'aria-label': text.message,
          placeholder: text.message,
          maxLength: LONGEST_LINE,
          autocomplete: 'off',
          enterkeyhint: 'send',
          dir: 'auto',
        }),
        h('button', { class: 'button' }, text.send),
      ),
    h(
      'div',
      { class: `chat-phrases ${mode}`, role: 'group', 'aria-label': text.quickPhrases },
      phrases.map((phrase) => button(lineWords(phrase), () => tap(phrase))),
    ),
  ];
}
