/** @import {ChatView} from '../chat/view.js' */
/** @import {ReviewLoader} from '../review/loader.js' */
/** @import {Card} from '../table/flourish.js' */
/** @import {Study} from '../table/study.js' */
/** @import {Contest} from './contest/contest.js' */
/** @import {LiveGame} from './live.js' */
import { useTitle } from '../app/notices.js';
import { other } from '../app/protocol.js';
import { Table } from '../table/table.js';
import { useLasted, useRedrawAfter } from '../ui/timer.js';
import { controlWords } from '../variants/words.js';
import { h } from '../vendor/preact.js';
import { about } from './about.js';
import { actionsOf } from './actions.js';
import { titleOf } from './alerts.js';
import { Clock } from './clock.js';
import { questionOf } from './question.js';
import { soundButton } from './sound.js';
import { isMyTurn, overdueAt } from './state.js';
import { statusOf } from './status.js';

/** An answer that comes within this is not worth a flicker. */
const PROMPT_MS = 250;

/**
 * @param {object} props
 * @param {LiveGame} props.live
 * @param {Study} props.study
 * @param {ReviewLoader} props.review
 * @param {Contest | null} props.contest
 * @param {ChatView | null} props.chat
 * @param {Card | null} props.card
 * @param {() => string} props.link to the position in view
 * @param {AbortSignal} props.left
 */
export function GameView({ live, study, review, contest, chat, card, link, left }) {
  const { state } = live;
  const { game, you, pending } = state;
  const over = game.status === 'finished';
  const current = !over && study.ply === game.ply;
  const awaited = pending ?? state.actions[0];
  const slow = useLasted(awaited, PROMPT_MS) && Boolean(awaited);
  const view = current
    ? { ...study.view(pending?.move), steps: isMyTurn(state) ? game.steps : {}, unconfirmed: slow && Boolean(pending) }
    : study.view();
  const atResult = study.lineNumber === 0 && study.ply === game.ply;
  const studied = atResult || view.outcome ? null : view.turn;
  useTitle(titleOf(state));
  // The question changes when the right to claim begins, and the status when a pause ends or a result is late.
  const changes = [state.claimAt ?? 0, state.clockAt, overdueAt(state)]
    .map((at) => at - Date.now())
    .filter((ms) => ms > 0 && ms < Infinity);
  useRedrawAfter(changes.length ? Math.min(...changes) + 1 : null);

  return h(Table, {
    study,
    left,
    view,
    card,
    onMove: (move) => (over ? study.play(move) : live.play(move)),
    near: you ?? 'white',
    mover: over ? studied : pending && !slow ? other(game.turn) : game.turn,
    subtitle: game.imported ? '' : controlWords(game.time_control),
    status: statusOf(state, study, slow, contest?.sequel()),
    hints: over || Boolean(you && game.players[other(you)].computer),
    players: game.players,
    presence: game.imported ? null : state.presence,
    rating: (side) => contest?.rating(side),
    seatExtras: (side) => [side === you && chat?.toggle, contest?.score(side)],
    clock: (side) => h(Clock, { state, side, ply: study.mainPly }),
    tools: soundButton(),
    question: questionOf(live),
    actions: actionsOf(live, study, review, contest),
    contest: contest?.summary(),
    chat: chat?.panel,
    review: review.loaded.value?.onTable,
    about: about(game, link, view),
  });
}
