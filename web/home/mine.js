// The player's own part of the home page. A visitor who is nobody yet doesn't load it.

/** @import {Room} from '../app/protocol.js' */
/** @import {MyGame} from '../inbox/state.js' */
import { get, request } from '../app/api.js';
import { me } from '../app/identity.js';
import { diagram } from '../board/diagram.js';
import { clockFace } from '../game/clock-face.js';
import { gameRowWith, roomRow } from '../history/rows.js';
import { answerButtons, standingOf } from '../inbox/answer.js';
import { inbox } from '../inbox/inbox.js';
import { byUrgency, timeLeft } from '../inbox/state.js';
import { text as inboxText } from '../inbox/text.js';
import { inlineName } from '../players/words.js';
import { button, classes } from '../ui/controls.js';
import { useRedrawAfter, useSettling } from '../ui/timer.js';
import { text as variantText } from '../variants/text.js';
import { variantName } from '../variants/variants.js';
import { contestWords, controlWords, setupWords } from '../variants/words.js';
import { effect, h } from '../vendor/preact.js';
import { entries, heading } from './sections.js';
import { text } from './text.js';

const PATIENCE_MS = 2000;
const HOUR_MS = 3600_000;

/** @param {{game: MyGame}} props */
function TimeLeft({ game }) {
  const ms = timeLeft(game, Date.now());
  useRedrawAfter(ms > 0 && ms < Infinity ? (ms % 1000) + 1 : null);
  if (ms === Infinity) return null;
  const { units } = variantText.clock;
  const [hours, minutes] = [Math.floor(ms / HOUR_MS), Math.floor(ms / 60000) % 60];
  const face =
    hours > 0 && hours < 24 ? `${hours}${units.hour} ${minutes}m` : clockFace(ms - (ms % 1000), units).split('.')[0];
  return h('span', { class: 'time-left' }, ' ', text.left(face ?? ''));
}

/** @param {Room} room @param {boolean} mine */
function invitationRow(room, mine) {
  const whom = (mine && room.invitee) || room.host;
  const title = mine ? text.invited(inlineName(whom)) : inboxText.news.invited(inlineName(whom));
  const facts = [
    standingOf(whom),
    variantName(room.variant),
    ...setupWords(room),
    controlWords(room.time_control),
    ...contestWords(room),
  ];
  const buttons = mine ? button(text.withdraw, () => request('DELETE', `/rooms/${room.id}`)) : answerButtons(room);
  return h(
    'li',
    { class: 'entry invitation', key: room.id },
    diagram(room),
    h(
      'div',
      {},
      h('a', { href: `/r/${room.code}` }, title),
      h('p', { class: 'muted' }, facts.join(' · ')),
      h('div', { class: 'row' }, buttons),
    ),
  );
}

/** Whether I am a moderator with work to do. The page is of use without knowing. @param {AbortSignal} left */
export async function hasReports(left) {
  const look = async () =>
    (await get('/me/flags', left)).moderator && (await get('/admin/reports?open=true&limit=1', left)).items.length > 0;
  return Boolean(me()?.username && (await look().catch(() => false)));
}

/** @param {{reports: boolean}} props */
export function Mine({ reports }) {
  const state = inbox.value;
  const rooms = state?.rooms.filter(({ status }) => status === 'waiting') ?? [];
  const invitations = [
    ...(state?.invitations ?? []).map((room) => invitationRow(room, false)),
    ...rooms.filter(({ invitee }) => invitee).map((room) => invitationRow(room, true)),
  ];
  const games = [
    ...(state ? byUrgency(state, Date.now()) : []).map((game) => gameRowWith(game, h(TimeLeft, { game }))),
    ...rooms.filter(({ invitee }) => !invitee).map((room) => roomRow(room)),
  ];
  const settling = useSettling(invitations.map(({ key }) => key).join());
  return [
    reports && h('p', {}, h('a', { class: 'button', href: '/admin' }, text.reports)),
    invitations.length > 0 &&
      h('section', { class: classes('invitations', settling) }, heading(text.invitations), entries(invitations)),
    games.length > 0 && h('section', { class: 'my-games' }, heading(text.mine, '/games'), entries(games)),
  ];
}

/** Waits a moment for the inbox, so that the page doesn't jump when that comes. */
export async function inboxArrived() {
  let stop = () => {};
  await new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS);
    stop = effect(() => void (inbox.value?.loaded !== false && resolve(null)));
  });
  stop();
}
