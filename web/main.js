import { wakeAudioOnTaps } from './app/audio.js';
import { identity, onIdentityChangeElsewhere, restoreIdentity } from './app/identity.js';
import { importInBackground, navigate, refresh, startRouter } from './app/router.js';
import { startShell } from './app/shell.js';
import { watchOtherTabs } from './app/storage.js';
import { effect } from './vendor/preact.js';

/** Fetched at the first sign of interest, so that a game opens at once. If that fails, opening one says so. */
const warmUp = () =>
  Promise.allSettled([import('./room/page.js'), import('./game/page.js'), import('./game/greeting.js')]);

watchOtherTabs();
wakeAudioOnTaps();
onIdentityChangeElsewhere(refresh);
addEventListener('click', warmUp, { once: true });
startShell();
await restoreIdentity();
startRouter();
effect(() => void (identity() && importInBackground(() => import('./inbox/inbox.js'))));

// There is none over plain http, and a browser may refuse one. Only notifications need it.
navigator.serviceWorker?.register('/service-worker.js').catch(() => {});
navigator.serviceWorker?.addEventListener('message', ({ data, ports: [asker] }) => {
  if (asker) asker.postMessage(location.pathname);
  else if (data.open !== location.pathname) navigate(data.open);
});
