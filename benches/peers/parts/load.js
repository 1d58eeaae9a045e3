// One load against another, through `kingsboard bench`.
import { bench, errorsRow } from '../lib/drivers.js';

const latencyRow = (name, key, ours, against, base, most) => ({
  name: `${name}: ${key}`,
  unit: 'ms',
  value: ours.latency_ms[key],
  against,
  base: base.latency_ms[key],
  most,
});

export async function crowd({ scaled }) {
  const games = scaled(800),
    flags = { pace: 5, duration: Math.max(5, scaled(10)) };
  const few = await bench({ ...flags, games }),
    many = await bench({ ...flags, games: 10 * games });
  const name = `${many.games} games`,
    against = `${games} games`;
  const grown = (run) => (run.rss_kib_per_game * run.games) / 1024;
  return [
    latencyRow(name, 'p50', many, against, few, 10),
    latencyRow(name, 'p99', many, against, few, 10),
    {
      name: `${name}: memory above an empty server's`,
      unit: 'MiB',
      value: grown(many),
      against,
      base: grown(few),
      most: 10,
    },
    { name: `${name}: memory in all`, unit: 'MiB', value: many.rss_mib, against, base: few.rss_mib },
    errorsRow(name, few, many),
  ];
}

export async function spectators({ scaled }) {
  const flags = { games: 1, pace: 1, duration: Math.max(3, scaled(20)) };
  const unwatched = await bench(flags),
    watched = await bench({ ...flags, spectators: scaled(5000) });
  const audience = watched.spectators,
    name = `${audience.per_game} spectators`;
  return [
    latencyRow(`${name}, the opponent`, 'p50', watched, 'none', unwatched),
    latencyRow(`${name}, the opponent`, 'p99', watched, 'none', unwatched, 3),
    { name: `${name}: the last to be told`, unit: 'ms', value: audience.latency_ms.max },
    {
      name: `${name}: moves not had before the next`,
      value: audience.late + watched.moves * audience.per_game - audience.deliveries,
      most: 0,
    },
    errorsRow(name, unwatched, watched),
  ];
}

export async function computer({ scaled }) {
  const flags = { games: 50, pace: 0.25, duration: Math.max(2, scaled(8)) };
  const quiet = await bench(flags),
    busy = await bench({ ...flags, 'computer-games': scaled(20) });
  const name = `${busy.computer.games} computer games thinking`;
  return [
    latencyRow(name, 'p50', busy, 'none', quiet),
    latencyRow(name, 'p99', busy, 'none', quiet, 2),
    { name: `${name}: the computer's moves`, value: busy.computer.moves },
    errorsRow(name, quiet, busy),
  ];
}
