// Keeps a game's chat in step with the server. Lines come over the game's socket, and what was missed is read back.

/** @import {Message, Schemas} from '../app/protocol.js' */
/** @import {LiveGame} from '../game/live.js' */
import { get, isTransient, query, Refusal, request, withDeadline } from '../app/api.js';
import { stored } from '../app/storage.js';
import { computed, signal } from '../vendor/preact.js';

/** @typedef {Schemas['ChatLine']} Line */

const RETRY_MS = 3000;
const GAMES_KEPT = 100;

/** The number of the last line that was read in each game, the latest game first. */
const lastRead = stored('chat-read', /** @type {[string, number][]} */ ([]));
/** A mute goes along to that game's rematch. */
const lastMuted = stored('chat-muted', '', 'sessionStorage');

/** In order, and each once. @param {Line[]} lines */
const sorted = (lines) =>
  [...new Map(lines.map((line) => [line.number, line])).values()].sort((a, b) => a.number - b.number);

export class Chat {
  lines = signal(/** @type {Line[]} */ ([]));
  /** Null until the server has said. */
  terms = signal(/** @type {Omit<Schemas['ChatPage'], 'items' | 'next'> | null} */ (null));
  /** Is told of each line of the opponent's as it comes. @type {(line: Line) => void} */
  onLine = () => {};
  /** By ref. @type {Map<string, {resolve: (value: void) => void, reject: (why: Refusal) => void}>} */
  #unanswered = new Map();
  /** Counts the reads, so that a late answer to an old one changes nothing. */
  #reads = 0;
  #live;
  #left;
  #path;

  /** @param {LiveGame} live @param {AbortSignal} left */
  constructor(live, left) {
    const { id, rematch_of } = live.state.game;
    this.#live = live;
    this.#left = left;
    this.#path = `/games/${id}/chat`;
    live.listener = (message) => this.#hear(message);
    const stop = computed(() => live.state.link === 'online').subscribe((online) => {
      for (const { reject } of this.#unanswered.values()) reject(new Refusal('unconfirmed', ''));
      this.#unanswered.clear();
      if (online || !this.#reads) this.read();
    });
    left.addEventListener('abort', stop);
    // If this fails, the chat shows as it is: not muted.
    if (rematch_of && lastMuted.get() === rematch_of) this.mute(true).catch(() => {});
  }

  /** Whoever answered a line has read it, on whatever device. */
  get unread() {
    const { game, you } = this.#live.state;
    const seen = lastRead.get().find(([id]) => id === game.id)?.[1] ?? 0;
    const own = this.lines.value.findLast(({ by }) => by === you)?.number ?? 0;
    return this.terms.value?.muted ? 0 : this.lines.value.filter(({ number }) => number > Math.max(seen, own)).length;
  }

  markRead() {
    if (!this.unread) return;
    const { id } = this.#live.state.game;
    const others = lastRead.get().filter(([other]) => other !== id);
    lastRead.set([[id, this.#lastNumber], ...others.slice(0, GAMES_KEPT - 1)]);
  }

  get #lastNumber() {
    return this.lines.peek().at(-1)?.number ?? 0;
  }

  /** Reads it all afresh, for a line goes when its author does. */
  async read() {
    const read = ++this.#reads;
    // I may have been signed out.
    if (!this.#live.state.you) return;
    const known = this.#lastNumber;
    /** @type {Line[]} */
    const lines = [];
    try {
      /** @type {string | null} */
      let cursor = null;
      do {
        /** @type {Schemas['ChatPage']} */
        const page = await get(this.#path + query({ limit: 100, cursor }), withDeadline(this.#left));
        if (read !== this.#reads) return;
        const { items, next, ...terms } = page;
        lines.push(...items);
        this.terms.value = terms;
        cursor = next;
      } while (cursor);
      this.lines.value = sorted([...lines, ...this.lines.value.filter(({ number }) => number > known)]);
    } catch (error) {
      if (isTransient(error)) setTimeout(() => read === this.#reads && !this.#left.aborted && this.read(), RETRY_MS);
    }
  }

  /** @param {string} words @returns {Promise<void>} */
  say(words) {
    if (this.#live.state.link !== 'online') return Promise.reject(new Refusal('offline', ''));
    return new Promise((resolve, reject) => this.#unanswered.set(this.#live.say(words), { resolve, reject }));
  }

  /** @param {boolean} muted */
  async mute(muted) {
    await request(muted ? 'PUT' : 'DELETE', `${this.#path}/mute`, { signal: withDeadline(this.#left) });
    lastMuted.set(muted ? this.#live.state.game.id : '');
    await this.read();
  }

  /** @param {Message} message */
  #hear(message) {
    if (message.type === 'said') {
      const missed = message.number > this.#lastNumber + 1;
      this.lines.value = sorted([...this.lines.value, message]);
      if (missed || this.terms.value?.silenced) this.read();
      if (message.by !== this.#live.state.you) this.onLine(message);
    }
    if ((message.type !== 'ack' && message.type !== 'error') || !message.ref) return;
    const waiting = this.#unanswered.get(message.ref);
    if (!waiting) return;
    this.#unanswered.delete(message.ref);
    if (message.type === 'ack') return waiting.resolve();
    waiting.reject(new Refusal(message.code, message.detail, message));
    // The mode or a mute has changed.
    if (message.code !== 'rate_limited') this.read();
  }
}
