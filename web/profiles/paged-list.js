/** @import {Page} from '../app/protocol.js' */
import { query, request } from '../app/api.js';
import { text as historyText } from '../history/text.js';
import { button } from '../ui/controls.js';
import { signal } from '../vendor/preact.js';

/**
 * A list of the API, as far as it has been read.
 * @template Item
 */
export class PagedList {
  #page = signal(/** @type {Page<Item>} */ ({ items: [], next: null }));
  #path;
  #filter;
  #options;

  /**
   * @param {string} path
   * @param {Parameters<typeof query>[0]} filter
   * @param {{signal: AbortSignal, token?: string}} options
   */
  constructor(path, filter, options) {
    this.#path = path;
    this.#filter = filter;
    this.#options = options;
  }

  get items() {
    return this.#page.value.items;
  }

  /** @param {Page<Item> | null} read @returns {Promise<Page<Item>>} */
  async #after(read) {
    const address = this.#path + query({ ...this.#filter, cursor: read?.next });
    /** @type {Page<Item>} */
    const page = await (await request('GET', address, this.#options)).json();
    return { ...page, items: [...(read?.items ?? []), ...page.items] };
  }

  /** Reads it from the start, and as far as before. */
  async load() {
    let read = await this.#after(null);
    while (read.next && read.items.length < this.items.length) read = await this.#after(read);
    this.#page.value = read;
    return this;
  }

  moreButton() {
    const more = async () => (this.#page.value = await this.#after(this.#page.value));
    return this.#page.value.next && button(historyText.more, more, { kind: 'more' });
  }
}
