/** @import {Action, Game} from '../protocol.js' */
/** @import {Input, Pending, State} from './state.js' */
import { Refusal } from '../app/api.js';
import { me } from '../app/identity.js';
import { report } from '../app/notices.js';
import { stored } from '../app/storage.js';
import { seatOf } from '../protocol.js';
import { RoomSocket } from './socket.js';
import { initialState, reduce } from './state.js';

/** Keeps a game's state in step with the server, and sees that my move gets there. */
export class LiveGame {
  /** @type {RoomSocket | null} */
  #socket = null;
  #sent = 0;
  #saved;
  #changed;

  /** @param {Game} game @param {(before: State) => void} changed @param {AbortSignal} signal */
  constructor(game, changed, signal) {
    this.#changed = changed;
    this.#saved = stored(`pending.${game.id}`, /** @type {Pending | null} */ (null), 'sessionStorage');
    const you = seatOf(game, me());
    this.state = initialState(game, you, this.#saved.get(), Date.now());
    // All that can still happen in a finished game is its players' rematch.
    if (game.status === 'finished' && (!you || game.rematch_id)) return;
    const disconnected = () => this.#take({ type: 'disconnected' });
    this.#socket = new RoomSocket(game.id, { message: (message) => this.#take(message), disconnected, gone: disconnected }, signal);
  }

  /** @param {string} move */
  play(move) {
    this.#take({ type: 'played', pending: { move, version: this.state.game.version, ref: `move-${++this.#sent}` } });
  }

  /** @param {Action} action */
  act(action) {
    this.#socket?.send(action);
  }

  /** @param {Input} input */
  #take(input) {
    const before = this.state;
    this.state = reduce(before, input, Date.now());
    const { pending, link } = this.state;
    if (pending !== before.pending) this.#saved.set(pending);
    // A move carries its version, so sending it again is always safe.
    if (pending && link === 'online' && (input.type === 'played' || input.type === 'state')) this.act({ type: 'move', ...pending });
    if (link === 'behind' && before.link !== 'behind') this.#socket?.reconnect();
    if (input.type === 'error') report(new Refusal(input.code, input.detail));
    if (this.state !== before) this.#changed(before);
  }
}
