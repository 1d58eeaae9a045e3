// The largest Swiss, from its first round to its last: how soon a round starts, and what that does to other games.
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from '../lib/server.js';
import { startSqlite } from '../lib/sqlite.js';
import { inBatches, percentile, range, timed } from '../lib/stats.js';
import { longGame, openInbox, openTable } from '../lib/tafl.js';

const DEFAULT_PAUSE_MS = 30_000,
  SETTLE_MS = 1500,
  QUIET_MS = 1000,
  OTHER_GAMES = 20,
  MOVE_EVERY_MS = 20,
  MOST_MOVES = 490,
  CHANGES = 5;
const SWISS = {
  name: 'load',
  format: 'swiss',
  variant: 'brandubh',
  time_control: { initial_s: 600 },
  games_per_pairing: 1,
  pause_s: 2,
};
/** White's points, by turns. */
const RESULTS = [1, 0, 1, 0, 0.5, 1, 0];

/** A tournament that `count` players have joined, each with their own socket open. */
async function organise(server, count) {
  const { token } = await server.openAccount('organiser');
  const route = `/tournaments/${(await server.call('/tournaments', { token, body: SWISS })).id}`;
  const inboxes = await inBatches(range(count), async () => {
    const { token } = await server.signUp();
    await server.call(`${route}/join`, { token, body: {} });
    return openInbox(server, token);
  });
  return {
    route,
    inboxes,
    read: () => server.call(route),
    start: () => server.call(`${route}/start`, { token, body: {} }),
    // This also ends the pairing's game.
    score: ({ id }, points) =>
      server.call(`${route}/pairings/${id}`, { token, method: 'PUT', body: { points: [points, 1 - points] } }),
  };
}

/** The milliseconds of each move that the tables make while `work` lasts. */
async function movesDuring(tables, work) {
  const times = [];
  let isDone = false;
  async function play(table, index) {
    await sleep((MOVE_EVERY_MS * index) / tables.length);
    for (let made = 0; !isDone && made < MOST_MOVES; made++) {
      times.push(await timed(table.step));
      await sleep(MOVE_EVERY_MS);
    }
  }
  await Promise.all([work().finally(() => (isDone = true)), ...tables.map(play)]);
  return times;
}

/** A round's time runs from when it is due until every player has been told of their game. */
async function playRounds(server, swiss) {
  const script = await longGame(server, 2 * MOST_MOVES),
    openTables = () => Promise.all(range(OTHER_GAMES).map(() => openTable(server, script)));
  const allStarted = () => Promise.all(swiss.inboxes.map(({ until }) => until('started')));
  const [starts, beside, quiet] = [[], [], []];
  for (let tables = await openTables(); ;) {
    const { round, next_round_in_ms } = await swiss.read();
    if (round !== starts.length) throw new Error(`round ${round} began before it could be timed`);
    if (round) await sleep(next_round_in_ms);
    const begin = () => Promise.all([allStarted(), round || swiss.start()]);
    beside.push(...(await movesDuring(tables, async () => starts.push(await timed(begin)))));
    await sleep(SETTLE_MS);
    quiet.push(...(await movesDuring(tables, () => sleep(QUIET_MS))));
    tables.forEach((table) => table.close());
    tables = await openTables();

    const pairings = await server.all(`${swiss.route}/pairings?round=${starts.length}`);
    if (2 * pairings.length !== swiss.inboxes.length) throw new Error(`a round has ${pairings.length} pairings`);
    await inBatches([...pairings.entries()], ([board, pairing]) =>
      swiss.score(pairing, RESULTS[board % RESULTS.length]),
    );
    if ((await swiss.read()).status !== 'running') {
      tables.forEach((table) => table.close());
      return { starts, beside, quiet, topBoard: pairings[0] };
    }
  }
}

/** One result is turned round, again and again, and each time every player reads the standings. */
async function computations(server, swiss, pairing) {
  // The last games are still being counted, and each of those is a change.
  for (let seen, version; (version = (await swiss.read()).version) !== seen; seen = version) await sleep(SETTLE_MS);
  const computed = () => server.metric('kingsboard_standings_computed_total'),
    before = await computed();
  let last;
  for (const change of range(CHANGES)) {
    await swiss.score(pairing, change % 2);
    const pages = await Promise.all(swiss.inboxes.map(() => server.request(`${swiss.route}/standings`)));
    if (pages.some((page) => page !== pages[0] || page === last)) throw new Error('a reader got old standings');
    [last] = pages;
  }
  return (await computed()) - before;
}

export async function tournament({ scaled }) {
  const database = startSqlite(),
    server = await serve(database),
    players = 2 * Math.max(16, scaled(250)),
    name = `A Swiss of ${players}`;
  try {
    const swiss = await organise(server, players);
    const { starts, beside, quiet, topBoard } = await playRounds(server, swiss);
    const computed = await computations(server, swiss, topBoard);
    swiss.inboxes.forEach(({ socket }) => socket.terminate());
    const startRow = (which, value) => ({
      name: `${name}: starting ${which}`,
      unit: 'ms',
      value,
      against: 'the default pause',
      base: DEFAULT_PAUSE_MS,
      most: 0.2,
    });
    const movesRow = (key, share, most) => ({
      name: `${name}: ${key} in other games meanwhile`,
      unit: 'ms',
      value: percentile(beside, share),
      against: 'during a round',
      base: percentile(quiet, share),
      most,
    });
    return [
      startRow('round 1', starts[0]),
      startRow(`round ${starts.length}`, starts.at(-1)),
      startRow('the slowest round', Math.max(...starts)),
      movesRow('p50', 0.5),
      movesRow('p99', 0.99, 2),
      { name: `${name}: moves timed meanwhile`, value: beside.length },
      {
        name: `${name}: standings computed as all read them`,
        value: computed,
        against: 'changes',
        base: CHANGES,
        most: 1,
      },
    ];
  } finally {
    await server.stop();
    database.stop();
  }
}
