import { expect } from '@playwright/test';
import { chatButton, lines, say } from '../chat.js';
import { GAMES } from '../play.js';

/** The second game of a match, with its mark, its score and an open chat. */
export async function stops(server, { me, rival, names }) {
  const settings = { variant: 'brandubh', match: true, visibility: 'private' };
  const first = await server.game(rival, me, settings, GAMES.brandubh);
  return {
    'match-and-chat': [
      `/g/${first.rematch_id}`,
      async (page) => {
        await expect(page.locator('.presence')).toHaveCount(2);
        await chatButton(page).click();
        await say(page, names[1].repeat(3));
        await expect(lines(page)).toHaveCount(1);
      },
    ],
  };
}
