// One game's latency while another sender does its worst within the default limits.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { NEIGHBOURS } from '../lib/neighbours.js';
import { adopt } from '../lib/proc.js';
import { serve } from '../lib/server.js';
import { startSqlite } from '../lib/sqlite.js';
import { percentile, range, timed } from '../lib/stats.js';
import { longGame, openTable } from '../lib/tafl.js';

const PLIES = 998,
  PAUSE_MS = 10;

/** Long games to read: 100 in play, and one with so many takebacks that its log is as long as one can be. */
async function prepare(database, scaled) {
  const server = await serve(database);
  const script = await longGame(server, PLIES);
  const tables = await Promise.all(range(scaled(100)).map(() => openTable(server, script, { visibility: 'public' })));
  for (let ply = 0; ply < 40; ply++) await Promise.all(tables.map((table) => table.step()));
  for (let ply = 40; ply < PLIES - 1; ply++) await tables[0].step();
  for (let round = 0; round < scaled(2990); round++) {
    await tables[0].step();
    await tables[0].takeBack();
  }
  tables.forEach((table) => table.close());
  await server.stop();
  return { script, longest: tables[0].id };
}

async function p99(server, script, moves) {
  const table = await openTable(server, script),
    times = [];
  while (times.length < moves) {
    times.push(await timed(table.step));
    await sleep(PAUSE_MS);
  }
  table.close();
  return percentile(times, 0.99);
}

export async function neighbours({ scaled }) {
  const database = startSqlite(),
    rows = [];
  try {
    const { script, longest } = await prepare(database, scaled);
    for (const name of Object.keys(NEIGHBOURS)) {
      // A new server, so that each neighbour begins with its whole allowance.
      const server = await serve(database, []);
      const base = await p99(server, script, scaled(400));
      const child = fork(path.join(import.meta.dirname, '../neighbour.js'));
      const stop = adopt(child, 'SIGKILL');
      try {
        child.send({ name, api: server.api, script, longest });
        const [word] = await Promise.race([once(child, 'message'), once(child, 'exit')]);
        if (word !== 'ready') throw new Error(`the neighbour that ${name} failed`);
        const value = await p99(server, script, scaled(400));
        rows.push({ name: `p99 beside a neighbour that ${name}`, unit: 'ms', value, against: 'none', base, most: 5 });
      } finally {
        await stop();
        await server.stop();
      }
    }
    return rows;
  } finally {
    database.stop();
  }
}
