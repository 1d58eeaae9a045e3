// Whether a move costs more late in a game. Old and young games take turns on one server.
import { setTimeout as sleep } from 'node:timers/promises';
import { fineCpuUs } from '../lib/proc.js';
import { serve } from '../lib/server.js';
import { startSqlite } from '../lib/sqlite.js';
import { median, range } from '../lib/stats.js';
import { longGame, openTable } from '../lib/tafl.js';

const EARLY = 10,
  LATE = 900,
  MARGIN = 9;

export async function depth({ scaled }) {
  const database = startSqlite(),
    server = await serve(database);
  try {
    const script = await longGame(server, LATE + MARGIN),
      games = scaled(50);
    const step = (tables) => Promise.all(tables.map((table) => table.step()));
    async function openAt(ply) {
      const tables = await Promise.all(range(games).map(() => openTable(server, script)));
      for (let made = 0; made < ply - MARGIN; made++) await step(tables);
      return tables;
    }
    async function cost(tables) {
      const before = fineCpuUs(server.pid);
      await step(tables);
      await sleep(10); // a thread's time is booked when it leaves the core
      return (fineCpuUs(server.pid) - before) / games;
    }
    const old = await openAt(LATE),
      young = await openAt(EARLY),
      late = [],
      early = [];
    while (late.length < 2 * MARGIN) {
      late.push(await cost(old));
      early.push(await cost(young));
    }
    [...old, ...young].forEach((table) => table.close());
    return [
      {
        name: `CPU per move at ply ${LATE}`,
        unit: 'µs',
        value: median(late),
        against: `ply ${EARLY}`,
        base: median(early),
        most: 1.5,
      },
    ];
  } finally {
    await server.stop();
    database.stop();
  }
}
