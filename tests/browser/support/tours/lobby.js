import { expect } from '@playwright/test';
import { account } from '../people.js';
import { settleRatings } from '../ratings.js';

export async function stops(server, { names }) {
  const players = [await account(server, names[1], 'R'.repeat(20)), await account(server, 'Runner-up', 'second')];
  await settleRatings(server, players);
  const body = { variant: 'encircle', time_control: { per_move_s: 259200 } };
  await server.call('POST', '/seeks', { ...players[0], body });
  return {
    leaderboard: ['/leaderboards/brandubh', (page) => expect(page.locator('tbody tr')).toHaveCount(2)],
    ratings: [`/players/${players[0].player.id}`, (page) => expect(page.locator('.rating-chart')).toBeVisible()],
    seeking: [
      '/',
      async (page) => {
        await page.locator('.pool button').last().click();
        await expect(page.locator('.seeking')).toBeVisible();
      },
    ],
  };
}
