// A room before its game: the host waits here, and the guest takes the seat.

/** @import {Room} from '../app/protocol.js' */
/** @import {View, Visit} from '../app/router.js' */
import { API, get, post, query, Refusal, request } from '../app/api.js';
import { me } from '../app/identity.js';
import { lookUp } from '../app/language.js';
import { useTitle } from '../app/notices.js';
import { navigate, refresh } from '../app/router.js';
import { addStyles } from '../app/styles.js';
import { text as appText } from '../app/text.js';
import { diagram } from '../board/diagram.js';
import { moverAt } from '../board/position.js';
import { invitedTo } from '../game/latecomer.js';
import { randomNonce, witness, witnessOf } from '../game/lot.js';
import { RoomSocket } from '../game/socket.js';
import { chime } from '../game/sound.js';
import { useSignUp } from '../players/name.js';
import { inlineName } from '../players/words.js';
import { balanceLine } from '../setup/balance.js';
import { text as tableText } from '../table/text.js';
import { button, classes, form } from '../ui/controls.js';
import { linkBox } from '../ui/handover.js';
import { text as variantText } from '../variants/text.js';
import { loadVariants, variantName } from '../variants/variants.js';
import { controlWords, setupWords, sideName } from '../variants/words.js';
import { h, signal } from '../vendor/preact.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./room.css'));

/** @param {Room} room */
function enter(room) {
  invitedTo.set(room.id);
  return navigate(`/g/${room.id}`, { replace: true });
}

/** @param {Room} room @param {boolean} hosting */
function terms(room, hosting) {
  const mine = moverAt(room.start, (room.first === 'host') === hosting ? 0 : 1);
  const side = room.first === 'lot' ? text.byLot : text.yourSide(sideName(room.variant, mine));
  const facts = [...setupWords(room), controlWords(room.time_control), side];
  return h(
    'div',
    { class: 'terms' },
    diagram(room, { label: variantText.preview }),
    h(
      'div',
      {},
      h('h2', {}, variantName(room.variant)),
      h('p', { class: 'muted' }, lookUp(variantText.variants, room.variant)?.blurb),
      h(
        'ul',
        { class: 'row' },
        facts.map((fact) => h('li', { class: 'badge' }, fact)),
      ),
      balanceLine(room),
      // In another tab, so that this one hears when the game starts.
      h('a', { href: `/learn/${room.variant}`, target: '_blank' }, text.learn),
    ),
  );
}

/** @param {{room: Room}} props */
function Waiting({ room }) {
  useTitle(text.waiting);
  async function cancel() {
    await request('DELETE', `/rooms/${room.id}`);
    await navigate('/', { replace: true });
  }
  const qr = `${API}/rooms/${room.id}/qr${query({ origin: location.origin })}`;
  return [
    h('p', { class: 'eyebrow pulse' }, text.waiting),
    h('h1', {}, room.visibility === 'public' ? text.listed : text.send),
    h('p', { class: 'muted' }, text.sendHelp),
    linkBox(`${location.origin}/r/${room.code}`, text.link),
    h(
      'div',
      { class: 'in-person' },
      h('img', { src: qr, alt: text.qr, width: 132, height: 132 }),
      h(
        'div',
        {},
        h('p', { class: 'muted' }, text.codeHelp),
        h('p', { class: 'code' }, `${room.code.slice(0, 4)}-${room.code.slice(4)}`),
      ),
    ),
    button(text.cancel, cancel, { icon: 'close', kind: 'quiet' }),
  ];
}

/** @param {Room} room @param {boolean} present */
const hostPresence = ({ host }, present) =>
  h(
    'p',
    { class: classes('host', present && 'here'), role: 'status' },
    (present ? text.hostHere : text.hostAway)(inlineName(host)),
  );

/** @param {{room: Room, hostPresent: boolean | null, left: AbortSignal}} props */
function Invitation({ room, hostPresent, left }) {
  const title = text.invites(inlineName(room.host), variantName(room.variant));
  useTitle(title);
  const signUp = useSignUp();
  async function join() {
    await signUp.ensurePlayer();
    // A second try must carry the first one's nonce, in case that one did arrive.
    const nonce = witnessOf(room.id)?.nonce ?? randomNonce();
    witness(room, nonce);
    try {
      await post(`/rooms/${room.id}/join`, { nonce });
    } catch (error) {
      // The game's page tells someone who was too late.
      if (!(error instanceof Refusal && error.code === 'room_full')) throw error;
    }
    // The socket may have heard of the start first.
    if (!left.aborted) await enter(room);
  }
  return [
    h('p', { class: 'eyebrow' }, text.invitation),
    h('h1', {}, title),
    hostPresent === null ? h('p', { class: 'host' }) : hostPresence(room, hostPresent),
    form(text.join, join, signUp.field),
  ];
}

function ClosedPage() {
  useTitle(text.closed);
  return h(
    'div',
    { class: 'page message' },
    h('h1', {}, text.closed),
    h('p', {}, text.closedHelp),
    h('a', { class: 'button primary', href: '/' }, appText.failure.home),
  );
}

/** @param {Visit} visit @returns {Promise<View>} */
export async function load({ params, left }) {
  const [room] = await Promise.all([/** @type {Promise<Room>} */ (get(`/rooms/${params.room}`, left)), loadVariants()]);
  if (room.status === 'closed') return ClosedPage;
  if (room.status === 'started') {
    enter(room);
    return () => null;
  }

  const hosting = room.host.id === me()?.id;
  if (hosting) witness(room, null);
  const offline = signal(false);
  const hostPresent = signal(/** @type {boolean | null} */ (null));
  new RoomSocket(
    room.id,
    {
      message(message) {
        offline.value = false;
        if (message.type === 'host') hostPresent.value = message.present;
        if (message.type !== 'state') return;
        if (hosting) chime('start');
        enter(room);
      },
      disconnected: () => (offline.value = true),
      gone: refresh,
    },
    left,
    { watch_host: !hosting },
  );

  return function RoomPage() {
    return h(
      'div',
      { class: 'page room' },
      h(
        'div',
        { class: 'room-main' },
        offline.value && h('p', { class: 'question offline', role: 'status' }, tableText.offline),
        hosting
          ? h(Waiting, { room })
          : h(Invitation, { room, hostPresent: offline.value ? null : hostPresent.value, left }),
      ),
      terms(room, hosting),
    );
  };
}
