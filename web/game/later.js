// Parts of the page that its first paint does not wait for.

/** @import {Child} from '../vendor/preact.js' */
import { importInBackground } from '../app/router.js';
import { stylesLoaded } from '../app/styles.js';
import { h, signal } from '../vendor/preact.js';

/** With its styles. @template Loaded @param {() => Promise<Loaded>} load */
export async function loadLater(load) {
  const loaded = await importInBackground(load);
  await stylesLoaded();
  return loaded;
}

/**
 * A component that is fetched when it is first drawn, and is empty till then.
 * @template {object} Props
 * @param {() => Promise<(props: Props) => Child>} load
 * @returns {(props: Props) => Child}
 */
export function later(load) {
  const component = signal(/** @type {((props: Props) => Child) | null} */ (null));
  /** @type {Promise<unknown>} */
  let loading;
  return (props) => {
    loading ??= loadLater(load).then((loaded) => (component.value = loaded));
    return component.value && h(component.value, props);
  };
}
