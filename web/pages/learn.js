import { h } from '../app/dom.js';
import { text } from '../app/language.js';
import { setTitle } from '../app/notices.js';
import { loadVariants, variantName } from '../app/variants.js';
import { variantCards } from '../parts/cards.js';

export async function render() {
  const variants = await loadVariants();
  setTitle(text.learn.title);
  return h('div', { class: 'page' },
    h('h1', {}, text.learn.title),
    h('p', { class: 'lead' }, text.learn.lead),
    h('h2', { class: 'unseen' }, text.home.games),
    variantCards(variants, ({ id }) => [
      h('a', { class: 'button primary covers', href: `/learn/${id}`, 'aria-label': text.home.learnVariant(variantName(id)) }, text.shell.learn),
      h('a', { class: 'button quiet', href: `/board/${id}` }, text.learn.board),
    ]));
}
