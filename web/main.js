import { wakeAudioOnTaps } from './app/audio.js';
import { onIdentityChangeElsewhere } from './app/identity.js';
import { refresh, startRouter } from './app/router.js';
import { startShell } from './app/shell.js';
import { watchOtherTabs } from './app/storage.js';

/** Fetched at the first sign of interest, so that a game opens at once. If that fails, opening one says so. */
const warmUp = () => Promise.allSettled([import('./room/page.js'), import('./game/page.js')]);

watchOtherTabs();
wakeAudioOnTaps();
onIdentityChangeElsewhere(refresh);
addEventListener('click', warmUp, { once: true });
startShell();
startRouter();
