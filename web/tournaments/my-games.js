// My games in a tournament come from the player's socket, which hears of them at once.

/** @import {Tournament} from './model.js' */
import { isLive } from '../app/protocol.js';
import { navigate, shownPath } from '../app/router.js';
import { lastPlayed } from '../game/contest/next-round.js';
import { chime } from '../game/sound.js';
import { inbox } from '../inbox/inbox.js';
import { byUrgency } from '../inbox/state.js';
import { computed } from '../vendor/preact.js';

/** @param {Tournament} tournament */
export const myGames = ({ id }) =>
  inbox.value ? byUrgency(inbox.value, Date.now()).filter((game) => game.tournament_id === id) : [];

/** Opens my live game when it begins. To be called while the page loads. @param {Tournament} tournament @param {AbortSignal} left */
export function takeToGames(tournament, left) {
  if (!isLive(tournament) || left.aborted) return;
  const cameFrom = shownPath.value;
  const stop = computed(() => myGames(tournament).find(({ ply }) => ply < 2)?.id).subscribe((id) => {
    if (!id || id === lastPlayed.get() || left.aborted) return;
    lastPlayed.set(id);
    if (cameFrom === `/g/${id}`) return;
    chime('start');
    navigate(`/g/${id}`);
  });
  if (left.aborted) stop();
  else left.addEventListener('abort', stop);
}
