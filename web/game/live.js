/** @import {Game, Message} from '../app/protocol.js' */
/** @import {Input, State} from './state.js' */
/** @import {Failure, Pending, PendingAction} from './unconfirmed.js' */
import { Refusal } from '../app/api.js';
import { me } from '../app/identity.js';
import { lookUp } from '../app/language.js';
import { explain, toast } from '../app/notices.js';
import { seatOf } from '../app/protocol.js';
import { RoomSocket } from '../app/socket.js';
import { stored } from '../app/storage.js';
import { signal } from '../vendor/preact.js';
import { initialState, reduce } from './state.js';
import { text } from './text.js';
import { undoneIn } from './unconfirmed.js';

const RESEND_MS = 1000;

/** @param {Failure} failure */
function reportFailure({ type, error }) {
  const why =
    lookUp(text.overtaken, error.code) ?? ('detail' in error && explain(new Refusal(error.code, error.detail, error)));
  toast([type && text.failed[type], why].filter(Boolean).join(' '));
}

/** Keeps a game's state in step with the server, and sees that what I do gets there. */
export class LiveGame {
  /** @type {RoomSocket | null} */
  #socket = null;
  /** Starts from the time, so as to differ from the refs that were saved before a reload. */
  #lastRef = Date.now();
  #resend = 0;
  #ended = new AbortController();
  #state;
  #savedMove;
  #savedActions;
  #changed;
  /** Is told of every message, also those that are no part of the game. @type {((message: Message) => void) | null} */
  listener = null;

  /** @param {Game} game @param {(before: State, input: Input) => void} changed @param {AbortSignal} left */
  constructor(game, changed, left) {
    this.#changed = changed;
    this.#savedMove = stored(`pending.${game.id}`, /** @type {Pending | null} */ (null), 'sessionStorage');
    this.#savedActions = stored(`actions.${game.id}`, /** @type {PendingAction[] | null} */ (null), 'sessionStorage');
    const you = seatOf(game, me());
    this.#state = signal(initialState(game, you, this.#savedMove.get(), Date.now(), this.#savedActions.get() ?? []));
    this.#save();
    if (this.state.failure) reportFailure(this.state.failure);
    // All that can still happen in a finished game is its players' rematch.
    if (game.status === 'finished' && (!you || game.rematch_id)) return;
    const disconnected = (closed = true) =>
      this.#take({ type: 'disconnected', serverAway: closed && navigator.onLine });
    /** @param {Message} received */
    const message = (received) => {
      this.#take(received);
      this.listener?.(received);
    };
    this.#socket = new RoomSocket(game.id, { message, disconnected, gone: disconnected }, left);
    left.addEventListener('abort', () => {
      const { pending, actions, link, stalled } = this.state;
      if ((pending || actions.length) && (link !== 'online' || stalled)) toast(text.leftUnsent);
    });
  }

  get state() {
    return this.#state.value;
  }

  /** Fires when the game ends. */
  get ended() {
    return this.#ended.signal;
  }

  /** @param {string} move */
  play(move) {
    const { version, ply } = this.state.game;
    const ref = String(++this.#lastRef);
    this.#take({ type: 'played', pending: { move, version, ply, ref } });
    this.#send(ref);
  }

  /** @param {PendingAction['action']} wish */
  act(wish) {
    const { game, pending } = this.state;
    if (this.isSending(wish)) return;
    // A move that is on its way gets there first.
    const ahead = pending ? 1 : 0;
    const version = game.version + ahead;
    // These are about one position, and must not count for another when they are sent again.
    const action = 'what' in wish && wish.what !== 'rematch' ? { ...wish, version } : wish;
    const ref = String(++this.#lastRef);
    this.#take({ type: 'acted', action: { action, ref, version, undone: undoneIn(game) } });
    this.#send(ref);
  }

  /** A line of chat is sent once, and only the listener hears the answer. @param {string} words @returns {string} its ref */
  say(words) {
    const ref = String(++this.#lastRef);
    this.#socket?.send({ type: 'say', text: words, ref });
    return ref;
  }

  /** @param {{type: string, what?: string}} wish */
  isSending({ type, what }) {
    return this.state.actions.some(
      ({ action }) => action.type === type && (!('what' in action) || action.what === what),
    );
  }

  /** Sends all that is unconfirmed, in order. That is safe to repeat. @param {string} [only] a ref */
  #send(only) {
    const { pending, actions, link } = this.state;
    if (link !== 'online') return;
    const move = pending && {
      type: /** @type {const} */ ('move'),
      move: pending.move,
      version: pending.version,
      ref: pending.ref,
    };
    for (const message of [move, ...actions.map(({ action, ref }) => ({ ...action, ref }))])
      if (message && (!only || message.ref === only)) this.#socket?.send(message);
  }

  #save() {
    const { pending, actions } = this.state;
    this.#savedMove.set(pending);
    this.#savedActions.set(actions.length ? actions : null);
  }

  /** @param {Input} input */
  #take(input) {
    const before = this.state;
    const state = reduce(before, input, Date.now());
    if (state === before) return;
    this.#state.value = state;
    this.#save();
    if (input.type === 'state') this.#send();
    if (input.type === 'error' && state.stalled) {
      clearTimeout(this.#resend);
      this.#resend = setTimeout(() => this.#send(), RESEND_MS);
    }
    if (state.link === 'behind' && before.link !== 'behind') this.#socket?.reconnect();
    if (state.game.outcome) this.#ended.abort();
    this.#changed(before, input);
    if (state.failure && state.failure !== before.failure) reportFailure(state.failure);
  }
}
