import { onIdentityChange } from './app/identity.js';
import { loadLanguage } from './app/language.js';
import { refresh, startRouter } from './app/router.js';
import { drawShell } from './app/shell.js';

async function start() {
  await loadLanguage();
  onIdentityChange((elsewhere) => (elsewhere ? refresh() : drawShell()));
  startRouter(drawShell, [
    [/^\/$/, () => import('./pages/home.js')],
    [/^\/r\/([^/]+)$/, () => import('./pages/room.js')],
    [/^\/g\/([^/]+)$/, () => import('./pages/game.js')],
    [/^\/games$/, () => import('./pages/games.js')],
    [/^\/learn$/, () => import('./pages/learn.js')],
    [/^\/learn\/([^/]+)$/, () => import('./pages/lesson.js')],
    [/^\/board(?:\/([^/]+))?$/, () => import('./pages/board.js')],
    [/^\/import$/, () => import('./pages/import.js')],
    [/^\/me$/, () => import('./pages/me.js')],
  ]);
}

start();
