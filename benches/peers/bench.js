// node bench.js PEER [--only check,n1,n100,n1000,idle,crash,race] [--seconds 8]; prints one JSON line.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { startPostgres } from './lib/postgres.js';
import { cpuUs, familyCpuUs, freePort, launch, machineCpuUs, rssKib } from './lib/proc.js';
import { script } from './lib/rules.js';
import { startSqlite } from './lib/sqlite.js';

const PEERS = {
  kingsboard: { module: 'kingsboard', database: startSqlite },
  'kingsboard-pg': { module: 'kingsboard', database: startPostgres },
  relay: { module: 'relay' },
  bgio: { module: 'bgio' },
  'bgio-delta': { module: 'bgio', env: { DELTA_STATE: 1 } },
  'bgio-pg': { module: 'bgio', database: startPostgres },
  colyseus: { module: 'colyseus' },
  'colyseus-push': { module: 'colyseus', env: { PUSH: 1 } },
};
const IDLE_GAMES = 2000,
  CRASH_GAMES = 100,
  CRASH_AFTER_MOVES = 800,
  RACE_ROOMS = 100;
const SETUP_WIDTH = 32,
  MAX_WAVES = 500,
  STALL_MS = 15_000,
  HARD_STOP_MS = 300_000;

const {
  values: args,
  positionals: [name],
} = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string', default: 'check,n1,n100,n1000,idle,crash,race' },
    seconds: { type: 'string', default: '8' },
  },
});
const config = PEERS[name];
if (!config) throw new Error(`peer must be one of: ${Object.keys(PEERS).join(', ')}`);
const peer = (await import(`./peers/${config.module}.js`)).default;
setTimeout(() => (console.error('hard stop'), process.exit(2)), HARD_STOP_MS).unref();

const now = () => performance.now();
const round = (x, digits = 0) => Number(x.toFixed(digits));
const sum = (xs) => xs.reduce((a, b) => a + b, 0);
const within = (ms, promise) => Promise.race([promise, sleep(ms, 'timeout', { ref: false })]);

async function pooled(count, task) {
  const results = [];
  let next = 0;
  await Promise.all(
    Array.from({ length: SETUP_WIDTH }, async () => {
      for (let i; (i = next++) < count;) results[i] = await task(i);
    }),
  );
  return results;
}

/** One scripted game. A move is sent only once both seats have received the one before. */
class Game {
  seen = [0, 0];
  over = false;

  constructor(seed) {
    this.moves = script(seed);
  }

  async open(port, ticket) {
    const onPly = (...event) => this.#onPly(...event);
    this.table = await (ticket ? peer.resume(port, ticket, onPly) : peer.open(port, onPly));
    this.seen = [this.table.ply, this.table.ply];
    return this;
  }

  /** Plays until the script ends or stop() says so; onMove gets each move-to-opponent time in ms. */
  play(onMove = () => {}, stop = () => false) {
    return new Promise((done) => {
      Object.assign(this, { onMove, stop, done });
      this.#next();
    });
  }

  get ply() {
    return Math.min(...this.seen);
  }

  #next() {
    const { ply } = this;
    if (ply === this.moves.length || this.stop(ply)) return this.done();
    this.sentAt = now();
    this.table.play(ply % 2, this.moves[ply], ply, ply + 1 === this.moves.length);
  }

  #onPly(seat, ply, over) {
    if (ply <= this.seen[seat]) return;
    this.seen[seat] = ply;
    this.over = over;
    if (!this.done) return;
    if (seat === ply % 2) this.onMove(now() - this.sentAt);
    if (this.seen[0] === this.seen[1]) this.#next();
  }
}

let nextSeed;
const openGames = (port, count) => pooled(count, () => new Game(nextSeed++).open(port));
const closeGames = (games) => pooled(games.length, (i) => games[i].table.close());

/** The server must refuse bad moves and must itself see the game end. */
async function check({ port }) {
  const [game] = await openGames(port, 1);
  game.table.play(1, [44, 0], 0); // out of turn
  game.table.play(0, [24, 0], 0); // not one step
  game.table.play(0, [4, 45], 0); // pawn on a king
  await sleep(400);
  const refused = Math.max(...game.seen) === 0;
  await within(STALL_MS, game.play());
  return { bad_moves_refused: refused, end_detected: game.over };
}

