// Side by side with the peers, through bench.js.
import { side } from '../lib/drivers.js';
import { startSqlite } from '../lib/sqlite.js';
import { median, range } from '../lib/stats.js';

/** SQLite reuses its log after 1,000 pages. Until then each sync also grows the file, and takes longer. */
const WARMING_COMMITS = 1200,
  TIMED_COMMITS = 1000;

const crowded = (peer, { scaled }) => side(peer, `n${scaled(1000)}`, scaled(5));

export async function cpu(settings) {
  const ours = await crowded('kingsboard', settings),
    colyseus = await crowded('colyseus-push', settings);
  const relay = await crowded('relay', settings);
  const row = (name, key, against, peer) => ({
    name,
    unit: 'µs',
    value: ours[key],
    against,
    base: peer[key],
    chart: true,
  });
  return [
    { ...row('CPU per move, SQLite', 'cpu_us_per_move', 'Colyseus, in memory', colyseus), most: 0.7 },
    { ...row('CPU per move, SQLite', 'cpu_us_per_move', 'a bare relay', relay), most: 1.65 },
    {
      ...row('CPU per move with opening and closing', 'cpu_us_per_move_all_in', 'Colyseus, in memory', colyseus),
      most: 0.6,
    },
    { name: 'SQLite: faults', value: ours.faults, most: 0 },
  ];
}

export async function memory() {
  const ours = await side('kingsboard', 'idle'),
    colyseus = await side('colyseus-push', 'idle');
  return [
    {
      name: 'Memory per game',
      unit: 'KiB',
      value: ours.rss_kib_per_game,
      chart: true,
      against: 'Colyseus, in memory',
      base: colyseus.rss_kib_per_game,
      most: 0.35,
    },
    { name: 'Idle games that could not go on', value: ours.games - ours.still_playable, most: 0 },
  ];
}

export async function postgres(settings) {
  const ours = await crowded('kingsboard-pg', settings),
    bgio = await crowded('bgio-pg', settings);
  const both = (run) => run.cpu_us_per_move + run.db_cpu_us_per_move;
  return [
    {
      name: 'CPU per move, PostgreSQL counted',
      unit: 'µs',
      value: both(ours),
      chart: true,
      against: 'boardgame.io',
      base: both(bgio),
      most: 1 / 40,
    },
    { name: 'PostgreSQL: faults', value: ours.faults, most: 0 },
  ];
}

async function bareCommitMs() {
  const database = startSqlite();
  const times = await database.connected((connection) => {
    connection.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (move TEXT)');
    const insert = connection.prepare('INSERT INTO moves VALUES (?)');
    return range(WARMING_COMMITS + TIMED_COMMITS).map(() => {
      const start = performance.now();
      insert.run('d1-d2/r@d6');
      return performance.now() - start;
    });
  });
  database.stop();
  return median(times.slice(WARMING_COMMITS));
}

export async function lone({ scaled }) {
  const commit = await bareCommitMs();
  const ours = await side('kingsboard', 'n1', scaled(3)),
    relay = await side('relay', 'n1', scaled(2));
  return [
    {
      name: 'A lone game, p50',
      unit: 'ms',
      value: ours.p50_ms,
      against: 'a commit and the relay',
      base: commit + relay.p50_ms,
    },
    { name: 'One bare durable commit', unit: 'ms', value: commit },
  ];
}

export async function promises() {
  const rows = [];
  for (const [engine, peer] of [
    ['SQLite', 'kingsboard'],
    ['PostgreSQL', 'kingsboard-pg'],
  ]) {
    const check = await side(peer, 'check'),
      crash = await side(peer, 'crash'),
      race = await side(peer, 'race');
    rows.push(
      {
        name: `${engine}: checks of the rules failed`,
        value: Object.values(check).filter((held) => !held).length,
        most: 0,
      },
      { name: `${engine}: moves lost in a crash`, value: crash.delivered_moves_lost, most: 0 },
      { name: `${engine}: games not played out after it`, value: crash.games - crash.played_out, most: 0 },
      { name: `${engine}: races without exactly one winner`, value: race.rooms - race.one_winner, most: 0 },
    );
  }
  return rows;
}

/** This build against another, whose binary KINGSBOARD_RELEASED names. */
export async function release({ scaled }) {
  const released = process.env.KINGSBOARD_RELEASED;
  if (!released) throw new Error('set KINGSBOARD_RELEASED to the binary to compare with');
  const both = async (scenario) => [
    await side('kingsboard', scenario, scaled(5)),
    await side('kingsboard', scenario, scaled(5), released),
  ];
  const busy = await both(`n${scaled(1000)}`),
    idle = await both('idle');
  const row = (name, unit, key, [ours, theirs], most) => ({
    name,
    unit,
    value: ours[key],
    against: 'the release',
    base: theirs[key],
    most,
  });
  return [
    row('CPU per move, SQLite', 'µs', 'cpu_us_per_move', busy, 1.1),
    row('CPU per move with opening and closing', 'µs', 'cpu_us_per_move_all_in', busy),
    row('Memory per game', 'KiB', 'rss_kib_per_game', idle, 1.1),
  ];
}
