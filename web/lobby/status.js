// Says that I am waiting: under the grid, and in a notice on every other page.

/** @import {Seek} from './pools.js' */
import { me } from '../app/identity.js';
import { isLive } from '../app/protocol.js';
import { shownPath } from '../app/router.js';
import { stored } from '../app/storage.js';
import { text as appText } from '../app/text.js';
import { addStyles } from '../app/styles.js';
import { standing } from '../inbox/notices.js';
import { text as inboxText } from '../inbox/text.js';
import { inlineName } from '../players/words.js';
import { openNewGame } from '../setup/new-game.js';
import { text as setupText } from '../setup/text.js';
import { button, classes, iconButton } from '../ui/controls.js';
import { useRedrawAfter, useSettling } from '../ui/timer.js';
import { findVariant, variantName } from '../variants/variants.js';
import { contestWords, controlWords, setupWords } from '../variants/words.js';
import { effect, h } from '../vendor/preact.js';
import { ownSeeks } from './loader.js';
import { samePool, SLOW_CLOCK } from './pools.js';
import { cancel, liveGames, seek, unreachable } from './seeks.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./status.css'));

const ALONE_MS = 20000;

/** The latest seek whose notice was dismissed. */
const dismissed = stored('seek-dismissed', '', 'sessionStorage');

/** @param {Seek} mine */
const terms = (mine) =>
  [variantName(mine.variant), ...setupWords(mine), controlWords(mine.time_control), ...contestWords(mine)].join(' · ');

/** @param {Seek} mine */
const seekRow = (mine) =>
  h(
    'li',
    { key: mine.id },
    h('span', {}, terms(mine)),
    button(text.cancel, () => cancel(mine), { 'aria-label': `${text.cancel}: ${terms(mine)}` }),
  );

/** @param {Seek} live */
function otherWays(live) {
  const slow = { ...live, time_control: SLOW_CLOCK };
  return h(
    'div',
    { class: 'row' },
    button(setupText.play.computer, async () => openNewGame('computer', await findVariant(live.variant))),
    !ownSeeks().some((mine) => samePool(mine, slow)) && button(text.seekSlow, () => seek(slow)),
  );
}

/** @param {Seek | undefined} live @param {boolean} alone */
function outlook(live, alone) {
  if (unreachable.value) return appText.refusals.offline;
  if (!live) return text.slowHelp;
  if (liveGames().length) return text.busy;
  return alone ? text.alone : text.liveHelp;
}

export function SeekPanel() {
  const [seeks, player] = [ownSeeks(), me()];
  const live = seeks.find(isLive);
  const patience = live ? live.since + ALONE_MS - Date.now() : 0;
  const alone = Boolean(live) && patience <= 0;
  useRedrawAfter(patience > 0 ? patience + 1 : null);
  const settling = useSettling(`${seeks.map(({ id }) => id)} ${alone}`);
  if (!seeks.length || !player) return null;
  return h(
    'div',
    { class: classes('seeking', settling) },
    h('h3', { class: classes('eyebrow', live && 'searching') }, text.looking),
    h('ul', {}, seeks.map(seekRow)),
    h('p', { role: 'status' }, outlook(live, alone)),
    live && alone && otherWays(live),
    h(
      'p',
      { class: 'meanwhile' },
      live && [h('a', { href: `/learn/${live.variant}` }, text.learn), h('a', { href: '/puzzles/daily' }, text.puzzle)],
      !player.username && h('a', { href: '/me' }, text.rename(inlineName(player))),
    ),
  );
}

function SeekNotice() {
  const live = ownSeeks().filter(isLive);
  return h(
    'div',
    { class: 'notice', 'data-kind': 'seek' },
    h(
      'p',
      {},
      h('b', { class: 'searching' }, text.looking),
      h('span', {}, [...new Set(live.map(({ variant }) => variantName(variant)))].join(' · ')),
    ),
    h(
      'div',
      { class: 'row' },
      button(text.cancel, () => Promise.all(live.map(cancel))),
      iconButton('close', inboxText.dismiss, () => dismissed.set(live.at(-1)?.id ?? '')),
    ),
  );
}

effect(() => {
  const latest = ownSeeks().findLast(isLive);
  standing.value = latest && latest.id !== dismissed.get() && shownPath.value !== '/' ? SeekNotice : null;
});
