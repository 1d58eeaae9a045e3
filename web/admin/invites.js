/** @import {Schemas} from '../app/protocol.js' */
/** @import {View, Visit} from '../app/router.js' */
/** @import {Signal} from '../vendor/preact.js' */
import { post, Refusal, request } from '../app/api.js';
import { report } from '../app/notices.js';
import { PagedList } from '../profiles/paged-list.js';
import { keepFresh } from '../profiles/presence.js';
import { bind, button, field, form } from '../ui/controls.js';
import { confirmFirst, openDialog } from '../ui/dialog.js';
import { linkBox } from '../ui/handover.js';
import { QrCode } from '../ui/qr-code.js';
import { h, signal } from '../vendor/preact.js';
import { rows, timeWords, whyField } from './parts.js';
import { text } from './text.js';

/** @typedef {Schemas['Invite']} Invite */

/** @param {string} code */
const spoken = (code) => `${code.slice(0, 4)}-${code.slice(4)}`;

/** Large enough for a class to scan from a screen. @param {Invite} invite */
function show({ code }) {
  openDialog(
    text.invites.join,
    'invite',
    h(QrCode, { path: `/admin/invites/${code}/qr`, label: text.invites.qr }),
    h('p', {}, text.invites.orType(location.host)),
    h('p', { class: 'invite-code' }, spoken(code)),
    linkBox(`${location.origin}/?invite=${code}`, text.invites.link),
  );
}

/** @param {string} label @param {Signal<string>} typed @param {number} max */
const countField = (label, typed, max) =>
  field(label, h('input', { ...bind(typed), type: 'number', required: true, min: 1, max }));

/** @param {Visit} visit @returns {Promise<View>} */
export async function loadInvites({ left }) {
  /** @type {PagedList<Invite>} */
  const list = await new PagedList('/admin/invites', {}, { signal: left }).load();
  keepFresh(() => list.load(), left);
  const [uses, days, why] = [signal('1'), signal('7'), signal('')];

  async function create() {
    const wish = { uses: Number(uses.value), days: Number(days.value), why: why.value.trim() || undefined };
    show(await post('/admin/invites', wish, left));
    why.value = '';
    list.load().catch(report);
  }

  /** @param {string} code */
  async function revoke(code) {
    if (!(await confirmFirst(text.invites.question, text.invites.warning(spoken(code)), text.invites.revoke))) return;
    await request('DELETE', `/admin/invites/${code}`).catch((error) => {
      // Another moderator was first.
      if (!(error instanceof Refusal && error.code === 'not_found')) throw error;
    });
    await list.load();
  }

  /** @param {Invite} invite */
  function row(invite) {
    const { code, uses_left, expires_at } = invite;
    /** @param {string} label */
    const named = (label) => ({ 'aria-label': `${label}: ${spoken(code)}` });
    return h(
      'li',
      { key: code, class: 'beside' },
      h(
        'div',
        {},
        h('p', { class: 'invite-code' }, spoken(code)),
        h('p', { class: 'muted' }, text.invites.left(uses_left, timeWords(expires_at))),
      ),
      h(
        'div',
        { class: 'row' },
        button(text.invites.show, () => show(invite), { icon: 'link', ...named(text.invites.show) }),
        button(text.invites.revoke, () => revoke(code), { kind: 'warning', ...named(text.invites.revoke) }),
      ),
    );
  }

  return () => [
    h('p', { class: 'muted' }, text.invites.help),
    form(
      text.invites.create,
      create,
      h('div', { class: 'pair' }, countField(text.invites.uses, uses, 10000), countField(text.invites.days, days, 365)),
      whyField(text.invites.why, why, false),
    ),
    rows(list, row, text.invites.none),
  ];
}
