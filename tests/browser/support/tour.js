import { expect } from '@playwright/test';
import { account, deviceLink, PASSWORD } from './people.js';
import { BLUNDER, GAMES, listed } from './play.js';
import * as club from './tours/club.js';
import * as game from './tours/game.js';
import * as lobby from './tours/lobby.js';
import * as tournaments from './tours/tournaments.js';

/** Fills a server with rooms and games between two players of these names. Gives a stop for every page and dialog. */
export async function prepareTour(server, names) {
  const [me, rival] = [await server.player(names[0]), await account(server, names[1], 'W'.repeat(20))];
  const timed = { visibility: 'public', time_control: { initial_s: 3600, increment_s: 5 } };
  const over = await server.game(me, rival, ...BLUNDER);
  const siege = await server.game(me, rival, { variant: 'koningsbord', ...timed }, GAMES.koningsbord.slice(0, 6));
  const chase = await server.game(
    me,
    rival,
    { variant: 'encircle', time_control: { per_move_s: 259200 } },
    GAMES.encircle.slice(0, 4),
  );
  await server.game(rival, await server.player(names[0]), { variant: 'tablut', visibility: 'public' });
  await server.act(rival, siege.id, { type: 'offer', what: 'draw' });
  const mine = await server.room(me, { variant: 'encircle', visibility: 'private' });
  const theirs = await server.room(rival, { variant: 'koningsbord', options: { lines: [4, 7] }, ...timed });
  const link = await deviceLink(server, rival);
  const sent = await server.room(me, { variant: 'fetlar', invitee: rival.player.id });
  const received = await server.room(rival, { variant: 'tablut', invitee: me.player.id });
  const declined = await server.room(me, { variant: 'fetlar', invitee: rival.player.id });
  await server.call('POST', `/rooms/${declined.id}/decline`, rival);
  const third = await server.player(names[1]);
  const kept = await server.room(third, { variant: 'tablut', invitee: rival.player.id });
  const watched = await server.game(third, rival, { variant: 'brandubh', visibility: 'public' }, GAMES.brandubh);
  await server.call('PUT', `/me/follows/${rival.player.id}`, me);
  await server.call('PUT', `/me/blocks/${third.player.id}`, me);
  await server.device(me);

  const more = {};
  for (const part of [lobby, game, tournaments, club])
    Object.assign(more, await part.stops(server, { me, rival, names }));

  const stops = {
    home: ['/'],
    'new-game': [
      '/',
      async (page) => {
        await page.locator('.hero-actions button').first().click();
        await page.locator('dialog [value=computer]').check();
        await page.locator('dialog summary').click();
      },
    ],
    waiting: [`/r/${mine.code}`],
    invitation: [`/r/${theirs.code}`],
    sent: [`/r/${sent.code}`],
    received: [`/r/${received.code}`],
    declined: [`/r/${declined.code}`],
    kept: [`/r/${kept.code}`],
    players: ['/players'],
    profile: [`/players/${rival.player.username}`],
    challenge: [
      `/players/${rival.player.username}`,
      async (page) => {
        await page.locator('.profile-head .primary').click();
        await expect(page.locator('dialog .invitee')).toBeVisible();
      },
    ],
    siege: [`/g/${siege.id}`, (page) => expect(page.locator('.question .primary')).toBeEnabled()],
    chase: [`/g/${chase.id}`, (page) => page.locator('[data-target]').first().click()],
    review: [
      `/g/${over.id}?review=1`,
      (page) =>
        listed(page)
          .filter({ has: page.locator('b') })
          .last()
          .click(),
    ],
    games: ['/games'],
    learn: ['/learn'],
    'learn-encircle': ['/learn/encircle'],
    'learn-koningsbord': ['/learn/koningsbord'],
    'learn-copenhagen': ['/learn/copenhagen'],
    'better-move': [`/g/${over.id}?ply=0&review=1&better=show`, (page) => expect(page.locator('.arrow')).toBeVisible()],
    board: ['/board/tablut'],
    'side-lines': ['/board/brandubh?line=1&ply=9#d2-c2,d5-f5;1:d5-b5,c2-b2;2:c2-c1'],
    editor: ['/board/encircle?edit=3k3/7/2rgb2/7/7/7/3K3+w'],
    puzzles: ['/puzzles'],
    puzzle: ['/puzzles/daily'],
    import: ['/import'],
    preview: [
      '/import',
      async (page) => {
        await page.locator('textarea').fill('Brandubh\nA short game.\n1. d2-b2 d3-f3\nDraw');
        await expect(page.locator('.preview')).toBeVisible();
      },
    ],
    me: ['/me'],
    confirm: ['/me', (page) => page.locator('.warning').click()],
    arrival: [link],
    'sign-in': ['/sign-in'],
    recover: ['/sign-in?recover=1'],
    missing: ['/learn/chess'],
    ...more,
    // These two come last, for they turn the guest into an account.
    'recovery-code': [
      '/me',
      async (page) => {
        await page.locator('[autocomplete=username]').fill('M'.repeat(20));
        await page.locator('[autocomplete=new-password]').fill(PASSWORD);
        await page.keyboard.press('Enter');
        await expect(page.locator('.recovery-code')).toBeVisible();
      },
    ],
    account: [
      '/me',
      async (page) => {
        await page.locator('.recovery-code + .row button').last().click();
        await page.locator('main summary').click();
      },
    ],
  };

  async function* tour(page) {
    for (const [name, [path, arrange]] of Object.entries(stops)) {
      // A change of fragment alone would load nothing.
      await page.goto('about:blank');
      await page.goto(path);
      await expect(page.locator('h1')).toBeVisible();
      await arrange?.(page);
      yield name;
    }
  }
  return { me, tour, watched };
}
