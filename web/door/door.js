// Decides what a visitor gets who is kept out, or whose address holds an invite.

import { get } from '../app/api.js';
import { barred } from '../app/identity.js';
import { stored } from '../app/storage.js';

/** The last one that was followed, for a visitor who looks around first, or comes back by another link. */
export const invite = stored('invite', '');

/** Its secret is in the fragment, and in the history after that. */
const isDeviceLink = () => /^#(link|token)=/.test(location.hash) || Boolean(history.state?.secret);

const isWayIn = () =>
  /^\/sign-in\/?$/.test(location.pathname) || (/^\/me\/?$/.test(location.pathname) && isDeviceLink());

/** @param {AbortSignal} left @returns {Promise<string | null>} the page to show in place of the address's own */
export async function stopAtDoor(left) {
  left.throwIfAborted();
  const url = new URL(location.href);
  const given = url.searchParams.get('invite');
  if (given) invite.set(given);
  if (barred.value === 'banned') return 'door/banned-page.js';
  if (barred.value) return isWayIn() ? null : 'door/page.js';
  // A closed server refuses this to a stranger, and the router then starts again.
  await get('/variants', left);
  // This visitor is in, and shouldn't pass the invite on with the page's address.
  invite.set('');
  url.searchParams.delete('invite');
  history.replaceState(history.state, '', url);
  return null;
}
