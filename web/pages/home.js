/** @import {Visit} from '../app/router.js' */
/** @import {ListedGame, Page, Room, Variant} from '../protocol.js' */
import { get, query, Refusal } from '../app/api.js';
import { h, redraw, set } from '../app/dom.js';
import { me } from '../app/identity.js';
import { text } from '../app/language.js';
import { report, setTitle, toast } from '../app/notices.js';
import { navigate } from '../app/router.js';
import { loadVariants, variantName } from '../app/variants.js';
import { portrait, variantCards } from '../parts/cards.js';
import { button } from '../parts/controls.js';
import { awaitsMe, gameRow, roomRow } from '../parts/lists.js';
import { openNewGame } from '../parts/new-game.js';

const POLL_MS = 5000;
const SHOWN = 8;

function codeBox() {
  const input = h('input', { required: true, placeholder: 'ABCD-2345', autocomplete: 'off', autocapitalize: 'characters', spellcheck: 'false' });
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    // People paste the whole link too.
    const code = input.value.split('/').at(-1)?.replace(/[^0-9a-z-]/gi, '') || '-';
    try {
      await navigate(`/r/${/** @type {Room} */ (await get(`/rooms/${code}`)).code}`);
    } catch (error) {
      if (error instanceof Refusal && error.code === 'not_found') toast(text.home.noSuchCode);
      else report(error);
    }
  }
  return h('form', { class: 'code-box', onsubmit }, h('label', {}, text.home.code, input), h('button', { class: 'button' }, text.home.join));
}

/** @param {Variant[]} variants */
const hero = (variants) =>
  h('section', { class: 'hero' },
    h('div', { class: 'hero-text' },
      h('h1', {}, text.home.title),
      h('p', { class: 'lead' }, text.home.lead),
      h('div', { class: 'hero-actions' },
        button(text.home.friend, () => openNewGame('friend'), { icon: 'link', kind: 'primary large' }),
        button(text.home.anyone, () => openNewGame('anyone'), { icon: 'globe', kind: 'large' }),
        button(text.home.computer, () => openNewGame('computer'), { icon: 'chip', kind: 'large' })),
      codeBox()),
    h('div', { class: 'hero-art' }, variants.slice(0, 2).map(portrait)));

/** @param {Variant} variant */
function cardActions(variant) {
  const name = variantName(variant.id);
  const play = button(text.shell.play, () => openNewGame('friend', variant), { kind: 'primary covers' });
  set(play, { 'aria-label': text.home.playVariant(name) });
  return [play, h('a', { class: 'button quiet', href: `/learn/${variant.id}`, 'aria-label': text.home.learnVariant(name) }, text.shell.learn)];
}

/** @param {string} title @param {string} empty @param {string} [more] */
function shelf(title, empty, more) {
  const body = h('div');
  const element = h('section', {}, h('div', { class: 'section-head' }, h('h2', {}, title), more && h('a', { href: more }, text.home.all)), body);
  return {
    element,
    /** @param {(ListedGame | Room)[]} items */
    show(items) {
      element.hidden = !empty && !items.length;
      redraw(body, items.map((item) => [item.id, 'seq' in item && item.seq]), () =>
        items.length
          ? h('ul', { class: 'entries' }, items.map((item) => ('host' in item ? roomRow(item) : gameRow(item))))
          : h('p', { class: 'empty' }, empty));
    },
  };
}

/** @param {Visit} visit */
export async function render({ signal }) {
  const mine = shelf(text.home.mine, '', '/games');
  const open = shelf(text.home.open, text.home.noneOpen);
  const live = shelf(text.home.live, text.home.noneLive, '/games?who=all&status=playing');

  /** @template T @param {string} path @param {Record<string, string | number>} filter */
  const list = async (path, filter) => /** @type {Page<T>} */ (await get(path + query(filter), signal)).items;

  async function update() {
    const player = me()?.id;
    /** @type {[Room[], ListedGame[], Room[], ListedGame[]]} */
    const [rooms, games, myRooms, myGames] = await Promise.all([
      list('/rooms', { limit: 20 }),
      list('/games', { status: 'playing', limit: 20 }),
      player ? list('/rooms', { player }) : [],
      player ? list('/games', { player, status: 'playing', limit: 100 }) : [],
    ]);
    const waiting = myGames.filter(awaitsMe);
    mine.show([...waiting, ...myGames.filter((game) => !awaitsMe(game)), ...myRooms]);
    open.show(rooms.filter(({ host }) => host.id !== player).slice(0, SHOWN));
    live.show(games.filter((game) => !myGames.some(({ id }) => id === game.id)).slice(0, SHOWN));
    setTitle(waiting.length ? `● ${text.game.yourTurn}` : '');
  }

  const [variants] = await Promise.all([loadVariants(), update()]);
  signal.throwIfAborted();
  // The lists keep what they have until the next round gets through.
  const poll = () => document.hidden || update().catch(() => {});
  const timer = setInterval(poll, POLL_MS);
  document.addEventListener('visibilitychange', poll, { signal });
  signal.addEventListener('abort', () => clearInterval(timer));

  return h('div', { class: 'page home' },
    hero(variants),
    mine.element,
    h('section', {}, h('div', { class: 'section-head' }, h('h2', {}, text.home.games)), variantCards(variants, cardActions)),
    h('div', { class: 'lobby' }, open.element, live.element));
}
