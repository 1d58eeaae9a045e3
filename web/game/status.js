// The line that says what is happening in a game.

/** @import {Game, Outcome, Side} from '../app/protocol.js' */
/** @import {Study} from '../table/study.js' */
/** @import {Child} from '../vendor/preact.js' */
/** @import {State} from './state.js' */
import { lookUp } from '../app/language.js';
import { other } from '../app/protocol.js';
import { moverAt } from '../board/position.js';
import { text as variantText } from '../variants/text.js';
import { endingWords, outcomeWords, subjectWords, turnWords } from '../variants/words.js';
import { h } from '../vendor/preact.js';
import { Countdown } from './clock.js';
import { canBeForfeited, firstMoveLeft, isForfeited, isMyTurn, overdueAt } from './state.js';
import { text } from './text.js';

/** How a game ended, with the cause if it was called off. @param {Game} game @param {Outcome} outcome @param {Side | null} you */
export function resultWords(game, outcome, you) {
  const { variant, turn, abort_cause } = game;
  const { title, why } = endingWords(game, outcome, you);
  if (isForfeited(game)) {
    const { by, both } = text.forfeited;
    return { title, why: outcome.winner ? by(...subjectWords(variant, other(outcome.winner))) : both };
  }
  if (game.tournament_id && outcome.reason === 'aborted') return { title, why: text.annulled };
  return { title, why: lookUp(text.aborted, abort_cause ?? '')?.(...subjectWords(variant, turn)) ?? why };
}

/** The most pressing of what else there is to say. @param {State} state */
function remark(state) {
  const { game, you, presence, link, clockAt, claimAt } = state;
  const now = Date.now();
  const firstMoveDue = firstMoveLeft(state, now) !== null;
  if (firstMoveDue || game.clock?.running) {
    if (link === 'offline') return clockAt > now ? text.clockWaits : text.clockRuns;
    if (clockAt > now) return state.outage && game.clock ? '' : text.clockStopped;
  }
  if (!you && claimAt !== null) {
    const { sideAway, theyCan, theyCanIn } = text.absence;
    const then = claimAt > now ? h(Countdown, { left: (at) => claimAt - at, words: theyCanIn }) : theyCan;
    return [sideAway(...subjectWords(game.variant, game.turn)), ' ', then];
  }
  if (firstMoveDue) {
    const words = text.firstMove[isMyTurn(state) ? (canBeForfeited(game) ? 'orForfeit' : 'mine') : 'theirs'];
    return h(Countdown, { left: (at) => firstMoveLeft(state, at) ?? 0, words });
  }
  return presence?.spectators ? text.watching(presence.spectators) : '';
}

/**
 * @param {State} state
 * @param {Study} study
 * @param {boolean} slow the server's answer is keeping me waiting
 * @param {Child} sequel what follows from the result
 */
export function statusOf(state, study, slow, sequel) {
  const { game, you, pending, actions } = state;
  const sending = actions.at(-1)?.action.type ?? (pending && 'move');
  if (slow && sending) {
    const losingTime = state.link === 'offline' && game.clock?.running && state.clockAt <= Date.now();
    return { title: text.sending[sending], why: losingTime ? text.clockRuns : text.unconfirmed };
  }
  if (overdueAt(state) <= Date.now()) return text.overdue;
  if (study.lineNumber) {
    const { outcome, turn } = study.view();
    return {
      title: text.sideLine,
      why: outcome ? outcomeWords(game.variant, outcome).why : turnWords(game.variant, turn),
    };
  }
  if (game.outcome && study.ply < game.ply)
    return {
      title: turnWords(game.variant, moverAt(game.start, study.ply)),
      why: text.lookingBack(study.ply, game.ply),
    };
  if (game.outcome) {
    const { title, why } = resultWords(game, game.outcome, you);
    return { title, why: [why, sequel && [' ', h('b', {}, sequel)]] };
  }
  const why = study.ply < game.ply ? h('b', {}, text.earlier) : remark(state);
  if (isMyTurn(state)) return { title: variantText.yourTurn, why, urgent: true };
  const thinking = you && game.players[other(you)].computer;
  return { title: thinking ? text.thinking : turnWords(game.variant, you ? other(you) : game.turn), why };
}
