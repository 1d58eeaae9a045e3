/** @import {Child} from '../app/dom.js' */
/** @import {Player} from '../protocol.js' */
import { get, post, request } from '../app/api.js';
import { fill, h } from '../app/dom.js';
import { identity, me, setIdentity } from '../app/identity.js';
import { text } from '../app/language.js';
import { setTitle, toast } from '../app/notices.js';
import { navigate, refresh } from '../app/router.js';
import { inlineName } from '../app/words.js';
import { button, field, form } from '../parts/controls.js';
import { confirmFirst } from '../parts/dialog.js';
import { download, linkBox } from '../parts/handover.js';
import { askName, nameInput } from '../parts/name.js';

/** @param {string} title @param {string} help @param {...Child} content */
const setting = (title, help, ...content) =>
  h('section', { class: 'setting' }, h('h2', {}, title), h('p', { class: 'muted' }, help), ...content);

/** @param {Player} player */
function remember(player) {
  const known = identity();
  if (known) setIdentity({ ...known, player });
}

/** A link from another device. Anyone can send one, so it takes a click. @param {string} token */
async function arrival(token) {
  /** @type {Player} */
  const player = await (await request('GET', '/me', { token })).json();
  history.replaceState(null, '', '/me');
  const current = me();
  async function adopt() {
    setIdentity({ player, token });
    await navigate('/', { replace: true });
  }
  return h('div', { class: 'page message' },
    h('h1', {}, text.me.continueAs(inlineName(player))),
    h('p', {}, current && current.id !== player.id ? text.me.replaces(inlineName(current)) : text.me.arrivalHelp),
    h('div', { class: 'row' }, button(text.cancel, refresh), button(text.me.continue, adopt, { kind: 'primary' })));
}

function stranger() {
  const name = askName();
  return [setting(text.me.nameTitle, text.me.strangerHelp, form(text.me.save, () => name.signIn().then(refresh), name.element))];
}

/** @param {Player} player */
function settings(player) {
  const words = text.me;
  const name = nameInput(player.name);
  async function rename() {
    remember(await (await request('PATCH', '/me', { body: { name: name.value } })).json());
    toast(words.saved);
  }

  const handover = h('div', {}, button(words.makeLink, async () => {
    /** @type {{token: string}} */
    const { token } = await post('/me/tokens');
    fill(handover, linkBox(`${location.origin}/me#${new URLSearchParams({ token })}`, words.deviceLink));
    handover.querySelector('input')?.focus();
  }, { icon: 'link' }));

  /** @param {string} path @param {{title: string, help: string, action: string}} question @param {string} kind */
  const farewell = (path, { title, help, action }, kind) =>
    button(action, async () => {
      if (!(await confirmFirst(title, help, action))) return;
      await request('DELETE', path);
      setIdentity(null);
      await navigate('/');
    }, { kind });

  return [
    setting(words.nameTitle, words.nameHelp, form(words.save, rename, field(text.name.label, name))),
    setting(words.deviceTitle, words.deviceHelp, handover),
    setting(words.exportTitle, words.exportHelp, h('div', { class: 'row' },
      button('PGN', () => download('/me/games/export?format=pgn'), { icon: 'download' }),
      button('JSON', () => download('/me/games/export?format=ndjson'), { icon: 'download' }))),
    setting(words.leaveTitle, words.leaveHelp, h('div', { class: 'row' },
      farewell('/me/tokens/current', words.signOut, ''), farewell('/me', words.remove, 'warning'))),
  ];
}

export async function render() {
  setTitle(text.me.title);
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (token) return arrival(token);
  try {
    // The name may have changed on another device.
    if (identity()) remember(await get('/me'));
  } catch (error) {
    if (identity()) throw error;
  }
  const player = me();
  return h('div', { class: 'page narrow' }, h('h1', {}, text.me.title), player ? settings(player) : stranger());
}
