import { chat, chatButton, lines, say } from './support/chat.js';
import { expect, NETWORK_NOISE, PHONE, test } from './support/fixtures.js';
import { Line } from './support/line.js';
import { button, status, toast } from './support/play.js';

const MARKUP = '<img src=x onerror=alert(1)> https://example.com';

const refusal = (page) => chat(page).getByRole('alert');

async function newGame(server) {
  const [ann, bo] = [await server.player('Ann'), await server.player('Bo')];
  const { id } = await server.game(ann, bo, { variant: 'brandubh' });
  return { ann, bo, id, path: `/g/${id}` };
}

/** The page has its socket once it knows who is there. */
async function openChat(page) {
  await expect(page.locator('.presence')).toHaveCount(2);
  await chatButton(page).click();
}

test('two players talk, and a phone counts what it has not read, through a cut and a reload', async ({
  server,
  visit,
}) => {
  const { ann, bo, path } = await newGame(server);
  const line = new Line();
  const desk = await visit(path, { as: ann });
  const phone = await visit(path, { as: bo, ...PHONE, locale: 'nl', prepare: line.prepare, tolerate: NETWORK_NOISE });
  await expect(phone.locator('.presence.here')).toHaveCount(2);
  await openChat(desk);
  await button(desk, 'Good luck').evaluate((phrase) => [phrase.click(), phrase.click()]);
  await expect(chatButton(phone)).toHaveAccessibleName('Chat, 1 nieuw bericht');

  line.deaf = true;
  await say(desk, MARKUP);
  await expect(lines(desk)).toHaveText(['Good luck', MARKUP]);
  await line.drop();
  await expect(chatButton(phone)).toHaveAccessibleName('Chat, 2 nieuwe berichten');
  await openChat(phone);
  await expect(lines(phone)).toHaveText(['Succes', MARKUP]);
  await expect(chat(phone).locator('a, img')).toHaveCount(0);

  await phone.reload();
  await expect(chatButton(phone)).toHaveAccessibleName('Chat');
  await openChat(phone);
  await expect(lines(phone)).toHaveCount(2);
  line.refuse = () => 'rate_limited';
  await say(phone, 'Jij ook');
  await expect(refusal(phone)).toHaveText('Dat is te veel achter elkaar. Wacht even.');
  line.refuse = () => null;
  await button(phone, 'Stuur').click();
  await expect(lines(desk).last()).toHaveText('Jij ook');
  await expect(chat(phone).getByRole('textbox')).toHaveValue('');
});

test('one tap mutes the chat, also in the rematch, and a player can be reported', async ({ server, visit }) => {
  const { ann, bo, id, path } = await newGame(server);
  const [first, second] = [await visit(path, { as: ann }), await visit(path, { as: bo })];
  for (const page of [first, second]) await openChat(page);
  await say(second, 'Give up');
  await expect(lines(first)).toHaveText(['Give up']);
  await button(first, 'Mute').click();
  await expect(lines(first)).toHaveCount(0);
  await say(second, 'Now');
  await expect(refusal(second)).toHaveText('This game’s chat is muted.');

  await button(chat(first), 'Report').click();
  await first.getByRole('dialog').getByRole('textbox').fill('Rude');
  await button(first, 'Send the report').click();
  await expect(toast(first)).not.toBeEmpty();

  await server.act(bo, id, { type: 'resign' });
  for (const player of [ann, bo]) await server.act(player, id, { type: 'offer', what: 'rematch' });
  await expect(first.locator('.seat-score')).toHaveText(['0', '1']);
  await openChat(first);
  await button(first, 'Unmute').click();
  await expect(chat(first).getByRole('textbox')).toBeVisible();
});

test.describe('with only phrases', () => {
  test.use({ flags: ['--chat', 'phrases'] });

  test('nothing can be typed, and each reads their own language', async ({ server, visit }) => {
    const { ann, bo, path } = await newGame(server);
    const [first, second] = [await visit(path, { as: ann }), await visit(path, { as: bo, locale: 'nl' })];
    await expect(first.locator('.presence.here')).toHaveCount(2);
    await expect(chatButton(first)).toBeVisible();
    await openChat(second);
    await button(second, 'Mooie partij').click();
    await expect(lines(first)).toHaveText(['Good game']);
    await expect(chat(first).getByRole('textbox')).toHaveCount(0);
    const phrases = (page) => page.locator('.chat-phrases button').allTextContents();
    const english = await phrases(first);
    expect((await phrases(second)).filter((phrase) => english.includes(phrase))).toEqual([]);
  });
});

test.describe('with the chat off', () => {
  test.use({ flags: ['--chat', 'off'] });

  test('a player has none, and can still report', async ({ server, visit }) => {
    const { ann, path } = await newGame(server);
    let answered;
    const page = await visit(path, {
      as: ann,
      prepare: (fresh) => void (answered = fresh.waitForResponse(/\/chat\?/)),
    });
    await answered;
    await expect(status(page)).toContainText('Your turn');
    await button(page, 'Report').click();
    await expect(page.getByRole('dialog')).toContainText('Bo');
    await expect(chatButton(page)).toHaveCount(0);
  });
});
