// Games and rooms as rows of a list.

/** @import {Child} from '../app/dom.js' */
/** @import {ListedGame, Room} from '../protocol.js' */
import { h } from '../app/dom.js';
import { me } from '../app/identity.js';
import { text } from '../app/language.js';
import { variantName } from '../app/variants.js';
import { controlWords, dateWords, optionWords, outcomeWords, playerName, turnWords } from '../app/words.js';
import { diagram } from '../board/diagram.js';
import { seatOf } from '../protocol.js';

/** @param {string} href @param {SVGElement} picture @param {Child} title @param {string[]} facts @param {HTMLElement} tag */
const row = (href, picture, title, facts, tag) =>
  h('li', {}, h('a', { class: 'entry', href },
    picture,
    h('div', {}, h('div', { class: 'pairing' }, title), h('p', { class: 'muted' }, facts.flatMap((fact, index) => [index > 0 && ' · ', h('span', {}, fact)])), tag)));

/** @param {ListedGame} game */
export const awaitsMe = (game) => game.status === 'playing' && seatOf(game, me()) === game.turn;

/** @param {ListedGame} game */
function standing(game) {
  if (awaitsMe(game)) return h('span', { class: 'badge strong' }, text.game.yourTurn);
  if (!game.outcome) return h('span', { class: 'badge' }, turnWords(game.variant, game.turn));
  const you = seatOf(game, me());
  return h('span', { class: you && game.outcome.winner === you ? 'badge good' : 'badge' }, outcomeWords(game.variant, game.outcome, you).title);
}

/** @param {ListedGame} game */
export function gameRow(game) {
  const { white, black } = game.players;
  const title = [
    h('bdi', { class: 'name' }, playerName(white)), h('span', { class: 'muted' }, ` ${text.games.versus} `), h('bdi', { class: 'name' }, playerName(black)),
  ];
  const pace = game.imported ? text.games.imported : controlWords(game.time_control);
  const facts = [variantName(game.variant), pace, game.outcome ? dateWords(game.started_at) : text.games.move(Math.floor(game.ply / 2) + 1)];
  return row(`/g/${game.id}`, diagram(game, { position: game.position }), title, facts, standing(game));
}

/** @param {Room} room */
export function roomRow(room) {
  const mine = room.host.id === me()?.id;
  const title = [h('bdi', { class: 'name' }, playerName(room.host)), room.host.bot && h('span', { class: 'badge' }, text.game.bot)];
  const facts = [variantName(room.variant), controlWords(room.time_control), ...optionWords(room)];
  return row(`/r/${room.code}`, diagram(room), title, facts, h('span', { class: mine ? 'badge' : 'badge good' }, mine ? text.room.waiting : text.room.seatFree));
}
