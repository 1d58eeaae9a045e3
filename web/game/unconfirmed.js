// What I did and the server has yet to confirm. Each ends as done or as a failure; none just goes away.

/** @import {Action, Game, Message, Side} from '../app/protocol.js' */
/** @import {State} from './state.js' */

/** @typedef {{move: string, version: number, ply: number, ref: string}} Pending */
/**
 * @typedef {object} PendingAction
 * @property {Exclude<Action, {type: 'move'}>} action
 * @property {string} ref
 * @property {number} version the game's, when I acted
 * @property {number} undone `undoneIn` the game, when I acted
 * @property {number} [seq] the game's, when the action was sent; none if it has yet to be
 */
/** @typedef {Extract<Message, {type: 'error'}>} Refused */
/** @typedef {{type: Action['type'] | null, error: Refused | {code: 'stale' | 'game_over' | 'no_offer' | 'lapsed' | 'signed_out'}}} Failure */

/** These say nothing about the action itself, so it is sent again. */
const PASSING = ['unavailable', 'rate_limited'];

/** Only a takeback raises this, and no move lowers it. @param {Game} game */
export const undoneIn = ({ version, ply }) => version - ply;

/** Whether the game shows what the action was for: its answer may have been lost. @param {PendingAction} sent @param {Game} game @param {Side | null} you */
function isDone({ action, undone }, game, you) {
  const { outcome, offers } = game;
  switch (action.type) {
    case 'resign':
      return outcome?.reason === 'resigned' && outcome.winner !== you;
    case 'abort':
      // In a match's second game, that is a forfeit.
      return (
        outcome?.reason === 'aborted' || (game.ply < 2 && outcome?.reason === 'abandoned' && outcome.winner !== you)
      );
    case 'claim':
      return outcome?.reason === 'aborted' || (outcome?.reason === 'abandoned' && outcome.winner === you);
  }
  const agreed = {
    draw: outcome?.reason === 'agreed',
    takeback: undoneIn(game) > undone,
    rematch: Boolean(game.rematch_id),
  }[action.what];
  if (action.type === 'offer') return agreed || offers[action.what] === you;
  return action.type === 'accept' ? agreed : !agreed && !offers[action.what];
}

/** Why an action is of no more use, if so. @param {PendingAction} sent @param {Game} game */
function overtaken({ action }, game) {
  const what = 'what' in action ? action.what : null;
  if (game.status === 'finished' && what !== 'rematch') return 'game_over';
  if (game.rematch_id) return 'no_offer';
  // The server would take this as a yes to the opponent's takeback, which undoes other moves.
  return action.type === 'offer' && what === 'takeback' && game.offers.takeback ? 'stale' : null;
}

/** Drops what the game has gone past. @param {State} state @returns {State} */
export function settle(state) {
  const { game, you } = state;
  let { pending, failure } = state;
  if (pending && !(game.status === 'playing' && game.turn === you && game.version === pending.version)) {
    // Another tab may have played something else. The page spells a move just as the server does.
    if (game.moves[pending.ply]?.move !== pending.move)
      failure = { type: 'move', error: { code: game.outcome ? 'game_over' : 'stale' } };
    pending = null;
  }
  const actions = state.actions.filter((sent) => {
    if (you && isDone(sent, game, you)) return false;
    const code = you ? overtaken(sent, game) : 'signed_out';
    if (code) failure = { type: sent.action.type, error: { code } };
    return !code;
  });
  return { ...state, pending, actions, failure, stalled: state.stalled && Boolean(pending || actions.length) };
}

/** @param {State} state @param {(sent: PendingAction) => Failure | null} failureOf @returns {State} */
function giveUp(state, failureOf) {
  const failure = state.actions.map(failureOf).findLast(Boolean) ?? state.failure;
  return settle({ ...state, failure, actions: state.actions.filter((sent) => !failureOf(sent)) });
}

/**
 * For actions that come out of storage, perhaps days later. Ending the game still holds after a move that crossed it,
 * but not once play has gone on.
 * @param {State} state
 */
export const restore = (state) =>
  giveUp(settle(state), ({ action, version }) =>
    !('what' in action) && state.game.version > version + 1 ? { type: action.type, error: { code: 'stale' } } : null,
  );

/** Notes that the actions are being sent, if they can be. @param {State} state @returns {State} */
export function markSent(state) {
  if (state.link !== 'online') return state;
  return { ...state, actions: state.actions.map((sent) => ({ seq: state.game.seq, ...sent })) };
}

/**
 * For a game that was received afresh. If anything happened since an offer was sent, it may have arrived and been
 * declined, so it is not made again.
 * @param {State} state
 */
export const resume = (state) =>
  markSent(
    giveUp(settle(state), ({ action, seq = Infinity }) =>
      action.type === 'offer' && state.game.seq > seq ? { type: null, error: { code: 'lapsed' } } : null,
    ),
  );

/** @param {State} state @param {Extract<Message, {type: 'ack' | 'error'}>} message @returns {State} */
export function answer(state, message) {
  const sent = state.actions.find(({ ref }) => ref === message.ref);
  const type = message.ref === state.pending?.ref ? 'move' : (sent?.action.type ?? null);
  if (message.ref && !type) return state;
  if (type && message.type === 'error' && PASSING.includes(message.code)) return { ...state, stalled: true };
  return settle({
    ...state,
    pending: type === 'move' ? null : state.pending,
    actions: state.actions.filter((other) => other !== sent),
    failure: message.type === 'error' ? { type, error: message } : state.failure,
  });
}
