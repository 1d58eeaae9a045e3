import english from '../text/en.js';
import { stored } from './storage.js';

export const LANGUAGES = { en: 'English', nl: 'Nederlands' };

export const chosenLanguage = stored('language', '');

export let language = 'en';

/** Every word of the interface. It changes with the language, so read it when drawing, not when loading. */
export let text = english;

export async function loadLanguage() {
  const wishes = [chosenLanguage.get(), ...navigator.languages].map((tag) => tag.split('-')[0] ?? '');
  language = wishes.find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? 'en';
  text = language === 'nl' ? (await import('../text/nl.js')).default : english;
  document.documentElement.lang = language;
}

/**
 * Looks up a word for something that the server named, which a newer server may have added.
 * @template T
 * @param {Record<string, T>} words
 * @param {string} key
 */
export const lookUp = (words, key) => (Object.hasOwn(words, key) ? words[key] : undefined);
