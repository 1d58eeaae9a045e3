/** @import {Player, Schemas, Variant} from '../app/protocol.js' */
/** @import {View, Visit} from '../app/router.js' */
/** @import {Puzzle} from '../puzzles/solver.js' */
/** @import {Child} from '../vendor/preact.js' */
import { get } from '../app/api.js';
import { me } from '../app/identity.js';
import { useTitle } from '../app/notices.js';
import { isLive, seatOf } from '../app/protocol.js';
import { importLater } from '../app/router.js';
import { addStyles } from '../app/styles.js';
import { text as appText } from '../app/text.js';
import { gameRow, roomRow } from '../history/rows.js';
import { SeekGrid } from '../lobby/grid.js';
import { seekRow } from '../lobby/rows.js';
import { inlineName, nameTag } from '../players/words.js';
import { dailyCard } from '../puzzles/daily.js';
import { challenge, openNewGame } from '../setup/new-game.js';
import { text as setupText } from '../setup/text.js';
import { button, classes } from '../ui/controls.js';
import { useSettling } from '../ui/timer.js';
import { variantCards } from '../variants/cards.js';
import { text as variantText } from '../variants/text.js';
import { loadVariants, variantName } from '../variants/variants.js';
import { contestWords, controlWords } from '../variants/words.js';
import { h } from '../vendor/preact.js';
import { CodeBox } from './code-box.js';
import { watchLists, watchWaiting } from './lists.js';
import { entries, heading } from './sections.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./home.css'));

const SHOWN = 8;
const WAITING_SHOWN = 6;

/** @param {Child} grid */
const hero = (grid) =>
  h(
    'section',
    { class: 'hero' },
    h('div', { class: 'hero-text' }, h('h1', {}, text.title), h('p', { class: 'lead' }, text.lead)),
    grid,
    h(
      'div',
      { class: 'hero-more' },
      h(
        'div',
        { class: 'hero-actions' },
        button(setupText.play.friend, () => openNewGame('friend'), { icon: 'link', kind: 'large' }),
        button(setupText.play.computer, () => openNewGame('computer'), { icon: 'chip', kind: 'large' }),
      ),
      h(CodeBox, {}),
    ),
  );

/** @param {{rows: (Child & {key: unknown})[]}} props */
function Waiting({ rows }) {
  const settling = useSettling(rows.map(({ key }) => key).join());
  return rows.length > 0 && h('section', { class: classes('open', settling) }, heading(text.open), entries(rows));
}

/** @param {Schemas['Tournament']} tournament */
function tournamentRow(tournament) {
  const { id, code, name, status, variant, time_control, players } = tournament;
  const facts = [variantName(variant), controlWords(time_control), ...contestWords(tournament), text.entered(players)];
  return h(
    'li',
    { key: id },
    h(
      'a',
      { class: 'entry', href: `/t/${code}` },
      h(
        'div',
        {},
        h('div', { class: 'pairing' }, h('bdi', { class: 'name' }, name)),
        h('p', { class: 'muted' }, facts.join(' · ')),
      ),
      status === 'open'
        ? h('span', { class: 'badge good' }, text.toEnter)
        : h('span', { class: 'badge' }, text.running),
    ),
  );
}

/** @param {Variant} variant */
function cardActions(variant) {
  const name = variantName(variant.id);
  return [
    button(appText.play, () => openNewGame('friend', variant), {
      kind: 'covers',
      'aria-label': text.playVariant(name),
    }),
    h(
      'a',
      { class: 'button quiet', href: `/learn/${variant.id}`, 'aria-label': variantText.learnVariant(name) },
      appText.learn,
    ),
  ];
}

/** @param {Player} bot */
const botRow = (bot) =>
  h(
    'li',
    { class: 'entry online-bot', key: bot.id },
    nameTag(bot, true),
    button(text.challenge, () => challenge(bot), { 'aria-label': text.challengeBot(inlineName(bot)) }),
  );

/** @param {AbortSignal} left */
async function loadMine(left) {
  const { Mine, hasReports, inboxArrived } = await importLater(() => import('./mine.js'));
  const [reports] = await Promise.all([hasReports(left), inboxArrived()]);
  return () => h(Mine, { reports });
}

/** @param {Visit} visit @returns {Promise<View>} */
export async function load({ left }) {
  /** The page is of use without it. @type {Promise<Puzzle | null>} */
  const puzzle = get('/puzzles/daily', left).catch(() => null);
  const [variants, lists, waiting, daily, Mine] = await Promise.all([
    loadVariants(),
    watchLists(left),
    watchWaiting(left),
    puzzle,
    me() && loadMine(left),
  ]);
  return function HomePage() {
    const player = me();
    const { games, bots, tournaments } = lists.latest.value;
    const seeks = waiting.latest.value.seeks.filter((seek) => seek.player.id !== player?.id);
    const rooms = waiting.latest.value.rooms.filter(({ host, invitee }) => !invitee && host.id !== player?.id);
    const open = [
      ...seeks
        .toSorted((a, b) => Number(isLive(b)) - Number(isLive(a)))
        .slice(0, WAITING_SHOWN)
        .map((seek) => seekRow(seek, waiting.refresh)),
      ...rooms.slice(0, WAITING_SHOWN).map(roomRow),
    ];
    const live = games.filter((game) => !seatOf(game, player)).slice(0, SHOWN);
    const otherBots = bots.filter(({ id }) => id !== player?.id);
    useTitle('');
    return h(
      'div',
      { class: 'page home' },
      hero(h(SeekGrid, { variants, others: { seeks, rooms } })),
      Mine && h(Mine, {}),
      h(Waiting, { rows: open }),
      h('section', {}, heading(variantText.games), variantCards(variants, cardActions)),
      daily && dailyCard(daily, false),
      otherBots.length > 0 &&
        h('section', { class: 'online-bots' }, heading(text.bots), entries(otherBots.map(botRow))),
      h(
        'div',
        { class: 'lobby' },
        h(
          'section',
          { class: 'home-tournaments' },
          heading(text.tournaments, '/tournaments'),
          entries(tournaments.map(tournamentRow), text.noTournaments),
        ),
        h(
          'section',
          {},
          heading(text.live, '/games?who=all&status=playing'),
          entries(live.map(gameRow), text.noneLive),
        ),
      ),
    );
  };
}
