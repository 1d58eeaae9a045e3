import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.js';
import { account } from './support/people.js';

const ROUTES = JSON.parse(readFileSync(new URL('../../web/routes.json', import.meta.url)));

test('every route opens the same page with and without a trailing slash', async ({ server, visit }) => {
  const [host, guest] = [await server.player('Host'), await server.player('Guest')];
  const room = await server.room(host, { variant: 'fetlar' });
  const game = await server.game(host, guest, { variant: 'brandubh' });
  const organiser = await account(server, 'Organiser', 'organiser');
  const event = { name: 'Club night', format: 'swiss', variant: 'fetlar', time_control: { initial_s: 300 } };
  const { code } = await server.call('POST', '/tournaments', { ...organiser, body: event });
  const pages = {
    '/': ['/', 'Games of kings'],
    '/games': ['/games', 'Games'],
    '/learn': ['/learn', 'Learn a game'],
    '/learn/{variant}': ['/learn/tablut', 'Tablut'],
    '/puzzles': ['/puzzles', 'Puzzles'],
    '/puzzles/{id}': ['/puzzles/daily', 'Today’s puzzle'],
    '/board': ['/board', 'Encircle'],
    '/board/{variant}': ['/board/tablut', 'Tablut'],
    '/import': ['/import', 'Import a game'],
    '/me': ['/me', 'Me'],
    '/sign-in': ['/sign-in', 'Sign in'],
    '/players': ['/players', 'Players'],
    '/players/{player}': [`/players/${host.player.id}`, 'Host'],
    '/leaderboards': ['/leaderboards', 'Leaderboards'],
    '/leaderboards/{variant}': ['/leaderboards/tablut', 'Leaderboards'],
    '/tournaments': ['/tournaments', 'Tournaments'],
    '/t/{t}': [`/t/${code}`, 'Club night'],
    '/t/{t}/screen': [`/t/${code}/screen`, 'Club night'],
    '/admin': ['/admin', 'For moderators'],
    '/r/{room}': [`/r/${room.code}`, 'invites you to Fetlar'],
    '/g/{room}': [`/g/${game.id}`, 'Brandubh'],
  };
  expect(Object.keys(pages)).toEqual(ROUTES.map(({ path }) => path));

  const page = await visit('/');
  for (const [path, heading] of Object.values(pages)) {
    for (const address of new Set([path, path.replace(/\/?$/, '/')])) {
      await page.goto(`${address}?utm_source=x`);
      await expect(page.getByRole('heading', { level: 1 }), address).toContainText(heading);
    }
  }
});
