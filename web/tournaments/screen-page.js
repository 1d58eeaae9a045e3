// A tournament on a projector: first the way in, then the standings and the boards, and last the podium.

/** @import {View, Visit} from '../app/router.js' */
/** @import {Snapshot} from './feed.js' */
/** @import {Tournament} from './model.js' */
import { me } from '../app/identity.js';
import { language } from '../app/language.js';
import { useTitle } from '../app/notices.js';
import { halves } from '../app/protocol.js';
import { addStyles } from '../app/styles.js';
import { nameTag } from '../players/words.js';
import { button, classes } from '../ui/controls.js';
import { QrCode } from '../ui/qr-code.js';
import { loadVariants } from '../variants/variants.js';
import { h } from '../vendor/preact.js';
import { useAwake } from './awake.js';
import { follow } from './feed.js';
import { isOrganiser, isOver } from './model.js';
import { startButton } from './organiser.js';
import { liveBoards, offlineNote, outlook, podium } from './parts.js';
import './reasons.js';
import { text } from './text.js';
import { codeWords, factWords, stageWords } from './words.js';

addStyles(import.meta.resolve('./screen.css'));

/** As many as fit on a screen that nobody scrolls. */
const NAMES = 36;
const BOARDS = 8;

/** @param {Tournament} tournament */
const wayIn = (tournament) =>
  h(
    'div',
    { class: 'way-in' },
    h(QrCode, { path: `/tournaments/${tournament.id}/qr`, label: text.qr }),
    h('p', {}, text.codeHelp(`${location.host}/tournaments`)),
    h('p', { class: 'tournament-code' }, codeWords(tournament)),
  );

/** @param {Snapshot} snapshot */
function field({ tournament, standings }) {
  const begun = tournament.round > 0;
  const rows = standings
    .slice(0, NAMES)
    .map(({ rank, player, points, tiebreak, withdrawn }) =>
      h(
        'li',
        { key: player.id, class: classes(withdrawn && 'muted') },
        begun && h('span', { class: 'muted' }, rank),
        nameTag(player),
        begun && h('b', {}, halves(points)),
        begun && h('small', { class: 'muted' }, `SB ${tiebreak.toLocaleString(language.value)}`),
      ),
    );
  return h(
    'section',
    {},
    h('h2', {}, begun ? text.views.standings : text.players(standings.length)),
    h('ul', { class: classes('ranking', rows.length > NAMES / 3 && 'long') }, rows),
    standings.length > NAMES && h('p', { class: 'muted' }, text.andMore(standings.length - NAMES)),
  );
}

/** @param {Snapshot} snapshot */
function stage(snapshot) {
  const { tournament, standings, games } = snapshot;
  if (games.length) return liveBoards(snapshot, BOARDS);
  if (tournament.status === 'open') return wayIn(tournament);
  return h('div', { class: 'interval' }, tournament.status === 'finished' && podium(standings), outlook(snapshot));
}

const toggleFullScreen = () =>
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
    () => {},
  );

/** @param {Visit} visit @returns {Promise<View>} */
export async function load({ params, left }) {
  // More games are asked for than shown, so as to find the leaders'.
  const [feed] = await Promise.all([follow(params.t ?? '', { boards: 100, freshNames: true }, left), loadVariants()]);
  return function ScreenPage() {
    const snapshot = feed.state.value;
    const { tournament } = snapshot;
    const isOpen = tournament.status === 'open';
    useTitle(tournament.name);
    useAwake(!isOver(tournament));
    return h(
      'div',
      { class: 'projector' },
      h(
        'div',
        { class: 'projector-head' },
        h(
          'div',
          {},
          h('p', { class: 'eyebrow' }, stageWords(tournament)),
          h('h1', { dir: 'auto' }, tournament.name),
          h('p', { class: 'muted' }, factWords(tournament).join(' · ')),
        ),
        isOpen ? outlook(snapshot) : tournament.takes_newcomers && wayIn(tournament),
      ),
      stage(snapshot),
      field(snapshot),
      h(
        'div',
        { class: 'row projector-tools' },
        tournament.round > 0 && h('small', { class: 'muted' }, text.tiebreakHelp),
        offlineNote(feed),
        isOpen && isOrganiser(tournament, me()) && startButton(feed),
        document.fullscreenEnabled && button(text.screen.full, toggleFullScreen, { kind: 'quiet' }),
        h('a', { class: 'button quiet', href: `/t/${tournament.id}` }, text.screen.leave),
      ),
    );
  };
}
