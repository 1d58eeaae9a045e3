// Playwright drives only its own build of Firefox. Puppeteer drives Debian's.

import puppeteer from 'puppeteer-core';
import { onPath } from './programs.js';

/** One window of Firefox, with the methods of `WebKit`. */
export class Firefox {
  #browser;
  #page;

  /** It keeps its files in `home`. */
  async start(home) {
    this.#browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: onPath('firefox-esr', 'firefox'),
      env: { PATH: process.env.PATH, HOME: home },
      defaultViewport: { width: 1200, height: 760 },
      timeout: 120_000,
    });
    this.#page = await this.#browser.newPage();
    this.#page.setDefaultTimeout(120_000);
  }

  async stop() {
    await this.#browser?.close();
  }

  goto(url) {
    return this.#page.goto(url);
  }

  click(selector) {
    return this.#page.locator(selector).click();
  }

  async type(selector, text) {
    await (await this.#page.waitForSelector(selector)).type(text);
  }

  async read(selector, property = 'textContent') {
    return (await this.#page.waitForSelector(selector)).evaluate((element, name) => element[name], property);
  }

  evaluate(work) {
    return this.#page.evaluate(work);
  }
}
