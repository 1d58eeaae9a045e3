// What a game counts for: ratings, a match, a run of rematches, a tournament.

/** @import {Game, Schemas, Side} from '../../app/protocol.js' */
/** @import {Study} from '../../table/study.js' */
/** @import {LiveGame} from '../live.js' */
import { announce } from '../../app/notices.js';
import { navigate } from '../../app/router.js';
import { addStyles } from '../../app/styles.js';
import { computed, h, signal } from '../../vendor/preact.js';
import { Countdown } from '../clock.js';
import { watchNextGame } from './next-round.js';
import { countedRatings, finishedMatch, isCounted } from './results.js';
import { hasResult, wasPlayed } from './score.js';
import { text } from './text.js';
import { ratingTag, scoreTag, summary } from './view.js';
import { markWords, matchWords } from './words.js';

addStyles(import.meta.resolve('./contest.css'));

/** Long enough to see how a game ended, and a small part of the time for the next one's first move. */
const LINGER_MS = 4000;

export class Contest {
  #counted = signal(/** @type {Game['ratings']} */ (null));
  #match = signal(/** @type {Schemas['Match'] | null} */ (null));
  /** When the page moves on to the next game. */
  #leavesAt = signal(/** @type {number | null} */ (null));
  #endedAt = 0;
  #live;
  #nextRound;

  /** @param {LiveGame} live @param {Study} study @param {AbortSignal} left */
  constructor(live, study, left) {
    this.#live = live;
    const { game: first, you } = live.state;
    this.#nextRound = you && first.tournament_id ? watchNextGame(first, left) : null;
    if (first.outcome) this.#readResults(left);
    live.ended.addEventListener('abort', () => {
      if (first.outcome) return;
      this.#endedAt = Date.now();
      this.#readResults(left);
    });

    const next = computed(() => {
      const { game } = live.state;
      if (!game.outcome) return null;
      if (this.#nextRound?.value?.follow) return this.#nextRound.value.id;
      // Someone who opens the first game later came to see that one. So did a spectator who looks back through it.
      const follows = this.hasSecondGame && !first.rematch_id && (you || study.ply >= game.ply - 1);
      return follows ? game.rematch_id : null;
    });
    let timer = 0;
    const stop = next.subscribe((id) => {
      clearTimeout(timer);
      const wait = Math.max(0, this.#endedAt + LINGER_MS - Date.now());
      this.#leavesAt.value = id ? Date.now() + wait : null;
      if (id) timer = setTimeout(() => navigate(`/g/${id}`), wait);
    });
    left.addEventListener('abort', () => {
      stop();
      clearTimeout(timer);
    });
  }

  /** @param {AbortSignal} left */
  async #readResults(left) {
    const { game, you } = this.#live.state;
    if (game.match_id && game.match_id !== game.id)
      finishedMatch(game.match_id, left).then((match) => {
        this.#match.value = match;
        const words = match && this.#endedAt && matchWords(game, you, match);
        if (words) announce(words);
      });
    if (game.rated && wasPlayed(game) && !isCounted(game)) this.#counted.value = await countedRatings(game.id, left);
  }

  get #ratings() {
    return this.#counted.value ?? this.#live.state.game.ratings;
  }

  /** Whether this game's end starts the second of its match. */
  get hasSecondGame() {
    const { game } = this.#live.state;
    return game.match_id === game.id && hasResult(game);
  }

  mark() {
    const { game, you } = this.#live.state;
    return markWords(game, you);
  }

  /** @param {Side} side */
  rating(side) {
    return this.#ratings && ratingTag(this.#ratings[side]);
  }

  /** @param {Side} side */
  score(side) {
    return scoreTag(this.#live.state.game, side);
  }

  summary() {
    const { game, you } = this.#live.state;
    return summary(game, you, this.#ratings);
  }

  /** What follows from the result: the next game, or the end of the match. */
  sequel() {
    const { game, you } = this.#live.state;
    const [at, match] = [this.#leavesAt.value, this.#match.value];
    const words = game.tournament_id ? text.tournament.nextIn : text.match.secondIn;
    return at ? h(Countdown, { left: (now) => at - now, words }) : match && matchWords(game, you, match);
  }

  /** After the end it takes the place of the rematch. Null where there can be one. */
  onwardButton() {
    const { game, you } = this.#live.state;
    /** @param {string} href @param {string} label */
    const link = (href, label) => h('a', { class: 'button primary', href, key: href }, label);
    const next = this.#nextRound?.value;
    if (next) return link(`/g/${next.id}`, text.tournament.toNext);
    if (game.tournament_id) return link(`/t/${game.tournament_id}`, text.tournament[you ? 'back' : 'open']);
    // The second game's id comes in a message of its own.
    return this.hasSecondGame ? link(`/g/${game.rematch_id ?? game.id}`, text.match.toSecond) : null;
  }
}
