// The costliest things that one address can do within the default limits. Each resolves once it is under way.
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from './stats.js';
import { openTable, sit } from './tafl.js';

/** An address may send 333 requests a second, and a player 50 messages. */
const SENDERS = 30,
  REQUEST_EVERY_MS = 90,
  MESSAGE_EVERY_MS = 20;
/** An address may make 200 players at once. */
const TABLES = 99;

/** Does `work` again and again, whether or not it is refused. */
async function repeat(work, everyMs) {
  await sleep(Math.random() * everyMs);
  for (;;) await Promise.all([work().catch(() => {}), sleep(everyMs)]);
}

const flood = (work) => range(SENDERS).forEach(() => repeat(work, REQUEST_EVERY_MS));

const openTables = (client, script, count) => Promise.all(range(count).map(() => openTable(client, script)));

export const NEIGHBOURS = {
  'replays 998 plies': (client, { script }) =>
    flood(() => client.request('/replay', { body: { variant: 'koningsbord', moves: script } })),
  'reads a log of 10,000 rows': (client, { longest }) => flood(() => client.request(`/games/${longest}`)),
  'lists 100 games in play': (client) => flood(() => client.request('/games?status=playing&limit=100')),
  async 'opens sockets on the longest game'(client, { longest }) {
    const { token } = await client.signUp();
    flood(async () => (await sit(client, longest, token)).socket.terminate());
  },
  async 'imports 200 long games at a time'(client, { script }) {
    const body = `[Variant "koningsbord"]\n\n${script.join(' ')} *\n\n`.repeat(200);
    const players = await Promise.all(range(4).map(client.signUp));
    const send = (token) => client.request('/games/import?many=true', { token, body });
    await send(players[0].token);
    for (const { token } of players) repeat(() => send(token), REQUEST_EVERY_MS);
  },
  async 'takes back moves in 20 long games'(client, { script }) {
    const tables = await openTables(client, script, 20);
    for (let ply = 1; ply < script.length; ply++) await Promise.all(tables.map((table) => table.step()));
    for (const table of tables) repeat(() => table.step().then(table.takeBack), 2 * MESSAGE_EVERY_MS);
  },
  async 'plays 99 games at full speed'(client, { script }) {
    for (const table of await openTables(client, script, TABLES)) repeat(table.step, MESSAGE_EVERY_MS / 2);
  },
};
