// The chat of a game's two players: a button on my seat, and the panel that it opens.

/** @import {LiveGame} from '../game/live.js' */
/** @import {Child, Signal} from '../vendor/preact.js' */
/** @import {Line} from './chat.js' */
import { announce } from '../app/notices.js';
import { other } from '../app/protocol.js';
import { addStyles } from '../app/styles.js';
import { reportButton } from '../game/about.js';
import { inlineName, playerName } from '../players/words.js';
import { button, classes, iconButton } from '../ui/controls.js';
import { h, signal, useLayoutEffect, useRef } from '../vendor/preact.js';
import { Chat } from './chat.js';
import { Composer, lineWords } from './composer.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./chat.css'));

/** @typedef {{toggle: Child, panel: Child}} ChatView */
/**
 * @typedef {object} Props
 * @property {Chat} chat
 * @property {LiveGame} live
 * @property {Signal<boolean | null>} open null until it is first opened or closed
 * @property {Signal<string>} draft
 */

/** In this layout the chat takes its room from the list of moves alone, so it may open by itself. */
const BESIDE_THE_BOARD = '(min-aspect-ratio: 6 / 5) and (min-height: 721px)';
const BUBBLE = 'M6 5h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7l-4 3.5V16H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2z';
/** Someone who is this near the end of the lines is kept there. */
const AT_END_PX = 40;

/** @param {Chat} chat */
const isOffered = ({ terms }) => Boolean(terms.value && terms.value.mode !== 'off');

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));

/** @param {Props} props */
function Toggle({ chat, open }) {
  if (!isOffered(chat)) return null;
  const unread = open.value ? 0 : chat.unread;
  const label = unread ? text.unread(unread) : text.chat;
  function onClick() {
    open.value = !open.value;
    if (!open.value) return;
    chat.read();
    requestAnimationFrame(() => {
      // On a phone, the field would bring up a keyboard over the board.
      const target = (matchMedia('(pointer: fine)').matches && find('.chat input')) || find('.chat');
      target?.focus({ preventScroll: true });
      if (scrollY) scrollTo({ top: 0 });
    });
  }
  return h(
    'button',
    {
      class: 'icon-button chat-toggle',
      'aria-label': label,
      title: label,
      'aria-expanded': Boolean(open.value),
      onClick,
    },
    h('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' }, h('path', { d: BUBBLE })),
    unread > 0 && h('span', { class: 'chat-unread' }, unread),
  );
}

/** @param {Props} props */
function Lines({ chat, live }) {
  const { game, you } = live.state;
  const lines = chat.lines.value;
  const list = useRef(/** @type {HTMLDivElement | null} */ (null));
  const last = lines.at(-1);
  useLayoutEffect(() => {
    chat.markRead();
    // The list is laid out from its end, so it stays there when a line comes or the room shrinks.
    if (list.current && (last?.by === you || list.current.scrollTop > -AT_END_PX)) list.current.scrollTop = 0;
  }, [chat, last?.number, you]);
  /** @param {Line} line */
  const row = ({ number, by, text: words, at }) =>
    h(
      'li',
      {
        key: number,
        class: classes(by === you && 'mine'),
        title: new Date(at).toLocaleString(document.documentElement.lang),
      },
      h('bdi', { class: 'name' }, by === you ? text.you : playerName(game.players[by])),
      ' ',
      h('bdi', { class: 'said' }, lineWords(words)),
    );
  return h(
    'div',
    { class: 'chat-lines', ref: list, tabIndex: 0, role: 'group', 'aria-label': text.lines },
    lines.length ? h('ul', {}, lines.map(row)) : h('p', { class: 'muted' }, text.empty),
  );
}

/** @param {Props} props */
function Panel(props) {
  const { chat, live, open } = props;
  const { game, you, link } = live.state;
  if (!open.value || !you || !isOffered(chat)) return null;
  const opponent = game.players[other(you)];
  const muted = chat.terms.value?.muted;
  // A game that was opened after its rematch began has no socket.
  const ended = opponent.deleted || Boolean(game.rematch_id && link === 'connecting');
  function close() {
    open.value = false;
    find('.chat-toggle')?.focus({ preventScroll: true });
  }
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => event.key === 'Escape' && close();
  /** @param {string} words */
  const note = (words) => h('p', { class: 'chat-note muted' }, words);
  return h(
    'section',
    { class: 'chat', 'aria-label': text.chat, tabIndex: -1, onKeyDown },
    h(
      'div',
      { class: 'chat-head' },
      h('h2', {}, text.chat),
      (muted || !ended) &&
        button(muted ? text.unmute : text.mute, () => chat.mute(!muted), { icon: 'mute', kind: 'quiet' }),
      !opponent.deleted && reportButton(game, opponent),
      iconButton('close', text.close, close),
    ),
    muted ? note(text.muted) : [h(Lines, props), ended ? note(text.ended) : h(Composer, props)],
  );
}

/**
 * @param {LiveGame} live
 * @param {Signal<boolean>} reviewing a review needs the same room
 * @param {AbortSignal} left
 * @returns {ChatView}
 */
export function openChat(live, reviewing, left) {
  const chat = new Chat(live, left);
  /** @type {Props} */
  const props = { chat, live, open: signal(null), draft: signal('') };
  reviewing.subscribe((wanted) => wanted && (props.open.value = false));
  chat.onLine = ({ by, text: words }) => {
    announce(`${inlineName(live.state.game.players[by])}: ${lineWords(words)}`);
    if (matchMedia(BESIDE_THE_BOARD).matches) props.open.value ??= true;
  };
  return { toggle: h(Toggle, props), panel: h(Panel, props) };
}