/** Waves of n games: open them all, play them all out, close them all. Play is metered apart. */
async function load({ port, server, db }, n) {
  const meters = {
    wall: () => now() * 1000,
    server: () => cpuUs(server.pid),
    db: () => (db?.pid ? familyCpuUs(db.pid) : 0),
    driver: () => cpuUs(process.pid),
    machine: machineCpuUs,
  };
  const read = () => Object.fromEntries(Object.entries(meters).map(([key, meter]) => [key, meter()]));
  async function waves(size, budgetMs) {
    const r = { play: {}, all: {}, latencies: [], games: 0, finished: 0, faults: 0 };
    const add = (total, from) => Object.entries(read()).forEach(([k, v]) => (total[k] = (total[k] ?? 0) + v - from[k]));
    const first = read(),
      deadline = now() + budgetMs;
    for (let wave = 0; wave < MAX_WAVES && now() < deadline; wave++) {
      const games = await openGames(port, size),
        start = read(),
        cutOff = now() + 2 * budgetMs;
      const played = Promise.all(
        games.map((g) =>
          g.play(
            (ms) => r.latencies.push(ms),
            () => now() > cutOff,
          ),
        ),
      );
      if ((await within(2 * budgetMs + STALL_MS, played)) === 'timeout') r.faults++;
      add(r.play, start);
      r.games += size;
      r.finished += games.filter((g) => g.over).length;
      r.faults += games.filter((g) => g.over !== (g.ply === g.moves.length)).length;
      await closeGames(games);
    }
    add(r.all, first);
    return r;
  }
  await waves(100, 2000); // warm the JIT
  nextSeed = 1_000_000;
  const { play, all, latencies, games, finished, faults } = await waves(n, args.seconds * 1000);
  const moves = latencies.length,
    sorted = Float64Array.from(latencies).sort();
  const quantile = (q) => round(sorted[Math.floor(q * (moves - 1))], 3);
  return {
    games,
    finished,
    moves,
    faults,
    moves_per_s: round(moves / (play.wall / 1e6)),
    cpu_us_per_move: round(play.server / moves, 1),
    cpu_us_per_game_open_close: round((all.server - play.server) / games),
    cpu_us_per_move_all_in: round(all.server / moves, 1),
    ...(db?.pid && { db_cpu_us_per_move: round(play.db / moves, 1) }),
    p50_ms: quantile(0.5),
    p99_ms: quantile(0.99),
    mean_in_flight: round((sum(latencies) * 1000) / play.wall, 1),
    cores: {
      server: round(play.server / play.wall, 2),
      driver: round(play.driver / play.wall, 2),
      others: round((play.machine - play.server - play.driver - play.db) / play.wall, 2),
    },
  };
}

/** RSS and CPU with 2,000 games two moves in and 4,000 open, silent sockets. No forced GC. */
async function idle({ port, server }) {
  await sleep(1000);
  const before = rssKib(server.pid),
    games = await openGames(port, IDLE_GAMES);
  await pooled(IDLE_GAMES, (i) => games[i].play(undefined, (ply) => ply === 2));
  await sleep(5000);
  const cpu = cpuUs(server.pid),
    start = now();
  await sleep(10_000);
  const after = rssKib(server.pid),
    idleCores = (cpuUs(server.pid) - cpu) / 1000 / (now() - start);
  const alive = await pooled(IDLE_GAMES, (i) =>
    within(
      2000,
      games[i].play(undefined, (ply) => ply === 3),
    ),
  );
  return {
    games: IDLE_GAMES,
    still_playable: alive.filter((r) => r !== 'timeout').length,
    rss_empty_mib: round(before / 1024, 1),
    rss_mib: round(after / 1024, 1),
    rss_kib_per_game: round((after - before) / IDLE_GAMES, 1),
    idle_cpu_percent: round(100 * idleCores, 1),
  };
}

/** kill -9 with moves in flight, restart, rejoin with the old credentials, and play to the end. */
async function crash(rig) {
  const games = await openGames(rig.port, CRASH_GAMES);
  let moves = 0;
  await within(
    STALL_MS,
    new Promise((enough) => games.forEach((g) => g.play(() => ++moves === CRASH_AFTER_MOVES && enough()))),
  );
  await rig.server.stop();
  await sleep(500);
  rig.server = await rig.start();
  const r = {
    games: 0,
    delivered_moves: 0,
    rejoined: 0,
    intact: 0,
    rolled_back: 0,
    delivered_moves_lost: 0,
    played_out: 0,
  };
  await pooled(CRASH_GAMES, async (i) => {
    const old = games[i],
      delivered = Math.max(...old.seen);
    if (old.over) return;
    r.games++;
    r.delivered_moves += delivered;
    const game = Object.assign(new Game(0), { moves: old.moves });
    const back = await within(STALL_MS, game.open(rig.port, old.table.ticket)).catch(
      (e) => void (r.rejoin_error = e.message),
    );
    r.delivered_moves_lost += Math.max(0, delivered - game.ply);
    if (back !== game) return;
    r.rejoined++;
    r[game.ply >= delivered ? 'intact' : 'rolled_back']++;
    await within(STALL_MS, game.play());
    r.played_out += game.over;
  });
  return r;
}

/** Two players ask for the last seat at once; exactly one should be told yes. */
async function race({ port }) {
  const r = { rooms: RACE_ROOMS, one_winner: 0, two_winners: 0, no_winner: 0 };
  for (let i = 0; i < RACE_ROOMS; i++) {
    const winners = (await peer.race(port)).filter((x) => x.status === 'fulfilled').length;
    r[['no_winner', 'one_winner', 'two_winners'][winners]]++;
  }
  return r;
}

const result = { peer: name, node: process.version };
for (const key of args.only.split(',')) {
  const n = Math.min(Number(/^n(\d+)$/.exec(key)?.[1]), 5000);
  const scenario = n ? (rig) => load(rig, n) : { check, idle, crash, race }[key];
  if (!scenario) throw new Error(`no scenario ${key}`);
  // Each scenario gets a fresh server and database.
  const db = await config.database?.(),
    port = await freePort();
  const start = () => launch(peer.command, port, { env: { ...config.env, ...(db && { DATABASE_URL: db.url }) } });
  const rig = { port, db, start, server: await start() };
  nextSeed = 0;
  try {
    result[key] = await scenario(rig);
  } finally {
    await rig.server.stop();
    await db?.stop();
  }
}
process.stdout.write(`${JSON.stringify(result)}\n`, () => process.exit(0));
