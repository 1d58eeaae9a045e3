/** @import {Game, Schemas, Side} from '../../app/protocol.js' */
/** @import {IconName} from '../../ui/icons.js' */
/** @import {Child} from '../../vendor/preact.js' */
import { halves } from '../../app/protocol.js';
import { classes } from '../../ui/controls.js';
import { icon } from '../../ui/icons.js';
import { h } from '../../vendor/preact.js';
import { pointsOf, wasPlayed } from './score.js';
import { text } from './text.js';
import { markWords, signed, tiebreakWords } from './words.js';

/** @param {Schemas['RatingChange']} rating */
export function ratingTag({ before, after, provisional }) {
  const change = after === null ? null : after - before;
  return h(
    'span',
    { class: 'seat-rating', title: provisional ? text.provisional : text.rating },
    `${after ?? before}${provisional ? '?' : ''}`,
    change !== null && [' ', h('b', { class: classes(change > 0 && 'up', change < 0 && 'down') }, signed(change))],
  );
}

/** @param {Game} game @param {Side} side */
export function scoreTag(game, side) {
  if (!game.match_id && !game.earlier_games) return null;
  const points = halves(pointsOf(game, side));
  const label = text.score(points);
  return h('span', { class: 'seat-score', role: 'img', 'aria-label': label, title: label }, points);
}

/** @param {IconName} name @param {...Child} facts */
const line = (name, ...facts) =>
  h(
    'p',
    {},
    icon(name),
    h(
      'span',
      {},
      facts.filter(Boolean).map((fact, index) => [index > 0 && ' · ', fact]),
    ),
  );

/** @param {Game} game @param {Side | null} you */
function seriesLines(game, you) {
  /** @param {string} label */
  const earlier = (label) => h('a', { href: `/g/${game.rematch_of}` }, label);
  if (!game.match_id) return game.earlier_games && game.rematch_of && line('again', earlier(text.earlierGame));
  if (game.match_id === game.id) return line('again', text.match.part(1), you && !game.outcome && text.match.swapped);
  const mark = markWords(game, you) ?? tiebreakWords(game);
  return [mark && line('flag', h('b', {}, mark)), line('again', text.match.part(2), earlier(text.match.first))];
}

/** @param {Game} game @param {Schemas['RatingChange'] | null} mine */
function ratingWords(game, mine) {
  if (game.outcome && !wasPlayed(game)) return text.unchanged;
  if (!mine) return null;
  const { before, after, stakes } = mine;
  if (after !== null) return text.changed(before, after);
  return stakes && !game.outcome && text.stakes(signed(stakes.win), signed(stakes.draw), signed(stakes.loss));
}

/** @param {Game} game @param {Side | null} you @param {Game['ratings']} ratings */
export function summary(game, you, ratings) {
  const { tournament, tournament_id } = game;
  return h(
    'div',
    { class: 'game-contest' },
    tournament &&
      line(
        'trophy',
        h('a', { href: `/t/${tournament_id}` }, h('bdi', {}, tournament.name)),
        text.tournament.round(tournament.round),
      ),
    seriesLines(game, you),
    game.rated && line('chart', text.rated, ratingWords(game, you && ratings && ratings[you])),
  );
}
