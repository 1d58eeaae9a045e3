import { h } from './dom.js';
import { chosenLanguage, language, LANGUAGES, loadLanguage, text } from './language.js';
import { report } from './notices.js';
import { refresh } from './router.js';
import { stored } from './storage.js';

const theme = stored('theme', 'auto');

/**
 * @param {string} label
 * @param {Record<string, string>} choices
 * @param {string} current
 * @param {(value: string) => void} choose
 */
function menu(label, choices, current, choose) {
  const select = h('select', { 'aria-label': label, onchange: () => void choose(select.value) },
    Object.entries(choices).map(([value, name]) => h('option', { value, selected: value === current }, name)));
  return select;
}

export const languageMenu = () =>
  menu(text.shell.language, LANGUAGES, language, (value) => {
    chosenLanguage.set(value);
    loadLanguage().then(refresh, report);
  });

export const themeMenu = () =>
  menu(text.shell.theme, text.shell.themes, theme.get(), (value) => {
    theme.set(value);
    document.documentElement.dataset.theme = value;
  });
