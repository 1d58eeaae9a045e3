/** @import {Player} from '../protocol.js' */
import { stored } from './storage.js';

/** @typedef {{player: Player, token: string}} Identity */

const saved = stored('identity', /** @type {Identity | null} */ (null));
const changes = new EventTarget();

export const identity = () => saved.get();
export const me = () => saved.get()?.player;

/** @param {Identity | null} next */
export function setIdentity(next) {
  saved.set(next);
  changes.dispatchEvent(new Event('change'));
}

/** @param {(elsewhere: boolean) => void} listener told whether it was another tab that changed it */
export function onIdentityChange(listener) {
  changes.addEventListener('change', () => listener(false));
  addEventListener('storage', (event) => event.key === saved.key && listener(true));
}
