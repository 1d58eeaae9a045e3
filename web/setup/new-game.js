/** @import {Room, Setup, Side, Variant} from '../app/protocol.js' */
/** @import {Child, Signal} from '../vendor/preact.js' */
import { post } from '../app/api.js';
import { other, setupOf } from '../app/protocol.js';
import { navigate } from '../app/router.js';
import { stored } from '../app/storage.js';
import { sideIcon } from '../board/diagram.js';
import { useSignUp } from '../players/name.js';
import { Chips, form } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { icon } from '../ui/icons.js';
import { loadVariants, presetOf, recommendedSetup } from '../variants/variants.js';
import { sideName } from '../variants/words.js';
import { h, useSignal } from '../vendor/preact.js';
import { useClockPicker } from './clock-picker.js';
import { useSetupPicker } from './setup-picker.js';
import { text } from './text.js';

/** @typedef {'friend' | 'anyone' | 'computer'} Opponent */

const lastChoice = stored('last-game', { variant: '', level: '2' });

/** @param {string} legend @param {[string, Child][]} choices @param {Signal<string>} chosen @param {string} kind */
const chips = (legend, choices, chosen, kind) =>
  h(Chips, { legend, choices, kind, current: chosen.value, choose: (value) => (chosen.value = value) });

/** @param {string} [start] @returns {Side} */
const openerOf = (start) => (start?.endsWith('b') ? 'black' : 'white');

/** @param {{variants: Variant[], setup: Setup, against: string}} props */
function NewGameForm({ variants, setup, against }) {
  const opponent = useSignal(against);
  const level = useSignal(lastChoice.get().level);
  // Whoever brings a position of their own wants to make its next move.
  const side = useSignal(presetOf(setup) ? 'lot' : openerOf(setup.start));
  const signUp = useSignUp();
  const picker = useSetupPicker(variants, setup);
  const clock = useClockPicker(opponent.value === 'anyone');
  const { variant, start } = picker.choice;
  const opener = openerOf(start);

  async function create() {
    await signUp.ensurePlayer();
    /** @type {Room} */
    const room = await post('/rooms', {
      ...picker.choice,
      time_control: clock.control,
      visibility: opponent.value === 'anyone' ? 'public' : 'private',
      first: side.value === 'lot' ? 'lot' : side.value === opener ? 'host' : 'guest',
      computer: opponent.value === 'computer' ? Number(level.value) : null,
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
    text.start,
    create,
    picker.menu,
    h(
      'div',
      { class: 'choices' },
      picker.presets,
      signUp.field,
      chips(text.opponent, opponents, opponent, 'segments'),
      opponent.value === 'computer' && chips(text.level, levels, level, 'levels'),
      chips(text.side, [['lot', text.lot], ...sides], side, 'segments'),
      clock.fields,
      picker.ownRules,
    ),
  );
}

/** Opens the dialog with a given position and options. @param {Setup} setup @param {Opponent} against */
export async function playFrom(setup, against = 'friend') {
  const variants = await loadVariants();
  const dialog = openDialog(text.title, 'new-game', h(NewGameForm, { variants, setup: setupOf(setup), against }));
  const name = dialog.querySelector('[autocomplete=nickname]');
  // On a phone the keyboard would cover the choices.
  if (name instanceof HTMLElement && matchMedia('(pointer: fine)').matches) name.focus();
}

/** Opens the dialog with a game's recommended preset. @param {Opponent} against @param {Variant} [chosen] */
export async function openNewGame(against, chosen) {
  const variants = await loadVariants();
  const variant = chosen ?? variants.find(({ id }) => id === lastChoice.get().variant) ?? variants[0];
  if (variant) await playFrom(recommendedSetup(variant), against);
}
