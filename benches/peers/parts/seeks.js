// Whether pairing keeps up with a crowd. The seeks are stored before the server starts, so one round takes them all.
import { setTimeout as sleep } from 'node:timers/promises';
import { insert } from '../lib/dialects.js';
import { ENGINES } from '../lib/engines.js';
import { serve } from '../lib/server.js';
import { inTurns, timed } from '../lib/stats.js';

const SEEK = { variant: 'brandubh', time_control: { initial_s: 300, increment_s: 3 } },
  SAMPLES = 3;

/** Copies of one real seek, of many ratings. They have waited so long that none holds out for a nearer one. */
async function store(database, engine, count) {
  const server = await serve(database);
  try {
    await server.call('/seeks', { token: (await server.signUp()).token, body: SEEK });
  } finally {
    await server.stop();
  }
  await insert(database, engine, ({ id, numbers }) => [
    `INSERT INTO players (id, name, bot) SELECT ${id('n')}, 'load', FALSE FROM ${numbers(count)}`,
    `INSERT INTO seeks (id, player, status, settings, pool, is_live, bot, meets_bots, rating, created_at, read_at)
     SELECT ${id('n')}, ${id('n')}, status, settings, pool, is_live, bot, meets_bots, 1000 + n * 7919 % 1000,
       created_at - 10000, read_at
     FROM seeks CROSS JOIN ${numbers(count)}`,
    `DELETE FROM seeks WHERE id > ${id(count)}`,
  ]);
}

/** From the moment that the server listens until no seek waits. One that can't be paired closes after 20 s. */
async function pairingMs(engine, count) {
  const database = await ENGINES[engine]();
  let server;
  try {
    await store(database, engine, count);
    server = await serve(database);
    const ms = await timed(async () => {
      while ((await server.call('/seeks?limit=1')).items.length) await sleep(1);
    });
    const games = await server.all('/games?status=playing');
    const seated = new Set(games.flatMap(({ players }) => [players.white.id, players.black.id]));
    if (games.length !== count / 2 || seated.size !== count)
      throw new Error(`${count} seeks gave ${games.length} games to ${seated.size} players`);
    return ms;
  } finally {
    await server?.stop();
    await database.stop();
  }
}

export async function seeks({ scaled }) {
  const few = 2 * scaled(100),
    many = 10 * few,
    rows = [];
  for (const engine of Object.keys(ENGINES)) {
    const [value, base] = await inTurns(
      [many, few].map((count) => () => pairingMs(engine, count)),
      scaled(SAMPLES),
    );
    rows.push({
      name: `Pairing ${many} seeks on ${engine}`,
      unit: 'ms',
      value,
      against: `${few} seeks`,
      base,
      most: 50,
    });
  }
  return rows;
}
