import { icon } from '../parts/icons.js';
import { byId, h, redraw } from './dom.js';
import { me } from './identity.js';
import { language, text } from './language.js';
import { languageMenu, themeMenu } from './preferences.js';

export function drawShell() {
  const section = `/${location.pathname.split('/')[1]}`;
  const name = me()?.name;
  /** @param {string} href */
  const to = (href) => ({ href, 'aria-current': section === href && 'page' });

  redraw(byId('header'), [section, name, language], () => [
    h('a', { class: 'brand', href: '/' },
      h('img', { src: '/assets/icon.svg', alt: '', width: 30, height: 30 }), h('span', {}, 'Kingsboard')),
    h('nav', { 'aria-label': text.shell.menu },
      h('a', to('/'), text.shell.play),
      h('a', to('/learn'), text.shell.learn),
      h('a', to('/games'), text.shell.games),
      h('a', { ...to('/me'), class: 'me' }, icon('person'), h('bdi', { class: 'name' }, name ?? text.me.title))),
  ]);
  redraw(byId('footer'), language, () => [
    h('nav', { 'aria-label': text.shell.more },
      h('a', { href: '/board' }, text.local.title),
      h('a', { href: '/import' }, text.importing.title),
      h('a', { href: '/api/docs' }, text.shell.api)),
    h('div', { class: 'row' }, languageMenu(), themeMenu()),
  ]);
}
