// What a move costs when its players are on other nodes than its game. Prints docs/cluster.md's tables,
// and exits with 1 if an idle game costs too much more there.
//
//   node benches/cluster/run.mjs target/release/kingsboard

import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';

import { withCluster } from './stack.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '1000' }, rounds: { type: 'string', default: '3' } },
});
const [binary = 'target/release/kingsboard'] = positionals;
const GAMES = Number(values.games);
const ROUNDS = Number(values.rounds);
/** Each game has one move a second. */
const PLIES = 10;
/** An idle socket is pinged once in this time. */
const IDLE_S = 22;
const IDLE_IN_ALL = 'CPU for a second of an idle game: all processes, µs';
const MOST_IDLE_RATIO = 2;
const VARIANT = 'copenhagen';

/** @param {string | undefined} url @param {string} path @param {object} body @param {string} [token] @returns {Promise<any>} */
async function post(url, path, body, token) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const answer = await fetch(`${url}/api/v1${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!answer.ok) throw new Error(`${path}: ${await answer.text()}`);
  return answer.json();
}

/** The moves that every game plays. @param {string | undefined} url */
async function opening(url) {
  /** @type {string[]} */
  const moves = [];
  while (moves.length < PLIES) {
    const steps = Object.entries((await post(url, '/replay', { variant: VARIANT, moves })).steps);
    const [from, targets] = steps[moves.length % steps.length] ?? [];
    moves.push(`${from}-${targets[0]}`);
  }
  return moves;
}

/** @param {WebSocket} socket @param {string} type @param {number} [version] @returns {Promise<void>} */
function hears(socket, type, version) {
  return new Promise((resolve, reject) => {
    socket.onclose = ({ code }) => reject(new Error(`a socket closed with ${code}`));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === 'error') reject(new Error(data));
      // On a starved machine a move may come as a whole state.
      if (message.type === type ? message.version === version : version && message.game?.version === version) resolve();
    };
  });
}

/**
 * A game is owned by the node that made it.
 * @param {string[]} urls @param {number} owner @param {number[]} hops how far from it each player connects
 */
async function seat(urls, owner, hops) {
  const at = (hop = 0) => urls[(owner + hop) % urls.length];
  const [host, guest] = await Promise.all(['Host', 'Guest'].map((name) => post(at(), '/players', { name })));
  const settings = {
    variant: VARIANT,
    first: 'host',
    time_control: { initial_s: 600, increment_s: 0 },
    visibility: 'private',
  };
  const { id } = await post(at(), '/rooms', settings, host.token);
  await post(at(), `/rooms/${id}/join`, {}, guest.token);
  const connect = async (/** @type {{token: string}} */ { token }, /** @type {number} */ i) => {
    const socket = new WebSocket(`${at(hops[i])?.replace('http', 'ws')}/api/v1/rooms/${id}/ws`);
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'hello', token }));
    await hears(socket, 'state');
    return socket;
  };
  return Promise.all([host, guest].map(connect));
}

/** Milliseconds from sending each move until the opponent hears of it. @param {WebSocket[]} sockets @param {string[]} moves @param {number} start */
async function play(sockets, moves, start) {
  const delays = [];
  for (const [version, move] of moves.entries()) {
    await sleep(Math.max(0, start + version * 1000 - performance.now()));
    const heard = sockets.map((socket) => hears(socket, 'moved', version + 1));
    const sent = performance.now();
    sockets[version % 2]?.send(JSON.stringify({ type: 'move', move, version }));
    const arrivals = await Promise.all(heard.map((hearing) => hearing.then(() => performance.now())));
    delays.push(Number(arrivals[1 - (version % 2)]) - sent);
  }
  return delays;
}

/** @param {number[]} numbers @param {number} share */
const quantile = (numbers, share) => Number(numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length * share)]);

/** @param {number[]} hops */
function measure(hops) {
  return withCluster(binary, async ({ urls, cpu, kib }) => {
    const moves = await opening(urls[0]);
    const empty = kib();
    /** @type {WebSocket[][]} */
    const tables = [];
    while (tables.length < GAMES) {
      const some = Array.from({ length: Math.min(20, GAMES - tables.length) }, (_, i) => tables.length + i);
      tables.push(...(await Promise.all(some.map((game) => seat(urls, game, hops)))));
    }
    await sleep(1000);
    const before = cpu();
    await sleep(IDLE_S * 1000);
    const [rested, start] = [cpu(), performance.now()];
    const delays = (await Promise.all(tables.map((table, i) => play(table, moves, start + (1000 * i) / GAMES)))).flat();
    const after = cpu();
    const idle = (/** @type {keyof typeof before} */ part) => (rested[part] - before[part]) / IDLE_S;
    const move = (/** @type {keyof typeof before} */ part) => (after[part] - rested[part]) / delays.length;
    return new Map([
      ['from move to opponent, median, ms', quantile(delays, 0.5)],
      ['the same, 99th percentile, ms', quantile(delays, 0.99)],
      ['CPU for a move: nodes, µs', move('nodes')],
      ['CPU for a move: PostgreSQL, µs', move('postgres')],
      ['CPU for a move: NATS, µs', move('nats')],
      ['CPU for a second of an idle game: nodes, µs', idle('nodes') / GAMES],
      ['CPU for a second of an idle game: PostgreSQL, µs', idle('postgres') / GAMES],
      ['CPU for a second of an idle game: NATS, µs', idle('nats') / GAMES],
      [IDLE_IN_ALL, (idle('nodes') + idle('postgres') + idle('nats')) / GAMES],
      ['memory for a game and its sockets: nodes, KiB', (kib() - empty) / GAMES],
    ]);
  });
}

// The two take turns, so that a change in the machine's mood falls on both.
/** @type {Map<string, number>[][]} */
const rounds = [];
while (rounds.length < ROUNDS) rounds.push([await measure([0, 0]), await measure([1, 2])]);

/** @param {string} name @param {number} column */
const median = (name, column) =>
  quantile(
    rounds.map((round) => Number(round[column]?.get(name))),
    0.5,
  );

console.log('| | both players at the owner | each at another node |\n|---|--:|--:|');
for (const name of rounds[0]?.[0]?.keys() ?? []) {
  const figures = [0, 1].map((column) => median(name, column).toFixed(name.endsWith('ms') ? 1 : 0));
  console.log(`| ${name} | ${figures.join(' | ')} |`);
}

const ratios = rounds.map(([near, far]) => Number(far?.get(IDLE_IN_ALL)) / Number(near?.get(IDLE_IN_ALL)));
const ratio = quantile(ratios, 0.5);
const isMet = ratio <= MOST_IDLE_RATIO;
console.log('\n| | ratio | rounds | target | |\n|---|--:|---|---|---|');
console.log(
  `| an idle game at other nodes, against at the owner | ${ratio.toFixed(2)} | ${ratios.map((each) => each.toFixed(2)).join(', ')} ` +
    `| ≤ ${MOST_IDLE_RATIO} | ${isMet ? 'met' : 'MISSED'} |`,
);
process.exitCode = isMet ? 0 : 1;

// A microsecond a second for each of a million games is one core. One second in ten has a move.
console.log('\n| a million games need | |\n|---|--:|');
for (const part of ['nodes', 'PostgreSQL', 'NATS']) {
  const cores =
    0.1 * median(`CPU for a move: ${part}, µs`, 1) + 0.9 * median(`CPU for a second of an idle game: ${part}, µs`, 1);
  console.log(`| cores: ${part} | ${cores.toFixed(0)} |`);
}
const gib = (median('memory for a game and its sockets: nodes, KiB', 1) * 1e6) / 2 ** 20;
console.log(`| memory: nodes, GiB | ${gib.toFixed(0)} |`);
