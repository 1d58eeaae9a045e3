// The store on its own. Each game waits for its last write, so their number sets the size of a batch.
import { bench } from '../lib/drivers.js';
import { ENGINES } from '../lib/engines.js';
import { familyCpuUs } from '../lib/proc.js';
import { serve } from '../lib/server.js';

async function measure(engine, games, duration) {
  const database = await ENGINES[engine]();
  try {
    await (await serve(database)).stop(); // so that the empty tables are not counted
    const spent = () => (database.pid ? familyCpuUs(database.pid) : 0);
    const empty = await database.bytes(),
      before = spent();
    const run = await bench({ 'store-alone': true, database: database.url, games, duration });
    const cpu = run.cpu_us_per_move + (spent() - before) / run.moves;
    await (await serve(database)).stop(); // starting files what SQLite's journal still holds
    const name = `Store alone, ${engine}, ${games} at once`;
    return [
      { name: `${name}: writes in a batch`, value: run.mean_batch },
      { name: `${name}: CPU per move`, unit: 'µs', value: cpu },
      { name: `${name}: stored per move`, unit: 'B', value: ((await database.bytes()) - empty) / run.moves },
    ];
  } finally {
    await database.stop();
  }
}

export async function store({ scaled }) {
  const rows = [];
  for (const engine of Object.keys(ENGINES)) {
    for (const games of new Set([1, scaled(32), scaled(1000)])) rows.push(...(await measure(engine, games, scaled(2))));
  }
  return rows;
}
