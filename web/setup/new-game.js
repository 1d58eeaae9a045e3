/** @import {Control, Player, Room, Setup, Side, Variant} from '../app/protocol.js' */
/** @import {Child, Signal} from '../vendor/preact.js' */
import { post } from '../app/api.js';
import { other, setupOf } from '../app/protocol.js';
import { importLater, navigate } from '../app/router.js';
import { stored } from '../app/storage.js';
import { stylesLoaded } from '../app/styles.js';
import { sideIcon } from '../board/diagram.js';
import { fullName } from '../players/full-name.js';
import { useSignUp } from '../players/name.js';
import { Chips, form } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { icon } from '../ui/icons.js';
import { loadVariants, presetOf, recommendedSetup } from '../variants/variants.js';
import { sideName } from '../variants/words.js';
import { h, useSignal } from '../vendor/preact.js';
import { useClockPicker } from './clock-picker.js';
import { tick, useContestPicker } from './contest-picker.js';
import { useSetupPicker } from './setup-picker.js';
import { text } from './text.js';

/** @typedef {'friend' | 'anyone' | 'computer'} Opponent */

const lastChoice = stored('last-game', { variant: '', level: '2' });

/** @param {string} legend @param {[string, Child][]} choices @param {Signal<string>} chosen @param {string} kind */
const chips = (legend, choices, chosen, kind) =>
  h(Chips, { legend, choices, kind, current: chosen.value, choose: (value) => (chosen.value = value) });

/** @param {string} [start] @returns {Side} */
const openerOf = (start) => (start?.endsWith('b') ? 'black' : 'white');

/** @param {Player} invitee */
const inviteeLine = (invitee) => h('div', { class: 'field invitee' }, h('span', {}, text.opponent), fullName(invitee));

/** @typedef {Setup & {time_control: Control | null, rated?: boolean, match?: boolean}} Earlier */
/** @typedef {{setup: Setup, against: string, invitee?: Player, earlier?: Earlier}} Proposal */

/** @param {Proposal & {variants: Variant[]}} props */
function NewGameForm({ variants, setup, against, invitee, earlier }) {
  const opponent = useSignal(against);
  const level = useSignal(lastChoice.get().level);
  // Whoever brings a position of their own wants to make its next move.
  const side = useSignal(invitee || presetOf(setup) ? 'lot' : openerOf(setup.start));
  const signUp = useSignUp();
  const picker = useSetupPicker(variants, setup);
  const clock = useClockPicker(opponent.value === 'anyone', earlier?.time_control);
  const computer = opponent.value === 'computer';
  const contest = useContestPicker({ setup: picker.choice, timed: Boolean(clock.control), computer, invitee }, earlier);
  const wantsLink = useSignal(false);
  // Two rooms never meet, and two seeks do. But a seek has no side, match or link.
  const couldSeek = opponent.value === 'anyone' && side.value === 'lot' && !contest.match;
  const seeks = couldSeek && !wantsLink.value;
  const { variant, start } = picker.choice;
  const opener = openerOf(start);

  const terms = { ...picker.choice, time_control: clock.control, rated: contest.rated };

  async function seek() {
    await signUp.ensurePlayer();
    await (await importLater(() => import('../lobby/seeks.js'))).seek(terms);
    lastChoice.set({ variant, level: level.value });
    await navigate('/', { replace: location.pathname === '/' });
  }

  async function create() {
    await signUp.ensurePlayer();
    /** @type {Room} */
    const room = await post('/rooms', {
      ...terms,
      match: contest.match,
      visibility: opponent.value === 'anyone' ? 'public' : 'private',
      first: side.value === 'lot' ? 'lot' : side.value === opener ? 'host' : 'guest',
      computer: computer ? Number(level.value) : null,
      invitee: invitee?.id,
    });
    lastChoice.set({ variant: room.variant, level: level.value });
    await navigate(room.status === 'waiting' ? `/r/${room.code}` : `/g/${room.id}`);
  }

  /** @type {[Opponent, Child][]} */
  const opponents = [
    ['friend', [icon('link'), text.friend]],
    ['anyone', [icon('globe'), text.anyone]],
    ['computer', [icon('chip'), text.computer]],
  ];
  /** @type {[string, Child][]} */
  const levels = text.levels.map((label, index) => [String(index + 1), [h('b', {}, index + 1), ` ${label}`]]);
  /** @type {[string, Child][]} */
  const sides = [opener, other(opener)].map((id) => [id, [sideIcon(variant, id), sideName(variant, id)]]);

  return form(
    invitee ? text.invite : seeks ? text.seek : text.start,
    seeks ? seek : create,
    picker.menu,
    h(
      'div',
      { class: 'choices' },
      invitee && inviteeLine(invitee),
      picker.presets,
      signUp.field,
      !invitee && chips(text.opponent, opponents, opponent, 'segments'),
      !invitee && opponent.value === 'friend' && h('a', { href: '/players' }, text.byName),
      computer && chips(text.level, levels, level, 'levels'),
      chips(text.side, [['lot', text.lot], ...sides], side, 'segments'),
      clock.fields,
      contest.fields,
      couldSeek && tick(text.withLink, wantsLink.value, (checked) => (wantsLink.value = checked)),
      picker.ownRules,
    ),
  );
}

/** @param {Proposal} proposal */
async function open(proposal) {
  const [variants] = await Promise.all([loadVariants(), stylesLoaded()]);
  const dialog = openDialog(text.title, 'new-game', h(NewGameForm, { variants, ...proposal }));
  const name = dialog.querySelector('[autocomplete=nickname]');
  // On a phone the keyboard would cover the choices.
  if (name instanceof HTMLElement && matchMedia('(pointer: fine)').matches) name.focus();
}

/** The recommended preset of a game, by default the one last played. @param {Variant} [chosen] */
async function usualSetup(chosen) {
  const variants = await loadVariants();
  const variant = chosen ?? variants.find(({ id }) => id === lastChoice.get().variant) ?? variants[0];
  return variant && recommendedSetup(variant);
}

/** Opens the dialog with a given position and options. @param {Setup} setup @param {Opponent} against */
export const playFrom = (setup, against = 'friend') => open({ setup: setupOf(setup), against });

/** Opens the dialog with a game's recommended preset. @param {Opponent} against @param {Variant} [chosen] */
export async function openNewGame(against, chosen) {
  const setup = await usualSetup(chosen);
  if (setup) await open({ setup, against });
}

/**
 * Opens the dialog for a game whose seat is kept for one player.
 * @param {Player} invitee
 * @param {Earlier} [earlier] a game whose terms are proposed again
 */
export async function challenge(invitee, earlier) {
  const setup = earlier ? setupOf(earlier) : await usualSetup();
  if (setup) await open({ setup, against: 'friend', invitee, earlier });
}
