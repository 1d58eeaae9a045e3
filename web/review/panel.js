/** @import {ReviewItem} from '../app/protocol.js' */
/** @import {Keyed} from '../table/table.js' */
/** @import {Child} from '../vendor/preact.js' */
/** @import {Review} from './review.js' */
import { lookUp } from '../app/language.js';
import { announce } from '../app/notices.js';
import { SIDES } from '../app/protocol.js';
import { addStyles } from '../app/styles.js';
import { moverAt } from '../board/position.js';
import { moveText } from '../table/moves.js';
import { text as tableText } from '../table/text.js';
import { button, classes } from '../ui/controls.js';
import { useSettling } from '../ui/timer.js';
import { moveWords, sideName } from '../variants/words.js';
import { h } from '../vendor/preact.js';
import { graph } from './graph.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./review.css'));

/** A smaller difference between two scores may be the search's noise. */
const NOTICEABLE = 0.01;

/** @typedef {{words: Child, buttons?: Keyed[]}} Note */

/** A move within a sentence. @param {string} move */
function notation(move) {
  const played = { move, captured: [] };
  return h('span', { class: 'notation', role: 'img', 'aria-label': moveWords(played) }, moveText(played));
}

/** @param {ReviewItem['reason']} reason */
const reasonWords = (reason) => (reason && lookUp(text.reasons, reason.kind)?.(reason.count)) ?? text.weakens;

/** @param {Review} review @returns {Note} */
function tally({ items, study }) {
  const { variant, start } = study.setup;
  const words = SIDES.map((side) => {
    const own = items.value.filter(({ ply }) => moverAt(start, ply - 1) === side);
    /** @param {string} kind */
    const count = (kind) => own.filter(({ verdict }) => verdict === kind).length;
    const counts = text.tally(count('mistake'), count('blunder'));
    return h('span', { class: 'tally' }, h('b', {}, sideName(variant, side)), ' ', counts);
  });
  return { words };
}

/** @param {Review} review @param {ReviewItem} item */
const showButton = (review, { ply }) => button(text.show, () => review.improve(ply, 'show'), { key: 'show' });

/** A try that won't do. @param {Review} review @param {ReviewItem} item @param {Child} words @returns {Note} */
const retry = (review, item, words) => ({
  words,
  buttons: [button(text.again, () => review.improve(item.ply, 'find'), { key: 'again' }), showButton(review, item)],
});

/** What is wrong with the move in view. The better one stays hidden. @param {Review} review @param {ReviewItem} item @returns {Note} */
function fault(review, item) {
  const { ply, move, best, verdict, reason } = item;
  if (best === move) return { words: text.flawless };
  if (review.repeats) return retry(review, item, [h('b', {}, text.notIt), ' ', notation(move), ` ${text.wasPlayed}`]);
  const name = verdict ? tableText.verdicts[verdict] : text.worstMove;
  const title = verdict && ply === review.turningPoint.value ? text.turned(name) : name;
  const why = verdict || reason ? reasonWords(reason) : text.slightly;
  return {
    words: [h('b', { class: verdict ?? undefined }, `${title}.`), ' ', notation(move), ` ${why}.`],
    buttons: [button(text.find, () => review.improve(ply, 'find'), { key: 'find' }), showButton(review, item)],
  };
}

/** The search for a better move than this one. @param {Review} review @param {ReviewItem} item @returns {Note} */
function improvement(review, item) {
  const { ply, move, best } = item;
  const { tried, stage, study } = review;
  const show = showButton(review, item);
  if (!tried && stage === 'find') return { words: [`${text.findBetter} `, notation(move), '.'], buttons: [show] };
  if (!tried) {
    const tryIt = button(text.tryIt, () => void study.play(best), { key: 'try' });
    return {
      words: [`${text.better} `, notation(best), `, ${text.insteadOf} `, notation(move), '.'],
      buttons: [tryIt],
    };
  }
  if (review.followsAdvice) return { words: [notation(best), ` ${text.isBest} ${text.playOn}`] };
  if (!tried.judgement) return { words: text.judging };
  if (tried.judgement.good) {
    const same = tried.move === best;
    const words = [h('b', { class: 'found' }, text.found), ' ', notation(tried.move), ' '];
    return { words: [...words, same ? text.isBest : text.isAsGood], buttons: same ? [] : [show] };
  }
  const { score, reason } = tried.judgement;
  const gain = (score - item.score) * (moverAt(study.setup.start, ply - 1) === 'white' ? 1 : -1);
  const why = [' ', notation(tried.move), ` ${reasonWords(reason)}.`];
  if (gain > NOTICEABLE) return retry(review, item, [h('b', {}, text.closer), reason && why]);
  return retry(review, item, [h('b', {}, text.notIt), why]);
}

/** @param {Review} review */
function jumps(review) {
  const { next, marks, turningPoint } = review;
  const turn = marks.find(({ ply }) => ply === turningPoint.value);
  /** @param {ReviewItem} [item] */
  function jump(item) {
    if (!item) return;
    review.go(item.ply);
    announce(moveWords({ move: item.move, captured: [] }));
  }
  return h(
    'div',
    { class: 'review-jumps' },
    turn &&
      button(turn.verdict ? text.turningPoint : text.worstMove, () => jump(turn), { icon: 'flag', kind: 'quiet' }),
    button(text.next, () => jump(next), { icon: 'forward', kind: 'quiet', disabled: !next }),
  );
}

/** @param {{review: Review}} props */
function ReviewNote({ review }) {
  const { improving, marked } = review;
  const { words, buttons = [] } = improving
    ? improvement(review, improving)
    : marked
      ? fault(review, marked)
      : tally(review);
  const settling = useSettling(buttons.map(({ key }) => key).join());
  return h(
    'div',
    { class: 'review-note' },
    h('p', { role: 'status' }, words),
    h('div', { class: classes('review-buttons', settling) }, buttons),
  );
}

/** @param {{review: Review}} props */
export function ReviewPanel({ review }) {
  const { study, items, done } = review;
  if (!items.value.length) {
    const bar = h('progress', { max: study.main.length, value: done.value });
    return h('div', { class: 'review' }, h('label', { class: 'working' }, text.working, bar));
  }
  return h(
    'div',
    { class: 'review' },
    graph(items.value, study.mainPly, review.turningPoint.value, (ply) => review.go(ply)),
    h(ReviewNote, { review }),
    jumps(review),
  );
}
