/** @import {Options, Setup, Variant} from '../app/protocol.js' */
/** @import {Choice} from '../variants/variants.js' */
import { replay } from '../app/api.js';
import { lookUp } from '../app/language.js';
import { report } from '../app/notices.js';
import { addStyles } from '../app/styles.js';
import { diagram } from '../board/diagram.js';
import { Chips, field, select } from '../ui/controls.js';
import { text as variantText } from '../variants/text.js';
import {
  differences,
  presetOf,
  presetSetup,
  presetsOf,
  recommendedSetup,
  variantChoices,
} from '../variants/variants.js';
import { presetName } from '../variants/words.js';
import { h, useSignal } from '../vendor/preact.js';
import { balanceLine } from './balance.js';
import { optionsForm } from './options.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./setup.css'));

/**
 * The setups that can be chosen by name: a game's presets, after the one that the dialog opened with if that is none.
 * @param {string} variant
 * @param {Setup} initial
 */
function namedSetups(variant, initial) {
  const presets = presetsOf(variant).map((preset) => ({
    id: preset.id,
    name: presetName(preset),
    setup: presetSetup(variant, preset),
  }));
  const isOwn = initial.variant === variant && !presetOf(initial);
  return isOwn ? [{ id: 'given', name: text.given, setup: initial }, ...presets] : presets;
}

/**
 * Chooses a game, and a preset or rules of one's own, beside a picture of the board that they give.
 * @param {Variant[]} variants
 * @param {Setup} initial
 */
export function useSetupPicker(variants, initial) {
  const chosen = useSignal(/** @type {Choice} */ (initial));
  // Only the server knows the start on a board of another size, so the picture may follow a little later.
  const pictured = useSignal(initial);
  const { variant, options, start } = chosen.value;
  const named = namedSetups(variant, initial);

  /** @param {Setup | undefined} setup */
  function choose(setup) {
    if (setup) chosen.value = pictured.value = setup;
  }

  /** @param {Options} next */
  async function chooseOptions(next) {
    // The pieces stay where they are, as long as the board does.
    if (start && next.size === options.size) {
      const turn = next.first_side === options.first_side ? start.slice(-1) : String(next.first_side).charAt(0);
      return choose({ variant, options: next, start: start.slice(0, -1) + turn });
    }
    const asked = (chosen.value = { variant, options: next });
    const { position } = await replay(asked, []);
    if (chosen.value === asked) pictured.value = { ...asked, start: position };
  }

  const current = named.find(
    ({ setup }) => setup.start === (start ?? pictured.value.start) && !differences(options, setup.options).length,
  );
  /** @param {{currentTarget: HTMLElement}} event */
  const onToggle = (event) => event.currentTarget.scrollIntoView({ block: 'nearest' });

  return {
    choice: chosen.value,
    menu: h(
      'div',
      { class: 'picker' },
      h('div', { class: 'preview' }, diagram(pictured.value, { label: variantText.preview })),
      h(
        'div',
        {},
        field(
          variantText.game,
          select(variantChoices(variants), variant, (id) =>
            choose(variants.map(recommendedSetup).find((setup) => setup.variant === id)),
          ),
        ),
        h(
          'p',
          { class: 'muted' },
          lookUp(text.presetNotes, current?.id ?? '') ?? lookUp(variantText.variants, variant)?.blurb,
        ),
      ),
      balanceLine(pictured.value, { role: 'status' }),
    ),
    presets:
      named.length > 1 &&
      h(Chips, {
        legend: text.preset,
        kind: 'segments',
        choices: named.map(({ id, name }) => /** @type {[string, string]} */ ([id, name])),
        current: current?.id ?? '',
        choose: (id) => choose(named.find((candidate) => candidate.id === id)?.setup),
      }),
    ownRules: h(
      'details',
      { onToggle },
      h('summary', {}, text.ownRules),
      optionsForm({ ...pictured.value, options }, (next) => chooseOptions(next).catch(report)),
    ),
  };
}
