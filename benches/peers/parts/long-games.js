// Whether reading and listing cost more for a game that is long, or full of takebacks.
import { serve } from '../lib/server.js';
import { startSqlite } from '../lib/sqlite.js';
import { median, range, timed } from '../lib/stats.js';
import { longGame, openTable } from '../lib/tafl.js';

const LONG = 990,
  SHORT = 20,
  READS = 40;

/** The median time of each route, read in turns. */
async function readingTimes(server, routes) {
  const times = routes.map(() => []);
  for (let read = 0; read < READS; read++) {
    for (const [index, route] of routes.entries()) times[index].push(await timed(() => server.request(route)));
  }
  return times.map(median);
}

async function takebacks(server, script, rounds) {
  const tables = [await openTable(server, script), await openTable(server, script)];
  for (let ply = 0; ply < LONG; ply++) await Promise.all(tables.map((table) => table.step()));
  for (let round = 0; round < rounds; round++) {
    await tables[0].step();
    await tables[0].takeBack();
  }
  tables.forEach((table) => table.close());
  const routes = tables.map(({ id }) => `/games/${id}`);
  const times = await readingTimes(server, routes);
  const [value, base] = await Promise.all(
    routes.map(async (route, index) => (1000 * times[index]) / (await server.call(route)).seq),
  );
  return {
    name: `Reading a game with ${rounds} takebacks, for each event`,
    unit: 'µs',
    value,
    against: 'none',
    base,
    most: 3,
  };
}

async function pages(server, script, games) {
  const routes = [];
  for (const plies of [LONG, SHORT]) {
    const players = [await server.signUp(), await server.signUp()];
    const tables = await Promise.all(
      range(games).map(() => openTable(server, script, { visibility: 'public', players })),
    );
    for (let ply = 0; ply < plies; ply++) await Promise.all(tables.map((table) => table.step()));
    tables.forEach((table) => table.close());
    routes.push(`/games?status=playing&limit=${games}&player=${players[0].player.id}`);
  }
  const [value, base] = await readingTimes(server, routes);
  return {
    name: `A page of ${games} games of ${LONG} plies`,
    unit: 'ms',
    value,
    against: `${SHORT} plies`,
    base,
    most: 2,
  };
}

export async function longGames({ scaled }) {
  const database = startSqlite(),
    server = await serve(database);
  try {
    const script = await longGame(server, LONG + 1);
    return [await takebacks(server, script, scaled(3000)), await pages(server, script, scaled(100))];
  } finally {
    await server.stop();
    database.stop();
  }
}
