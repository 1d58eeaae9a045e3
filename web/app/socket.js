/** @import {Action, Message as RoomMessage} from './protocol.js' */
import { API } from './api.js';
import { bar, barred, identity, setIdentity } from './identity.js';

const FIRST_RETRY_MS = 300;
/** After some minutes of tries the server is not just restarting. */
const QUICK_TRIES = 100;
const SLOWER = 4;
/** A socket that has died quietly, as after a phone's sleep, shows only by not answering. */
const ANSWER_MS = 5000;
const WRONG_TOKEN = 4401;
const BANNED = 4403;
const NO_ROOM = 4404;
const ROOM_CLOSED = 4410;

/**
 * @template Message
 * @typedef {object} Listener
 * @property {(message: Message) => void} message
 * @property {(closed: boolean) => void} disconnected by a close or a refusal, or else by silence; a new attempt follows
 * @property {() => void} gone the room is no more
 */

/**
 * A socket that comes back by itself until its signal fires.
 * @template {{type: string}} Message
 */
export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #retry = 0;
  #silence = 0;
  #url;
  #listener;
  #hello;
  #retryMs;

  /**
   * @param {string} path
   * @param {Listener<Message>} listener
   * @param {AbortSignal} signal
   * @param {{hello: () => object, pingMs: number, retryMs: number}} options `hello` gives what to say beside the token
   */
  constructor(path, listener, signal, { hello, pingMs, retryMs }) {
    this.#hello = hello;
    this.#retryMs = retryMs;
    this.#url = `${location.origin.replace(/^http/, 'ws')}${API}${path}`;
    this.#listener = listener;
    if (signal.aborted) return;
    const pings = setInterval(() => this.send({ type: 'ping' }), pingMs);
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

  /**
   * Drops the message if there is no connection.
   * @param {((Action | {type: 'say', text: string}) & {ref: string}) | {type: 'ping'} | {type: 'away', away: boolean}} message
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    if (message.type !== 'away') this.#expectAnswer();
  }

  reconnect() {
    this.#close();
    if (barred.peek()) return;
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    this.#expectAnswer();
    const token = identity()?.token;
    socket.onopen = () => socket.send(JSON.stringify({ type: 'hello', token, ...this.#hello() }));
    socket.onmessage = ({ data }) => {
      this.#heard();
      /** @type {Message} */
      const message = JSON.parse(data);
      if (['state', 'waiting', 'inbox'].includes(message.type)) this.#failures = 0;
      this.#listener.message(message);
    };
    socket.onclose = ({ code }) => {
      if (code === NO_ROOM || code === ROOM_CLOSED) {
        this.#close();
        return this.#listener.gone();
      }
      this.#lost(true);
      if (code === BANNED) bar('banned', token);
      if (code === WRONG_TOKEN && !token) bar('closed');
      // This comes last, as signing out may end the socket for good. The device may have another token by now.
      if (code === WRONG_TOKEN && token === identity()?.token) setIdentity(null);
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
    const longest = this.#retryMs * (this.#failures < QUICK_TRIES ? 1 : SLOWER);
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

/** A server that comes back holds the mover's clock for 15 s, so the tries must be well within that. */
const ROOM_PACE = { pingMs: 10000, retryMs: 2000 };

/** @extends {Socket<RoomMessage>} */
export class RoomSocket extends Socket {
  /**
   * @param {string} room
   * @param {Listener<RoomMessage>} listener
   * @param {AbortSignal} left
   * @param {{watch_host?: boolean}} hello what to ask for beside the game
   */
  constructor(room, listener, left, hello = {}) {
    super(`/rooms/${room}/ws`, listener, left, { hello: () => hello, ...ROOM_PACE });
  }
}
