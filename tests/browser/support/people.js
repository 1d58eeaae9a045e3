import { expect } from '@playwright/test';
import { button } from './play.js';

export const PASSWORD = 'a long siege';

export const shownName = (page) => page.locator('#header .me');
export const main = (page) => page.locator('main');
export const heading = (page) => page.getByRole('heading', { level: 1 });
export const problem = (page) => page.locator('.problem:not(:empty)');
export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const storedIdentity = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('kingsboard.identity')));

/** A player with an account, and its `recoveryCode`. */
export async function account(server, name, username = name.toLowerCase()) {
  const { token } = await server.player(name);
  const made = await server.call('POST', '/me/account', { token, body: { username, password: PASSWORD } });
  return { player: made.player, token, recoveryCode: made.recovery_code };
}

export const deviceLink = async (server, { token }) =>
  `/me#link=${(await server.call('POST', '/me/links', { token })).link}`;

/** Fills in and sends the form of the page for signing in. */
export async function signIn(page, username, password = PASSWORD) {
  await expect(page).toHaveURL(/\/sign-in/);
  // The page before stays in view until this one has loaded, and may have such a field too.
  await page.locator('.sign-in [autocomplete=username]').fill(username);
  await page.locator('[autocomplete=current-password]').fill(password);
  await page.keyboard.press('Enter');
}

/** Presses a button, and its namesake in the question that follows. */
export async function confirm(page, name) {
  await button(main(page), name).click();
  await button(page.getByRole('dialog'), name).click();
}
