/** @import {Variant} from '../app/protocol.js' */
/** @import {View} from '../app/router.js' */
import { useTitle } from '../app/notices.js';
import { text as appText } from '../app/text.js';
import { variantCards } from '../variants/cards.js';
import { text as variantText } from '../variants/text.js';
import { loadVariants, variantName } from '../variants/variants.js';
import { h } from '../vendor/preact.js';
import { text } from './text.js';

/** @param {Variant} variant */
const cardActions = ({ id }) => [
  h(
    'a',
    { class: 'button primary covers', href: `/learn/${id}`, 'aria-label': variantText.learnVariant(variantName(id)) },
    appText.learn,
  ),
  h('a', { class: 'button quiet', href: `/board/${id}` }, text.board),
];

/** @returns {Promise<View>} */
export async function load() {
  const variants = await loadVariants();
  return function LearnPage() {
    useTitle(text.title);
    return h(
      'div',
      { class: 'page' },
      h('h1', {}, text.title),
      h('p', { class: 'lead' }, text.lead),
      h('h2', { class: 'unseen' }, variantText.games),
      variantCards(variants, cardActions),
    );
  };
}
