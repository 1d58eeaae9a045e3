import { computed } from '../vendor/preact.js';
import { stored } from './storage.js';

export const LANGUAGES = { en: 'English', nl: 'Nederlands' };

/** @typedef {keyof typeof LANGUAGES} Language */

export const chosenLanguage = stored('language', '');

export const language = computed(() => {
  const wishes = [chosenLanguage.get(), ...navigator.languages].map((tag) => tag.split('-')[0] ?? '');
  return /** @type {Language} */ (wishes.find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? 'en');
});

/**
 * A feature's words, in whichever language is current when one is read. So read them when drawing, not when loading.
 * @template {object} Words
 * @param {Record<Language, Words>} translations
 * @returns {Words}
 */
export const translated = (translations) =>
  new Proxy(translations.en, { get: (_, key) => Reflect.get(translations[language.value], key) });

/** @param {number} count @param {string} one @param {string} many */
export const counted = (count, one, many) => `${count} ${count === 1 ? one : many}`;

/**
 * Looks up a word for something that the server named, which a newer server may have added.
 * @template T
 * @param {Record<string, T>} words
 * @param {string} key
 */
export const lookUp = (words, key) => (Object.hasOwn(words, key) ? words[key] : undefined);
