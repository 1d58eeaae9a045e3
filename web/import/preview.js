// What was read in one text or file, before any of it is stored.

/** @import {Preview, Variant} from '../app/protocol.js' */
/** @import {Reading} from './sources.js' */
import { Refusal } from '../app/api.js';
import { SIDES } from '../app/protocol.js';
import { diagram, sideIcon } from '../board/diagram.js';
import { familyOf } from '../board/position.js';
import { playerName } from '../players/words.js';
import { button } from '../ui/controls.js';
import { text as variantText } from '../variants/text.js';
import { variantName } from '../variants/variants.js';
import { dayWords, sideName } from '../variants/words.js';
import { h, useSignal } from '../vendor/preact.js';
import { explainRecord } from './reasons.js';
import { text } from './text.js';

/** Hundreds of boards, or thousands of lines, would stall a phone. */
const GAMES_AT_FIRST = 10;
const MOST_IGNORED = 200;

/** @param {Preview} game */
function resultWords({ variant, result }) {
  if (result === 'white' || result === 'black') return variantText.wins[familyOf(variant)][result];
  return result ? variantText.result.draw : variantText.result.none;
}

/** @param {Preview['ignored']} ignored */
const passedOver = (ignored) =>
  h(
    'details',
    { class: 'ignored', open: true },
    h('summary', {}, text.ignored(ignored.length)),
    h(
      'ol',
      { tabIndex: 0, 'aria-label': text.ignored(ignored.length) },
      ignored
        .slice(0, MOST_IGNORED)
        .map((line) => h('li', {}, h('span', { class: 'muted' }, text.line(line.line)), h('bdi', {}, line.text))),
      ignored.length > MOST_IGNORED && h('li', {}, '…'),
    ),
  );

/** @param {Preview} game */
function gamePreview(game) {
  const { variant, moves, players } = game;
  const facts = [variantName(variant), game.event, game.date && dayWords(game.date)].filter(Boolean);
  const turns = moves.flatMap((move, ply) => (ply % 2 ? [] : [`${ply / 2 + 1}. ${move} ${moves[ply + 1] ?? ''}`]));
  return h(
    'li',
    { class: 'preview' },
    diagram(game, { position: game.position, label: text.finalBoard }),
    h(
      'div',
      { class: 'facts' },
      h(
        'p',
        { class: 'muted' },
        facts.flatMap((fact, index) => [index > 0 && ' · ', h('bdi', {}, fact)]),
      ),
      SIDES.map((side) =>
        h(
          'p',
          { class: 'player' },
          sideIcon(variant, side),
          h('span', { class: 'unseen' }, `${sideName(variant, side)}: `),
          h('bdi', { class: 'name' }, playerName(players[side])),
        ),
      ),
      h('p', {}, h('span', { class: game.result ? 'badge good' : 'badge' }, resultWords(game))),
    ),
    h(
      'div',
      { class: 'turns', role: 'group', tabIndex: 0, 'aria-label': text.moves },
      turns.length ? turns.map((turn) => h('span', {}, turn)) : text.noMoves,
    ),
    game.ignored.length > 0 && passedOver(game.ignored),
  );
}

/** @param {{reading: Reading, variants: Variant[], choose: (variant: string) => void}} props */
export function ReadingView({ reading: { source, games, error }, variants, choose }) {
  const shown = useSignal(GAMES_AT_FIRST);
  const hidden = games.length - shown.value;
  const asks = error instanceof Refusal && error.reason === 'game_not_named';
  return h(
    'section',
    { class: 'reading' },
    h('h2', {}, h('bdi', {}, source.file?.name ?? text.preview)),
    asks
      ? [
          h('p', { role: 'status' }, text.whichGame),
          h(
            'div',
            { class: 'row' },
            variants.map(({ id }) => button(variantName(id), () => choose(id))),
          ),
        ]
      : Boolean(error) && h('p', { class: 'problem', role: 'alert' }, explainRecord(error)),
    games.length > 0 && h('ul', {}, games.slice(0, shown.value).map(gamePreview)),
    hidden > 0 && button(text.more(hidden), () => void (shown.value += 5 * GAMES_AT_FIRST)),
  );
}
