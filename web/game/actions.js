// What can be done besides moving. A button keeps its place and its meaning when it is pressed.

/** @import {Offer} from '../app/protocol.js' */
/** @import {ReviewLoader} from '../review/loader.js' */
/** @import {Study} from '../table/study.js' */
/** @import {IconName} from '../ui/icons.js' */
/** @import {Contest} from './contest/contest.js' */
/** @import {LiveGame} from './live.js' */
/** @import {PendingAction} from './unconfirmed.js' */
import { other } from '../app/protocol.js';
import { button } from '../ui/controls.js';
import { confirmFirst } from '../ui/dialog.js';
import { h } from '../vendor/preact.js';
import { OFFERS } from './alerts.js';
import { cameTooLate } from './latecomer.js';
import { canBeForfeited, movesToUndo } from './state.js';
import { text } from './text.js';

/**
 * @param {LiveGame} live
 * @param {string} label
 * @param {PendingAction['action']} action
 * @param {Parameters<typeof button>[2]} look
 */
export const actionButton = (live, label, action, look = {}) =>
  button(label, () => live.act(action), {
    key: Object.values(action).join(),
    'aria-busy': live.isSending(action),
    ...look,
  });

/** @param {LiveGame} live @param {Offer} what @param {IconName} icon @param {Parameters<typeof button>[2]} look */
function offerButton(live, what, icon, look = {}) {
  const { game, you } = live.state;
  const label = text.offers[what][game.offers[what] === you ? 'sent' : 'offer'];
  // While the opponent makes the same offer, the server would take this as accepting theirs.
  const disabled = look.disabled || Boolean(game.offers[what]);
  return actionButton(live, label, { type: 'offer', what }, { icon, kind: 'quiet', ...look, disabled });
}

/** My offers that wait for an answer. @param {LiveGame} live */
function myOffers(live) {
  const { game, you } = live.state;
  if (!you || game.rematch_id) return [];
  // A phone has room for one row.
  if (game.offers.draw === you && game.offers.takeback === you) {
    const buttons = /** @type {const} */ (['draw', 'takeback']).map((what) =>
      actionButton(
        live,
        text.withdrawOne[what],
        { type: 'withdraw', what },
        { 'aria-label': `${text.withdraw}: ${text.withdrawOne[what]}` },
      ),
    );
    return [h('div', { class: 'question mine', key: 'both' }, h('p', {}, `${text.withdraw}:`), buttons)];
  }
  return OFFERS.filter((what) => game.offers[what] === you).map((what) =>
    h(
      'div',
      { class: 'question mine', key: what },
      h('p', {}, text.offers[what].waiting(movesToUndo(game, you))),
      actionButton(live, text.withdraw, { type: 'withdraw', what }),
    ),
  );
}

/** @param {LiveGame} live */
function whilePlaying(live) {
  const { game, you } = live.state;
  if (!you)
    return cameTooLate(live.state) ? [] : [h('a', { class: 'button quiet', href: '/', key: 'home' }, text.ownGame)];
  const undone = movesToUndo(game, you);
  async function resign() {
    if (await confirmFirst(text.resignTitle, text.resignHelp, text.resign, live.ended)) live.act({ type: 'resign' });
  }
  async function forfeit() {
    const { title, help, action } = text.forfeit;
    if (await confirmFirst(title, help, action, live.ended)) live.act({ type: 'abort' });
  }
  const takeback = offerButton(live, 'takeback', 'undo', { disabled: undone > game.ply, title: text.undoes(undone) });
  const abort = canBeForfeited(game)
    ? button(text.abort, forfeit, { key: 'forfeit', icon: 'close', kind: 'quiet' })
    : actionButton(live, text.abort, { type: 'abort' }, { icon: 'close', kind: 'quiet' });
  return [
    ...(game.rated || game.tournament_id ? [] : [takeback]),
    offerButton(live, 'draw', 'equal'),
    game.ply < 2 && !game.tournament_id
      ? abort
      : button(text.resign, resign, { key: 'resign', icon: 'flag', kind: 'quiet' }),
  ];
}

/** @param {LiveGame} live @param {ReviewLoader} review @param {Contest | null} contest */
function afterwards(live, review, contest) {
  const { game, you } = live.state;
  const rematch = game.rematch_id
    ? h('a', { class: 'button', href: `/g/${game.rematch_id}`, key: 'next' }, text.toRematch)
    : you && !game.players[other(you)].deleted && offerButton(live, 'rematch', 'again', { kind: 'primary' });
  // Where Abort was, there is nothing to press.
  const disabled = review.wanted.value || game.ply === 0 || game.outcome?.reason === 'aborted';
  const reviewing = button(text.review, () => void review.start(), { key: 'review', icon: 'chart', disabled });
  const next = contest?.onwardButton() ?? rematch;
  return next ? [next, reviewing] : [reviewing];
}

/** @param {LiveGame} live @param {Study} study @param {ReviewLoader} review @param {Contest | null} contest */
export function actionsOf(live, study, review, contest) {
  const { game } = live.state;
  const over = game.status === 'finished';
  if (study.lineNumber || (!over && study.ply !== game.ply))
    return [button(text.backToGame, () => study.go(over ? study.mainPly : Infinity, 0), { key: 'back', icon: 'undo' })];
  return [...(over ? afterwards(live, review, contest) : whilePlaying(live)), ...myOffers(live)];
}
