// A room before its game: the host waits here, and the guest takes the seat.

/** @import {Player, Room} from '../app/protocol.js' */
/** @import {View, Visit} from '../app/router.js' */
import { get, post, Refusal, request } from '../app/api.js';
import { me } from '../app/identity.js';
import { lookUp } from '../app/language.js';
import { useTitle } from '../app/notices.js';
import { navigate, refresh } from '../app/router.js';
import { RoomSocket } from '../app/socket.js';
import { addStyles } from '../app/styles.js';
import { text as appText } from '../app/text.js';
import { diagram } from '../board/diagram.js';
import { moverAt } from '../board/position.js';
import { invitedTo } from '../game/latecomer.js';
import { randomNonce, witness, witnessOf } from '../game/lot.js';
import { chime } from '../game/sound.js';
import { fullName } from '../players/full-name.js';
import { newAccountPath, signInPath, useSignUp } from '../players/name.js';
import { text as playerText } from '../players/text.js';
import { inlineName } from '../players/words.js';
import { balanceLine } from '../setup/balance.js';
import { text as tableText } from '../table/text.js';
import { button, classes, form } from '../ui/controls.js';
import { linkBox } from '../ui/handover.js';
import { QrCode } from '../ui/qr-code.js';
import { text as variantText } from '../variants/text.js';
import { loadVariants, variantName } from '../variants/variants.js';
import { contestWords, controlWords, setupWords, sideName } from '../variants/words.js';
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
  const onlooker = !hosting && room.invitee && room.invitee.id !== me()?.id;
  const facts = [
    ...setupWords(room),
    controlWords(room.time_control),
    ...contestWords(room),
    ...(onlooker ? [] : [side]),
  ];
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
      room.match && h('p', { class: 'muted' }, text.matchHelp),
      room.rated && h('p', { class: 'muted' }, text.ratedHelp),
      // In another tab, so that this one hears when the game starts.
      h('a', { href: `/learn/${room.variant}`, target: '_blank' }, text.learn),
    ),
  );
}

/** @param {Room} room */
function cancelButton(room) {
  async function cancel() {
    await request('DELETE', `/rooms/${room.id}`);
    await navigate('/', { replace: true });
  }
  return button(text.cancel, cancel, { icon: 'close', kind: 'quiet' });
}

/** @param {{room: Room, invitee: Player}} props */
function WaitingForInvitee({ room, invitee }) {
  const title = text.waitingFor(inlineName(invitee));
  useTitle(title);
  return [
    h('p', { class: 'eyebrow pulse' }, text.sent),
    h('h1', {}, title),
    fullName(invitee, true),
    h('p', { class: 'muted' }, text.sentHelp),
    cancelButton(room),
  ];
}

/** @param {{room: Room}} props */
function Waiting({ room }) {
  useTitle(text.waiting);
  return [
    h('p', { class: 'eyebrow pulse' }, text.waiting),
    h('h1', {}, room.visibility === 'public' ? text.listed : text.send),
    h('p', { class: 'muted' }, text.sendHelp),
    linkBox(`${location.origin}/r/${room.code}`, text.link),
    h(
      'div',
      { class: 'in-person' },
      h(QrCode, { path: `/rooms/${room.id}/qr`, label: text.qr }),
      h(
        'div',
        {},
        h('p', { class: 'muted' }, text.codeHelp),
        h('p', { class: 'code' }, `${room.code.slice(0, 4)}-${room.code.slice(4)}`),
      ),
    ),
    cancelButton(room),
  ];
}

/** @param {Room} room @param {boolean} present */
const hostPresence = ({ host }, present) =>
  h(
    'p',
    { class: classes('host', present && 'here'), role: 'status' },
    (present ? text.hostHere : text.hostAway)(inlineName(host)),
  );

const accountNeeded = () => [
  h('p', {}, text.needsAccount),
  h(
    'div',
    { class: 'row' },
    h('a', { class: 'button primary', href: signInPath() }, playerText.signIn),
    h('a', { class: 'button', href: newAccountPath() }, text.makeAccount),
  ),
];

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
  async function decline() {
    await request('POST', `/rooms/${room.id}/decline`);
    if (!left.aborted) await refresh();
  }
  return [
    h('p', { class: 'eyebrow' }, text.invitation),
    h('h1', {}, title),
    fullName(room.host, true),
    hostPresent === null ? h('p', { class: 'host' }) : hostPresence(room, hostPresent),
    room.rated && !me()?.username ? accountNeeded() : form(room.invitee ? text.accept : text.join, join, signUp.field),
    room.invitee && button(text.decline, decline, { icon: 'close', kind: 'quiet' }),
  ];
}

/** The visitor may be the invitee, on a device that doesn't know it yet. @param {{room: Room, invitee: Player}} props */
function KeptSeat({ room, invitee }) {
  useTitle(text.kept);
  return [
    h('p', { class: 'eyebrow' }, text.invitation),
    h('h1', {}, text.kept),
    h('p', {}, text.keptHelp(inlineName(room.host), inlineName(invitee))),
    h('p', { class: 'muted' }, invitee.username ? text.keptForAccount : text.keptForGuest),
    h(
      'div',
      { class: 'row' },
      invitee.username && h('a', { class: 'button primary', href: signInPath() }, playerText.signIn),
      h('a', { class: 'button', href: '/' }, appText.failure.home),
    ),
  ];
}

/** @param {Room} room */
function whyClosed({ declined, host, invitee }) {
  if (declined && invitee?.id === me()?.id) return text.youDeclined(inlineName(host));
  if (declined && invitee && host.id === me()?.id) return text.declinedBy(inlineName(invitee));
  return text.closed;
}

/** @param {{room: Room}} props */
function ClosedPage({ room }) {
  const title = whyClosed(room);
  useTitle(title);
  return h(
    'div',
    { class: 'page message' },
    h('h1', {}, title),
    h('p', {}, room.declined ? text.declinedHelp : text.closedHelp),
    h('a', { class: 'button primary', href: '/' }, appText.failure.home),
  );
}

/** @param {Visit} visit @returns {Promise<View>} */
export async function load({ params, left }) {
  const [room] = await Promise.all([/** @type {Promise<Room>} */ (get(`/rooms/${params.room}`, left)), loadVariants()]);
  if (room.status === 'closed') return () => h(ClosedPage, { room });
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

  function myPart() {
    const { invitee } = room;
    if (hosting) return invitee ? h(WaitingForInvitee, { room, invitee }) : h(Waiting, { room });
    if (invitee && invitee.id !== me()?.id) return h(KeptSeat, { room, invitee });
    return h(Invitation, { room, hostPresent: offline.value ? null : hostPresent.value, left });
  }

  return function RoomPage() {
    return h(
      'div',
      { class: 'page room' },
      h(
        'div',
        { class: 'room-main' },
        offline.value && h('p', { class: 'question offline', role: 'status' }, tableText.offline),
        myPart(),
      ),
      terms(room, hosting),
    );
  };
}
