// Today's puzzle, and the next one of each game.

/** @import {View, Visit} from '../app/router.js' */
/** @import {Progress} from './progress.js' */
/** @import {Puzzle} from './solver.js' */
import { get } from '../app/api.js';
import { identity } from '../app/identity.js';
import { useTitle } from '../app/notices.js';
import { addStyles } from '../app/styles.js';
import { text as appText } from '../app/text.js';
import { variantName } from '../variants/variants.js';
import { h } from '../vendor/preact.js';
import { dailyCard, done } from './daily.js';
import { isSolved, loadProgress } from './progress.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./puzzles.css'));

/** @param {Progress['variants'][number]} progress */
function gameCard({ variant, level, solved, total, next }) {
  const name = variantName(variant);
  return h(
    'li',
    { 'data-variant': variant },
    h('h3', {}, name),
    h('span', { class: 'badge good' }, text.level(level)),
    h('progress', { value: solved, max: total, 'aria-hidden': true }),
    h('p', { class: 'muted' }, text.count(solved, total)),
    next
      ? h('a', { class: 'button', href: `/puzzles/${next.id}`, 'aria-label': text.nextOf(name) }, text.next)
      : done(text.allSolved),
  );
}

/** @param {Visit} visit @returns {Promise<View>} */
export async function load({ left }) {
  /** @type {[Puzzle, Progress]} */
  const [daily, progress] = await Promise.all([get('/puzzles/daily', left), loadProgress(left)]);
  return function PuzzlesPage() {
    useTitle(appText.puzzles);
    return h(
      'div',
      { class: 'page puzzles' },
      h('h1', {}, appText.puzzles),
      h('p', { class: 'lead' }, text.lead),
      dailyCard(daily, isSolved(progress, daily.id)),
      h(
        'section',
        { class: 'by-game' },
        h('h2', {}, text.atYourLevel),
        h('ul', {}, progress.variants.map(gameCard)),
        !identity() && h('p', { class: 'muted' }, text.keptHere),
      ),
    );
  };
}
