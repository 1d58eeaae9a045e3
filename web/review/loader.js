/** @import {Study} from '../table/study.js' */
/** @import {Review} from './review.js' */
import { report } from '../app/notices.js';
import { importLater } from '../app/router.js';
import { stylesLoaded } from '../app/styles.js';
import { signal } from '../vendor/preact.js';

/** All that a game's page holds of the review until one is asked for, as most visits ask for none. */
export class ReviewLoader {
  wanted = signal(false);
  loaded = signal(/** @type {Review | null} */ (null));
  /** What the address asked for, which stays in it while the review loads. */
  #better = /** @type {string | null} */ (null);
  #id;
  #study;
  #left;

  /** @param {string} id @param {Study} study @param {AbortSignal} left */
  constructor(id, study, left) {
    this.#id = id;
    this.#study = study;
    this.#left = left;
  }

  /** @param {string | null} better as in `parameters` */
  async start(better = null) {
    this.#better = better;
    this.wanted.value = true;
    try {
      const { Review } = await importLater(() => import('./review.js'));
      await stylesLoaded();
      this.loaded.value = new Review(this.#id, this.#study, better, this.#left);
      await this.loaded.value.fetch();
    } catch (error) {
      this.wanted.value = false;
      this.loaded.value = null;
      report(error);
    }
  }

  /** The review's part of the address. */
  get parameters() {
    if (!this.wanted.value) return {};
    return { review: 1, better: this.loaded.value ? this.loaded.value.stage : this.#better };
  }
}
