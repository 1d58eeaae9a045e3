import { expect } from '@playwright/test';

/** A public tournament for the list, and one in play. That one is private, so that no other stop shows its game. */
export async function stops(server, { rival, names }) {
  const settings = { name: names[1], format: 'swiss', variant: 'brandubh', time_control: { initial_s: 3600 } };
  const make = (visibility) =>
    server.call('POST', '/tournaments', { token: rival.token, body: { ...settings, visibility } });
  await make('public');
  const { id } = await make('private');
  for (const name of [names[1], names[1], 'Third'])
    await server.call('POST', `/tournaments/${id}/join`, await server.player(name));
  await server.call('POST', `/tournaments/${id}/start`, rival);
  const boardIsShown = (page) => expect(page.locator('.live-boards')).toBeVisible();
  return {
    tournaments: ['/tournaments'],
    tournament: [`/t/${id}?view=crosstable`, boardIsShown],
    projector: [`/t/${id}/screen`, boardIsShown],
  };
}
