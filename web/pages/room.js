/** @import {Visit} from '../app/router.js' */
/** @import {Room} from '../protocol.js' */
import { API, get, post, query, Refusal, request } from '../app/api.js';
import { h } from '../app/dom.js';
import { me } from '../app/identity.js';
import { lookUp, text } from '../app/language.js';
import { setTitle, toast } from '../app/notices.js';
import { navigate, refresh } from '../app/router.js';
import { loadVariants, variantName } from '../app/variants.js';
import { controlWords, inlineName, optionWords } from '../app/words.js';
import { diagram } from '../board/diagram.js';
import { randomNonce, witness, witnessOf } from '../game/lot.js';
import { RoomSocket } from '../game/socket.js';
import { chime } from '../game/sound.js';
import { button, form } from '../parts/controls.js';
import { linkBox } from '../parts/handover.js';
import { askName } from '../parts/name.js';

/** @param {Room} room */
const enter = (room) => navigate(`/g/${room.id}`, { replace: true });

/** @param {Room} room @param {boolean} hosting */
function terms(room, hosting) {
  const starter = (room.first === 'host') === hosting ? text.room.youFirst : text.room.theyFirst;
  const facts = [controlWords(room.time_control), room.first === 'lot' ? text.room.byLot : starter, ...optionWords(room)];
  return h('div', { class: 'terms' },
    diagram(room, { label: text.setup.preview }),
    h('div', {},
      h('h2', {}, variantName(room.variant)),
      h('p', { class: 'muted' }, lookUp(text.variants, room.variant)?.blurb),
      h('ul', { class: 'row' }, facts.map((fact) => h('li', { class: 'badge' }, fact))),
      // In another tab, so that this one hears when the game starts.
      h('a', { href: `/learn/${room.variant}`, target: '_blank' }, text.room.learn)));
}

/** @param {Room} room */
function waiting(room) {
  setTitle(text.room.waiting);
  witness(room, null);
  async function cancel() {
    await request('DELETE', `/rooms/${room.id}`);
    await navigate('/', { replace: true });
  }
  return [
    h('p', { class: 'eyebrow pulse' }, text.room.waiting),
    h('h1', {}, room.visibility === 'public' ? text.room.listed : text.room.send),
    h('p', { class: 'muted' }, text.room.sendHelp),
    linkBox(`${location.origin}/r/${room.code}`, text.room.link),
    h('div', { class: 'in-person' },
      h('img', { src: `${API}/rooms/${room.id}/qr${query({ origin: location.origin })}`, alt: text.room.qr, width: 132, height: 132 }),
      h('div', {}, h('p', { class: 'muted' }, text.room.codeHelp), h('p', { class: 'code' }, `${room.code.slice(0, 4)}-${room.code.slice(4)}`))),
    button(text.room.cancel, cancel, { icon: 'close', kind: 'quiet' }),
  ];
}

/** @param {Room} room @param {AbortSignal} signal */
function invitation(room, signal) {
  const title = text.room.invites(inlineName(room.host), variantName(room.variant));
  setTitle(title);
  const name = askName();
  async function join() {
    await name.signIn();
    // A second try must carry the first one's nonce, in case that one did arrive.
    const nonce = witnessOf(room.id)?.nonce ?? randomNonce();
    witness(room, nonce);
    try {
      await post(`/rooms/${room.id}/join`, { nonce });
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'room_full')) throw error;
      toast(text.room.taken);
    }
    // The socket may have heard of the start first.
    if (!signal.aborted) await enter(room);
  }
  return [h('p', { class: 'eyebrow' }, text.room.invitation), h('h1', {}, title), form(text.room.join, join, name.element)];
}

/** @param {Visit} visit */
export async function render({ param, signal }) {
  const [room] = await Promise.all([/** @type {Promise<Room>} */ (get(`/rooms/${param}`, signal)), loadVariants()]);
  if (room.status === 'started') {
    enter(room);
    return h('div');
  }
  if (room.status === 'closed') {
    setTitle(text.room.closed);
    return h('div', { class: 'page message' },
      h('h1', {}, text.room.closed), h('p', {}, text.room.closedHelp), h('a', { class: 'button primary', href: '/' }, text.failure.home));
  }

  const hosting = room.host.id === me()?.id;
  const offline = h('p', { class: 'question offline', role: 'status', hidden: true }, text.game.offline);
  new RoomSocket(room.id, {
    message({ type }) {
      offline.hidden = true;
      if (type !== 'state') return;
      if (hosting) chime('start');
      enter(room);
    },
    disconnected: () => (offline.hidden = false),
    gone: refresh,
  }, signal);

  return h('div', { class: 'page room' }, h('div', { class: 'room-main' }, offline, hosting ? waiting(room) : invitation(room, signal)), terms(room, hosting));
}
