import { onIdentityChange } from './app/identity.js';
import { loadLanguage } from './app/language.js';
import { refresh, startRouter } from './app/router.js';
import { drawShell } from './app/shell.js';

const roomPage = () => import('./pages/room.js');
const gamePage = () => import('./pages/game.js');

/** Fetched at the first sign of interest, so that a game opens at once. If that fails, opening one says so. */
const warmUp = () => Promise.allSettled([roomPage(), gamePage()]);

async function start() {
  await loadLanguage();
  onIdentityChange((elsewhere) => (elsewhere ? refresh() : drawShell()));
  addEventListener('click', warmUp, { once: true });
  startRouter(drawShell, [
    [/^\/$/, () => import('./pages/home.js')],
    [/^\/r\/([^/]+)$/, roomPage],
    [/^\/g\/([^/]+)$/, gamePage],
    [/^\/games$/, () => import('./pages/games.js')],
    [/^\/learn$/, () => import('./pages/learn.js')],
    [/^\/learn\/([^/]+)$/, () => import('./pages/lesson.js')],
    [/^\/board(?:\/([^/]+))?$/, () => import('./pages/board.js')],
    [/^\/import$/, () => import('./pages/import.js')],
    [/^\/me$/, () => import('./pages/me.js')],
  ]);
}

start();
