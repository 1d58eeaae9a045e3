import { expect, NETWORK_NOISE, PHONE, test } from './support/fixtures.js';
import { inBothLanguages } from './support/languages.js';
import {
  account,
  confirm,
  deviceLink,
  heading,
  main,
  PASSWORD,
  problem,
  shownName,
  signIn,
  storedIdentity,
} from './support/people.js';
import { button, toast } from './support/play.js';

const REFUSED = { tolerate: NETWORK_NOISE };
const CODE = /^([0-9a-f]{4}-){5}[0-9a-f]{4}$/;
const ANDROID = 'Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0';

const devices = (page) => page.locator('.devices li');
const recoveryCode = (page) => page.locator('.recovery-code');
const cookieSet = (page) => expect.poll(async () => (await page.context().cookies()).length).toBe(1);

test('a guest takes an account, keeps their games, and signs in on a phone', async ({ server, visit }) => {
  const ann = await server.player('Ann');
  await server.game(ann, await server.player('Rival'), { variant: 'brandubh' });
  const laptop = await visit('/me', { as: ann });
  await laptop.getByLabel('Username').fill(' Ann_1 ');
  await laptop.getByLabel('Password').fill(PASSWORD);
  await laptop.getByLabel('Show').check();
  await expect(laptop.getByLabel('Password')).toHaveAttribute('type', 'text');
  await button(laptop, 'Make an account').dblclick();
  await expect(recoveryCode(laptop)).toHaveText(CODE);
  await expect(recoveryCode(laptop)).toBeFocused();
  const code = await recoveryCode(laptop).textContent();

  await laptop.reload();
  await expect(recoveryCode(laptop)).toHaveText(code);
  await laptop.evaluate(() => document.addEventListener('copy', () => (window.copied = document.activeElement.value)));
  await button(laptop, 'Copy the code').click();
  await expect(toast(laptop)).toHaveText('Code copied.');
  expect(await laptop.evaluate(() => window.copied)).toBe(code);
  await button(laptop, 'I have saved it').click();
  await laptop.reload();
  await expect(main(laptop)).toContainText('You are signed in as @Ann_1');
  expect(await laptop.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(code);

  const phone = await visit('/games', PHONE);
  await shownName(phone).click();
  await phone.getByRole('link', { name: 'Sign in' }).click();
  await signIn(phone, '@ann_1');
  await expect(devices(phone)).toHaveCount(2);
  await phone.goto('/games');
  await expect(phone.locator('.entry .account')).toHaveText('Ann');

  await laptop.getByLabel('Your name').fill('Anna');
  await button(laptop, 'Save').click();
  await expect(shownName(phone)).toHaveText('Anna');
});

inBothLanguages((say) => {
  test('a refused username or password says why', async ({ server, visit }) => {
    await account(server, 'Ann');
    const page = await visit('/me', { as: await server.player('Other'), ...REFUSED });
    for (const [username, password, words] of [
      ['ANN', PASSWORD, say('is taken', 'al bezet')],
      ['no spaces', PASSWORD, say('3 to 20', '3 tot 20')],
      ['other', 'x'.repeat(129), say('8 to 128', '8 tot 128')],
    ]) {
      await page.locator('[autocomplete=username]').fill(username);
      await page.locator('[autocomplete=new-password]').fill(password);
      await page.keyboard.press('Enter');
      await expect(problem(page)).toContainText(words);
    }

    await page.getByRole('link', { name: say('I already have an account', 'Ik heb al een account') }).click();
    await signIn(page, 'ann', 'not the password');
    await expect(problem(page)).toContainText(say('doesn’t go with', 'hoort niet bij'));
    await expect(shownName(page)).toHaveText('Other');
  });

  test('a link works once, and a used or cut one says what to do', async ({ server, visit }) => {
    const ann = await server.player('Ann');
    const link = await deviceLink(server, ann);
    const [first, second] = [await visit(link), await visit(link, REFUSED)];
    for (const page of [first, second]) await expect(heading(page)).toContainText('Ann');
    await first.reload();
    await button(first, say('Continue', 'Ga verder')).click();
    await expect(shownName(first)).toHaveText('Ann');
    expect((await storedIdentity(first)).token).not.toBe(ann.token);

    await button(second, say('Continue', 'Ga verder')).click();
    const other = await server.player('Other');
    const late = await visit(link, { as: other, ...REFUSED });
    for (const page of [second, late, await visit(link.slice(0, -9), REFUSED)])
      await expect(main(page)).toContainText(say('Make a new one', 'Maak een nieuwe'));
    expect(await storedIdentity(late)).toEqual(other);
  });
});

test('a link is not used up on the device that made it', async ({ server, visit }) => {
  const ann = await server.player('Ann');
  const link = await deviceLink(server, ann);
  const laptop = await visit(link, { as: ann });
  await expect(heading(laptop)).toContainText('You already play as');
  await button(laptop, 'Continue').click();
  await expect(devices(laptop)).toHaveCount(1);
  await expect(heading(await visit(link))).toContainText('Continue as');
});

test('a link of the older kind gives a token of its own', async ({ server, visit }) => {
  const { token } = await server.device(await server.player('Ann'));
  const phone = await visit(`/me#token=${token}`);
  await button(phone, 'Continue').click();
  await expect(shownName(phone)).toHaveText('Ann');
  expect((await storedIdentity(phone)).token).not.toBe(token);
});

test('signing in leads back to where it began, and never to another site', async ({ server, visit }) => {
  await account(server, 'Ann');
  const room = await server.room(await server.player('Host'), { variant: 'tablut' });
  const page = await visit(`/r/${room.code}`);
  await page.getByRole('link', { name: 'Sign in' }).click();
  await signIn(page, 'ann');
  await expect(page).toHaveURL(`/r/${room.code}`);
  await expect(button(page, 'Take the seat')).toBeVisible();
  await expect(page.getByLabel('Your name')).toBeHidden();

  const misled = await visit('/sign-in?next=//elsewhere.test/learn');
  await signIn(misled, 'ann');
  await expect(misled).toHaveURL('/');
});

test('a device that holds a guest with games says what becomes of them', async ({ server, visit }) => {
  const [ann, guest] = [await account(server, 'Ann'), await server.player('Visitor')];
  const page = await visit('/sign-in', { as: guest });
  await expect(main(page)).toContainText('who has no games');
  await server.room(guest, { variant: 'brandubh' });
  await page.reload();
  await expect(main(page)).toContainText('No other device has them');
  await server.game(guest, await server.player('Rival'), { variant: 'brandubh' });
  await page.reload();
  await expect(main(page)).toContainText('No other device has them');

  await page.goto(await deviceLink(server, ann));
  await expect(main(page)).toContainText('No other device has them');
  await page.getByRole('link', { name: 'First give this guest an account' }).click();
  await expect(button(page, 'Make an account')).toBeVisible();

  const elsewhere = await server.device(guest);
  await page.goto('/sign-in');
  await expect(main(page)).toContainText('They stay on the guest’s other devices');
  await signIn(page, 'ann');
  await expect(page).toHaveURL('/');
  await expect.poll(async () => (await server.call('GET', '/me/tokens', elsewhere)).items.length).toBe(1);
  await page.reload();
  await expect(shownName(page)).toHaveText('Ann');
});

test('a recovery code sets a password once, and signs the other devices out', async ({ server, visit }) => {
  const { recoveryCode: code, ...ann } = await account(server, 'Ann');
  const lost = await visit('/learn', { as: ann, ...REFUSED });
  async function recover() {
    const page = await visit('/sign-in?next=/puzzles', REFUSED);
    await page.getByLabel('Username').fill('ann');
    await page.getByRole('link', { name: 'Forgot your password?' }).click();
    await page.getByLabel('Recovery code').fill(code.toUpperCase().replaceAll('-', ' '));
    await page.getByLabel('New password').fill('another siege');
    await button(page, 'Set the password').click();
    return page;
  }

  const page = await recover();
  await expect(recoveryCode(page)).toHaveText(CODE);
  await expect(recoveryCode(page)).not.toHaveText(code);
  await button(page, 'I have saved it').click();
  await expect(page).toHaveURL('/puzzles');
  await expect(shownName(page)).toHaveText('Ann');
  await expect(shownName(lost)).toHaveText('Me');
  await expect(problem(await recover())).toContainText('works only once');
  await server.call('POST', '/sessions', { body: { username: 'ann', password: 'another siege' } });
});

test('a change of password needs the old one, and signs the other devices out', async ({ server, visit }) => {
  const ann = await account(server, 'Ann');
  const phone = await visit('/learn', { as: await server.device(ann), ...REFUSED });
  const laptop = await visit('/me', { as: ann, ...REFUSED });
  await expect(devices(laptop)).toHaveCount(2);
  await laptop.getByText('Change your password').click();
  await expect(laptop.locator('details [autocomplete=username]')).toHaveValue('ann');
  await laptop.getByLabel('Current password').fill('not the password');
  await laptop.getByLabel('New password').fill('another siege');
  await button(laptop, 'Change the password').click();
  await expect(problem(laptop)).toHaveText('That is not your current password.');

  await laptop.getByLabel('Current password').fill(PASSWORD);
  await button(laptop, 'Change the password').click();
  await expect(toast(laptop)).toHaveText('Your password is changed.');
  await expect(devices(laptop)).toHaveCount(1);
  await expect(shownName(phone)).toHaveText('Me');
  await signIn(await visit('/sign-in'), 'ann', 'another siege');
  await expect.poll(async () => (await server.call('GET', '/me/tokens', ann)).items.length).toBe(2);
});

test('one device signs out another, and a guest is warned at the last', async ({ server, visit }) => {
  const ann = await server.player('Ann');
  const phone = await visit(await deviceLink(server, ann), { ...PHONE, userAgent: ANDROID, ...REFUSED });
  await button(phone, 'Continue').click();
  await expect(shownName(phone)).toHaveText('Ann');

  const laptop = await visit('/me', { as: ann });
  await expect(devices(laptop)).toHaveText([/This device/, /Firefox, Android.*Last used/]);
  await button(laptop, 'Sign out: Firefox, Android').click();
  await button(laptop.getByRole('dialog'), 'Sign out').click();
  await expect(devices(laptop)).toHaveCount(1);
  await expect(shownName(phone)).toHaveText('Me');
  await phone.reload();
  await expect(heading(phone)).toBeVisible();
  expect(await storedIdentity(phone)).toBeNull();

  await button(laptop, 'Sign out').click();
  await expect(laptop.getByRole('dialog')).toContainText('This is your only device');
  await button(laptop.getByRole('dialog'), 'Make an account').click();
  await expect(laptop.getByLabel('Username')).toBeFocused();
  await button(laptop, 'Sign out').click();
  await button(laptop, 'Sign out anyway').click();
  await expect(shownName(laptop)).toHaveText('Me');
});

test('the cookie brings back a player whose storage was erased, but not one who signed out', async ({
  server,
  visit,
}) => {
  const ann = await account(server, 'Ann');
  const page = await visit('/me', { as: ann, ...REFUSED });
  await cookieSet(page);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.getByLabel('Your name')).toHaveValue('Ann');

  await confirm(page, 'Sign out');
  await expect(page).toHaveURL('/');
  await page.goto('/me');
  await expect(page.getByLabel('Your name')).toHaveValue('');
});

