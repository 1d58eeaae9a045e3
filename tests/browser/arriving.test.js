// What the page says to someone who comes early, late, or not at all.

import { expect, NETWORK_NOISE, test } from './support/fixtures.js';
import { listening } from './support/inbox.js';
import { inBothLanguages } from './support/languages.js';
import { button, GAMES, play, question, status } from './support/play.js';

const TIMED = { variant: 'brandubh', visibility: 'public', time_control: { initial_s: 3600, increment_s: 0 } };

inBothLanguages((say) => {
  const TAKEN = say('Someone else took the seat. You are watching.', 'Iemand anders was je voor. Je kijkt nu mee.');
  const CODE_BOX = say('Got a code?', 'Heb je een code?');
  const NAME = say('Your name', 'Je naam');

  test('whoever is too late by list, code or link, or while typing, is told and offered a game', async ({
    server,
    visit,
  }) => {
    const host = await server.player('Host');
    const room = await server.room(host, TIMED);
    await listening(visit, '/import', { as: host });
    const typing = await visit(`/r/${room.code}`);
    await typing.getByLabel(NAME).fill('Slo');
    const listing = await visit('/');
    await expect(listing.locator(`a[href="/r/${room.code}"]`)).toBeVisible();
    await listing.route(/\/api\/v1\/rooms\?/, () => {});
    const guest = await server.player('Guest');
    await server.call('POST', `/rooms/${room.id}/join`, guest);

    await listing.locator(`a[href="/r/${room.code}"]`).click();
    const coding = await visit('/');
    await coding.getByLabel(CODE_BOX).fill(room.code);
    await button(coding, 'Open').click();
    const linking = await visit(`/r/${room.code}`);
    for (const page of [typing, listing, coding, linking]) await expect(question(page)).toContainText(TAKEN);

    await linking.reload();
    await button(question(linking), say('Start your own game', 'Begin zelf een partij')).click();
    await expect(linking.getByRole('dialog').getByRole('combobox').first()).toHaveValue('brandubh');

    // Neither a player who uses the link again nor someone who came to watch was late.
    for (const page of [await visit(`/r/${room.code}`, { as: guest }), await visit(`/g/${room.id}`)]) {
      await expect(status(page)).toBeVisible();
      await expect(page.getByText(TAKEN)).toHaveCount(0);
    }
  });

  test('a guest who presses a moment too late is told so', async ({ server, visit }) => {
    const room = await server.room(await server.player('Host'), TIMED);
    const quick = await server.player('Quick');
    const page = await visit(`/r/${room.code}`, { as: await server.player('Slow'), tolerate: NETWORK_NOISE });
    await page.route(/\/join$/, async (route) => {
      await server.call('POST', `/rooms/${room.id}/join`, quick);
      await route.continue();
    });
    await button(page, say('Take the seat', 'Neem plaats')).click();
    await expect(question(page)).toContainText(TAKEN);
  });

  test('an invitation says whether its host is there', async ({ server, visit }) => {
    const as = await server.player('Host');
    const room = await server.room(as, TIMED);
    const guest = await visit(`/r/${room.code}`);
    const away = say(/Host. is not here right now/, /Host. is er nu niet/);
    await expect(guest.getByRole('status')).toHaveText(away);
    const host = await visit(`/r/${room.code}`, { as });
    await expect(guest.getByRole('status')).toHaveText(say(/Host. is here/, /Host. is er, en wacht/));
    await host.close();
    await expect(guest.getByRole('status')).toHaveText(away);
  });

  test('the time for each first move is counted down for everyone', async ({ pair, visit }) => {
    const { game, first, second } = await pair(TIMED);
    const spectator = await visit(`/g/${game.id}`);
    const mine = say(/Move within \d\d:\d\d, or the game is called off/, /Zet binnen \d\d:\d\d, anders vervalt/);
    const theirs = say(/\d\d:\d\d left for the first move/, /Nog \d\d:\d\d voor de eerste zet/);
    await expect(status(first)).toHaveText(mine);
    await expect(status(first)).not.toHaveText(await status(first).textContent());
    for (const page of [second, spectator]) await expect(status(page)).toHaveText(theirs);
    await play(first, 'd2-c2');
    await expect(status(second)).toHaveText(mine);
    await play(second, 'd5-f5');
    await expect(status(first)).toHaveText(say('Your turn1 watching', 'Jouw beurt1 toeschouwer'));
  });

  test.describe('with a short time for a first move', () => {
    test.use({ flags: ['--first-move-timeout', '2'] });

    test('the ending says who made no first move', async ({ server, visit }) => {
      const [host, guest] = [await server.player('Host'), await server.player('Guest')];
      const game = await server.game(host, guest, TIMED);
      const page = await visit(`/g/${game.id}`, { as: guest });
      const why = say('The attackers made no first move in time.', 'De aanvallers deden de eerste zet niet op tijd.');
      await expect(status(page)).toContainText(why);
      await page.reload();
      await expect(status(page)).toContainText(why);
    });
  });

  test.describe('with a long patience', () => {
    test.use({ flags: ['--absence-timeout', '3000'] });

    test('the opponent and a spectator see an absence counted, until the player is back', async ({ pair, visit }) => {
      const { game, players, first, second } = await pair(TIMED, { moves: GAMES.brandubh.slice(0, 2) });
      const spectator = await visit(`/g/${game.id}`);
      await first.close();
      await expect(question(second)).toHaveText(
        say(/is away.*claim the win in \d\d:\d\d/, /is weg. Over \d\d:\d\d kun je de winst/),
      );
      await expect(status(spectator)).toHaveText(
        say(/attackers are away.* in \d\d:\d\d/, /aanvallers zijn weg. Over \d\d:\d\d/),
      );
      await expect(status(spectator)).not.toHaveText(await status(spectator).textContent());
      await visit(`/g/${game.id}`, { as: players[0] });
      await expect(question(second)).toBeHidden();
      await expect(status(spectator)).not.toContainText(say('away', 'weg'));
    });
  });

  test.describe('with a short patience', () => {
    test.use({ flags: ['--absence-timeout', '1'] });

    test('a game whose host has left is called off, not won', async ({ server, visit }) => {
      const [host, guest] = [await server.player('Host'), await server.player('Guest')];
      const game = await server.game(host, guest, TIMED);
      const page = await visit(`/g/${game.id}`, { as: guest });
      await button(page, say('Call it off', 'Breek de partij af')).click();
      await expect(status(page)).toContainText(say('The attackers left before', 'De aanvallers vertrokken voor'));
    });
  });
});

test('the invitation to a finished game shows it, with no word of a seat', async ({ server, visit }) => {
  const [host, guest] = [await server.player('Host'), await server.player('Guest')];
  const room = await server.room(host, TIMED);
  await server.call('POST', `/rooms/${room.id}/join`, guest);
  await server.act(host, room.id, { type: 'abort' });
  const page = await visit(`/r/${room.code}`);
  await expect(status(page)).toContainText('No result');
  await expect(page.getByText('took the seat')).toHaveCount(0);
});

test('the code box takes a link as people paste it', async ({ server, visit }) => {
  const room = await server.room(await server.player('Host'), TIMED);
  const page = await visit('/');
  const link = `${server.origin}/r/${room.code}`;
  for (const pasted of [
    `${link}/`,
    `${link}?utm_source=x`,
    ` ${link}/?from=a/b#top `,
    `<${link}/>`,
    `${link}.`,
    `Play? ${link}`,
    `Game #2: ${link} and/or call me`,
  ]) {
    await page.getByLabel('Got a code?').fill(pasted);
    await button(page, 'Open').click();
    await expect(button(page, 'Take the seat'), pasted).toBeVisible();
    await page.goBack();
  }
});
