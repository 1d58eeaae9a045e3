import { expect, NETWORK_NOISE, PHONE, test } from './support/fixtures.js';
import { setHidden } from './support/inbox.js';
import { inBothLanguages } from './support/languages.js';
import { account, confirm, heading, main, problem, region, shownName, signIn } from './support/people.js';
import { button, GAMES, listed, play, status, toast } from './support/play.js';
import { RATED, ratingsOf, settleRatings } from './support/ratings.js';

const REFUSED = { tolerate: NETWORK_NOISE };

const invite = (server, host, { player }) => server.room(host, { variant: 'brandubh', invitee: player.id });

test('two friends on two devices each find each other, and play a game', async ({ server, visit }) => {
  const [ann, bob] = [await account(server, 'Ann'), await account(server, 'Bob')];
  const annsPhone = await visit('/players', { as: await server.device(ann), ...PHONE });
  const annsLaptop = await visit('/', { as: ann });
  const bobsPhone = await visit('/', { as: await server.device(bob), ...PHONE });
  const bobsLaptop = await visit('/', { as: bob });

  await annsPhone.getByLabel('Search by username').fill('@B');
  await region(annsPhone, 'Found').getByRole('link', { name: 'Bob' }).click();
  await expect(annsPhone).toHaveURL('/players/bob');
  await button(annsPhone, 'Challenge').click();
  await annsPhone.getByRole('dialog').getByRole('combobox').first().selectOption('Brandubh');
  await annsPhone.getByRole('radio', { name: 'Attackers' }).check();
  await annsPhone.getByLabel('3 days').check();
  await button(annsPhone, 'Send the invitation').click();
  await expect(heading(annsPhone)).toHaveText(/Waiting for .Bob/);
  await expect(annsPhone.getByLabel('Invitation link')).toBeHidden();
  await expect(annsLaptop.locator('.entry')).toHaveText(/You invited .Bob/);

  await main(bobsLaptop)
    .getByRole('link', { name: /invites you/ })
    .click();
  await expect(main(bobsLaptop).locator('.full-name')).toContainText('@ann');
  await button(main(bobsLaptop), 'Accept').click();
  await expect(status(annsPhone)).toContainText('Your turn');
  for (const page of [annsLaptop, bobsPhone]) await page.locator('.entry[href^="/g/"]').click();

  for (const [ply, page] of [annsPhone, bobsPhone, annsLaptop, bobsLaptop].entries()) {
    await play(page, GAMES.brandubh[ply]);
    await expect(listed(annsPhone)).toHaveCount(ply + 1);
  }
  await confirm(bobsPhone, 'Resign');
  for (const page of [annsPhone, annsLaptop]) await expect(status(page)).toContainText('You won');
  await annsLaptop.locator('.seat').getByRole('link', { name: 'Bob' }).click();
  await expect(region(annsLaptop, 'Games against you')).toContainText('You won');
});

test('an account is marked, and a guest of the same name is not', async ({ server, visit }) => {
  const [ann, namesake] = [await account(server, 'Ann'), await server.player('Ann @ann')];
  const game = await server.game(ann, namesake, { variant: 'brandubh', visibility: 'public' });
  const room = await server.room(namesake, { variant: 'tablut' });
  const page = await visit('/games');
  await expect(page.locator('.entry .name')).toHaveCount(2);
  await expect(page.locator('.entry .account')).toHaveText('Ann');
  await page.goto(`/g/${game.id}`);
  await expect(page.locator('.seat .account')).toHaveText('Ann');
  await expect(page.locator('.seat a')).toHaveAttribute('href', '/players/ann');
  await page.goto(`/r/${room.code}`);
  await expect(page.locator('.full-name .badge')).toHaveText('guest');
  await expect(main(page).locator('.account')).toHaveCount(0);
});

