// A game's particulars: its rules, the lot, and ways to take it elsewhere.

/** @import {Game, Outcome, Player} from '../app/protocol.js' */
import { me } from '../app/identity.js';
import { other, seatOf, setupOf } from '../app/protocol.js';
import { importLater } from '../app/router.js';
import { text as playerText } from '../players/text.js';
import { text as tableText } from '../table/text.js';
import { button } from '../ui/controls.js';
import { copy, download } from '../ui/handover.js';
import { icon } from '../ui/icons.js';
import { text as variantText } from '../variants/text.js';
import { playedWords, setupWords } from '../variants/words.js';
import { h } from '../vendor/preact.js';
import { later } from './later.js';
import { text } from './text.js';

const LotReport = later(async () => (await import('./lot-report.js')).LotReport);
const DeleteImport = later(async () => (await import('./delete.js')).DeleteImport);

const newGame = () => importLater(() => import('../setup/new-game.js'));

/** @param {Game} game @param {string} start */
const playFrom = async (game, start) => (await newGame()).playFrom({ ...setupOf(game), start }, 'computer');

/** @param {Game} game @param {Player} opponent */
function playAgainButton(game, opponent) {
  const invite = async () => (await newGame()).challenge(opponent, game);
  return button(playerText.playAgain, invite, { icon: 'person', kind: 'quiet' });
}

/** @param {Game} game @param {Player} opponent */
export function reportButton(game, opponent) {
  const open = async () => (await importLater(() => import('../admin/report.js'))).report(opponent, game.id);
  return button(text.report, open, { icon: 'flag', kind: 'quiet' });
}

/** @param {Game} game @param {string} format @param {string} label */
const exportButton = (game, format, label) =>
  game.exports.includes(format) &&
  button(label, () => download(`/games/${game.id}/export?format=${format}`), { icon: 'download', kind: 'quiet' });

/**
 * @param {Game} game
 * @param {() => string} link to the position in view
 * @param {{position: string, outcome: Outcome | null}} view
 */
export function about(game, link, view) {
  const you = seatOf(game, me());
  const opponent = you && game.players[other(you)];
  const person = opponent?.id && !opponent.deleted && !opponent.computer ? opponent : null;
  // A record leads to the analysis board.
  const exportable = game.outcome || !(you && game.tournament_id);
  const facts = [
    playedWords(game),
    game.event && `\u2068${game.event}\u2069`,
    game.imported ? variantText.imported : null,
    ...setupWords(game),
  ];
  return [
    h('p', {}, facts.filter(Boolean).join(' · ')),
    // A player may have seen a lot that the game no longer shows.
    (game.lot || you) && h(LotReport, { game }),
    h(
      'div',
      { class: 'row' },
      person && game.outcome && !game.tournament_id && playAgainButton(game, person),
      button(tableText.copyLink, () => copy(location.origin + link()), { icon: 'link', kind: 'quiet' }),
      game.outcome &&
        button(tableText.playFromHere, () => playFrom(game, view.position), {
          icon: 'chip',
          kind: 'quiet',
          disabled: Boolean(view.outcome),
        }),
      exportable && [exportButton(game, 'pgn', 'PGN'), exportButton(game, 'otg', 'OpenTafl')],
      h(
        'a',
        { class: 'button quiet', href: `/learn/${game.variant}`, target: game.outcome ? undefined : '_blank' },
        icon('book'),
        variantText.rules,
      ),
      person && reportButton(game, person),
      game.imported && h(DeleteImport, { id: game.id }),
    ),
  ];
}
