// The standings, a round's pairings, and the crosstable.

/** @import {Player} from '../app/protocol.js' */
/** @import {Child} from '../vendor/preact.js' */
/** @import {Feed} from './feed.js' */
/** @import {Pairing, Standing} from './model.js' */
import { me } from '../app/identity.js';
import { language, lookUp } from '../app/language.js';
import { halves } from '../app/protocol.js';
import { inlineName, nameTag } from '../players/words.js';
import { button, classes, iconButton } from '../ui/controls.js';
import { h, useSignal } from '../vendor/preact.js';
import { byPlayer, isOver, seenBy } from './model.js';
import { correctButton, removeButton } from './organiser.js';
import { text } from './text.js';

const PAGE = 50;

/** @typedef {{feed: Feed, mayManage: boolean}} Props */

/** @template T @param {T[]} all @param {(item: T) => boolean} isMine */
function usePage(all, isMine) {
  const chosen = useSignal(0);
  const last = Math.max(0, Math.ceil(all.length / PAGE) - 1);
  const page = Math.min(chosen.value, last);
  const myPage = Math.floor(all.findIndex(isMine) / PAGE);
  const from = page * PAGE;
  const items = all.slice(from, from + PAGE);
  const pager =
    last > 0 &&
    h(
      'div',
      { class: 'row table-pager' },
      iconButton('back', text.pager.back, () => (chosen.value = page - 1), { disabled: page === 0 }),
      h('span', { role: 'status' }, text.pager.range(from + 1, from + items.length, all.length)),
      iconButton('forward', text.pager.forward, () => (chosen.value = page + 1), { disabled: page === last }),
      myPage >= 0 && button(text.pager.mine, () => (chosen.value = myPage), { kind: 'quiet' }),
    );
  return { items, from, pager };
}

/** @param {Standing} row */
const isMe = ({ player }) => player.id === me()?.id;

/** @param {Child} label @param {string} [kind] */
const column = (label, kind) => h('th', { scope: 'col', class: kind }, label);

/** @param {Standing} row */
const playerCell = ({ player, entry }) =>
  h(
    'th',
    { scope: 'row', class: 'who' },
    h(
      'div',
      {},
      nameTag(player, true),
      entry !== 'playing' && h('span', { class: 'badge' }, lookUp(text.entries, entry)),
    ),
  );

/** @param {string} kind @param {Child[]} head @param {Child[]} rows */
const table = (kind, head, rows) =>
  h('table', { class: `scores ${kind}` }, h('thead', {}, h('tr', {}, head)), h('tbody', {}, rows));

/** @param {Props} props */
export function Standings({ feed, mayManage }) {
  const { tournament, standings } = feed.state.value;
  const { items, from, pager } = usePage(standings, isMe);
  if (!items.length) return h('p', { class: 'empty' }, text.nobody);
  const begun = tournament.round > 0;
  const removes = mayManage && !isOver(tournament);
  const head = [
    column('#'),
    column(text.player, 'who'),
    begun && [column(text.points), column(h('abbr', { title: text.tiebreak }, 'SB'))],
    removes && h('td', {}),
  ];
  const rows = items.map((row, index) =>
    h(
      'tr',
      { key: row.player.id, class: classes(isMe(row) && 'mine') },
      h('td', { class: 'muted' }, begun ? row.rank : from + index + 1),
      playerCell(row),
      begun && h('td', { class: 'total' }, halves(row.points)),
      begun && h('td', { class: 'muted' }, row.tiebreak.toLocaleString(language.value)),
      removes && h('td', { class: 'tool' }, row.entry !== 'removed' && removeButton(feed, row.player)),
    ),
  );
  return [pager, table('standings', head, rows), begun && h('p', { class: 'table-note' }, text.tiebreakHelp)];
}

