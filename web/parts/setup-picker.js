/** @import {Setup, Variant} from '../protocol.js' */
import { replay } from '../app/api.js';
import { fill, h } from '../app/dom.js';
import { lookUp, text } from '../app/language.js';
import { report } from '../app/notices.js';
import { defaultSetup, variantName } from '../app/variants.js';
import { diagram } from '../board/diagram.js';
import { field, select } from './controls.js';
import { optionsForm } from './options.js';

/**
 * Chooses a game and its options, beside a picture of the board that they give.
 * @param {Variant[]} variants
 * @param {Setup} initial
 */
export function setupPicker(variants, initial) {
  const menu = select(variants.map(({ id }) => [id, variantName(id)]), initial.variant);
  const picture = h('div', { class: 'preview' });
  const blurb = h('p', { class: 'muted' });
  const holder = h('div', { onchange: () => preview().catch(report) });
  let options = optionsForm(initial);
  const read = () => ({ variant: menu.value, options: options.read() });

  /** @param {Setup} setup */
  const draw = (setup) => fill(picture, diagram(setup, { label: text.setup.preview }));

  /** @param {Setup} setup */
  function choose(setup) {
    options = optionsForm(setup);
    fill(holder, options.element);
    blurb.textContent = lookUp(text.variants, setup.variant)?.blurb ?? '';
    draw(setup);
  }

  async function preview() {
    const asked = read();
    const { position } = await replay(asked, []);
    if (JSON.stringify(asked) === JSON.stringify(read())) draw({ ...asked, start: position });
  }

  menu.addEventListener('change', () => {
    const variant = variants[menu.selectedIndex];
    if (variant) choose(defaultSetup(variant));
  });
  choose(initial);
  return { element: h('div', { class: 'picker' }, picture, h('div', {}, field(text.setup.game, menu), blurb)), options: holder, read };
}
