/** @import {Schemas} from './protocol.js' */
import { stored } from './storage.js';

/** @typedef {Schemas['NewPlayer']} Identity */

const saved = stored('identity', /** @type {Identity | null} */ (null));

export const identity = saved.get;
export const setIdentity = saved.set;
export const me = () => identity()?.player;

/** @param {() => void} listener called when another tab signs in or out */
export function onIdentityChangeElsewhere(listener) {
  addEventListener('storage', (event) => event.key === saved.key && listener());
}
