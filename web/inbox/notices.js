// Tells what the inbox has to tell, on whatever page is open.

/** @import {Child} from '../vendor/preact.js' */
/** @import {Inbox, News} from './state.js' */
import { announce, byId } from '../app/notices.js';
import { other } from '../app/protocol.js';
import { importInBackground, shownPath } from '../app/router.js';
import { addStyles, stylesLoaded } from '../app/styles.js';
import { inlineName } from '../players/words.js';
import { classes, iconButton } from '../ui/controls.js';
import { useLasted, useSettling } from '../ui/timer.js';
import { loadVariants, variantName } from '../variants/variants.js';
import { contestWords, controlWords, outcomeWords, setupWords } from '../variants/words.js';
import { computed, effect, h, render, signal, useLayoutEffect } from '../vendor/preact.js';
import { answerButtons, standingOf } from './answer.js';
import { awaited, dismiss, inbox } from './inbox.js';
import { find, theirSide, toTell } from './state.js';
import { text } from './text.js';
import { onScreen } from './waiting.js';

addStyles(import.meta.resolve('./notices.css'));

/** The socket may tell of a game before the page that started it has gone there. */
const GRACE_MS = 400;

const pushOffer = signal(/** @type {(() => Child) | null} */ (null));

/** What shows while there is no news. */
export const standing = signal(/** @type {(() => Child) | null} */ (null));

const due = computed(() => {
  // The home page lists what was there on arrival.
  const home = shownPath.value === '/';
  const all = inbox.value ? toTell(inbox.value) : [];
  return all.filter(({ id, old }) => !onScreen.value.includes(id) && !(old && home));
});

/** @param {Inbox} state @param {News} news @returns {{name: string, facts: string[], buttons: Child}} */
function particulars(state, { id, kind }) {
  /** @param {string} href @param {string} look */
  const open = (href, look = '') => h('a', { class: `button primary ${look}`, href }, text.open);
  const game = find(state.games, id);
  if (game) {
    const theirs = theirSide(state, game);
    const { variant, outcome, time_control } = game;
    const how = outcome ? outcomeWords(variant, outcome, other(theirs)).title : controlWords(time_control);
    return {
      name: inlineName(game.players[theirs]),
      facts: [variantName(variant), how],
      buttons: open(`/g/${id}`),
    };
  }
  const room = find([...state.invitations, ...state.rooms], id);
  if (!room) throw new Error(`News of ${id} has outlived it`);
  const facts = [
    variantName(room.variant),
    controlWords(room.time_control),
    ...setupWords(room),
    ...contestWords(room),
  ];
  if (kind === 'declined') return { name: inlineName(room.invitee ?? room.host), facts, buttons: null };
  return {
    name: inlineName(room.host),
    facts: [standingOf(room.host), ...facts],
    buttons: [answerButtons(room), open(`/r/${room.code}`, 'in-short')],
  };
}

/** @param {{state: Inbox, news: News, others: number}} props */
function Notice({ state, news, others }) {
  const { name, facts, buttons } = particulars(state, news);
  const words = text.news[news.kind](name);
  useLayoutEffect(() => {
    if (news.old) return;
    announce(words);
    // A hidden tab would chime at each move of a game that is played in another.
    if (news.kind === 'started' || news.kind === 'low' || (news.kind === 'turn' && !document.hidden))
      importInBackground(() => import('../game/sound.js')).then(({ chime }) => chime('turn'));
  }, [words, news.old]);
  return h(
    'div',
    { class: 'notice', 'data-kind': news.kind },
    h('p', {}, h('b', {}, words), h('span', {}, facts.join(' · '))),
    h(
      'div',
      { class: 'row' },
      buttons,
      others > 0 && h('a', { class: 'others', href: '/', 'aria-label': text.more(others) }, `+${others}`),
      iconButton('close', text.dismiss, () => dismiss(state.news.filter(({ id }) => id === news.id))),
    ),
  );
}

/** One at a time, so that it fits a game's header and a phone. */
function Notices() {
  const state = inbox.value;
  const [news] = due.value;
  const ready = useLasted(news?.id, GRACE_MS);
  const settling = useSettling(`${ready} ${news?.id} ${news?.kind}`);
  const calm = standing.value ?? pushOffer.value;
  const shown =
    state && news
      ? ready && h(Notice, { state, news, others: due.value.length - 1, key: news.id })
      : calm && h(calm, {});
  return h('section', { class: classes('notices', settling), 'aria-label': text.notices }, shown);
}

effect(() => {
  // The words for a room's rules come from these. A notice can do without.
  if (due.value.some(({ kind }) => kind === 'invited' || kind === 'declined')) loadVariants().catch(() => {});
});

effect(() => {
  if (awaited.value && isSecureContext && !pushOffer.peek())
    importInBackground(() => import('./push-offer.js')).then(({ PushOffer }) => (pushOffer.value = PushOffer));
});

stylesLoaded().then(() => render(h(Notices, {}), byId('inbox')));
