import { expect } from '@playwright/test';

/** A tournament in its first round, which `me` may still join. */
export async function stops(server, { rival, names }) {
  const { token } = rival;
  const time_control = { initial_s: 3600 };
  const body = { name: names[1], format: 'swiss', variant: 'brandubh', time_control };
  const { id } = await server.call('POST', '/tournaments', { token, body: { ...body, visibility: 'public' } });
  for (const name of [names[1], names[1], 'Third'])
    await server.call('POST', `/tournaments/${id}/join`, await server.player(name));
  await server.call('POST', `/tournaments/${id}/start`, rival);
  return {
    tournaments: ['/tournaments'],
    tournament: [`/t/${id}?view=crosstable`, (page) => expect(page.locator('.live-boards')).toBeVisible()],
    projector: [`/t/${id}/screen`],
  };
}
