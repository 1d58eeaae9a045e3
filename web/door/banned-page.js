// What a banned player gets, at any address.

/** @import {View} from '../app/router.js' */
import { downloads } from '../account/downloads.js';
import { leaving } from '../account/leaving.js';
import { get } from '../app/api.js';
import { me } from '../app/identity.js';
import { toast, useTitle } from '../app/notices.js';
import { addStyles } from '../app/styles.js';
import { button } from '../ui/controls.js';
import { h } from '../vendor/preact.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./door.css'));

async function checkAgain() {
  const { banned } = await get('/me/flags');
  if (banned) toast(text.banned.still);
  else location.reload();
}

function BannedPage() {
  const { title, help, check } = text.banned;
  useTitle(title);
  const player = me();
  return h(
    'div',
    { class: 'page narrow door' },
    h('h1', {}, title),
    h('p', { class: 'lead', role: 'alert' }, help),
    button(check, checkAgain, { icon: 'again' }),
    player && [downloads(), leaving(player)],
  );
}

/** @returns {Promise<View>} */
export const load = async () => BannedPage;