test('a cookie that is read late, or not at first, holds up no page and loses no player', async ({ visit }) => {
  const page = await visit('/me', REFUSED);
  await page.getByLabel('Your name').fill('Ann');
  await button(page, 'Save').click();
  await cookieSet(page);
  const before = await storedIdentity(page);
  async function comeBack(handler) {
    await page.evaluate(() => localStorage.clear());
    await page.route('**/sessions/restore', handler, { times: 1 });
    await page.reload();
    await expect(page.getByLabel('Your name')).toHaveValue('');
  }

  let held;
  await comeBack((route) => void (held = route));
  await held.continue();
  await expect(devices(page)).toHaveCount(1);

  await comeBack((route) => route.abort());
  await page.route('**/sessions/restore', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.getByLabel('Your name').fill('Somebody new');
  await button(page, 'Save').click();
  await expect(problem(page)).toBeVisible();
  await button(page, 'Save').click();
  await expect(devices(page)).toHaveCount(1);
  expect(await storedIdentity(page)).toEqual(before);
});

test('an account made for a rated invitation leads back to it, and replaces a made-up name', async ({
  server,
  visit,
}) => {
  const { token } = await account(server, 'Ann');
  const body = { variant: 'brandubh', rated: true, time_control: { per_move_s: 86400 } };
  const { code } = await server.call('POST', '/rooms', { token, body });
  const page = await visit(`/r/${code}`, { as: await server.player('Guest 1234') });
  await page.getByRole('link', { name: 'Make an account' }).click();
  await page.getByLabel('Username').fill('bob');
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Make an account').click();
  await expect(page.locator('header .me')).toHaveText('bob');
  await button(page, 'I have saved it').click();
  await expect(page).toHaveURL(`/r/${code}`);
  await expect(button(page, 'Take the seat')).toBeVisible();
});
