/** @import {Game} from '../app/protocol.js' */
import { me } from '../app/identity.js';
import { seatOf } from '../app/protocol.js';
import { addStyles } from '../app/styles.js';
import { icon } from '../ui/icons.js';
import { h } from '../vendor/preact.js';
import { checkLot, witnessOf } from './lot.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./lot.css'));

/** @param {{game: Game}} props */
export function LotReport({ game }) {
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
