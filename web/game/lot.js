// The draw for the first move, and the check that the server didn't steer it.

/** @import {Game, Room} from '../app/protocol.js' */
import { stored } from '../app/storage.js';
import { moverAt } from '../board/position.js';
import { sha256 } from './sha256.js';

/** @typedef {{id: string, commitment: string, host: string | null, nonce: string | null}} Witness */

const KEPT = 50;
const witnessed = stored('lots', /** @type {Witness[]} */ ([]));

/** What this browser saw of a lot before it was drawn. @param {string} id */
export const witnessOf = (id) => witnessed.get().find((witness) => witness.id === id);

/** @param {Room} room @param {string | null} nonce the guest's own; the host has none */
export function witness({ id, lot, host }, nonce) {
  if (!lot) return;
  const others = witnessed.get().filter((entry) => entry.id !== id);
  witnessed.set([{ id, commitment: lot.commitment, host: host.id, nonce }, ...others].slice(0, KEPT));
}

export const randomNonce = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/**
 * `fair` needs a witness; without one, all that shows is that the secret fits the commitment.
 * @param {Pick<Game, 'lot' | 'start' | 'players'>} game
 * @param {Witness | undefined} seen
 * @returns {'fair' | 'consistent' | 'broken' | null}
 */
export function checkLot({ lot, start, players }, seen) {
  if (!lot?.secret) return seen ? 'broken' : null;
  if (sha256(lot.secret) !== (seen ?? lot).commitment) return 'broken';
  if (!seen) return 'consistent';
  if (seen.nonce !== null && seen.nonce !== lot.nonce) return 'broken';
  const hostFirst = parseInt(sha256(`${lot.secret}:${lot.nonce ?? ''}`).slice(0, 2), 16) % 2 === 0;
  return hostFirst === (players[moverAt(start, 0)].id === seen.host) ? 'fair' : 'broken';
}