test('a profile counts public games only, and shows the private ones to their players', async ({ server, visit }) => {
  const [ann, bob, eve] = [await account(server, 'Ann'), await account(server, 'Bob'), await server.player('Eve')];
  await server.game(bob, ann, { variant: 'brandubh', visibility: 'public' }, GAMES.brandubh);
  await server.game(ann, eve, { variant: 'tablut', visibility: 'public' }, GAMES.tablut);
  await server.game(bob, ann, { variant: 'encircle', visibility: 'private' }, GAMES.encircle);
  const record = async (page) =>
    Promise.all((await page.locator('tbody tr, tfoot tr').all()).map((row) => row.locator('> *').allTextContents()));

  const stranger = await visit('/players/ANN');
  const friend = await visit(`/players/${ann.player.id}`, { as: bob });
  const herself = await visit('/players/ann', { as: ann });
  for (const page of [stranger, friend, herself]) {
    await expect(region(page, 'Recent public games').locator('.entry')).toHaveText([/Tablut/, /Brandubh/]);
    expect((await record(page)).sort()).toEqual([
      ['All games', '1', '0', '1'],
      ['Brandubh', '1', '0', '0'],
      ['Tablut', '0', '0', '1'],
    ]);
  }
  await expect(main(stranger)).not.toContainText('Encircle');
  await expect(region(friend, 'Games against you').locator('.entry')).toHaveText([/Encircle.*private/, /Brandubh/]);
  await expect(button(herself, 'Challenge')).toBeHidden();
  await expect(heading(await visit('/players/nobody', REFUSED))).toHaveText('No such player');
});

test('a search has more pages, survives Back, and says when it finds nothing or fails', async ({ server, visit }) => {
  for (let number = 10; number < 32; number++) await account(server, `Skald${number}`);
  const page = await visit('/players', REFUSED);
  const found = region(page, 'Found').locator('li');
  await page.getByLabel('Search by username').fill('SKA');
  await expect(found).toHaveCount(20);
  await button(page, 'Show more').click();
  await expect(found).toHaveCount(22);

  await page.getByLabel('Search by username').fill('skald3');
  await expect(found).toHaveCount(2);
  await expect(page).toHaveURL('/players?q=skald3');
  await page.getByRole('link', { name: 'Skald31' }).click();
  await expect(heading(page)).toHaveText('Skald31');
  await page.goBack();
  await expect(found).toHaveCount(2);

  await page.getByLabel('Search by username').fill('100% þ');
  await expect(main(page)).toContainText('No username begins like that.');
  await page.route('**/api/v1/players?*', (route) => route.abort(), { times: 1 });
  await page.getByLabel('Search by username').fill('skald30');
  await expect(main(page).getByRole('alert')).toHaveText('The server can’t be reached.');
  await button(page, 'Try again').click();
  await expect(found).toHaveCount(1);
});

test('those I follow are listed, the ones who are online first', async ({ server, visit }) => {
  const [ann, bob] = [await account(server, 'Ann'), await account(server, 'Bob')];
  await account(server, 'Abe');
  const page = await visit('/players', { as: ann });
  for (const username of ['bob', 'abe']) {
    await page.goto(`/players/${username}`);
    await button(page, 'Follow').click();
    await expect(button(page, 'Unfollow')).toBeVisible();
  }
  await page.goto('/players');
  const followed = region(page, 'You follow').locator('li');
  await expect(followed).toHaveText([/Offline/, /Offline/]);

  await visit('/learn', { as: bob });
  await expect.poll(async () => (await server.call('GET', '/players/bob')).online).toBe(true);
  await setHidden(page, false);
  await expect(followed).toHaveText([/Bob.*Online/, /Abe.*Offline/]);
  await followed.getByRole('link', { name: 'Bob' }).click();
  await button(page, 'Unfollow').click();
  await expect(button(page, 'Follow')).toBeVisible();
  await page.goBack();
  await expect(followed).toHaveText([/Abe/]);
});

