// Records what a released binary stores and answers, on both engines. README.md tells how to run it.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

import { fill } from './scenes.js';
import { Server } from './server.js';

const SCHEMA = 'kingsboard_released';

// Clocks run on from the first answer until the kill. The test's tolerance allows for this much.
const LONGEST_READING_MS = 10_000;

const run = (program, ...flags) => execFileSync(program, flags, { encoding: 'utf8' });

async function readEverything(server, world) {
  const answers = [];
  const get = async (path, token = null) => {
    const answer = await server.request(token, 'GET', path);
    answers.push({ path, token, ...answer });
    return answer.body;
  };
  const pages = async (path, token) => {
    let { next } = await get(path, token);
    while (next) ({ next } = await get(`${path}&cursor=${encodeURIComponent(next)}`, token));
  };

  for (const token of world.tokens) await get('/me', token);
  for (const id of world.rooms) {
    const room = await get(`/rooms/${id}`);
    if (room.status === 'waiting') await get(`/rooms/${room.code}`);
    const game = await get(`/games/${id}`);
    if (room.status !== 'started') continue;
    await get(`/games/${id}/export`);
    if (game.variant === 'copenhagen') await get(`/games/${id}/export?format=otg`);
    if (game.version > game.ply) await get(`/games/${id}/positions/${game.ply}`);
  }
  for (const id of world.reviewed) {
    // Progress is complete only if the review is stored, so it is asked first.
    await get(`/games/${id}/review/progress`);
    await get(`/games/${id}/review`);
  }
  const [[player, token]] = world.players;
  await pages('/rooms?limit=4');
  await pages(`/rooms?player=${player}&variant=encircle`, token);
  await pages(`/games?player=${player}&limit=20`, token);
  await pages('/games?status=playing&variant=encircle');
  await pages('/games?status=finished&variant=brandubh');
  await get('/me/games/export', token);
  return answers;
}

async function record(engine, database) {
  const server = new Server(resolve(binary), database);
  await server.start();
  try {
    const openapi = await (await fetch(`${server.origin}/api/openapi.json`)).json();
    writeFileSync(join(folder, 'openapi.json'), `${JSON.stringify(openapi, null, 2)}\n`);
    const world = await fill(server);
    const began = performance.now();
    const answers = await readEverything(server, world);
    assert(performance.now() - began < LONGEST_READING_MS, 'reading took too long; try on a quieter machine');
    writeFileSync(join(folder, `${engine}.jsonl`), answers.map((answer) => `${JSON.stringify(answer)}\n`).join(''));
  } finally {
    await server.stop('SIGKILL');
  }
}

async function recordSqlite() {
  const scratch = mkdtempSync(join(tmpdir(), 'kingsboard-'));
  const file = join(scratch, 'games.db');
  try {
    await record('sqlite', `sqlite://${file}`);
    // Opening the file also moves its write-ahead log into it, which leaves one small file to keep.
    const filled = run('sqlite3', file, 'SELECT EXISTS (SELECT * FROM log) AND EXISTS (SELECT * FROM journal)');
    assert.equal(filled.trim(), '1', 'both the log and the journal must hold rows');
    copyFileSync(file, join(folder, 'sqlite.db'));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

async function recordPostgres() {
  run('psql', postgres, '--command', `CREATE SCHEMA ${SCHEMA}`);
  try {
    await record('postgres', `${postgres}${postgres.includes('?') ? '&' : '?'}options[search_path]=${SCHEMA}`);
    const dump = run('pg_dump', postgres, '--schema', SCHEMA, '--inserts', '--no-owner', '--no-privileges');
    // Only plain statements with no schema's name stay, since each test loads them into a schema of its own.
    const setup = /^(--|\\|SET |CREATE SCHEMA |SELECT pg_catalog\.set_config|$)/;
    const lines = dump.split('\n').filter((line) => !setup.test(line));
    writeFileSync(join(folder, 'postgres.sql'), `${lines.join('\n').replaceAll(`${SCHEMA}.`, '')}\n`);
  } finally {
    run('psql', postgres, '--command', `SET client_min_messages = warning; DROP SCHEMA ${SCHEMA} CASCADE`);
  }
}

const [binary, postgres, folder] = process.argv.slice(2);
if (!folder) {
  console.error('usage: node record.js PATH_TO_KINGSBOARD POSTGRES_URL NEW_FOLDER');
  process.exit(2);
}
// This fails if the folder exists: a release's record is made once.
mkdirSync(folder);
await recordSqlite();
await recordPostgres();
