// Who did what, and why.

/** @import {Schemas} from '../app/protocol.js' */
/** @import {View, Visit} from '../app/router.js' */
import { lookUp } from '../app/language.js';
import { fullName } from '../players/full-name.js';
import { inlineName } from '../players/words.js';
import { PagedList } from '../profiles/paged-list.js';
import { h } from '../vendor/preact.js';
import { rows, timeWords } from './parts.js';
import { text } from './text.js';

/** @param {Schemas['RecordedAct']} recorded @param {boolean} named whether to say whom it is about */
export const recordRow = ({ id, by, player, act, why, at }, named) =>
  h(
    'li',
    { key: id },
    h(
      'div',
      { class: 'standing' },
      named && player && fullName(player, !player.deleted),
      h('span', { class: 'badge good' }, lookUp(text.recorded, act) ?? act),
    ),
    why && h('p', { dir: 'auto' }, why),
    h('p', { class: 'muted' }, text.record.by(by ? inlineName(by) : text.record.operator), ` · ${timeWords(at)}`),
  );

/** @param {Visit} visit @returns {Promise<View>} */
export async function loadRecord({ left }) {
  /** @type {PagedList<Schemas['RecordedAct']>} */
  const list = await new PagedList('/admin/acts', {}, { signal: left }).load();
  return () => rows(list, (act) => recordRow(act, true), text.record.none);
}
