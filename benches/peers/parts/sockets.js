// The memory of a player's own idle socket, against that of the same player's socket in a room.
import { setTimeout as sleep } from 'node:timers/promises';
import { rssKib } from '../lib/proc.js';
import { serve } from '../lib/server.js';
import { startSqlite } from '../lib/sqlite.js';
import { inBatches, range } from '../lib/stats.js';
import { openInbox, sit, startGame } from '../lib/tafl.js';

const SETTLE_MS = 3000;

async function startGames(database, count) {
  const server = await serve(database);
  try {
    return await inBatches(range(count), async () => {
      const players = [await server.signUp(), await server.signUp()];
      const { id } = await startGame(server, players, { variant: 'encircle', visibility: 'private' });
      return { id, tokens: players.map(({ token }) => token) };
    });
  } finally {
    await server.stop();
  }
}

/** The hosts come first, and load the games and warm the caches. So the guests add only their sockets. */
async function kibPerSocket(database, games, open) {
  const server = await serve(database),
    opened = [];
  async function kibWith(seat) {
    opened.push(...(await inBatches(games, ({ id, tokens }) => open(server, id, tokens[seat]))));
    await sleep(SETTLE_MS);
    return rssKib(server.pid);
  }
  try {
    const before = await kibWith(0),
      after = await kibWith(1);
    const held = await server.metric('kingsboard_sockets');
    if (held !== opened.length) throw new Error(`the server holds ${held} of ${opened.length} sockets`);
    if (after <= before) throw new Error(`${games.length} sockets are too few to show in the memory`);
    return (after - before) / games.length;
  } finally {
    opened.forEach(({ socket }) => socket.terminate());
    await server.stop();
  }
}

export async function sockets({ scaled }) {
  const database = startSqlite();
  try {
    const games = await startGames(database, scaled(4000));
    const value = await kibPerSocket(database, games, (server, _, token) => openInbox(server, token)),
      base = await kibPerSocket(database, games, sit);
    return [{ name: "Memory of a player's idle socket", unit: 'KiB', value, against: "a room's", base, most: 1.2 }];
  } finally {
    database.stop();
  }
}
