import { toast } from '../app/notices.js';
import { isLive } from '../app/protocol.js';
import { button, classes } from '../ui/controls.js';
import { useSettling } from '../ui/timer.js';
import { h } from '../vendor/preact.js';
import { awaited, inbox } from './inbox.js';
import { obstacle, pushWanted, turnPushOn } from './push.js';
import { text } from './push-text.js';
import { find, isMyMove, theirSide } from './state.js';
import { onScreen } from './waiting.js';

/** Whether the page in view has just begun to wait for someone who may take days. */
function isLongWait() {
  const [state, id] = [inbox.value, awaited.value];
  if (!state || !onScreen.value.includes(id)) return false;
  const game = find(state.games, id);
  if (!game) return find(state.rooms, id)?.status === 'waiting';
  return !game.outcome && !isLive(game) && !isMyMove(state, game) && !game.players[theirSide(state, game)].computer;
}

async function accept() {
  await turnPushOn();
  if (pushWanted.get()) toast(text.turnedOn);
}

/** Asks once on a device, at a moment when a notification would be of use. */
export function PushOffer() {
  const why = obstacle();
  const due = pushWanted.get() === null && (!why || why === 'homeScreen') && isLongWait();
  const settling = useSettling(String(due));
  if (!due) return null;
  return h(
    'div',
    { class: classes('notice', settling), 'data-kind': 'push' },
    h('p', {}, why ? text.offerOnIos : text.offer),
    !why && button(text.yes, accept, { kind: 'primary' }),
    button(text.notNow, () => pushWanted.set(false), { kind: 'quiet' }),
  );
}
