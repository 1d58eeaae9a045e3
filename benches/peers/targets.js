// Measures every performance target, as ratios of runs made back to back.
import fs from 'node:fs';
import os from 'node:os';
import { parseArgs } from 'node:util';
import { BINARY } from './lib/server.js';
import { depth } from './parts/depth.js';
import { history } from './parts/history.js';
import { computer, crowd, spectators } from './parts/load.js';
import { longGames } from './parts/long-games.js';
import { neighbours } from './parts/neighbours.js';
import { cpu, lone, memory, postgres, promises, release } from './parts/peers.js';
import { people } from './parts/people.js';
import { seeks } from './parts/seeks.js';
import { sockets } from './parts/sockets.js';
import { store } from './parts/store.js';
import { tournament } from './parts/tournament.js';
import { chart } from './report/chart.js';
import { summarise } from './report/rows.js';
import { table } from './report/table.js';

const repeated = (part) => async (settings) => {
  const rows = [];
  for (let round = 0; round < settings.rounds; round++) rows.push(...(await part(settings)));
  return rows;
};
const ROUND_BY_ROUND = {
  cpu,
  memory,
  postgres,
  lone,
  promises,
  depth,
  crowd,
  spectators,
  computer,
  store,
  long: longGames,
  neighbours,
  sockets,
  seeks,
  tournament,
  release,
};
const PARTS = {
  ...Object.fromEntries(Object.entries(ROUND_BY_ROUND).map(([name, part]) => [name, repeated(part)])),
  history,
  people,
};

const USAGE = `node targets.js [flags]
  --only A,B     some of: ${Object.keys(PARTS).join(', ')}
  --rounds N     a figure is the median of so many; default 3
  --scale X      shrinks loads and times, to try the parts out; default 1
  --json FILE    writes the results there too, after each part
  --from FILE    starts from these results, and measures again only what --only names
  --chart FILE   draws the comparison with the peers, as SVG`;

function readFlags() {
  const word = { type: 'string' };
  const { values } = parseArgs({
    options: { only: word, rounds: word, scale: word, json: word, from: word, chart: word, help: { type: 'boolean' } },
  });
  const names = values.only?.split(',') ?? (values.from ? [] : Object.keys(PARTS).filter((name) => name !== 'release'));
  const rounds = Number(values.rounds ?? 3),
    scale = Number(values.scale ?? 1);
  const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown !== undefined) throw new Error(`there is no part "${unknown}"\n${USAGE}`);
  if (!Number.isInteger(rounds) || rounds < 1) throw new Error('--rounds: give a whole number, from 1');
  if (!(scale > 0 && scale <= 1)) throw new Error('--scale: give a number above 0, up to 1');
  return { ...values, names, rounds, scale };
}

async function measure(name, { rounds, scale }) {
  const start = performance.now(),
    result = { rounds, scale, rows: [] };
  console.error(`${name}…`);
  try {
    result.rows = summarise(await PARTS[name]({ rounds, scaled: (size) => Math.ceil(size * scale) }));
  } catch (error) {
    // The other parts' minutes are worth keeping.
    result.error = error.message;
    console.error(`${name} failed: ${error.message}`);
  }
  return { ...result, seconds: Math.round((performance.now() - start) / 1000) };
}

async function main() {
  const flags = readFlags();
  if (flags.help) return console.log(USAGE);
  if (flags.names.length && !fs.existsSync(BINARY))
    throw new Error(`${BINARY} is missing: build it, or set KINGSBOARD to its path`);
  const machine = { cpu: os.cpus()[0].model, cores: os.availableParallelism(), node: process.version };
  const results = flags.from ? JSON.parse(fs.readFileSync(flags.from, 'utf8')) : { machine, parts: {} };
  for (const name of flags.names) {
    results.parts[name] = await measure(name, flags);
    if (flags.json) fs.writeFileSync(flags.json, `${JSON.stringify(results, null, 2)}\n`);
  }
  console.log(table(results));
  if (flags.chart) fs.writeFileSync(flags.chart, chart(results));
  const failed = Object.values(results.parts).some(({ error, rows }) => error || rows.some(({ met }) => met === false));
  process.exitCode = failed ? 1 : 0;
}

await main().catch((error) => {
  console.error(error.message);
  process.exitCode = 2;
});
