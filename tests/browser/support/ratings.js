import { expect } from '@playwright/test';
import { GAMES } from './play.js';

export const RATED = { variant: 'brandubh', rated: true, time_control: { initial_s: 3600, increment_s: 0 } };

export const ratingsOf = async (server, { player }) => (await server.call('GET', `/players/${player.id}`)).ratings;

/** Two accounts win by turns, often enough that neither rating is provisional. Gives the number of games. */
export async function settleRatings(server, players) {
  const games = 18;
  for (let played = 1; played <= games; played++) {
    const [loser, winner] = played % 4 < 2 ? players : players.toReversed();
    const seats = played % 2 ? [loser, winner] : [winner, loser];
    const { id } = await server.game(...seats, { ...RATED, visibility: 'private' }, GAMES.brandubh.slice(0, 2));
    await server.act(loser, id, { type: 'resign' });
  }
  for (const player of players)
    await expect.poll(() => ratingsOf(server, player)).toMatchObject([{ games, provisional: false }]);
  return games;
}
