// Games and rooms as rows of a list.

/** @import {ListedGame, Room} from '../app/protocol.js' */
/** @import {Child} from '../vendor/preact.js' */
import { me } from '../app/identity.js';
import { seatOf } from '../app/protocol.js';
import { addStyles } from '../app/styles.js';
import { diagram } from '../board/diagram.js';
import { text as playerText } from '../players/text.js';
import { nameTag } from '../players/words.js';
import { text as variantText } from '../variants/text.js';
import { variantName } from '../variants/variants.js';
import {
  contestWords,
  controlWords,
  endingWords,
  playedWords,
  presetWords,
  setupWords,
  turnWords,
} from '../variants/words.js';
import { h } from '../vendor/preact.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./rows.css'));

/** @param {string} href @param {Child} picture @param {Child} title @param {string[]} facts @param {Child} tag */
const row = (href, picture, title, facts, tag) =>
  h(
    'li',
    { key: href },
    h(
      'a',
      { class: 'entry', href },
      picture,
      h(
        'div',
        {},
        h('div', { class: 'pairing' }, title),
        h(
          'p',
          { class: 'muted' },
          facts.flatMap((fact, index) => [index > 0 && ' · ', h('span', { dir: 'auto' }, fact)]),
        ),
        tag,
      ),
    ),
  );

/** @param {ListedGame} game */
export const awaitsMe = (game) => game.status === 'playing' && seatOf(game, me()) === game.turn;

/** @param {ListedGame} game */
function standing(game) {
  if (awaitsMe(game)) return h('span', { class: 'badge strong' }, variantText.yourTurn);
  if (!game.outcome) return h('span', { class: 'badge' }, turnWords(game.variant, game.turn));
  const you = seatOf(game, me());
  return h(
    'span',
    { class: you && game.outcome.winner === you ? 'badge good' : 'badge' },
    endingWords(game, game.outcome, you).title,
  );
}

/** @param {ListedGame} game */
export const gameRow = (game) => gameRowWith(game, null);

/** @param {ListedGame} game @param {Child} note follows how the game stands */
export function gameRowWith(game, note) {
  const { white, black } = game.players;
  const title = [nameTag(white), h('span', { class: 'muted' }, ` ${text.versus} `), nameTag(black)];
  const pace = game.imported ? variantText.imported : controlWords(game.time_control);
  const facts = [
    variantName(game.variant),
    ...presetWords(game),
    pace,
    ...contestWords({ rated: game.rated }),
    ...(game.tournament ? [game.tournament.name] : []),
    game.outcome ? playedWords(game) : text.move(Math.floor(game.ply / 2) + 1),
    ...(game.visibility === 'private' ? [text.private] : []),
  ];
  return row(`/g/${game.id}`, diagram(game, { position: game.position }), title, facts, [standing(game), note]);
}

/** @param {Room} room */
export function roomRow(room) {
  const mine = room.host.id === me()?.id;
  const title = [nameTag(room.host), room.host.bot && h('span', { class: 'badge' }, playerText.bot)];
  const facts = [
    variantName(room.variant),
    ...setupWords(room),
    controlWords(room.time_control),
    ...contestWords(room),
  ];
  return row(
    `/r/${room.code}`,
    diagram(room),
    title,
    facts,
    h('span', { class: mine ? 'badge' : 'badge good' }, mine ? text.waiting : text.seatFree),
  );
}
