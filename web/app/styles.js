/** @type {Promise<unknown>[]} */
const loading = [];

/**
 * A module calls this at its top for the style sheet that its markup needs. Its imports have run by then, so its
 * rules come after theirs.
 * @param {string} href
 */
export function addStyles(href) {
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
  loading.push(new Promise((resolve) => (link.onload = link.onerror = resolve)));
  document.head.append(link);
}

export const stylesLoaded = () => Promise.all(loading);
