/** @import {Action, Message} from '../app/protocol.js' */
import { API } from '../app/api.js';
import { identity, setIdentity } from '../app/identity.js';

const FIRST_RETRY_MS = 300;
/** A server that comes back holds the mover's clock for 15 s, so the tries must be well within that. */
const RETRY_MS = 2000;
/** After some minutes of tries the server is not just restarting. */
const QUICK_TRIES = 100;
const SLOW_RETRY_MS = 8000;
const PING_MS = 10000;
/** A socket that has died quietly, as after a phone's sleep, shows only by not answering. */
const ANSWER_MS = 5000;
const WRONG_TOKEN = 4401;
const NO_ROOM = 4404;
const ROOM_CLOSED = 4410;

/**
 * @typedef {object} Listener
 * @property {(message: Message) => void} message
 * @property {(closed: boolean) => void} disconnected by a close or a refusal, or else by silence; a new attempt follows
 * @property {() => void} gone the room is no more
 */

/** A room's socket, which comes back by itself until the page is left. */
export class RoomSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #retry = 0;
  #silence = 0;
  #url;
  #listener;
  #hello;

  /**
   * @param {string} room
   * @param {Listener} listener
   * @param {AbortSignal} signal
   * @param {{watch_host?: boolean}} hello what to ask for beside the game
   */
  constructor(room, listener, signal, hello = {}) {
    this.#hello = hello;
    this.#url = `${location.origin.replace(/^http/, 'ws')}${API}/rooms/${room}/ws`;
    this.#listener = listener;
    if (signal.aborted) return;
    const pings = setInterval(() => this.send({ type: 'ping' }), PING_MS);
    const wake = () => (this.#socket ? this.send({ type: 'ping' }) : this.reconnect());
    addEventListener('online', wake, { signal });
    addEventListener('offline', () => this.#lost(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden || wake(), { signal });
    signal.addEventListener('abort', () => {
      clearInterval(pings);
      this.#close();
    });
    this.reconnect();
  }

  /** Drops the message if there is no connection. @param {(Action & {ref: string}) | {type: 'ping'}} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    this.#expectAnswer();
  }

  reconnect() {
    this.#close();
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    this.#expectAnswer();
    socket.onopen = () => socket.send(JSON.stringify({ type: 'hello', token: identity()?.token, ...this.#hello }));
    socket.onmessage = ({ data }) => {
      this.#heard();
      /** @type {Message} */
      const message = JSON.parse(data);
      if (message.type === 'state' || message.type === 'waiting') this.#failures = 0;
      this.#listener.message(message);
    };
    socket.onclose = ({ code }) => {
      if (code === WRONG_TOKEN) setIdentity(null);
      if (code !== NO_ROOM && code !== ROOM_CLOSED) return this.#lost(true);
      this.#close();
      this.#listener.gone();
    };
  }

  #expectAnswer() {
    this.#silence ||= setTimeout(() => this.#lost(), ANSWER_MS);
  }

  #heard() {
    clearTimeout(this.#silence);
    this.#silence = 0;
  }

  #lost(closed = false) {
    this.#close();
    const longest = this.#failures < QUICK_TRIES ? RETRY_MS : SLOW_RETRY_MS;
    // The jitter keeps a restarted server from meeting all its clients at once.
    const wait = Math.min(longest, FIRST_RETRY_MS * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.reconnect(), wait);
    this.#listener.disconnected(closed);
  }

  #close() {
    this.#heard();
    clearTimeout(this.#retry);
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    // Closing a socket that is still connecting logs an error, so let it open first.
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  }
}
