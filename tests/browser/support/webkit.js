// Playwright drives only its own build of WebKit. Debian's speaks WebDriver, and needs a display.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { onPath } from './programs.js';

async function freePort() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

/** One window of WebKitGTK. */
export class WebKit {
  #processes = [];
  #url;

  /** It keeps its files in `home`. */
  async start(home) {
    const screen = spawn(onPath('Xvfb'), ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp'], {
      stdio: ['ignore', 'pipe', 'ignore'],
      detached: true,
    });
    this.#processes.push(screen);
    const died = once(screen, 'exit').then(([code, signal]) => {
      throw new Error(`Xvfb ended with ${signal ?? code} before it had a display`);
    });
    const [display] = await Promise.race([once(screen.stdout, 'data'), died]);
    const port = await freePort();
    const env = {
      PATH: process.env.PATH,
      HOME: home,
      DISPLAY: `:${parseInt(display)}`,
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    };
    this.#processes.unshift(
      spawn(onPath('WebKitWebDriver'), [`--port=${port}`], { env, stdio: 'ignore', detached: true }),
    );
    this.#url = `http://127.0.0.1:${port}`;
    await expect(() => this.#call('GET', '/status')).toPass({ timeout: 120_000 });
    const { sessionId } = await this.#call('POST', '/session', { capabilities: {} });
    this.#url += `/session/${sessionId}`;
    await this.#call('POST', '/timeouts', { implicit: 120_000 });
    await this.#call('POST', '/window/rect', { width: 1200, height: 850 });
  }

  /** Each process leads a group, which holds the browser's processes too. */
  stop() {
    for (const { pid, exitCode, signalCode } of this.#processes)
      if (exitCode === null && signalCode === null) process.kill(-pid);
  }

  async #call(method, path, body) {
    const response = await fetch(this.#url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  /** Waits for the element. */
  async #find(selector) {
    const found = await this.#call('POST', '/element', { using: 'css selector', value: selector });
    return `/element/${Object.values(found)[0]}`;
  }

  goto(url) {
    return this.#call('POST', '/url', { url });
  }

  async click(selector) {
    const element = await this.#find(selector);
    // The driver would scroll smoothly, and not wait for that.
    const script = "document.querySelector(arguments[0]).scrollIntoView({ block: 'nearest', behavior: 'instant' })";
    await this.#call('POST', '/execute/sync', { script, args: [selector] });
    await this.#call('POST', `${element}/click`, {});
  }

  async type(selector, text) {
    await this.#call('POST', `${await this.#find(selector)}/value`, { text });
  }

  async read(selector, property = 'textContent') {
    return this.#call('GET', `${await this.#find(selector)}/property/${property}`);
  }

  evaluate(work) {
    return this.#call('POST', '/execute/sync', { script: `return (${work})()`, args: [] });
  }
}