/** @param {Props} props */
export function Pairings({ feed, mayManage }) {
  const { tournament, standings, pairings } = feed.state.value;
  /** @param {Pairing} pairing */
  const isMine = ({ players }) => players.includes(me()?.id ?? '');
  const { items, pager } = usePage(pairings, isMine);
  const known = new Map(standings.map(({ player }) => [player.id, player]));
  /** @param {Pairing} pairing */
  function row(pairing) {
    const { id, games, points, corrected } = pairing;
    const players = pairing.players.flatMap((player) => known.get(player) ?? []);
    const isBye = !pairing.players[1];
    const score = points && (isBye ? points.slice(0, 1) : points).map(halves).join(' – ');
    return h(
      'li',
      { key: id, class: classes(isMine(pairing) && 'mine') },
      players[0] && nameTag(players[0]),
      score ? h('b', {}, score) : h('span', { class: 'badge good' }, isOver(tournament) ? '–' : text.inPlay),
      players[1] ? nameTag(players[1]) : h('span', { class: 'muted' }, isBye && text.bye),
      mayManage && tournament.status !== 'cancelled' && correctButton(feed, pairing, players),
      h(
        'p',
        { class: 'row' },
        games.map((game, index) =>
          h('a', { href: `/g/${game}` }, tournament.games_per_pairing > 1 ? text.game(index + 1) : text.onlyGame),
        ),
        corrected && h('span', { class: 'badge' }, text.corrected),
      ),
    );
  }
  return [pager, h('ul', { class: 'round-pairings' }, items.map(row))];
}

/** A round robin has a column for each opponent, and a Swiss one for each round. @param {Props} props */
export function Crosstable({ feed }) {
  const { tournament, standings, pairings } = feed.state.value;
  const { items, from, pager } = usePage(standings, isMe);
  const isSwiss = tournament.format === 'swiss';
  const played = byPlayer(pairings);
  const places = new Map(standings.map(({ player }, place) => [player.id, place]));
  const numbers = Array.from({ length: isSwiss ? tournament.round : standings.length }, (_, index) => index + 1);

  /** @param {Player} player @param {number} number */
  function cell(player, number) {
    const other = standings[number - 1]?.player.id;
    if (!isSwiss && other === player.id) return h('td', { class: 'self' });
    const pairing = played
      .get(player.id)
      ?.find((each) => (isSwiss ? each.round === number : seenBy(each, player.id).opponent === other));
    if (!pairing) return h('td', {});
    const { opponent, points } = seenBy(pairing, player.id);
    const place = places.get(opponent) ?? -1;
    const against = standings[place]?.player;
    const title = against ? text.against(inlineName(against)) : text.bye;
    const score = (points === null ? '…' : halves(points)) + (pairing.corrected ? '*' : '');
    const content = [h('b', {}, score), isSwiss && h('small', {}, against ? ` #${place + 1}` : ` ${text.bye}`)];
    const game = pairing.games.at(points === null ? -1 : 0);
    return h(
      'td',
      { title },
      game ? h('a', { href: `/g/${game}`, 'aria-label': `${score} ${title}` }, content) : content,
    );
  }

  const head = [
    column('#'),
    column(text.player, 'who'),
    column(text.points),
    numbers.map((number) => column(isSwiss ? h('abbr', { title: text.round(number) }, `R${number}`) : number)),
  ];
  const rows = items.map((row, index) =>
    h(
      'tr',
      { key: row.player.id, class: classes(isMe(row) && 'mine') },
      h('td', { class: 'muted' }, from + index + 1),
      playerCell(row),
      h('td', { class: 'total' }, halves(row.points)),
      numbers.map((number) => cell(row.player, number)),
    ),
  );
  return [
    pager,
    h(
      'div',
      { class: 'sideways', tabIndex: 0, role: 'region', 'aria-label': text.views.crosstable },
      table('crosstable', head, rows),
    ),
    isSwiss && h('p', { class: 'table-note' }, text.crosstableHelp),
    pairings.some(({ corrected }) => corrected) && h('p', { class: 'table-note' }, `* ${text.corrected}`),
  ];
}
