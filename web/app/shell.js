// The header and the footer, which stay while pages come and go.

import { waitingCount } from '../inbox/waiting.js';
import { select } from '../ui/controls.js';
import { icon } from '../ui/icons.js';
import { effect, h, render } from '../vendor/preact.js';
import { me } from './identity.js';
import { chosenLanguage, language, LANGUAGES } from './language.js';
import { byId, pageTitle } from './notices.js';
import { shownPath } from './router.js';
import { stored } from './storage.js';
import { text } from './text.js';

const theme = stored('theme', 'auto');

function Header() {
  const section = `/${shownPath.value.split('/')[1]}`;
  /** @param {string} href @returns {{href: string, 'aria-current'?: 'page'}} */
  const to = (href) => ({ href, 'aria-current': section === href ? 'page' : undefined });
  const count = waitingCount.value;
  return [
    h(
      'a',
      { class: 'brand', href: '/' },
      h('img', { src: '/assets/icon.svg', alt: '', width: 30, height: 30 }),
      h('span', {}, 'Kingsboard'),
      count > 0 && h('b', { class: 'count', role: 'img', 'aria-label': text.waiting(count) }, Math.min(count, 99)),
    ),
    h(
      'nav',
      { 'aria-label': text.menu },
      h('a', to('/'), text.play),
      h('a', to('/learn'), text.learn),
      h('a', to('/puzzles'), text.puzzles),
      h('a', to('/games'), text.games),
      h('a', { ...to('/tournaments'), class: 'shrinks' }, icon('trophy'), h('span', {}, text.tournaments)),
      h('a', { ...to('/players'), class: 'shrinks' }, icon('people'), h('span', {}, text.players)),
      h('a', { ...to('/me'), class: 'me' }, icon('person'), h('bdi', { class: 'name' }, me()?.name || text.me)),
    ),
  ];
}

function Footer() {
  return [
    h(
      'nav',
      { 'aria-label': text.more },
      h('a', { href: '/tournaments' }, text.tournaments),
      h('a', { href: '/leaderboards' }, text.leaderboards),
      h('a', { href: '/board' }, text.analysis),
      h('a', { href: '/import' }, text.import),
      h('a', { href: '/api/docs' }, text.api),
    ),
    h(
      'div',
      { class: 'row' },
      select(Object.entries(LANGUAGES), language.value, chosenLanguage.set, text.language),
      select(Object.entries(text.themes), theme.get(), theme.set, text.theme),
    ),
  ];
}

export function startShell() {
  effect(() => {
    document.documentElement.lang = language.value;
    document.documentElement.dataset.theme = theme.get();
  });
  effect(() => {
    const count = waitingCount.value;
    if (pageTitle.value) document.title = count ? `(${count}) ${pageTitle.value}` : pageTitle.value;
  });
  render(h(Header, {}), byId('header'));
  render(h(Footer, {}), byId('footer'));
}
