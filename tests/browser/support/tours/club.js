import { expect } from '@playwright/test';

export async function stops(server, { me, rival, names }) {
  await server.call('POST', '/reports', { ...me, body: { player: rival.player.id, text: names[1] } });
  await server.admin('grant', me.player.id);
  await server.call('POST', '/admin/invites', me);
  return {
    reports: ['/admin', (page) => expect(page.locator('.report')).toContainText(names[1])],
    moderating: [
      `/admin?part=players&q=${rival.player.id}`,
      async (page) => {
        await page.locator('.admin-list button').click();
        await page.locator('dialog [value=reset_username]').check();
        await expect(page.locator('dialog form')).toBeVisible();
      },
    ],
    invite: [
      '/admin?part=invites',
      async (page) => {
        await page.locator('.admin-list button').first().click();
        await expect(page.locator('.qr-code path')).toBeVisible();
      },
    ],
  };
}
