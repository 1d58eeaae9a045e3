// Long games of Koningsbord, played over sockets.
import { on, once } from 'node:events';
import WebSocket from 'ws';

const variant = 'koningsbord',
  SILENCE_MS = 300_000;

/** The same moves every time. None captures, repeats a position or ends the game, so the board stays full. */
export async function longGame(server, plies) {
  const replay = (start, moves) => server.call('/replay', { body: { variant, start, moves } });
  let board = await replay(null, []),
    seed = 1;
  const moves = [],
    seen = new Set([board.position]);
  while (moves.length < plies) {
    const legal = Object.entries(board.steps)
      .flatMap(([from, targets]) => targets.map((to) => `${from}-${to}`))
      .sort();
    seed = (seed * 48271) % 2147483647;
    const move = legal[seed % legal.length],
      next = await replay(board.position, [move]);
    if (next.outcome || next.moves[0].captured.length || seen.has(next.position)) continue;
    moves.push(move);
    seen.add(next.position);
    board = next;
  }
  return moves;
}

/** A started game in which the host moves first. `players` are two answers to signing up. */
export async function startGame(server, [host, guest], settings) {
  const { id } = await server.call('/rooms', { token: host.token, body: { ...settings, first: 'host' } });
  return server.call(`/rooms/${id}/join`, { token: guest.token, body: {} });
}

/** A socket that has said hello, and had a message of the type `first`. */
async function greet(server, route, token, first) {
  const socket = new WebSocket(`${server.api.replace('http', 'ws')}${route}`, {
    localAddress: server.localAddress,
  });
  const messages = on(socket, 'message', { close: ['close'], signal: AbortSignal.timeout(SILENCE_MS) });
  async function until(type) {
    for (;;) {
      const { value, done } = await messages.next();
      const message = done ? { type: 'error', detail: 'a socket closed' } : JSON.parse(value[0]);
      if (message.type === type) return;
      if (message.type === 'error') throw new Error(message.detail);
    }
  }
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', token }));
  await until(first);
  return { socket, until };
}

export const sit = (server, id, token) => greet(server, `/rooms/${id}/ws`, token, 'state');
export const openInbox = (server, token) => greet(server, '/me/ws', token, 'inbox');

/** `step` makes the script's next move, and waits until both players have it. */
export async function openTable(server, script, { visibility = 'private', players } = {}) {
  players ??= [await server.signUp(), await server.signUp()];
  const { id } = await startGame(server, players, { variant, visibility });
  const seats = await Promise.all(players.map(({ token }) => sit(server, id, token)));
  let version = 0,
    ply = 0;
  const send = (seat, message) => seats[seat].socket.send(JSON.stringify(message));
  const bothGet = (type) => Promise.all(seats.map((seat) => seat.until(type)));
  return {
    id,
    async takeBack() {
      const asker = --ply % 2;
      send(asker, { type: 'offer', what: 'takeback' });
      await bothGet('offers');
      send(1 - asker, { type: 'accept', what: 'takeback' });
      await bothGet('state');
      await bothGet('offers');
      version++;
    },
    step() {
      send(ply % 2, { type: 'move', move: script[ply++], version: version++ });
      return bothGet('moved');
    },
    close: () => seats.forEach(({ socket }) => socket.terminate()),
  };
}
