/** @import {Room, Variant} from '../protocol.js' */
import { post } from '../app/api.js';
import { h } from '../app/dom.js';
import { text } from '../app/language.js';
import { navigate } from '../app/router.js';
import { stored } from '../app/storage.js';
import { defaultSetup, loadVariants } from '../app/variants.js';
import { clockPicker } from './clock-picker.js';
import { chips, form } from './controls.js';
import { openDialog } from './dialog.js';
import { icon } from './icons.js';
import { askName } from './name.js';
import { setupPicker } from './setup-picker.js';

/** @typedef {'friend' | 'anyone' | 'computer'} Opponent */

const lastChoice = stored('last-game', { variant: '', level: '2' });

/** @param {Opponent} against @param {Variant} [chosen] */
export async function openNewGame(against, chosen) {
  const variants = await loadVariants();
  const variant = chosen ?? variants.find(({ id }) => id === lastChoice.get().variant) ?? variants[0];
  if (!variant) return;
  const words = text.setup;
  const name = askName();
  const picker = setupPicker(variants, defaultSetup(variant));
  const clock = clockPicker();
  const opponent = chips(words.opponent, [
    ['friend', [icon('link'), words.friend]], ['anyone', [icon('globe'), words.anyone]], ['computer', [icon('chip'), words.computer]],
  ], against, 'segments');
  const level = chips(words.level, words.levels.map((label, index) => [String(index + 1), [h('b', {}, String(index + 1)), ` ${label}`]]), lastChoice.get().level, 'levels');
  const first = chips(words.first, Object.entries(words.firsts), 'lot', 'segments');
  const more = h('details', {}, h('summary', {}, words.more), first.element, picker.options);
  more.addEventListener('toggle', () => more.scrollIntoView({ block: 'nearest' }));

  async function create() {
    await name.signIn();
    const setup = picker.read();
    /** @type {Room} */
    const room = await post('/rooms', {
      ...setup,
      time_control: clock.read(),
      visibility: opponent.value === 'anyone' ? 'public' : 'private',
      first: first.value,
      computer: opponent.value === 'computer' ? Number(level.value) : null,
    });
    lastChoice.set({ variant: setup.variant, level: level.value });
    await navigate(room.status === 'waiting' ? `/r/${room.code}` : `/g/${room.id}`);
  }

  function adapt() {
    level.element.hidden = opponent.value !== 'computer';
    clock.suggest(opponent.value === 'anyone');
  }
  opponent.element.addEventListener('change', adapt);
  adapt();

  openDialog(words.title, 'new-game', form(words.start, create,
    picker.element,
    h('div', { class: 'choices' },
      name.element,
      opponent.element,
      level.element,
      clock.elements,
      more)));
  // On a phone the keyboard would cover the choices.
  if (matchMedia('(pointer: fine)').matches) name.input.focus();
}
