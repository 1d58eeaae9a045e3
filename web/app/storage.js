/** What this visit saved where the browser refused to. @type {Map<string, string | null>} */
const unsaved = new Map();

/**
 * One value that outlives a reload.
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @param {'localStorage' | 'sessionStorage'} area
 */
export function stored(name, fallback, area = 'localStorage') {
  const key = `kingsboard.${name}`;
  return {
    key,
    /** @returns {T} */
    get() {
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
    },
  };
}
