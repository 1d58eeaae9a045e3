/** @import {Player, Room, Variant} from '../app/protocol.js' */
/** @import {View, Visit} from '../app/router.js' */
/** @import {Puzzle} from '../puzzles/solver.js' */
import { get, Refusal } from '../app/api.js';
import { me } from '../app/identity.js';
import { report, toast, useTitle } from '../app/notices.js';
import { seatOf } from '../app/protocol.js';
import { importLater, navigate } from '../app/router.js';
import { addStyles } from '../app/styles.js';
import { text as appText } from '../app/text.js';
import { gameRow, roomRow } from '../history/rows.js';
import { inlineName, nameTag } from '../players/words.js';
import { dailyCard } from '../puzzles/daily.js';
import { challenge, openNewGame } from '../setup/new-game.js';
import { text as setupText } from '../setup/text.js';
import { bind, button } from '../ui/controls.js';
import { portrait, variantCards } from '../variants/cards.js';
import { text as variantText } from '../variants/text.js';
import { loadVariants, variantName } from '../variants/variants.js';
import { h, useSignal } from '../vendor/preact.js';
import { watchLists } from './lists.js';
import { entries, heading } from './sections.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./home.css'));

const SHOWN = 8;

/** People paste the whole link too, with whatever a chat app added to it. @param {string} typed */
function codeIn(typed) {
  const linked = /\/r\/([0-9a-z-]+)/i.exec(typed)?.[1];
  if (linked) return linked;
  const parts = typed.replace(/[?#].*/, '').split('/');
  return parts.map((part) => part.replace(/[^0-9a-z-]/gi, '')).findLast(Boolean) ?? '-';
}

function CodeBox() {
  const typed = useSignal('');
  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    const code = codeIn(typed.value);
    try {
      await navigate(`/r/${/** @type {Room} */ (await get(`/rooms/${code}`)).code}`);
    } catch (error) {
      if (error instanceof Refusal && error.code === 'not_found') toast(text.noSuchCode);
      else report(error);
    }
  }
  const input = h('input', {
    ...bind(typed),
    required: true,
    placeholder: 'ABCD-2345',
    autocomplete: 'off',
    autocapitalize: 'characters',
    spellcheck: false,
  });
  return h(
    'form',
    { class: 'code-box', onSubmit },
    h('label', {}, text.code, input),
    h('button', { class: 'button' }, text.join),
  );
}

/** @param {Variant[]} variants */
const hero = (variants) =>
  h(
    'section',
    { class: 'hero' },
    h(
      'div',
      { class: 'hero-text' },
      h('h1', {}, text.title),
      h('p', { class: 'lead' }, text.lead),
      h(
        'div',
        { class: 'hero-actions' },
        button(setupText.play.friend, () => openNewGame('friend'), { icon: 'link', kind: 'primary large' }),
        button(setupText.play.anyone, () => openNewGame('anyone'), { icon: 'globe', kind: 'large' }),
        button(setupText.play.computer, () => openNewGame('computer'), { icon: 'chip', kind: 'large' }),
      ),
      h(CodeBox, {}),
    ),
    h('div', { class: 'hero-art' }, variants.slice(0, 2).map(portrait)),
  );

/** @param {Variant} variant */
function cardActions(variant) {
  const name = variantName(variant.id);
  return [
    button(appText.play, () => openNewGame('friend', variant), {
      kind: 'primary covers',
      'aria-label': text.playVariant(name),
    }),
    h(
      'a',
      { class: 'button quiet', href: `/learn/${variant.id}`, 'aria-label': variantText.learnVariant(name) },
      appText.learn,
    ),
  ];
}

/** @param {Player} bot */
const botRow = (bot) =>
  h(
    'li',
    { class: 'entry online-bot', key: bot.id },
    nameTag(bot, true),
    button(text.challenge, () => challenge(bot), { 'aria-label': text.challengeBot(inlineName(bot)) }),
  );

async function loadMine() {
  const { Mine, inboxArrived } = await importLater(() => import('./mine.js'));
  await inboxArrived();
  return Mine;
}

/** @param {Visit} visit @returns {Promise<View>} */
export async function load({ left }) {
  /** The page is of use without it. @type {Promise<Puzzle | null>} */
  const puzzle = get('/puzzles/daily', left).catch(() => null);
  const [variants, lists, daily, Mine] = await Promise.all([
    loadVariants(),
    watchLists(left),
    puzzle,
    me() && loadMine(),
  ]);
  return function HomePage() {
    const player = me();
    const open = lists.value.rooms.filter(({ host, invitee }) => !invitee && host.id !== player?.id).slice(0, SHOWN);
    const live = lists.value.games.filter((game) => !seatOf(game, player)).slice(0, SHOWN);
    const bots = lists.value.bots.filter(({ id }) => id !== player?.id);
    useTitle('');
    return h(
      'div',
      { class: 'page home' },
      hero(variants),
      Mine && h(Mine, {}),
      h('section', {}, heading(variantText.games), variantCards(variants, cardActions)),
      daily && dailyCard(daily, false),
      bots.length > 0 && h('section', { class: 'online-bots' }, heading(text.bots), entries(bots.map(botRow))),
      h(
        'div',
        { class: 'lobby' },
        h('section', {}, heading(text.open), entries(open.map(roomRow), text.noneOpen)),
        h(
          'section',
          {},
          heading(text.live, '/games?who=all&status=playing'),
          entries(live.map(gameRow), text.noneLive),
        ),
      ),
    );
  };
}
