// My games in a tournament come from the player's socket, which hears of them at once.

/** @import {Tournament} from './model.js' */
import { navigate, shownPath } from '../app/router.js';
import { stored } from '../app/storage.js';
import { chime } from '../game/sound.js';
import { inbox } from '../inbox/inbox.js';
import { byUrgency } from '../inbox/state.js';
import { computed } from '../vendor/preact.js';
import { isLive } from './model.js';

/** Nobody is taken to a game twice, or Back would lead straight to it again. The game's page sets it too. */
const lastOpened = stored('tournament-game', '', 'sessionStorage');

/** @param {Tournament} tournament */
export const myGames = ({ id }) =>
  inbox.value ? byUrgency(inbox.value, Date.now()).filter((game) => game.tournament_id === id) : [];

/** Opens my live game when it begins. To be called while the page loads. @param {Tournament} tournament @param {AbortSignal} left */
export function takeToGames(tournament, left) {
  if (!isLive(tournament) || left.aborted) return;
  const cameFrom = shownPath.value;
  const stop = computed(() => myGames(tournament).find(({ ply }) => ply < 2)?.id).subscribe((id) => {
    if (!id || id === lastOpened.get() || left.aborted) return;
    lastOpened.set(id);
    if (cameFrom === `/g/${id}`) return;
    chime('start');
    navigate(`/g/${id}`);
  });
  if (left.aborted) stop();
  else left.addEventListener('abort', stop);
}
