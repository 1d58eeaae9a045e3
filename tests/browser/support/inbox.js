import { expect } from '@playwright/test';

export const SLOW = { variant: 'brandubh', time_control: { per_move_s: 259200 } };
export const LIVE = { variant: 'brandubh', time_control: { initial_s: 3600, increment_s: 0 } };

export const notice = (page) => page.locator('#inbox .notice');

/** A name in a sentence stands between invisible marks, so this leaves room for one beside each word. */
export const saying = (words) => new RegExp(words.replaceAll(' ', '.? .?'));

/** Hides or shows the tab, as far as the page can tell. */
export const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

/** Watches a page's player's socket, and can lose what the server says on it. */
export class InboxLine {
  sent = [];
  heard = [];
  deaf = false;
  #sockets = [];

  prepare = (page) =>
    page.routeWebSocket(/\/me\/ws$/, (socket) => {
      const server = socket.connectToServer();
      this.#sockets.push(socket);
      server.onMessage((json) => {
        if (this.deaf) return;
        socket.send(json);
        this.heard.push(JSON.parse(json).type);
      });
      socket.onMessage((json) => {
        server.send(json);
        this.sent.push(JSON.parse(json));
      });
    });

  hears(type) {
    return expect.poll(() => this.heard).toContain(type);
  }

  /** Cuts the connection. The next one is sound. */
  async mend() {
    for (const socket of this.#sockets.splice(0)) await socket.close();
    this.heard = [];
    this.deaf = false;
  }
}

/** Opens a page, and waits until its inbox has come. */
export async function listening(visit, path, options, line = new InboxLine()) {
  const prepare = async (page) => {
    await line.prepare(page);
    await options.prepare?.(page);
  };
  const page = await visit(path, { ...options, prepare });
  await line.hears('inbox');
  await expect(page.locator('h1')).toBeVisible();
  return page;
}
