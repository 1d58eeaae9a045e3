// Whether a long history slows anything. A server on a large database and one on a small take turns.
import { fill } from '../lib/archive.js';
import { ENGINES } from '../lib/engines.js';
import { serve } from '../lib/server.js';
import { median, timed } from '../lib/stats.js';
import { longGame, openTable } from '../lib/tafl.js';

const SMALL = 10_000,
  LARGE = 1_000_000,
  PAGE = 20,
  STARTS = 7,
  WARMING = 5,
  SAMPLES = 40;

/** By name: a route, the token to send, and how many items the answer must hold. */
function reads({ regular, visitor, variants, deepCursor, anyId, anyCode }) {
  const page = (query, token, items = PAGE) => ({ route: () => `/games?${query}`, token, items });
  const regulars = `player=${regular.player.id}`,
    visitors = `player=${visitor.player.id}`,
    variant = `variant=${variants[1]}`;
  const long = [
    ['all games', `limit=${PAGE}`],
    ['finished games', 'status=finished'],
    ['by variant', variant],
    ['by player', regulars],
    ['by player and variant', `${regulars}&${variant}`],
    ['my games', regulars, regular.token],
  ];
  return {
    ...Object.fromEntries(
      long.flatMap(([name, query, token]) => [
        [`${name}, first page`, page(query, token)],
        [`${name}, deep page`, page(`${query}&cursor=${deepCursor}`, token)],
      ]),
    ),
    'by a rare player': page(visitors),
    'by a rare player, signed in': page(visitors, regular.token),
    'by player and a variant never played': page(
      `${regulars}&variant=${variants.at(-1)}&cursor=${deepCursor}`,
      undefined,
      0,
    ),
    'games in play': page('status=playing'),
    'waiting rooms': { route: () => '/rooms', items: PAGE },
    'one game': { route: () => `/games/${anyId()}` },
    'one position': { route: () => `/games/${anyId()}/positions/3` },
    'one export': { route: () => `/games/${anyId()}/export` },
    'a room by code': { route: () => `/rooms/${anyCode()}` },
  };
}

/** The median of each measurement, taken in turns so that a drift of the machine hits all alike. */
async function inTurns(measurements, samples, warming = 0) {
  const times = measurements.map(() => []);
  for (let sample = 0; sample < warming + samples; sample++) {
    for (const [index, measure] of measurements.entries()) times[index].push(await measure());
  }
  return times.map((all) => median(all.slice(warming)));
}

async function startUp(database) {
  let server;
  const ms = await timed(async () => (server = await serve(database)));
  await server.stop();
  return ms;
}

async function read(server, { route, token, items }) {
  let answer;
  const path = route(),
    ms = await timed(async () => (answer = await server.request(path, { token })));
  if (items !== undefined && JSON.parse(answer).items.length !== items)
    throw new Error(`${path} does not list ${items} items`);
  return ms;
}

async function compare(archives, scaled) {
  const samples = scaled(SAMPLES),
    warming = scaled(WARMING);
  const times = {
    'start-up': await inTurns(
      archives.map(
        ({ database }) =>
          () =>
            startUp(database),
      ),
      scaled(STARTS),
    ),
  };
  const servers = await Promise.all(archives.map(({ database }) => serve(database)));
  try {
    const script = await longGame(servers[0], warming + samples);
    const tables = await Promise.all(servers.map((server) => openTable(server, script)));
    times['a move'] = await inTurns(
      tables.map((table) => () => timed(table.step)),
      samples,
      warming,
    );
    tables.forEach((table) => table.close());
    const asked = archives.map(reads);
    for (const name of Object.keys(asked[0])) {
      times[name] = await inTurns(
        servers.map((server, index) => () => read(server, asked[index][name])),
        samples,
        warming,
      );
    }
    return times;
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}

/** Filling takes minutes, so all the rounds on an engine share its two databases. */
export async function history({ scaled, rounds }) {
  const counts = [Math.max(SMALL, scaled(LARGE)), SMALL],
    rows = [];
  for (const [engine, start] of Object.entries(ENGINES)) {
    const databases = [await start(), await start()];
    try {
      const archives = [];
      for (const [index, count] of counts.entries()) archives.push(await fill(databases[index], engine, count));
      for (let round = 0; round < rounds; round++) {
        for (const [name, [value, base]] of Object.entries(await compare(archives, scaled))) {
          rows.push({
            name: `${counts[0]} games on ${engine}: ${name}`,
            unit: 'ms',
            value,
            against: `${SMALL} games`,
            base,
            most: 2,
          });
        }
      }
    } finally {
      await Promise.all(databases.map((database) => database.stop()));
    }
  }
  return rows;
}
