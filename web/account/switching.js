// A device that takes on a player, and what becomes of the one that it held.

/** @import {Identity} from '../app/identity.js' */
/** @import {Page, Player} from '../app/protocol.js' */
import { get, query, request } from '../app/api.js';
import { identity, me, setIdentity } from '../app/identity.js';
import { settleIdentity } from '../players/name.js';
import { inlineName } from '../players/words.js';
import { handOverProgress } from '../puzzles/progress.js';
import { h } from '../vendor/preact.js';
import { remember } from './credentials.js';
import { hasAnotherDevice } from './devices.js';
import { text } from './text.js';

/** @typedef {{player: Player, hasGames: boolean, elsewhere: boolean}} Holder */

/** Who plays on this device now, and what they have to lose. @param {AbortSignal} left @returns {Promise<Holder | null>} */
export async function loadHolder(left) {
  await settleIdentity();
  const id = me()?.id;
  if (!id) return null;
  try {
    const mine = query({ player: id, limit: 1 });
    /** A room that waits may become a game at any moment. @type {[Player, boolean, ...Page<unknown>[]]} */
    const [player, elsewhere, ...lists] = await Promise.all([
      get('/me', left),
      hasAnotherDevice(left),
      ...[`/games${mine}`, `/rooms${mine}`, '/me/invitations?limit=1'].map((path) => get(path, left)),
    ]);
    remember(player);
    return { player, hasGames: lists.some(({ items }) => items.length > 0), elsewhere };
  } catch (error) {
    // Without an identity now, the token was dead.
    if (identity()) throw error;
    return null;
  }
}

/** @param {Holder} holder */
export function replacementNote({ player, hasGames, elsewhere }) {
  const name = inlineName(player);
  if (player.username) return h('p', { class: 'replacement' }, text.replaces.account(name));
  if (!hasGames) return h('p', { class: 'replacement' }, text.replaces.idle(name));
  return h(
    'div',
    { class: 'replacement question' },
    h('p', {}, text.replaces.games(name), ' ', elsewhere ? text.replaces.elsewhere : text.replaces.lost),
    h('a', { href: '/me' }, text.replaces.keep),
  );
}

/** @param {Identity} next */
export async function switchTo({ player, token }) {
  const before = identity();
  setIdentity({ player, token });
  // Left alive, the old token would be listed as a device, and have its notifications sent here.
  if (before) request('DELETE', '/me/tokens/current', { token: before.token }).catch(() => {});
  await handOverProgress();
}

/** Anyone can make a link with a `next`, so it leads nowhere but to another page of ours. @param {string | null} wanted */
export function destination(wanted) {
  const url = wanted && URL.canParse(wanted, location.origin) ? new URL(wanted, location.origin) : null;
  return url?.origin === location.origin && !url.pathname.startsWith('/sign-in') ? url.href : '/';
}
