/** @import {Game, Schemas} from '../app/protocol.js' */
/** @import {View, Visit} from '../app/router.js' */
import { get, request } from '../app/api.js';
import { report as reportFailure, toast } from '../app/notices.js';
import { lineWords } from '../chat/composer.js';
import { inlineName, playerName } from '../players/words.js';
import { PagedList } from '../profiles/paged-list.js';
import { keepFresh } from '../profiles/presence.js';
import { button, form } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { h, useLayoutEffect, useSignal } from '../vendor/preact.js';
import { actButton } from './act.js';
import { rows, standing, timeWords, whyField } from './parts.js';
import { text } from './text.js';

/** @typedef {Schemas['Report']} Report */

/** A line names a side, and only the game says who sat there. @param {{report: Report}} props */
function Chat({ report: { game, chat, player } }) {
  const seats = useSignal(/** @type {Game['players'] | null} */ (null));
  useLayoutEffect(() => {
    // Without it, the lines go by their sides.
    get(`/games/${game}`).then(
      ({ players }) => (seats.value = players),
      () => {},
    );
  }, [game, seats]);
  /** @param {Report['chat'][number]} line */
  function said({ number, by, text: words }) {
    const speaker = seats.value?.[by];
    return h(
      'li',
      { key: number, class: speaker?.id === player.id ? 'reported' : undefined },
      h('b', {}, h('bdi', {}, speaker ? playerName(speaker) : text.reports.sides[by]), ': '),
      h('bdi', {}, lineWords(words)),
    );
  }
  return h('ul', { class: 'reported-chat', tabIndex: 0, 'aria-label': text.reports.chat }, chat.map(said));
}

/** @param {{id: string, closed: () => void}} props */
function CloseForm({ id, closed }) {
  const why = useSignal('');
  async function close() {
    await request('POST', `/admin/reports/${id}/close`, { body: { why: why.value.trim() || undefined } });
    toast(text.reports.done);
    closed();
  }
  return form(text.reports.close, close, whyField(text.reports.note, why, false));
}

/** @param {Report} report @param {() => Promise<unknown>} changed @param {AbortSignal} left */
function reportRow(report, changed, left) {
  const { id, open, player, reporter, reported_as, game, chat, created_at } = report;
  function close() {
    const dialog = openDialog(text.reports.close, 'act', h(CloseForm, { id, closed }));
    function closed() {
      dialog.close();
      changed().catch(reportFailure);
    }
  }
  return h(
    'li',
    { key: id, class: 'report' },
    standing(report),
    reported_as &&
      reported_as !== player.name &&
      h('p', { class: 'muted' }, text.reports.formerly(inlineName({ ...player, name: reported_as }))),
    h('blockquote', { dir: 'auto' }, report.text),
    h('p', { class: 'muted' }, text.reports.by(inlineName(reporter)), ` · ${timeWords(created_at)}`),
    chat.length > 0 && h(Chat, { report }),
    h(
      'div',
      { class: 'row' },
      actButton(report, changed, left),
      open && button(text.reports.close, close, { icon: 'check' }),
      game && h('a', { class: 'button quiet', href: `/g/${game}` }, text.reports.game),
    ),
  );
}

/** @param {Visit} visit @returns {Promise<View>} */
export async function loadReports({ search, left }) {
  const open = !search.has('closed');
  /** @type {PagedList<Report>} */
  const list = await new PagedList('/admin/reports', { open: String(open) }, { signal: left }).load();
  const reload = () => list.load();
  keepFresh(reload, left);
  return function Reports() {
    const { title, none, other } = open ? text.reports.open : text.reports.closed;
    return [
      h(
        'div',
        { class: 'section-head' },
        h('h2', {}, title),
        h('a', { href: open ? '/admin?closed=1' : '/admin' }, other),
      ),
      rows(list, (report) => reportRow(report, reload, left), none),
    ];
  };
}
