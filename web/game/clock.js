/** @import {Side} from '../app/protocol.js' */
/** @import {State} from './state.js' */
import { classes } from '../ui/controls.js';
import { useRedrawAfter } from '../ui/timer.js';
import { text as variantText } from '../variants/text.js';
import { h } from '../vendor/preact.js';
import { clockFace, untilTick } from './clock-face.js';
import { timeAt, timeLeft } from './state.js';
import { text } from './text.js';

const LOW_MS = 20000;
const PAUSE_CHECK_MS = 250;

/**
 * A side's time: now, or in a finished game at the ply in view.
 * @param {{state: State, side: Side, ply: number}} props
 */
export function Clock({ state, side, ply }) {
  const { game } = state;
  const now = Date.now();
  const onMove = !game.outcome && game.clock?.running === side;
  const stopped = onMove && now < state.clockAt;
  const running = onMove && !stopped;
  const ms = game.outcome && ply < game.ply ? timeAt(game, side, ply) : timeLeft(state, side, now);
  useRedrawAfter(running ? untilTick(ms ?? 0) : stopped ? PAUSE_CHECK_MS : null);
  if (ms === null) return null;
  const look = classes('clock', running && 'running', running && ms < LOW_MS && 'low', stopped && 'stopped');
  const title = stopped ? text.clockStopped : undefined;
  return h('div', { class: look, role: 'timer', title }, clockFace(ms, variantText.clock.units));
}

/**
 * A sentence that counts down.
 * @param {{left: (now: number) => number, words: (time: string) => string}} props
 */
export function Countdown({ left, words }) {
  const ms = Math.max(0, left(Date.now()));
  useRedrawAfter(ms ? (ms % 1000) + 1 : null);
  const seconds = Math.ceil(ms / 1000);
  return words(seconds < 100 ? `${seconds}\u00a0s` : clockFace(1000 * seconds, variantText.clock.units));
}
