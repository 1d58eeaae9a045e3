import { expect, NETWORK_NOISE, PHONE, test } from './support/fixtures.js';
import { listening, LIVE, saying, setHidden, SLOW } from './support/inbox.js';
import { inBothLanguages } from './support/languages.js';
import { account } from './support/people.js';
import { button, GAMES } from './support/play.js';

const OPENING = GAMES.brandubh.slice(0, 2);

inBothLanguages((say) => {
  test('my games show the time left, the most urgent first, and keep up', async ({ server, visit }) => {
    const [ann, bob] = [await server.player('Ann'), await server.player('Bob')];
    const theirs = await server.game(bob, ann, { ...SLOW, time_control: { per_move_s: 86400 } }, OPENING);
    await server.game(ann, bob, LIVE, OPENING);
    await server.game(ann, bob, SLOW, OPENING);
    await server.game(ann, bob, { variant: 'brandubh' }, OPENING);
    const page = await visit('/', { as: ann, ...PHONE });
    const rows = page.locator('.my-games .entry');
    const [minutes, hours, days, endless] = say(
      [/turn \d+:\d\d left$/, /23h \d+m left$/, /turn 2d 23h left$/, /turn$/],
      [/beurt nog \d+:\d\d$/, /nog 23u \d+m$/, /beurt nog 2d 23u$/, /beurt$/],
    );
    await expect(rows).toHaveText([minutes, days, endless, hours]);
    await expect(page).toHaveTitle('(3) Kingsboard');
    await server.act(bob, theirs.id, { type: 'move', move: GAMES.brandubh[2] });
    await expect(rows).toHaveText([minutes, hours, days, endless]);
    await expect(page).toHaveTitle('(4) Kingsboard');
  });

  test('a bot that is online is challenged, and the invitation withdrawn', async ({ server, visit }) => {
    const bot = await server.call('POST', '/players', { body: { name: 'Marvin', bot: true } });
    await server.call('POST', '/me/account', {
      token: bot.token,
      body: { username: 'marvin', password: 'paranoid android' },
    });
    const botPage = await listening(visit, '/', { as: bot });
    const page = await visit('/', { as: await server.player('Ann') });
    await page
      .locator('.online-bots')
      .getByRole('button', { name: say('Challenge', 'Daag uit') })
      .click();
    await page.locator('dialog .submit button').click();
    await expect(page).toHaveURL(/\/r\//);
    await expect(botPage.locator('.invitations')).toContainText(saying(say('Ann invites you', 'Ann nodigt je uit')));
    await expect(botPage.locator('.online-bots')).toBeHidden();
    await page.locator('.brand').click();
    await expect(page.locator('.invitations')).toContainText('Marvin');
    await button(page, say('Withdraw', 'Trek in')).click();
    for (const each of [page, botPage]) await expect(each.locator('.invitations')).toBeHidden();
  });
});

test('the public lists load once, and again on coming back to the tab', async ({ server, visit }) => {
  const [ann, bob] = [await server.player('Ann'), await server.player('Bob')];
  const asked = [];
  const prepare = async (opened) => {
    await opened.clock.install();
    opened.on(
      'request',
      (request) => /\/api\/v1\/(games|players|tournaments)\?/.test(request.url()) && asked.push(request),
    );
  };
  const page = await listening(visit, '/', { as: ann, prepare });
  expect(asked).toHaveLength(4);
  await page.clock.runFor(11_000);
  await setHidden(page, true);
  await server.game(bob, await server.player('Cas'), { ...LIVE, visibility: 'public' });
  await setHidden(page, false);
  await expect(page.locator('.lobby .entry')).toHaveText([/Bob.*Cas|Cas.*Bob/]);
  expect(asked).toHaveLength(8);
});

test('a tournament is listed, and found by its code', async ({ server, visit }) => {
  const body = { ...LIVE, name: 'Yule <cup>', format: 'swiss', visibility: 'public' };
  const { code } = await server.call('POST', '/tournaments', { ...(await account(server, 'Ann')), body });
  const page = await visit('/', { tolerate: NETWORK_NOISE });
  await expect(page.getByRole('link', { name: /Yule <cup>.*Open to join/ })).toHaveAttribute('href', `/t/${code}`);
  await page.getByLabel('Got a code?').fill(code.toLowerCase());
  await button(page, 'Open').click();
  await expect(page).toHaveURL(`/t/${code}`);
});

test('a game against the computer with no clock is not counted as waiting', async ({ server, visit }) => {
  const ann = await server.player('Ann');
  await server.room(ann, { variant: 'brandubh', computer: 1, first: 'host' });
  await server.room(await server.player('Bob'), { variant: 'brandubh', invitee: ann.player.id });
  await expect(await visit('/', { as: ann })).toHaveTitle(/^\(1\) /);
});
