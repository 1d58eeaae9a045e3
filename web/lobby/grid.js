// The grid of games and clocks, in which a tap seeks.

/** @import {Room, Variant} from '../app/protocol.js' */
/** @import {Pool, Seek} from './pools.js' */
import { me } from '../app/identity.js';
import { stored } from '../app/storage.js';
import { addStyles } from '../app/styles.js';
import { openNewGame } from '../setup/new-game.js';
import { button, Chips, classes } from '../ui/controls.js';
import { useKeptFocus } from '../ui/focus.js';
import { useSettling } from '../ui/timer.js';
import { portrait } from '../variants/cards.js';
import { text as variantText } from '../variants/text.js';
import { recommendedSetup, variantName } from '../variants/variants.js';
import { controlWords, duration } from '../variants/words.js';
import { h } from '../vendor/preact.js';
import { loadSeeking, ownSeeks, seeking } from './loader.js';
import { CLOCKS, GAMES, samePool, USUAL_CLOCK, waitingIn } from './pools.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./grid.css'));

const wantsRated = stored('seek-rated', false);

/** @param {{pool: Pool, label: string, waiting: number, suggested: boolean}} props */
function Cell({ pool, label, waiting, suggested }) {
  const mine = ownSeeks().find((seek) => samePool(seek, pool));
  async function toggle() {
    const { cancel, seek } = await loadSeeking();
    await (mine ? cancel(mine) : seek(pool));
  }
  const words = [variantName(pool.variant), controlWords(pool.time_control), waiting > 0 && text.waiting(waiting)];
  // The second half of a double tap must not cancel.
  const settling = useSettling(mine?.id ?? '');
  return h(
    'div',
    { class: classes('pool', mine && settling) },
    button(label, toggle, {
      kind: classes(!mine && (suggested || waiting > 0) && 'primary'),
      'aria-pressed': Boolean(mine),
      'aria-label': words.filter(Boolean).join(', '),
    }),
    (suggested || waiting > 0) && h('b', { 'aria-hidden': true }, suggested ? text.startHere : text.waiting(waiting)),
  );
}

const ratedChoice = () =>
  h(Chips, {
    legend: text.kind,
    choices: [
      ['casual', text.casual],
      ['rated', variantText.rated],
    ],
    current: wantsRated.get() ? 'rated' : 'casual',
    choose: (value) => wantsRated.set(value === 'rated'),
  });

/** @param {{variants: Variant[], others: {seeks: Seek[], rooms: Room[]}}} props */
export function SeekGrid({ variants, others }) {
  const hasAccount = Boolean(me()?.username);
  const rated = hasAccount && wantsRated.get();
  const rows = variants
    .filter(({ id }) => GAMES.includes(id))
    .map((variant) => ({
      variant,
      cells: CLOCKS.map((clock) => {
        const pool = { ...recommendedSetup(variant), time_control: clock, rated };
        const label =
          'initial_s' in clock ? `${clock.initial_s / 60}+${clock.increment_s}` : duration(clock.per_move_s);
        return { pool, label, waiting: waitingIn(pool, others) };
      }),
    }));
  const cells = rows.flatMap((row) => row.cells);
  // With nobody waiting, all who have no preference are sent to one place.
  const isQuiet = !ownSeeks().length && !cells.some(({ waiting }) => waiting);
  const suggested = isQuiet && cells.find(({ pool }) => pool.time_control === USUAL_CLOCK);
  const Panel = seeking.value?.SeekPanel;
  return h(
    'div',
    { class: 'seek-grid', ref: useKeptFocus('h2') },
    h(
      'div',
      { class: 'seek-head' },
      h('h2', { tabIndex: -1 }, text.title),
      hasAccount ? ratedChoice() : h('p', { class: 'muted' }, text.hint),
    ),
    h(
      'ul',
      { class: 'pools' },
      rows.map(({ variant, cells }) =>
        h(
          'li',
          {},
          portrait(variant),
          h('span', {}, variantName(variant.id)),
          cells.map((cell) => h(Cell, { ...cell, suggested: cell === suggested })),
        ),
      ),
    ),
    button(text.other, () => openNewGame('anyone'), { kind: 'quiet seek-other' }),
    Panel && h(Panel, {}),
  );
}
