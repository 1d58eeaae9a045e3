/** A room's, and not the player's. */
export const ROOM_SOCKET = /\/rooms\/[^/]+\/ws$/;

/** Stands between pages and the server, and does to their sockets what a network or a struggling server would. */
export class Line {
  /** What the pages sent, other than hellos and pings. */
  sent = [];
  /** Given an action, it may return a code to refuse it with. */
  refuse = () => null;
  /** Whether the server's messages are lost. */
  deaf = false;
  #held = null;
  #sockets = [];

  prepare = (page) =>
    page.routeWebSocket(ROOM_SOCKET, (socket) => {
      const server = socket.connectToServer();
      this.#sockets.push(socket);
      server.onMessage((json) => this.deaf || socket.send(json));
      socket.onMessage((json) => {
        const message = JSON.parse(json);
        if (!message.ref) return server.send(json);
        this.sent.push(message);
        const code = this.refuse(message);
        if (code) socket.send(JSON.stringify({ type: 'error', code, detail: 'pool timed out', ref: message.ref }));
        else if (this.#held) this.#held.push(() => server.send(json));
        else server.send(json);
      });
    });

  /** Keeps actions back until `release`, or loses them at `drop`. */
  hold() {
    this.#held = [];
  }

  release() {
    for (const send of this.#held) send();
    this.#held = null;
  }

  async drop() {
    this.#held = null;
    for (const socket of this.#sockets.splice(0)) await socket.close();
    this.deaf = false;
  }
}
