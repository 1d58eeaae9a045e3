// All that a page holds of my seeks until there is one.

import { me } from '../app/identity.js';
import { importLater } from '../app/router.js';
import { stylesLoaded } from '../app/styles.js';
import { keptSeeks } from '../inbox/waiting.js';
import { signal } from '../vendor/preact.js';

export const ownSeeks = () => keptSeeks.get().filter(({ player }) => player.id === me()?.id);

export const seeking = signal(
  /** @type {(typeof import('./seeks.js') & typeof import('./status.js')) | null} */ (null),
);

export async function loadSeeking() {
  const [seeks, status] = await importLater(() => Promise.all([import('./seeks.js'), import('./status.js')]));
  await stylesLoaded();
  return (seeking.value ??= { ...seeks, ...status });
}