inBothLanguages((say) => {
  test('a block stops invitations and following, until it is lifted', async ({ server, visit }) => {
    const [ann, pest] = [await account(server, 'Ann'), await server.player('Pest')];
    const room = await invite(server, pest, ann);
    const page = await visit(`/r/${room.code}`, { as: ann });
    await main(page).getByRole('link', { name: 'Pest' }).click();
    await confirm(page, say('Block', 'Blokkeer'));
    await expect(button(page, say('Challenge', 'Daag uit'))).toBeDisabled();
    expect((await server.call('GET', `/rooms/${room.id}`)).status).toBe('closed');

    const other = await visit('/players/ann', { as: pest, ...REFUSED });
    const why = say('blocked the other', 'blokkeert de ander');
    await button(other, say('Follow', 'Volg')).click();
    await expect(toast(other)).toContainText(why);
    await button(other, say('Challenge', 'Daag uit')).click();
    await button(other, say('Send the invitation', 'Stuur de uitnodiging')).click();
    await expect(problem(other)).toContainText(why);

    await page.goto('/players');
    await button(page, say('Unblock: Pest', 'Deblokkeer: Pest')).click();
    await expect(region(page, say('Blocked', 'Geblokkeerd'))).toBeHidden();
    await button(other, say('Send the invitation', 'Stuur de uitnodiging')).click();
    await expect(heading(other)).toContainText(say('Waiting for', 'Wachten op'));
  });

  test('a block stops a rematch', async ({ server, visit }) => {
    const [ann, pest] = [await server.player('Ann'), await server.player('Pest')];
    const game = await server.game(ann, pest, { variant: 'brandubh' }, GAMES.brandubh);
    await server.call('PUT', `/me/blocks/${pest.player.id}`, ann);
    const page = await visit(`/g/${game.id}`, { as: pest });
    await button(page, say('Rematch', 'Revanche')).click();
    await expect(toast(page)).toContainText(say('blocked the other', 'blokkeert de ander'));
  });

  test('an invitation that is declined says so on every device of both', async ({ server, visit }) => {
    const [ann, bob] = [await account(server, 'Ann'), await account(server, 'Bob')];
    const path = `/r/${(await invite(server, ann, bob)).code}`;
    const host = await visit(path, { as: ann });
    const [laptop, phone] = [await visit(path, { as: bob }), await visit(path, { as: await server.device(bob) })];
    await button(main(laptop), say('Decline', 'Sla af')).click();
    for (const page of [laptop, phone]) await expect(heading(page)).toContainText(say('You declined', 'Je hebt de'));
    for (const page of [host, await visit(path, { as: await server.device(ann) })])
      await expect(heading(page)).toHaveText(say(/Bob. declined/, /Bob. heeft je uitnodiging afgeslagen/));
    await expect(heading(await visit(path))).toContainText(say('has closed', 'is gesloten'));
  });

  test('too many invitations for one player are refused in words', async ({ server, visit }) => {
    await account(server, 'Bob');
    const page = await visit('/players/bob', { as: await server.player('Ann'), ...REFUSED });
    // The tests' server runs without limits.
    const json = { code: 'rate_limited', detail: '', reason: 'too_many_invitations', values: { most: 5 } };
    await page.route('**/api/v1/rooms', (route) => route.fulfill({ status: 429, json }));
    await button(page, say('Challenge', 'Daag uit')).click();
    await button(page, say('Send the invitation', 'Stuur de uitnodiging')).click();
    await expect(problem(page)).toContainText(say('your earlier invitations', 'je eerdere uitnodigingen'));
  });
});

test('a seat is kept from others, and its invitee can sign in to answer', async ({ server, visit }) => {
  const [ann, bob] = [await account(server, 'Ann'), await account(server, 'Bob')];
  const path = `/r/${(await invite(server, ann, bob)).code}`;
  const [third, invitee] = [await visit(path, { as: await server.player('Eve') }), await visit(path)];
  for (const page of [third, invitee]) {
    await expect(heading(page)).toHaveText('This seat is kept for someone else');
    await expect(main(page).getByRole('button')).toHaveCount(0);
  }
  await invitee.getByRole('link', { name: 'Sign in' }).click();
  await signIn(invitee, 'bob');
  await expect(button(main(invitee), 'Accept')).toBeVisible();

  await button(await visit(path, { as: ann }), 'Cancel the invitation').click();
  for (const page of [third, invitee]) await expect(heading(page)).toHaveText('This invitation has closed');
});

