// My name, my other devices, my games as a file, and leaving.

/** @import {Player, Schemas} from '../app/protocol.js' */
/** @import {View} from '../app/router.js' */
/** @import {Child} from '../vendor/preact.js' */
import { get, post, Refusal, request } from '../app/api.js';
import { identity, me, setIdentity } from '../app/identity.js';
import { toast, useTitle } from '../app/notices.js';
import { navigate, refresh } from '../app/router.js';
import { addStyles } from '../app/styles.js';
import { text as appText } from '../app/text.js';
import { handOverProgress } from '../puzzles/progress.js';
import { button, form } from '../ui/controls.js';
import { confirmFirst } from '../ui/dialog.js';
import { download, linkBox } from '../ui/handover.js';
import { text as uiText } from '../ui/text.js';
import { h, useLayoutEffect, useRef, useSignal } from '../vendor/preact.js';
import { nameField, useSignUp } from './name.js';
import { text } from './text.js';
import { inlineName } from './words.js';

addStyles(import.meta.resolve('./settings.css'));

/** @param {string} title @param {string} help @param {Child} content */
const setting = (title, help, content) =>
  h('section', { class: 'setting' }, h('h2', {}, title), h('p', { class: 'muted' }, help), content);

/** @param {Player} player */
function remember(player) {
  const known = identity();
  if (known) setIdentity({ ...known, player });
}

/**
 * A link from another device. Anyone can send one, so it takes a click.
 * @param {string} token
 * @returns {Promise<View>}
 */
async function loadArrival(token) {
  const answer = await request('GET', '/me', { token }).catch((error) => {
    throw error instanceof Refusal && error.code === 'unauthorized' ? new Refusal('bad_link', text.deadLink) : error;
  });
  /** @type {Player} */
  const player = await answer.json();
  history.replaceState(null, '', '/me');
  const current = me();
  async function adopt() {
    setIdentity({ player, token });
    await handOverProgress();
    await navigate('/', { replace: true });
  }
  return function ArrivalPage() {
    useTitle(appText.me);
    return h(
      'div',
      { class: 'page message' },
      h('h1', {}, text.continueAs(inlineName(player))),
      h('p', {}, current && current.id !== player.id ? text.replaces(inlineName(current)) : text.arrivalHelp),
      h('div', { class: 'row' }, button(uiText.cancel, refresh), button(text.continue, adopt, { kind: 'primary' })),
    );
  };
}

function SignUp() {
  const signUp = useSignUp();
  return setting(
    text.nameTitle,
    text.strangerHelp,
    form(text.save, () => signUp.ensurePlayer().then(refresh), signUp.field),
  );
}

function DeviceLink() {
  const link = useSignal('');
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => holder.current?.querySelector('input')?.focus(), [link.value]);
  async function makeLink() {
    /** @type {Schemas['NewToken']} */
    const { token } = await post('/me/tokens');
    link.value = `${location.origin}/me#${new URLSearchParams({ token })}`;
  }
  return h(
    'div',
    { ref: holder },
    link.value ? linkBox(link.value, text.deviceLink) : button(text.makeLink, makeLink, { icon: 'link' }),
  );
}

/** @param {string} path @param {{title: string, help: string, action: string}} question @param {string} [kind] */
function leaveButton(path, { title, help, action }, kind) {
  async function leave() {
    if (!(await confirmFirst(title, help, action))) return;
    await request('DELETE', path);
    setIdentity(null);
    await navigate('/');
  }
  return button(action, leave, { kind });
}

/** @param {{player: Player}} props */
function Settings({ player }) {
  const name = useSignal(player.name);
  async function rename() {
    remember(await (await request('PATCH', '/me', { body: { name: name.value } })).json());
    toast(text.saved);
  }
  const downloads = [
    button('PGN', () => download('/me/games/export?format=pgn'), { icon: 'download' }),
    button('JSON', () => download('/me/games/export?format=ndjson'), { icon: 'download' }),
  ];
  const data = button(text.download, () => download('/me/export'), { icon: 'download' });
  const exits = [leaveButton('/me/tokens/current', text.signOut), leaveButton('/me', text.remove, 'warning')];
  return [
    setting(text.nameTitle, text.nameHelp, form(text.save, rename, nameField(name))),
    setting(text.deviceTitle, text.deviceHelp, h(DeviceLink, {})),
    setting(text.exportTitle, text.exportHelp, h('div', { class: 'row' }, downloads)),
    setting(text.dataTitle, text.dataHelp, h('div', { class: 'row' }, data)),
    setting(text.leaveTitle, text.leaveHelp, h('div', { class: 'row' }, exits)),
  ];
}

/** @returns {Promise<View>} */
export async function load() {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (token) return loadArrival(token);
  try {
    // The name may have changed on another device.
    if (identity()) remember(await get('/me'));
  } catch (error) {
    if (identity()) throw error;
  }
  const player = me();
  return function MePage() {
    useTitle(appText.me);
    return h(
      'div',
      { class: 'page narrow' },
      h('h1', {}, appText.me),
      player ? h(Settings, { player }) : h(SignUp, {}),
    );
  };
}
