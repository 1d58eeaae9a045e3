// Wherever a player is, they are told what concerns them.

import AxeBuilder from '@axe-core/playwright';
import { expect, NETWORK_NOISE, PHONE, test } from './support/fixtures.js';
import { InboxLine, listening, LIVE, notice, saying, setHidden, SLOW } from './support/inbox.js';
import { inBothLanguages } from './support/languages.js';
import { button, GAMES, play, question, status } from './support/play.js';

const MOVES = GAMES.brandubh;
const friends = async (server) => [await server.player('Ann'), await server.player('Bob')];
const invite = (server, host, { player }, settings = SLOW) =>
  server.room(host, { ...settings, first: 'host', invitee: player.id });
const move = (server, player, { id }, index) => server.act(player, id, { type: 'move', move: MOVES[index] });
const open = (page) => notice(page).getByRole('link', { name: 'Open' }).click();

inBothLanguages((say) => {
  test('two friends with two devices each go from an invitation to a result', async ({ server, visit }) => {
    const [ann, bob] = await friends(server);
    const devices = async (as) => [
      await listening(visit, '/learn', { as }),
      await listening(visit, '/puzzles', { as: await server.device(as), ...PHONE }),
    ];
    const [anns, bobs] = [await devices(ann), await devices(bob)];
    const { id } = await invite(server, ann, bob);
    for (const page of bobs) {
      await expect(notice(page)).toContainText(saying(say('Ann invites you', 'Ann nodigt je uit')));
      await expect(notice(page)).toContainText(say('Brandubh · 3 days', 'Brandubh · 3 dagen'));
      await expect(page).toHaveTitle(/^\(1\) /);
    }
    await button(bobs[1], say('Accept', 'Neem aan')).click();
    await expect(bobs[1]).toHaveURL(`/g/${id}`);
    await expect(bobs[0]).not.toHaveTitle(/^\(/);
    for (const page of anns)
      await expect(notice(page)).toContainText(saying(say('against Bob has begun', 'tegen Bob is begonnen')));

    await open(anns[0]);
    await play(anns[0], MOVES[0]);
    for (const page of anns) await expect(notice(page)).toBeHidden();
    await play(bobs[1], MOVES[1]);
    await expect(notice(anns[1])).toContainText(saying(say('Your turn against Bob', 'Jouw beurt tegen Bob')));
    await expect(anns[1].getByRole('img', { name: say('1 waiting for you', '1 wacht op jou') })).toBeVisible();
    for (const page of [anns[0], ...bobs]) await expect(notice(page)).toBeHidden();

    await server.act(ann, id, { type: 'resign' });
    await expect(notice(bobs[0])).toContainText(say('You won', 'Je hebt gewonnen'));
    await expect(anns[1]).not.toHaveTitle(/^\(/);
  });

  test('an invitation is declined on one device, and the host hears', async ({ server, visit }) => {
    const [ann, bob] = await friends(server);
    await invite(server, ann, bob);
    const host = await listening(visit, '/learn', { as: ann });
    const [laptop, phone] = [await visit('/learn', { as: bob }), await visit('/', { as: bob, ...PHONE })];
    await expect(notice(laptop)).toBeVisible();
    await button(phone.locator('.invitations'), say('Decline', 'Sla af')).click();
    await expect(notice(host)).toContainText(saying(say('Bob declined', 'Bob sloeg je uitnodiging af')));
    await expect(notice(laptop)).toBeHidden();
    await expect(phone.locator('.invitations')).toBeHidden();
    await button(host, say('Dismiss', 'Verberg')).click();
    await expect(notice(host)).toBeHidden();
  });

  test('a notice covers nothing of a game, and the header fits any width', async ({ server, visit }) => {
    const [ann, rival] = [await server.player('M'.repeat(32)), await server.player('W'.repeat(32))];
    const game = await server.game(ann, rival, LIVE, MOVES.slice(0, 2));
    for (let made = 0; made < 2; made++) await invite(server, rival, ann);
    const page = await visit(`/g/${game.id}`, { as: ann });
    await expect(notice(page)).toContainText('+1');
    const screens =
      '320x568 360x640 470x800 550x800 610x900 730x900 810x1100 568x320 844x390 1024x601 1100x700 1366x650';
    const sizes = screens.split(' ').map((size) => size.split('x').map(Number));
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      await expect.soft(notice(page)).toBeInViewport({ ratio: 1 });
      const covered = await page.evaluate(() => {
        const box = document.querySelector('.notice').getBoundingClientRect();
        const parts = [...document.querySelectorAll('.board, .seat, .status, main button')];
        return parts.filter((part) => {
          const { left, right, top, bottom } = part.getBoundingClientRect();
          return left < box.right && right > box.left && top < box.bottom && bottom > box.top;
        }).length;
      });
      expect.soft(covered, `${width}×${height}`).toBe(0);
    }
    for (const path of [page.url(), '/learn', '/']) {
      await page.goto(path);
      await expect(path === '/' ? page.locator('.invitations') : notice(page)).toBeVisible();
      for (const [width, height] of sizes) {
        await page.setViewportSize({ width, height });
        const spill = await page.evaluate(() => {
          const nav = document.querySelector('#header nav');
          return [nav.scrollWidth - nav.clientWidth, document.documentElement.scrollWidth - innerWidth];
        });
        expect.soft(spill, `${path} ${width}×${height}`).toEqual([0, 0]);
      }
      expect(
        (await new AxeBuilder({ page }).include('#inbox').include('#header').setLegacyMode().analyze()).violations,
      ).toEqual([]);
    }
  });

  test('after a move in a slow game, "Next game" leads to the most urgent', async ({ server, visit }) => {
    const [ann, bob] = await friends(server);
    const game = (days) =>
      server.game(ann, bob, { ...SLOW, time_control: { per_move_s: days * 86400 } }, MOVES.slice(0, 2));
    const [first, soon, late] = [await game(3), await game(1), await game(7)];
    const page = await visit(`/g/${first.id}`, { as: ann, ...PHONE });
    const next = page.getByRole('link', { name: say('Next game', 'Volgende partij') });
    await expect(page).toHaveTitle(/^\(2\) ●/);
    await expect(next).toBeHidden();
    for (const [{ id }, others] of [
      [soon, say('2 other games', '2 andere partijen')],
      [late, say('1 other game.', '1 andere partij.')],
    ]) {
      await play(page, MOVES[2]);
      await expect(question(page)).toContainText(others);
      await next.click();
      await expect(page).toHaveURL(`/g/${id}`);
      await expect(status(page)).toContainText(say('Your turn', 'Jouw beurt'));
    }
    await play(page, MOVES[2]);
    await expect(page).toHaveTitle(/^.Bob/);
    await expect(next).toBeHidden();
  });
});

test('a host who opens "Learn" is told that the game began, and again on walking off', async ({ server, visit }) => {
  const [ann, bob] = await friends(server);
  const room = await server.room(ann, { ...LIVE, first: 'host' });
  const page = await listening(visit, `/r/${room.code}`, { as: ann });
  const learn = page.locator('#header').getByRole('link', { name: 'Learn' });
  await learn.click();
  await expect(page.locator('h1')).toHaveText('Learn a game');
  await server.call('POST', `/rooms/${room.id}/join`, bob);
  await expect(notice(page)).toContainText('has begun');
  await expect(page.locator('#announcer')).toContainText('has begun');
  await open(page);
  await expect(status(page)).toContainText('Your turn');
  await expect(notice(page)).toBeHidden();
  await learn.click();
  await expect(notice(page)).toContainText('Your turn');
});

test('an offer is told until it is answered elsewhere, also after the game', async ({ server, visit }) => {
  const [ann, bob] = await friends(server);
  const { id } = await server.game(ann, bob, SLOW, MOVES.slice(0, 2));
  const page = await listening(visit, '/learn', { as: bob });
  await server.act(ann, id, { type: 'offer', what: 'draw' });
  await expect(notice(page)).toContainText('offers a draw');
  await server.act(bob, id, { type: 'decline', what: 'draw' });
  await expect(notice(page)).toBeHidden();
  await server.act(ann, id, { type: 'resign' });
  await button(page, 'Dismiss').click();
  await server.act(ann, id, { type: 'offer', what: 'rematch' });
  await expect(notice(page)).toContainText('wants a rematch');
  await server.act(ann, id, { type: 'withdraw', what: 'rematch' });
  await expect(notice(page)).toBeHidden();
});

test('a low clock is told', async ({ server, visit }) => {
  const [ann, bob] = await friends(server);
  const { id } = await server.game(ann, bob, SLOW, MOVES.slice(0, 2));
  // The server would take days to say so.
  const prepare = (opened) =>
    opened.routeWebSocket(/\/me\/ws$/, (socket) =>
      socket.connectToServer().onMessage((json) => {
        socket.send(json);
        socket.send(JSON.stringify({ type: 'clock_low', id, left_ms: 1000 }));
      }),
    );
  const page = await visit('/learn', { as: ann, prepare });
  await expect(notice(page)).toContainText('Time is running out');
  await move(server, ann, { id }, 2);
  await expect(notice(page)).toBeHidden();
});

test('what happened during a gap is told afterwards', async ({ server, visit }) => {
  const [ann, bob] = await friends(server);
  const [going, ending] = [await server.game(bob, ann, SLOW), await server.game(bob, ann, SLOW, MOVES.slice(0, 2))];
  const [taken, refused] = [await invite(server, ann, bob), await invite(server, ann, bob)];
  const line = new InboxLine();
  const page = await listening(visit, '/learn', { as: ann }, line);
  line.deaf = true;
  await move(server, bob, going, 0);
  await server.act(bob, ending.id, { type: 'resign' });
  await server.call('POST', `/rooms/${taken.id}/join`, bob);
  await server.call('POST', `/rooms/${refused.id}/decline`, bob);
  await invite(server, bob, ann);
  await line.mend();
  await expect(notice(page)).toContainText('+4');
  const told = [];
  for (let left = 4; left >= 0; left--) {
    await expect(notice(page).locator('.others')).toHaveText(left ? [`+${left}`] : []);
    told.push(await notice(page).getAttribute('data-kind'));
    await button(page, 'Dismiss').click();
  }
  expect(told.sort()).toEqual(['declined', 'finished', 'invited', 'started', 'turn']);

  await page.reload();
  await expect(page).toHaveTitle(/^\(3\) /);
  await invite(server, bob, ann);
  await expect(page).toHaveTitle(/^\(4\) /);
  await expect(notice(page)).toHaveAttribute('data-kind', 'invited');
  // The two first moves that are due, and not the invitation that was dismissed.
  await expect(notice(page).locator('.others')).toHaveText('+2');
});

test('a host who closed the page hears the answers at the next visit', async ({ server, visit }) => {
  const [ann, bob] = await friends(server);
  const [taken, refused] = [await invite(server, ann, bob), await invite(server, ann, bob)];
  const page = await visit('/', { as: ann });
  await expect(page.locator('.invitation')).toHaveCount(2);
  await page.goto('about:blank');
  await server.call('POST', `/rooms/${taken.id}/join`, bob);
  await server.call('POST', `/rooms/${refused.id}/decline`, bob);
  await page.goto('/learn');
  await expect(notice(page)).toContainText('declined your invitation');
  await button(page, 'Dismiss').click();
  await expect(notice(page)).toContainText('has begun');
  expect(await page.evaluate(() => JSON.parse(localStorage['kingsboard.left-open']).invitations)).toEqual([]);
});

test('a game that ended while the page was closed is told once, at the next visit', async ({ server, visit }) => {
  const [ann, bob] = await friends(server);
  const game = await server.game(ann, bob, SLOW, MOVES.slice(0, 2));
  const page = await visit('/', { as: ann });
  const kept = () => page.evaluate(() => JSON.parse(localStorage['kingsboard.left-open'] ?? '{}').games);
  await expect.poll(kept).toEqual([game.id]);
  await page.goto('about:blank');
  await server.act(bob, game.id, { type: 'resign' });
  await page.goto('/');
  await expect(notice(page)).toContainText('You won');
  expect(await kept()).toEqual([]);
});

test('the socket outlives a restart, and says when the tab is hidden', async ({ server, visit }) => {
  const [ann, bob] = await friends(server);
  const line = new InboxLine();
  const page = await listening(visit, '/learn', { as: ann, tolerate: NETWORK_NOISE }, line);
  await setHidden(page, true);
  await expect.poll(() => line.sent).toContainEqual({ type: 'away', away: true });
  await server.kill();
  await server.start();
  await invite(server, bob, ann);
  await expect(notice(page)).toContainText('invites you');
  const hellos = line.sent.filter(({ type }) => type === 'hello').map(({ away }) => away);
  expect([hellos[0], hellos.at(-1)]).toEqual([false, true]);
});

test('a rename and a sign-out on another device show at once', async ({ server, visit }) => {
  const [ann, bob] = await friends(server);
  const phone = await server.device(ann);
  await invite(server, bob, ann);
  const page = await listening(visit, '/learn', { as: phone });
  await server.call('PATCH', '/me', { token: ann.token, body: { name: 'Anna' } });
  await expect(page.locator('#header .me')).toHaveText('Anna');
  await expect(notice(page)).toBeVisible();
  await server.call('DELETE', '/me/tokens/current', phone);
  await expect(page.locator('#header .me')).toHaveText('Me');
  await expect(notice(page)).toBeHidden();
  await expect(page).not.toHaveTitle(/^\(/);
});

test('a visitor loads no inbox until they have a name', async ({ server, visit }) => {
  const paths = [];
  const prepare = (opened) => opened.on('request', (request) => paths.push(new URL(request.url()).pathname));
  const page = await visit('/', { prepare });
  await expect(page.locator('h1')).toBeVisible();
  expect(paths.filter((path) => /inbox|socket/.test(path))).toEqual(['/assets/inbox/waiting.js']);
  await button(page, 'Play a friend').click();
  await page.getByLabel('Your name').fill('Ann');
  await button(page, 'Start the game').click();
  await expect(page).toHaveURL(/\/r\//);
  const code = page.url().split('/').at(-1);
  await page.locator('.brand').click();
  await expect(page.locator('.my-games')).toContainText('Waiting for an opponent');
  await server.call('POST', `/rooms/${code}/join`, await server.player('Bob'));
  await expect(notice(page)).toContainText('has begun');
});
