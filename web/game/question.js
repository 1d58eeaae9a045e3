// What needs an answer or attention. One shows at a time, so that it always has room beside the board.

/** @import {Child} from '../vendor/preact.js' */
/** @import {LiveGame} from './live.js' */
/** @import {State} from './state.js' */
import { isLive, other } from '../app/protocol.js';
import { text as appText } from '../app/text.js';
import { waiting } from '../inbox/waiting.js';
import { trouble } from '../table/question.js';
import { text as tableText } from '../table/text.js';
import { h } from '../vendor/preact.js';
import { actionButton } from './actions.js';
import { OFFERS } from './alerts.js';
import { Countdown } from './clock.js';
import { cameTooLate, ownGameButton } from './latecomer.js';
import { canBeForfeited, firstMoveLeft, movesToUndo } from './state.js';
import { text } from './text.js';

/** @param {string} key @param {Child} words @param {...Child} buttons */
const question = (key, words, ...buttons) => h('div', { class: 'question', key }, h('p', {}, words), ...buttons);

/** @param {LiveGame} live */
function offer(live) {
  const { game, you } = live.state;
  const what = you && !game.rematch_id && OFFERS.find((kind) => game.offers[kind] === other(you));
  if (!what || game.players[other(you)].deleted) return null;
  const next = what === 'draw' && game.offers.takeback === other(you) && ` ${text.alsoTakeback}`;
  return question(
    what,
    [text.offers[what].received(movesToUndo(game, other(you))), next],
    actionButton(live, text.accept, { type: 'accept', what }, { kind: 'primary' }),
    actionButton(live, text.decline, { type: 'decline', what }),
  );
}

/** Counts down to my right to end the game of an absent opponent. @param {LiveGame} live */
function absence(live) {
  const { game, you, claimAt } = live.state;
  if (claimAt === null || !you || game.turn === you || game.status !== 'playing') return null;
  // The first move's deadline ends the game sooner, and has its own countdown.
  if ((firstMoveLeft(live.state, claimAt) ?? Infinity) <= 0) return null;
  const early = game.ply < 2 && !canBeForfeited(game);
  const words = early ? text.absence.callOffIn : text.absence.claimIn;
  if (claimAt > Date.now()) return question('away', h(Countdown, { left: (now) => claimAt - now, words }));
  const claim = actionButton(live, early ? text.callOff : text.claim, { type: 'claim' }, { kind: 'primary' });
  return question('claim', text.absence.left, claim);
}

/** Once I have moved in a slow game, leads to the most urgent of those that wait for me. @param {State} state */
function nextGame({ game, you }) {
  if (!you || isLive(game) || game.outcome || game.turn === you || game.players[other(you)].computer) return null;
  const others = waiting.value.games.filter((id) => id !== game.id);
  if (!others.length) return null;
  return h(
    'div',
    { class: 'question mine', key: 'next-game' },
    h('p', {}, appText.otherGames(others.length)),
    h('a', { class: 'button primary', href: `/g/${others[0]}` }, appText.nextGame),
  );
}

/** @param {LiveGame} live */
export function questionOf(live) {
  const { state } = live;
  if (state.link === 'offline') return trouble(tableText.offline);
  if (state.outage && state.game.clock && !state.game.outcome) return trouble(text.outage);
  if (state.stalled) return trouble(text.stalled);
  if (cameTooLate(state)) return question('late', text.seatTaken, ownGameButton(state.game));
  const absent = absence(live);
  return absent?.key === 'claim' ? absent : (offer(live) ?? absent ?? nextGame(state));
}
