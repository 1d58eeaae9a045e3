// A game's particulars: its rules, the lot, and ways to take it elsewhere.

/** @import {Game} from '../protocol.js' */
import { API } from '../app/api.js';
import { h } from '../app/dom.js';
import { me } from '../app/identity.js';
import { text } from '../app/language.js';
import { dateWords, optionWords } from '../app/words.js';
import { familyOf } from '../board/position.js';
import { button } from '../parts/controls.js';
import { copy, download } from '../parts/handover.js';
import { icon } from '../parts/icons.js';
import { seatOf } from '../protocol.js';
import { checkLot, witnessOf } from './lot.js';

/** @param {Game} game */
function lotReport(game) {
  const seen = witnessOf(game.id);
  // Someone who was too late for the seat remembers a nonce that was never used.
  const verdict = checkLot(game, seen && !seatOf(game, me()) ? { ...seen, nonce: null } : seen);
  if (!verdict) return null;
  const fields = /** @type {const} */ (['commitment', 'secret', 'nonce']);
  return h('details', { class: `lot ${verdict}`, open: verdict === 'broken' },
    h('summary', {}, icon(verdict === 'broken' ? 'close' : 'check'), text.lot[verdict]),
    h('p', {}, text.lot.how),
    h('dl', {}, fields.flatMap((field) => [h('dt', {}, text.lot[field]), h('dd', {}, game.lot?.[field] || '–')])));
}

/** @param {Game} game @param {() => string} link to the position in view */
export function about(game, link) {
  const path = `/games/${game.id}/export`;
  const facts = [dateWords(game.started_at), game.imported ? text.games.imported : null, ...optionWords(game)];
  return [
    h('p', {}, facts.filter(Boolean).join(' · ')),
    lotReport(game),
    h('div', { class: 'row' },
      button(text.game.copyLink, () => copy(location.origin + link()), { icon: 'link', kind: 'quiet' }),
      h('a', { class: 'button quiet', href: `${API}${path}?format=pgn`, download: true }, icon('download'), 'PGN'),
      familyOf(game.variant) === 'tafl' && button('OpenTafl', () => download(`${path}?format=otg`), { icon: 'download', kind: 'quiet' }),
      h('a', { class: 'button quiet', href: `/learn/${game.variant}`, target: !game.outcome && '_blank' }, icon('book'), text.learn.rules)),
  ];
}
