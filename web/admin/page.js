// The moderators' page. Each of its parts has an address, and loads like a page.

/** @import {View, Visit} from '../app/router.js' */
import { get, query } from '../app/api.js';
import { identity } from '../app/identity.js';
import { useTitle } from '../app/notices.js';
import { addStyles } from '../app/styles.js';
import { text as appText } from '../app/text.js';
import { signInPath } from '../players/name.js';
import { text as playerText } from '../players/text.js';
import { useKeptFocus } from '../ui/focus.js';
import { loadVariants } from '../variants/variants.js';
import { h } from '../vendor/preact.js';
import { loadInvites } from './invites.js';
import { loadMembers } from './members.js';
import './reasons.js';
import { loadRecord } from './record.js';
import { loadReports } from './reports.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./admin.css'));

const PARTS = { reports: loadReports, players: loadMembers, invites: loadInvites, record: loadRecord };
const NAMES = /** @type {(keyof typeof PARTS)[]} */ (Object.keys(PARTS));

function NoModerator() {
  useTitle(text.outsider.title);
  return h(
    'div',
    { class: 'page message' },
    h('h1', {}, text.outsider.title),
    h('p', {}, text.outsider.help),
    h(
      'div',
      { class: 'row' },
      h('a', { class: 'button', href: signInPath() }, playerText.signIn),
      h('a', { class: 'button primary', href: '/' }, appText.failure.home),
    ),
  );
}

async function isModerator(/** @type {AbortSignal} */ left) {
  try {
    return Boolean(identity() && (await get('/me/flags', left)).moderator);
  } catch (error) {
    // Without an identity now, the token was dead.
    if (identity()) throw error;
    return false;
  }
}

/** @param {Visit} visit @returns {Promise<View>} */
export async function load(visit) {
  const [allowed] = await Promise.all([isModerator(visit.left), loadVariants()]);
  if (!allowed) return NoModerator;
  const shown = NAMES.find((name) => name === visit.search.get('part')) ?? 'reports';
  const part = await PARTS[shown](visit);

  /** @param {typeof shown} name */
  const link = (name) =>
    h(
      'a',
      { href: `/admin${query({ part: name })}`, 'aria-current': name === shown ? 'page' : undefined },
      text.parts[name],
    );

  return function AdminPage() {
    useTitle(`${text.parts[shown]} · ${text.title}`);
    return h(
      'div',
      { class: 'page narrow admin', ref: useKeptFocus('h1') },
      h('h1', { tabIndex: -1 }, text.title),
      h('nav', { 'aria-label': text.title }, NAMES.map(link)),
      h(part, {}),
    );
  };
}
