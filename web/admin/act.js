// The dialog in which a moderator acts on a player.

/** @import {Schemas} from '../app/protocol.js' */
import { post } from '../app/api.js';
import { report, toast } from '../app/notices.js';
import { inlineName, playerName } from '../players/words.js';
import { PagedList } from '../profiles/paged-list.js';
import { button, Chips, form } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { copy } from '../ui/handover.js';
import { h, useSignal } from '../vendor/preact.js';
import { rows, standing, whyField } from './parts.js';
import { recordRow } from './record.js';
import { text } from './text.js';

/** @typedef {Pick<Schemas['Member'], 'player' | 'flags'>} Member */
/** @typedef {Schemas['PlayerAct']} Act */

/** The mildest first. @param {Member} member @returns {Act[]} */
const actsOn = ({ player, flags }) => [
  flags.muted ? 'unmute' : 'mute',
  flags.name_locked ? 'unlock_name' : 'reset_name',
  ...(player.username ? /** @type {const} */ (['reset_username', 'new_recovery_code']) : []),
  flags.banned ? 'unban' : 'ban',
];

/** What the player can't sign in without, and only this moderator is told. @param {string} title @param {string} help @param {string} value */
function passOn(title, help, value) {
  openDialog(
    title,
    'act',
    h(
      'div',
      { class: 'form' },
      h('p', {}, help),
      h('p', { class: 'to-pass-on' }, value),
      button(text.act.copy, () => copy(value, text.act.copied), { kind: 'primary' }),
    ),
  );
}

/** @param {{member: Member, done: () => void}} props */
function ActForm({ member, done }) {
  const chosen = useSignal('');
  const why = useSignal('');
  const acts = actsOn(member);
  const act = acts.find((name) => name === chosen.value);
  const choice = h(Chips, {
    legend: text.act.what,
    choices: acts.map((name) => /** @type {[string, string]} */ ([name, text.acts[name].label])),
    current: chosen.value,
    choose: (name) => (chosen.value = name),
  });
  async function send() {
    /** @type {Schemas['ActResult']} */
    const result = await post(`/admin/players/${member.player.id}/acts`, { act, why: why.value });
    const [name, { username }] = [inlineName(member.player), result.member.player];
    done();
    if (result.recovery_code)
      passOn(text.acts.new_recovery_code.label, text.act.code(name, username ?? ''), result.recovery_code);
    else if (act === 'reset_username') passOn(text.act.newUsername, text.act.username(name), username ?? '');
    else if (act) toast(`${name}: ${text.recorded[act]}.`);
  }
  return [
    choice,
    act &&
      form(
        text.acts[act].label,
        send,
        h('p', { role: 'status' }, text.acts[act].help),
        whyField(text.act.why, why, true),
      ),
  ];
}

/** @param {Member} member @param {() => Promise<unknown>} changed @param {AbortSignal} left */
async function openActs(member, changed, left) {
  /** @type {PagedList<Schemas['RecordedAct']>} */
  const earlier = await new PagedList('/admin/acts', { player: member.player.id, limit: 5 }, { signal: left }).load();
  function done() {
    dialog.close();
    changed().catch(report);
  }
  const Earlier = () =>
    earlier.items.length > 0 && [h('h3', {}, text.act.earlier), rows(earlier, (act) => recordRow(act, false), '')];
  const dialog = openDialog(text.act.title, 'act', standing(member), h(ActForm, { member, done }), h(Earlier, {}));
}

/** Only the operator acts on a moderator. @param {Member} member @param {() => Promise<unknown>} changed @param {AbortSignal} left */
export const actButton = (member, changed, left) =>
  !member.flags.moderator &&
  !member.player.deleted &&
  button(text.act.open, () => openActs(member, changed, left), {
    'aria-label': `${text.act.open}: ${member.player.username ?? playerName(member.player)}`,
  });
