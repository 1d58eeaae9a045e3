/** @import {Variant} from '../app/protocol.js' */
/** @import {Child} from '../vendor/preact.js' */
import { lookUp } from '../app/language.js';
import { addStyles } from '../app/styles.js';
import { diagram } from '../board/diagram.js';
import { h } from '../vendor/preact.js';
import { text } from './text.js';
import { recommendedSetup, variantName } from './variants.js';

addStyles(import.meta.resolve('./cards.css'));

/** Encircle starts almost empty, which says little about it. @type {Record<string, string>} */
const PORTRAITS = { encircle: '2g4/1y1k1b1/2rp3/4y1r/1b2K2/3g1p1/4r2 w' };

/** @param {Variant} variant */
export const portrait = (variant) => diagram(recommendedSetup(variant), { position: lookUp(PORTRAITS, variant.id) });

/**
 * The games as picture cards; the first two, our own, are larger.
 * @param {Variant[]} variants
 * @param {(variant: Variant) => Child} actions
 */
export const variantCards = (variants, actions) =>
  h(
    'ul',
    { class: 'cards' },
    variants.map((variant) =>
      h(
        'li',
        { class: 'card', 'data-variant': variant.id },
        h('div', { class: 'card-picture' }, portrait(variant)),
        h(
          'div',
          { class: 'card-text' },
          h('h3', {}, variantName(variant.id)),
          h('p', { class: 'muted' }, lookUp(text.variants, variant.id)?.blurb),
          h('div', { class: 'row' }, actions(variant)),
        ),
      ),
    ),
  );
