// What a game counts for: ratings, a match, a tournament.

import { expect, PHONE, test } from './support/fixtures.js';
import { account } from './support/people.js';
import { button, GAMES, play, status, toast } from './support/play.js';

const CLOCK = { initial_s: 3600, increment_s: 0 };

const summary = (page) => page.locator('.game-contest');
const scores = (page) => page.locator('.seat-score');
const myRating = (page) => page.locator('.seat.near .seat-rating');
const actions = (page) => page.locator('.actions > .button');
const link = (page, name) => page.getByRole('link', { name, exact: true });

test('a rated game shows what is at stake, and then the change', async ({ server, visit }) => {
  const [ann, bo] = [await account(server, 'Ann'), await account(server, 'Bob')];
  const settings = { variant: 'brandubh', rated: true, time_control: CLOCK };
  const game = await server.game(bo, ann, settings, GAMES.brandubh.slice(0, -1));
  const { win, loss } = game.ratings.white.stakes;
  const page = await visit(`/g/${game.id}`, { as: ann, ...PHONE });
  await expect(myRating(page)).toHaveText('1500?');
  await expect(summary(page)).toContainText(new RegExp(`win.\\+${win}, .* loss.−${-loss}`));
  await expect(actions(page)).toHaveText(['Offer draw', 'Resign']);

  // The first look comes too early.
  await page.route(`**/api/v1/games/${game.id}`, (route) => route.fulfill({ json: game }), { times: 1 });
  await play(page, GAMES.brandubh.at(-1));
  await expect(myRating(page)).toHaveText(`${1500 + win}? +${win}`);
  await expect(summary(page)).toContainText(`from 1500 to ${1500 + win}`);
});

test('a match goes on to its second game, which has a mark to beat', async ({ server, visit }) => {
  const [ann, bo] = [await server.player('Ann'), await server.player('Bo')];
  const first = await server.game(ann, bo, { variant: 'brandubh', match: true }, GAMES.brandubh.slice(0, -1));
  const page = await visit(`/g/${first.id}`, { as: ann, ...PHONE });
  await expect(page.locator('.presence')).toHaveCount(2);
  await expect(summary(page)).toContainText('game 1 of 2');
  const { rematch_id: second } = await server.act(bo, first.id, { type: 'move', move: GAMES.brandubh.at(-1) });
  await expect(page).toHaveURL(`/g/${second}`);
  await expect(summary(page)).toContainText('To take the match, escape in under 4 moves.');
  await expect(scores(page)).toHaveText(['1', '0']);

  await page.goBack();
  await expect(status(page)).toHaveText('You lostThe king escaped.');
  await link(page, 'To game 2').click();
  for (const [index, move] of GAMES.brandubh.slice(0, 3).entries())
    await server.act(index % 2 ? ann : bo, second, { type: 'move', move });
  await expect(summary(page)).toContainText(/2.to.go/);
  await server.act(bo, second, { type: 'resign' });
  await expect(status(page)).toContainText('You won the match.');
  await expect(summary(page)).toContainText('1 move against 4');
  await expect(scores(page)).toHaveText(['1', '1']);
  const watcher = await visit(`/g/${second}`, { locale: 'nl' });
  await expect(status(watcher)).toContainText(/Ann. wint de match/);
});

test('aborting the second game forfeits the match, after a warning', async ({ server, visit }) => {
  const [ann, bo] = [await server.player('Ann'), await server.player('Bo')];
  const { rematch_id } = await server.game(bo, ann, { variant: 'brandubh', match: true }, GAMES.brandubh);
  const page = await visit(`/g/${rematch_id}`, { as: ann });
  await button(page, 'Abort').click();
  await expect(page.getByRole('dialog')).toContainText('your opponent wins the whole match');
  await button(page, 'Forfeit').click();
  await expect(status(page)).toContainText('The attackers forfeited the game. You lost the match.');
  await expect(toast(page)).toBeEmpty();
});

test('a tournament’s game leads to the next, and the last one back to the tournament', async ({ server, visit }) => {
  const [ann, bo] = [await account(server, 'Ann'), await server.player('Bo')];
  const body = {
    name: '<b>Cup',
    format: 'round_robin',
    variant: 'brandubh',
    time_control: CLOCK,
    games_per_pairing: 2,
  };
  const { id } = await server.call('POST', '/tournaments', { token: ann.token, body });
  for (const player of [ann, bo]) await server.call('POST', `/tournaments/${id}/join`, player);
  await server.call('POST', `/tournaments/${id}/start`, ann);
  const games = async () => (await server.call('GET', `/tournaments/${id}/pairings`)).items[0]?.games ?? [];
  await expect.poll(games).toHaveLength(1);
  const [first] = await games();
  const { players, turn } = await server.call('GET', `/games/${first}`);
  const [me, rival] = players[turn].id === ann.player.id ? [ann, bo] : [bo, ann];

  const page = await visit(`/g/${first}`, { as: me, ...PHONE });
  await expect(status(page)).toContainText('or you forfeit');
  await expect(summary(page)).toHaveText(/^<b>Cup · round.1$/);
  await expect(link(page, '<b>Cup')).toHaveAttribute('href', `/t/${id}`);
  await expect(actions(page)).toHaveText(['Offer draw', 'Resign']);
  for (const name of ['Hint', 'PGN', 'Play from here']) await expect(button(page, name)).toHaveCount(0);

  await server.act(rival, first, { type: 'resign' });
  await expect.poll(games).toHaveLength(2);
  const [, second] = await games();
  await expect(page).toHaveURL(`/g/${second}`);
  await expect(status(page)).toContainText('for the first move');
  await page.goBack();
  await expect(actions(page)).toHaveText(['To your next game', 'Review']);
  await expect(status(page)).not.toContainText('On to');
  await link(page, 'To your next game').click();

  await server.call('POST', `/tournaments/${id}/leave`, rival);
  await expect(status(page)).toContainText('You wonThe attackers forfeited the game.');
  await expect(actions(page)).toHaveText(['Back to the tournament', 'Review']);
  await expect(link(page, 'Back to the tournament')).toHaveAttribute('href', `/t/${id}`);
});
