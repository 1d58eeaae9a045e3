// A profile's ratings, with the history of the one that is chosen.

/** @import {Profile, Schemas} from '../app/protocol.js' */
/** @import {Child} from '../vendor/preact.js' */
import { report } from '../app/notices.js';
import { addStyles } from '../app/styles.js';
import { PagedList } from '../profiles/paged-list.js';
import { Chips } from '../ui/controls.js';
import { text as variantText } from '../variants/text.js';
import { variantName } from '../variants/variants.js';
import { h, signal } from '../vendor/preact.js';
import { RatingChart } from './chart.js';
import { ratingWords, text } from './text.js';

addStyles(import.meta.resolve('./ratings.css'));

/** @param {Schemas['Rating']} rating @returns {[string, Child]} */
const choice = (rating) => [
  rating.variant,
  [
    h('span', {}, variantName(rating.variant)),
    h('b', {}, ratingWords(rating)),
    h('span', {}, text.played(rating.games)),
  ],
];

/** Gives the section as a component, or null for someone with no rating. @param {Profile} profile @param {AbortSignal} left */
export async function loadRatings({ player, ratings }, left) {
  const mostPlayed = ratings.toSorted((a, b) => b.games - a.games);
  if (!mostPlayed[0]) return null;
  /** @param {string} variant @returns {PagedList<Schemas['PastRating']>} */
  const historyOf = (variant) =>
    new PagedList(`/players/${player.id}/ratings/${variant}`, { limit: 100 }, { signal: left });
  const { variant: first } = mostPlayed[0];
  const chosen = signal({ variant: String(first), history: await historyOf(first).load() });
  /** @param {string} variant */
  function choose(variant) {
    chosen.value = { variant, history: historyOf(variant) };
    chosen.value.history.load().catch(report);
  }

  return function Ratings() {
    const { variant, history } = chosen.value;
    return h(
      'section',
      { class: 'ratings', 'aria-label': text.ratings },
      h(
        'div',
        { class: 'section-head' },
        h('h2', {}, text.ratings),
        h('a', { href: `/leaderboards/${variant}${player.bot ? '?bots=1' : ''}` }, text.leaderboard),
      ),
      h(Chips, { legend: variantText.game, choices: mostPlayed.map(choice), current: variant, choose }),
      h('div', { class: 'chart-room' }, h(RatingChart, { history: history.items.toReversed(), key: variant })),
      history.moreButton(),
      ratings.some(({ provisional }) => provisional) && h('p', { class: 'muted' }, text.provisional),
    );
  };
}
