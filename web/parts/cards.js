/** @import {Child} from '../app/dom.js' */
/** @import {Variant} from '../protocol.js' */
import { h } from '../app/dom.js';
import { lookUp, text } from '../app/language.js';
import { defaultSetup, variantName } from '../app/variants.js';
import { diagram } from '../board/diagram.js';

/** Encircle starts almost empty, which says little about it. @type {Record<string, string>} */
const PORTRAITS = { encircle: '2g4/1y1k1b1/2rp3/4y1r/1b2K2/3g1p1/4r2 w' };

/** @param {Variant} variant */
export const portrait = (variant) => diagram(defaultSetup(variant), { position: lookUp(PORTRAITS, variant.id) });

/** The games as picture cards; the first two, our own, are larger. @param {Variant[]} variants @param {(variant: Variant) => Child} actions */
export const variantCards = (variants, actions) =>
  h('ul', { class: 'cards' }, variants.map((variant) =>
    h('li', { class: 'card', 'data-variant': variant.id },
      h('div', { class: 'card-picture' }, portrait(variant)),
      h('div', { class: 'card-text' },
        h('h3', {}, variantName(variant.id)),
        h('p', { class: 'muted' }, lookUp(text.variants, variant.id)?.blurb),
        h('div', { class: 'row' }, actions(variant))))));
