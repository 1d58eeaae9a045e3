export const chat = (page) => page.locator('section.chat');
export const chatButton = (page) => page.locator('.chat-toggle');
export const lines = (page) => chat(page).locator('li .said');

export async function say(page, words) {
  // A chat that was just opened moves the focus in the next frame, on a phone away from the field.
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
  await chat(page).getByRole('textbox').fill(words);
  await page.keyboard.press('Enter');
}
