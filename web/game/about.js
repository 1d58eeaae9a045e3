// A game's particulars: its rules, the lot, and ways to take it elsewhere.

/** @import {Game, Outcome} from '../app/protocol.js' */
import { API } from '../app/api.js';
import { me } from '../app/identity.js';
import { other, seatOf, setupOf } from '../app/protocol.js';
import { importLater } from '../app/router.js';
import { addStyles } from '../app/styles.js';
import { text as playerText } from '../players/text.js';
import { text as tableText } from '../table/text.js';
import { button } from '../ui/controls.js';
import { copy, download } from '../ui/handover.js';
import { icon } from '../ui/icons.js';
import { text as variantText } from '../variants/text.js';
import { playedWords, setupWords } from '../variants/words.js';
import { h } from '../vendor/preact.js';
import { DeleteImport } from './delete.js';
import { checkLot, witnessOf } from './lot.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./lot.css'));

/** @param {{game: Game}} props */
function LotReport({ game }) {
  const seen = witnessOf(game.id);
  // Someone who was too late for the seat remembers a nonce that was never used.
  const verdict = checkLot(game, seen && !seatOf(game, me()) ? { ...seen, nonce: null } : seen);
  if (!verdict) return null;
  const fields = /** @type {const} */ (['commitment', 'secret', 'nonce']);
  return h(
    'details',
    { class: `lot ${verdict}`, open: verdict === 'broken' },
    h('summary', {}, icon(verdict === 'broken' ? 'close' : 'check'), text.lot[verdict]),
    h('p', {}, text.lot.how),
    h(
      'dl',
      {},
      fields.flatMap((field) => [h('dt', {}, text.lot[field]), h('dd', {}, game.lot?.[field] || '–')]),
    ),
  );
}

const newGame = () => importLater(() => import('../setup/new-game.js'));

/** @param {Game} game @param {string} start */
const playFrom = async (game, start) => (await newGame()).playFrom({ ...setupOf(game), start }, 'computer');

/** @param {Game} game */
function playAgainButton(game) {
  const you = seatOf(game, me());
  const opponent = you && game.players[other(you)];
  if (!opponent?.id || opponent.deleted || opponent.computer) return null;
  const invite = async () => (await newGame()).challenge(opponent, game);
  return button(playerText.playAgain, invite, { icon: 'person', kind: 'quiet' });
}

/**
 * @param {Game} game
 * @param {() => string} link to the position in view
 * @param {{position: string, outcome: Outcome | null}} view
 */
export function about(game, link, view) {
  const path = `/games/${game.id}/export`;
  const facts = [
    playedWords(game),
    game.event && `\u2068${game.event}\u2069`,
    game.imported ? variantText.imported : null,
    ...setupWords(game),
  ];
  return [
    h('p', {}, facts.filter(Boolean).join(' · ')),
    h(LotReport, { game }),
    h(
      'div',
      { class: 'row' },
      game.outcome && playAgainButton(game),
      button(tableText.copyLink, () => copy(location.origin + link()), { icon: 'link', kind: 'quiet' }),
      game.outcome &&
        button(tableText.playFromHere, () => playFrom(game, view.position), {
          icon: 'chip',
          kind: 'quiet',
          disabled: Boolean(view.outcome),
        }),
      h('a', { class: 'button quiet', href: `${API}${path}?format=pgn`, download: '' }, icon('download'), 'PGN'),
      game.exports.includes('otg') &&
        button('OpenTafl', () => download(`${path}?format=otg`), { icon: 'download', kind: 'quiet' }),
      h(
        'a',
        { class: 'button quiet', href: `/learn/${game.variant}`, target: game.outcome ? undefined : '_blank' },
        icon('book'),
        variantText.rules,
      ),
      game.imported && h(DeleteImport, { id: game.id }),
    ),
  ];
}
