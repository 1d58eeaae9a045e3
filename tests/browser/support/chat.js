export const chat = (page) => page.locator('section.chat');
export const chatButton = (page) => page.locator('.chat-toggle');
export const lines = (page) => chat(page).locator('li .said');

export async function say(page, words) {
  await chat(page).getByRole('textbox').fill(words);
  await page.keyboard.press('Enter');
}
