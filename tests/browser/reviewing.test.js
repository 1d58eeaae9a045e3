import { expect, NETWORK_NOISE, PHONE, test } from './support/fixtures.js';
import { inBothLanguages } from './support/languages.js';
import {
  BLUNDER,
  button,
  expectLinkAndReloadAlike,
  expectPosition,
  GAMES,
  listed,
  play,
  question,
  status,
  toast,
} from './support/play.js';

const note = (page) => page.locator('.review-note p');
const arrow = (page) => page.locator('.board .arrow');

async function played(server, settings, moves) {
  return server.game(await server.player('First'), await server.player('Second'), settings, moves);
}

/** The page gets this review, whatever the engine thinks. `marks` holds what is wrong, by ply. */
const withReview = (moves, turning_point, marks) => (page) =>
  page.route('**/review', (route) => {
    const plain = { score: 0, verdict: null, reason: null };
    const items = moves.map((move, index) => ({ ply: index + 1, move, best: move, ...plain, ...marks[index + 1] }));
    return route.fulfill({ json: { engine: 2, turning_point, items } });
  });

test('a review shows progress, a graph and the faults, and loads only when asked for', async ({ server, visit }) => {
  const { id } = await played(server, ...BLUNDER);
  const loaded = [];
  const page = await visit(`/g/${id}`, { prepare: (fresh) => fresh.on('request', (sent) => loaded.push(sent.url())) });
  await expect(button(page, 'Review')).toBeVisible();
  expect(loaded.filter((url) => /review\/(?!loader)|analysis\/|open-link/.test(url))).toEqual([]);
  const held = new Promise((resolve) => page.route('**/review', resolve));
  await button(page, 'Review').click();
  const { items } = await server.call('GET', `/games/${id}/review`);
  await expect(page.getByRole('progressbar')).toHaveJSProperty('value', items.length);
  await (await held).continue();

  const faults = items.filter(({ verdict }) => verdict);
  expect(faults).not.toEqual([]);
  await expect(page.locator('.graph circle')).toHaveCount(faults.length);
  await expect(page.locator('.move.mistake, .move.blunder')).toHaveCount(faults.length);
});

test('the better move is hidden until asked for, and drawn where it could be played', async ({ server, visit }) => {
  const { id, start } = await played(server, ...BLUNDER);
  const [{ best, move }] = (await server.call('GET', `/games/${id}/review`)).items;
  const page = await visit(`/g/${id}?review=1`);
  await button(page, 'Turning point').click();
  await expect(note(page)).toContainText(`Blunder, and the turning point. ${move} `);
  await expect(arrow(page)).toBeHidden();
  await expect(note(page)).not.toContainText(best);

  await button(page, 'Show it').press('Enter');
  await expectPosition(page, start);
  await expect(arrow(page)).toHaveAttribute('data-move', best);
  await expect(page.locator('.faulted')).toHaveAttribute('data-move', move);
  await expect(status(page)).toContainText('Attackers to move');
  await expectLinkAndReloadAlike(page, visit);

  const asked = [];
  page.on('request', (sent) => asked.push(sent.url()));
  await button(page, 'Try it').press('Enter');
  await expect(page.locator('.side-line .move')).toContainText([best]);
  await expect(status(page)).toBeFocused();
  await expect(status(page)).toContainText('The king was captured.');
  await expect(arrow(page)).toBeHidden();
  await expectLinkAndReloadAlike(page, visit);
  expect(asked.filter((url) => url.endsWith('/attempts'))).toEqual([]);
});

test('the player looks for the better move, and hears what each try is worth', async ({ server, visit }) => {
  const { id, start } = await played(server, ...BLUNDER);
  const [{ best }] = (await server.call('GET', `/games/${id}/review`)).items;
  const page = await visit(`/g/${id}?ply=1&review=1`, { tolerate: NETWORK_NOISE });
  await button(page, 'Find a better move').click();
  await expectPosition(page, start);
  await expect(arrow(page)).toBeHidden();
  await play(page, 'd1-e1');
  await expect(note(page)).toHaveText(/^Not quite\. d1-e1 (misses a win|lets the king out) in 1 move\.$/);
  await expectLinkAndReloadAlike(page, visit);

  await button(page, 'Try again').click();
  await page.route('**/attempts', (route) => route.abort(), { times: 1 });
  await play(page, best);
  await expect(note(page)).toHaveText(`Well found! ${best} is the computer’s choice.`);
  await expect(listed(page)).toHaveCount(2);
});