test('a stranger challenges an account with no more than a name', async ({ server, visit }) => {
  const ann = await account(server, 'Ann');
  const page = await visit('/players/ann');
  await button(page, 'Challenge').click();
  await page.getByLabel('Your name').fill('Newcomer');
  await button(page, 'Send the invitation').click();
  await expect(heading(page)).toContainText('Waiting for');
  await expect(shownName(page)).toHaveText('Newcomer');
  expect((await server.call('GET', '/me/invitations', ann)).items).toMatchObject([{ host: { name: 'Newcomer' } }]);
});

test('"Play again" invites a guest on the same terms, and not one who was deleted', async ({ server, visit }) => {
  const [me, rival] = [await server.player('Ann'), await server.player('Rival')];
  const page = await visit('/', { as: me });
  let game;
  for (const time_control of [
    { initial_s: 420, increment_s: 4 },
    { per_move_s: 172800 },
    { bank_s: 259200, increment_s: 3600 },
  ]) {
    game = await server.game(me, rival, { variant: 'brandubh', time_control }, GAMES.brandubh);
    await page.goto(`/g/${game.id}`);
    await button(page, 'Play again').click();
    await button(page, 'Send the invitation').click();
    await expect(heading(page)).toHaveText(/Waiting for .Rival/);
    const room = await server.call('GET', `/rooms/${page.url().split('/').at(-1)}`);
    const { variant, options, start } = game;
    expect(room).toMatchObject({ variant, options, start, time_control, invitee: { id: rival.player.id } });
  }

  await page.goto('/players');
  await expect(region(page, 'Recent opponents').locator('li')).toHaveCount(1);
  await button(page, 'Play again: Rival').click();
  await expect(page.getByRole('dialog').getByLabel('Days each')).toHaveValue('3');

  await server.call('DELETE', '/me', rival);
  await page.reload();
  await expect(heading(page)).toHaveText('Players');
  await expect(region(page, 'Recent opponents')).toBeHidden();
  await page.goto(`/g/${game.id}`);
  await expect(button(page, 'Copy link')).toBeVisible();
  for (const name of ['Play again', 'Rematch']) await expect(button(page, name)).toBeHidden();
});

test('a rating is provisional at first, and then has a place on the leaderboard', async ({ server, visit }) => {
  const players = [await account(server, 'Ann'), await account(server, 'Bob')];
  const played = await settleRatings(server, players);
  await server.game(...players, { ...RATED, variant: 'tablut', visibility: 'public' }, GAMES.tablut);
  await expect.poll(() => ratingsOf(server, players[0])).toHaveLength(2);
  const page = await visit('/players', { as: players[0], ...PHONE });
  await page.locator('main').getByRole('link', { name: 'Leaderboards' }).click();
  await page.getByRole('link', { name: 'Tablut' }).click();
  await expect(page.getByRole('link', { name: /^Your rating: \d+\?$/ })).toBeVisible();
  await expect(page.locator('.empty')).toContainText('Nobody has played enough');
  await page.getByRole('link', { name: 'Brandubh' }).click();
  await expect(page.locator('tbody tr')).toHaveText([/^1(Ann|Bob)/, /^2(Ann|Bob)/]);
  await page.getByRole('link', { name: 'Bots', exact: true }).click();
  await expect(page.locator('.empty')).toBeVisible();
  await page.goBack();
  await page.getByRole('link', { name: 'Bob' }).click();
  const chart = page.getByRole('img', { name: 'The rating after' });
  await expect(chart).toHaveAccessibleName(new RegExp(`each of ${played} games`));
  await page.getByRole('radio', { name: /^Tablut ?\d+\?/ }).check();
  await expect(chart).toHaveAccessibleName(/after one game/);
  await expect(page.locator('.entry').first()).toContainText('Rated');
});
