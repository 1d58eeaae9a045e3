// A link from another device. Anyone can send one, so it says whose it is, and takes a click.

/** @import {Identity} from '../app/identity.js' */
/** @import {Player, Schemas} from '../app/protocol.js' */
/** @import {View} from '../app/router.js' */
import { Refusal, request } from '../app/api.js';
import { useTitle } from '../app/notices.js';
import { navigate } from '../app/router.js';
import { text as appText } from '../app/text.js';
import { fullName } from '../players/full-name.js';
import { text as playerText } from '../players/text.js';
import { inlineName } from '../players/words.js';
import { button } from '../ui/controls.js';
import { text as uiText } from '../ui/text.js';
import { h, signal } from '../vendor/preact.js';
import { loadHolder, replacementNote, switchTo } from './switching.js';
import { text } from './text.js';

/** @typedef {{link: string | null, token: string | null}} Secret a link that works once, or the token of an older kind of link */

/**
 * Takes a link's secret out of the address bar. The history keeps one that works once, for a reload and for Back.
 * @returns {Secret | null}
 */
export function takeSecret() {
  const given = new URLSearchParams(location.hash.slice(1));
  if (!given.has('link') && !given.has('token')) return history.state?.secret ?? null;
  const secret = { link: given.get('link'), token: given.get('token') };
  history.replaceState(secret.token === null ? { secret } : null, '', '/me');
  return secret;
}

/** A link that was cut short is as dead as a used one. @param {unknown} error */
function nullIfDead(error) {
  if (error instanceof Refusal && ['unauthorized', 'bad_request'].includes(error.code)) return null;
  throw error;
}

/** What a header can carry of it. @param {string | null} secret */
const tidy = (secret) => encodeURIComponent(secret?.trim() ?? '');

/** @param {Secret} secret @param {AbortSignal} signal @returns {Promise<Player>} */
async function preview({ link, token }, signal) {
  if (link === null) return (await request('GET', '/me', { token: tidy(token), signal })).json();
  return (await (await request('POST', '/sessions/preview', { body: { link }, token: '', signal })).json()).player;
}

/** Either kind gives this device a token of its own. @param {Secret} secret @param {Player} player @returns {Promise<Identity>} */
async function redeem({ link, token }, player) {
  if (link !== null) return (await request('POST', '/sessions', { body: { link }, token: '' })).json();
  /** @type {Schemas['NewToken']} */
  const own = await (await request('POST', '/me/tokens', { token: tidy(token) })).json();
  return { player, token: own.token };
}

function DeadLink() {
  useTitle(text.arrival.dead);
  return h(
    'div',
    { class: 'page message' },
    h('h1', {}, text.arrival.dead),
    h('p', { role: 'alert' }, text.arrival.deadHelp),
    h(
      'div',
      { class: 'row' },
      h('a', { class: 'button', href: '/sign-in' }, playerText.signIn),
      h('a', { class: 'button primary', href: '/' }, appText.failure.home),
    ),
  );
}

/** @param {Secret} secret @param {AbortSignal} left @returns {Promise<View>} */
export async function loadArrival(secret, left) {
  const [player, holder] = await Promise.all([preview(secret, left).catch(nullIfDead), loadHolder(left)]);
  if (!player) return DeadLink;
  const dead = signal(false);
  const adopt = async () => {
    const next = await redeem(secret, player).catch(nullIfDead);
    if (!next) return void (dead.value = true);
    await switchTo(next);
    if (!left.aborted) await navigate('/', { replace: true });
  };
  const cancel = () => navigate('/me', { replace: true });

  return function ArrivalPage() {
    useTitle(dead.value ? text.arrival.dead : appText.me);
    if (dead.value) return h(DeadLink, {});
    if (holder?.player.id === player.id)
      return h(
        'div',
        { class: 'page message' },
        h('h1', {}, text.arrival.already(inlineName(player))),
        h('p', {}, text.arrival.alreadyHelp),
        button(text.arrival.continue, cancel, { kind: 'primary' }),
      );
    return h(
      'div',
      { class: 'page message arrival' },
      h('h1', {}, text.arrival.question(inlineName(player))),
      fullName(player),
      holder ? replacementNote(holder) : h('p', {}, text.arrival.help),
      h(
        'div',
        { class: 'row' },
        button(uiText.cancel, cancel),
        button(text.arrival.continue, adopt, { kind: 'primary' }),
      ),
    );
  };
}
