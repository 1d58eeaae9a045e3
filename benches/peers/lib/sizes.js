// Whether a large database slows anything. A server on a large one and a server on a small one take turns.
import { ENGINES } from './engines.js';
import { serve } from './server.js';
import { inTurns, timed } from './stats.js';

const SMALL = 10_000,
  LARGE = 1_000_000,
  STARTS = 7;
export const PAGE = 20,
  WARMING = 5,
  SAMPLES = 40;

async function startUp(database) {
  let server;
  const ms = await timed(async () => (server = await serve(database)));
  await server.stop();
  return ms;
}

/** A read is a route, the token to send, and how many items the answer must hold, in `list` if it is no page. */
async function time(server, { route, token, items, list = 'items' }) {
  let answer;
  const path = route(),
    ms = await timed(async () => (answer = await server.request(path, { token })));
  if (items !== undefined && JSON.parse(answer)[list].length !== items)
    throw new Error(`${path} does not list ${items} items`);
  return ms;
}

/** The median milliseconds of each server and read. */
export function timeReads(pairs, scaled) {
  const measurements = pairs.map((pair) => () => time(...pair));
  return inTurns(measurements, scaled(SAMPLES), scaled(WARMING));
}

async function compare({ reads, more }, sides, settings) {
  const starts = sides.map((side) => () => startUp(side.database));
  const [value, base] = await inTurns(starts, settings.scaled(STARTS));
  const servers = await Promise.all(sides.map(({ database }) => serve(database)));
  try {
    const rows = [{ name: 'start-up', value, base }],
      asked = sides.map(reads);
    if (more) rows.push(...(await more(servers, asked, settings)));
    for (const name of Object.keys(asked[0])) {
      const pairs = servers.map((server, index) => [server, asked[index][name]]);
      const [value, base] = await timeReads(pairs, settings.scaled);
      rows.push({ name, value, base });
    }
    return rows;
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}

/**
 * `part.fill` makes a database with so many of `part.noun`, `part.reads` names the reads of what that gives, and
 * `part.more` may add rows. Filling takes minutes, so all the rounds on an engine share its two databases.
 */
export async function largeAgainstSmall(part, { scaled, rounds }) {
  const counts = [Math.max(SMALL, scaled(LARGE)), SMALL],
    usual = { unit: 'ms', against: `${SMALL} ${part.noun}`, most: 2 },
    rows = [];
  for (const [engine, start] of Object.entries(ENGINES)) {
    const databases = [await start(), await start()];
    try {
      const sides = [];
      for (const [index, database] of databases.entries())
        sides.push({ database, ...(await part.fill(database, engine, counts[index])) });
      for (let round = 0; round < rounds; round++) {
        for (const row of await compare(part, sides, { scaled, engine }))
          rows.push({ ...usual, ...row, name: `${counts[0]} ${part.noun} on ${engine}: ${row.name}` });
      }
    } finally {
      await Promise.all(databases.map((database) => database.stop()));
    }
  }
  return rows;
}
