import { signal } from '../vendor/preact.js';

/** What this visit saved where the browser refused to. @type {Map<string, string | null>} */
const unsaved = new Map();

const changesElsewhere = signal(0);

export const watchOtherTabs = () => addEventListener('storage', () => changesElsewhere.value++);

/**
 * One value that outlives a reload. A view that reads it is drawn again when it changes, here or in another tab.
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @param {'localStorage' | 'sessionStorage'} area
 */
export function stored(name, fallback, area = 'localStorage') {
  const key = `kingsboard.${name}`;
  const changes = signal(0);
  return {
    key,
    /** @returns {T} */
    get() {
      // Reading the counters is what subscribes a view.
      void [changes.value, changesElsewhere.value];
      try {
        return JSON.parse((unsaved.has(key) ? unsaved.get(key) : window[area].getItem(key)) ?? 'null') ?? fallback;
      } catch {
        return fallback;
      }
    },
    /** @param {T} value */
    set(value) {
      const json = value === null ? null : JSON.stringify(value);
      try {
        if (json === null) window[area].removeItem(key);
        else window[area].setItem(key, json);
        unsaved.delete(key);
      } catch {
        unsaved.set(key, json);
      }
      changes.value = changes.peek() + 1;
    },
  };
}
