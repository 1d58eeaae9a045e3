/** @import {Room, Variant} from '../app/protocol.js' */
/** @import {View, Visit} from '../app/router.js' */
/** @import {Puzzle} from '../puzzles/solver.js' */
/** @import {Child} from '../vendor/preact.js' */
import { get, Refusal } from '../app/api.js';
import { report, toast, useTitle } from '../app/notices.js';
import { navigate } from '../app/router.js';
import { addStyles } from '../app/styles.js';
import { text as appText } from '../app/text.js';
import { awaitsMe, gameRow, roomRow } from '../history/rows.js';
import { dailyCard } from '../puzzles/daily.js';
import { openNewGame } from '../setup/new-game.js';
import { text as setupText } from '../setup/text.js';
import { bind, button } from '../ui/controls.js';
import { portrait, variantCards } from '../variants/cards.js';
import { text as variantText } from '../variants/text.js';
import { loadVariants, variantName } from '../variants/variants.js';
import { h, useSignal } from '../vendor/preact.js';
import { watchLists } from './lists.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./home.css'));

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

/** @param {string} title @param {string} [more] where to see all */
const heading = (title, more) =>
  h('div', { class: 'section-head' }, h('h2', {}, title), more && h('a', { href: more }, text.all));

/** @param {Child[]} rows @param {string} [empty] */
const entries = (rows, empty) =>
  rows.length ? h('ul', { class: 'entries' }, rows) : h('p', { class: 'empty' }, empty);

/** @param {Visit} visit @returns {Promise<View>} */
export async function load({ left }) {
  /** The page is of use without it. @type {Promise<Puzzle | null>} */
  const puzzle = get('/puzzles/daily', left).catch(() => null);
  const [variants, lists, daily] = await Promise.all([loadVariants(), watchLists(left), puzzle]);
  return function HomePage() {
    const { myGames, myRooms, open, live } = lists.value;
    const mine = [...myGames.map(gameRow), ...myRooms.map(roomRow)];
    useTitle(myGames.some(awaitsMe) ? `● ${variantText.yourTurn}` : '');
    return h(
      'div',
      { class: 'page home' },
      hero(variants),
      mine.length > 0 && h('section', { class: 'my-games' }, heading(text.mine, '/games'), entries(mine)),
      h('section', {}, heading(variantText.games), variantCards(variants, cardActions)),
      daily && dailyCard(daily, false),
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