inBothLanguages((say) => {
  const MARKS = {
    2: { verdict: 'mistake', best: 'd5-b5', reason: { kind: 'loses_soldiers', count: 2 } },
    5: { verdict: 'blunder', best: 'd6-c6', reason: { kind: 'king_escapes', count: 2 } },
    7: { verdict: 'mistake', best: 'd6-c6', reason: { kind: 'not_known_yet', count: 1 } },
  };

  test('buttons jump to the turning point and from mark to mark, each with its reason', async ({ server, visit }) => {
    const { id } = await played(server, { variant: 'brandubh' }, GAMES.brandubh);
    const page = await visit(`/g/${id}?review=1`, { prepare: withReview(GAMES.brandubh, 5, MARKS) });
    const next = button(page, say('Next mistake', 'Volgende fout'));
    await button(page, say('Turning point', 'Keerpunt')).click();
    await expect(note(page)).toContainText(
      say('lets the king out in 2 moves', 'laat de koning in 2 zetten ontsnappen'),
    );
    await next.press('Enter');
    await expect(note(page)).toHaveText(
      say('Mistake. b3-c3 weakens the position.', 'Fout. b3-c3 verzwakt de stelling.'),
    );
    await next.press('Enter');
    await expect(note(page)).toHaveText(say('Mistake. d5-f5 loses 2 soldiers.', 'Fout. d5-f5 verliest 2 soldaten.'));
    await button(page, say('Show it', 'Laat zien')).click();
    await next.press('Enter');
    await expect(listed(page).nth(4)).toHaveAttribute('aria-current');
    await expect(next).toBeFocused();
  });

  for (const [variant, best] of [
    ['koningsbord', 'e1-e3'],
    ['encircle', 'd1-c2/g@c6'],
  ]) {
    test(`at 360×640 the note of ${variant} is in view with the board`, async ({ server, visit }) => {
      const { id } = await played(
        server,
        { variant, time_control: { initial_s: 3600, increment_s: 0 } },
        GAMES[variant],
      );
      const marks = { 1: { verdict: 'blunder', best, reason: { kind: 'loses_route', count: 2 } } };
      const phone = { ...PHONE, viewport: { width: 360, height: 640 } };
      const page = await visit(`/g/${id}`, { ...phone, prepare: withReview(GAMES[variant], 1, marks) });
      for (const name of [say('Review', 'Analyseer'), say('Turning point', 'Keerpunt'), say('Show it', 'Laat zien')]) {
        // A button that has just come takes no tap yet, and Playwright would scroll the page to try again.
        await expect(button(page, name)).toHaveCSS('pointer-events', 'auto');
        await button(page, name).tap();
        for (const part of ['.board', '.status', '.review-note', '.review-jumps'])
          await expect(page.locator(part), `${part} after ${name}`).toBeInViewport({ ratio: 1 });
        expect(await page.evaluate(() => scrollY)).toBe(0);
      }
    });
  }
});

test('a try is measured against the move that was played', async ({ server, visit }) => {
  const { id } = await played(server, { variant: 'brandubh' }, GAMES.brandubh);
  const marks = { 1: { verdict: 'mistake', best: 'd2-e2', score: 0.64 } };
  const page = await visit(`/g/${id}?ply=1&review=1`, { prepare: withReview(GAMES.brandubh, 1, marks) });
  await button(page, 'Find a better move').click();
  for (const [move, score, words] of [
    ['d6-b6', 0.58, 'Better, but there is a stronger move.'],
    ['d6-c6', 0.7, 'Not quite. d6-c6 weakens the position.'],
    ['d2-c2', 0.64, 'Not quite. d2-c2 is the move that was played.'],
  ]) {
    await page.route('**/attempts', (route) => route.fulfill({ json: { good: false, score, reason: null } }));
    await play(page, move);
    await expect(note(page)).toHaveText(words);
    await button(page, 'Try again').click();
  }
});

test('a loser who made no mistake has a worst move, or none to improve', async ({ server, visit }) => {
  const { id } = await played(server, { variant: 'brandubh' }, GAMES.brandubh);
  for (const [mark, words, buttons] of [
    [{ best: 'd6-c6' }, 'Worst move. c2-b2 is a little weaker than the best move.', 2],
    [{}, 'The computer finds nothing better than what the loser played.', 0],
  ]) {
    const page = await visit(`/g/${id}?review=1`, { prepare: withReview(GAMES.brandubh, 3, { 3: mark }) });
    await button(page, 'Worst move').click();
    await expect(note(page)).toHaveText(words);
    await expect(page.locator('.review-buttons button')).toHaveCount(buttons);
  }
});

test('a review that is cut off goes on by itself', async ({ server, visit }) => {
  const { id } = await played(server, ...BLUNDER);
  const prepare = (page) => page.route(/\/review(\/progress)?$/, (route) => route.abort());
  const page = await visit(`/g/${id}?review=1`, { prepare, tolerate: NETWORK_NOISE });
  await expect(page.getByText('No connection')).toHaveCount(1);
  await page.unrouteAll();
  await expect(button(page, 'Turning point')).toBeVisible();
});

/** Gives the next such request, which gets no answer until the test gives one. */
const hold = (page, url) => new Promise((resolve) => page.route(url, resolve, { times: 1 }));

test('a review and a try that meet silence are asked for again, with more patience', async ({ server, visit }) => {
  const { id } = await played(server, ...BLUNDER);
  const [{ best }] = (await server.call('GET', `/games/${id}/review`)).items;
  const page = await visit(`/g/${id}?ply=1`, { prepare: (fresh) => fresh.clock.install(), tolerate: NETWORK_NOISE });
  await page.route('**/progress', (route) => route.abort());
  await Promise.all([hold(page, '**/review'), button(page, 'Review').click()]);
  await page.clock.fastForward('01:01');
  await button(page, 'Find a better move').click();

  await Promise.all([hold(page, '**/attempts'), play(page, best)]);
  const again = hold(page, '**/attempts');
  await expect(status(page)).toContainText('The king was captured.');
  await page.clock.fastForward('01:01');
  const slow = await again;
  await expect(question(page)).toContainText('No connection');
  await page.route('**/attempts', (route) => route.abort());
  await page.clock.fastForward('01:01');
  await slow.continue();
  await expect(note(page)).toContainText('Well found!');
});

test('a hint that meets silence says so, and can be asked for again', async ({ server, visit }) => {
  const { id } = await played(server, ...BLUNDER);
  const page = await visit(`/g/${id}?ply=0`, { prepare: (fresh) => fresh.clock.install(), tolerate: NETWORK_NOISE });
  await Promise.all([hold(page, '**/analysis'), button(page, 'Hint').click()]);
  await page.clock.fastForward('01:01');
  await expect(toast(page)).toHaveText('The server can’t be reached.');
  await button(page, 'Hint').click();
  await expect(arrow(page)).toHaveAttribute('data-move');
});
