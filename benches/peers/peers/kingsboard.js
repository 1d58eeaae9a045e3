// Our server, through the public interface alone. KINGSBOARD names the binary.
import { once } from 'node:events';
import WebSocket from 'ws';
import { BINARY } from '../lib/server.js';
import { HOST } from '../lib/proc.js';

const GAME = { variant: 'encircle', options: { pawns_per_colour: 10 }, first: 'host' }; // the box never runs out
const square = (index) => `${'abcdefg'[index % 7]}${Math.floor(index / 7) + 1}`;

async function post(port, path, token, body) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const reply = await fetch(`http://${HOST}:${port}/api/v1${path}`, {
    method: 'POST',
    headers,
    body: JSON.stringify(body),
  });
  const text = await reply.text();
  if (!reply.ok) throw new Error(`${path}: ${reply.status} ${text}`);
  return JSON.parse(text);
}

const newToken = async (port) => (await post(port, '/players', null, { name: 'load' })).token;

async function resume(port, ticket, onPly) {
  let ply, king;
  const sockets = await Promise.all(
    ticket.tokens.map(async (token, seat) => {
      const socket = new WebSocket(`ws://${HOST}:${port}/api/v1/rooms/${ticket.id}/ws`);
      await once(
        socket.on('error', () => {}),
        'open',
      );
      socket.send(JSON.stringify({ type: 'hello', token }));
      return new Promise((seated) =>
        socket.on('message', (data) => {
          const message = JSON.parse(data);
          if (message.type === 'state') {
            [ply, king] = [message.game.ply, Object.keys(message.game.steps)[0]];
            seated(socket);
          } else if (message.type === 'moved') {
            king = Object.keys(message.steps)[0];
            onPly(seat, message.ply, message.outcome !== null);
          }
        }),
      );
    }),
  );
  return {
    ticket,
    ply,
    play: (seat, [to, pawn], version) =>
      sockets[seat].send(
        JSON.stringify({
          type: 'move',
          version,
          move: `${king}-${square(to)}/${'rgbyp'[version % 5]}@${square(pawn)}`,
        }),
      ),
    close: () => sockets.forEach((socket) => socket.close()),
  };
}

async function open(port, onPly) {
  const tokens = [await newToken(port), await newToken(port)];
  const { id } = await post(port, '/rooms', tokens[0], GAME);
  await post(port, `/rooms/${id}/join`, tokens[1], {});
  return resume(port, { id, tokens }, onPly);
}

async function race(port) {
  const [host, ...guests] = await Promise.all([0, 1, 2].map(() => newToken(port)));
  const { id } = await post(port, '/rooms', host, GAME);
  return Promise.allSettled(guests.map((guest) => post(port, `/rooms/${id}/join`, guest, {})));
}

const command = [
  'sh',
  '-c',
  'exec "$0" serve --listen 127.0.0.1:$PORT --database "$DATABASE_URL" --no-rate-limit',
  BINARY,
];

export default { command, open, resume, race };
