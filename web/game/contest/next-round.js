// A player's next game in a tournament, as their own socket tells of it.

/** @import {Game} from '../../app/protocol.js' */
/** @import {Signal} from '../../vendor/preact.js' */
import { isLive } from '../../app/protocol.js';
import { importInBackground } from '../../app/router.js';
import { stored } from '../../app/storage.js';
import { signal } from '../../vendor/preact.js';

/** Nobody is taken to a game twice, or Back would lead straight to it again. */
export const lastPlayed = stored('tournament-game', '', 'sessionStorage');

/**
 * @param {Game} game the one on screen
 * @param {AbortSignal} left
 * @returns {Signal<{id: string, follow: boolean} | null>} `follow` if the player should be taken there
 */
export function watchNextGame(game, left) {
  const next = signal(/** @type {{id: string, follow: boolean} | null} */ (null));
  if (!game.outcome) lastPlayed.set(game.id);
  importInBackground(() => import('../../inbox/inbox.js')).then(({ inbox }) => {
    if (left.aborted) return;
    /** Slow games that were on already are no reason to leave. @type {string[] | undefined} */
    let earlier;
    const stop = inbox.subscribe((state) => {
      if (!state?.loaded) return;
      const ids = state.games
        .filter(({ id, tournament_id, outcome }) => tournament_id === game.tournament_id && id !== game.id && !outcome)
        .map(({ id }) => id);
      earlier ??= isLive(game) ? [lastPlayed.get()] : ids;
      const fresh = ids.find((id) => !earlier?.includes(id));
      const id = fresh ?? ids[0];
      next.value = id ? { id, follow: Boolean(fresh) } : null;
    });
    left.addEventListener('abort', stop);
  });
  return next;
}
