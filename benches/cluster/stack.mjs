// PostgreSQL, NATS and three nodes on loopback, and what they cost. Linux only.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** @typedef {import('node:child_process').ChildProcess} Child */
/** @typedef {{nodes: number, postgres: number, nats: number}} Cpu Microseconds. */

/** @param {string} program @param {string[]} words */
const output = (program, ...words) => execFileSync(program, words, { encoding: 'utf8' }).trim();

const MICROSECONDS_A_TICK = 1e6 / Number(output('getconf', 'CLK_TCK'));

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return String(port);
}

/**
 * @param {Child} child
 * @param {RegExp} ready what it prints once it serves
 * @returns {Promise<string>} the match
 */
function started(child, ready) {
  return new Promise((resolve, reject) => {
    let said = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on('data', (text) => {
        said = (said + text).slice(-2000);
        const match = ready.exec(said);
        if (match) resolve(match[0]);
      });
    }
    child.on('error', reject).on('exit', () => reject(new Error(`${child.spawnfile} stopped: ${said}`)));
  });
}

/** A process with its children, living or reaped. @param {number | string | undefined} pid @returns {number} */
function cpuOf(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ') ?? [];
  const own = fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0);
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
  return children.reduce((sum, child) => sum + cpuOf(child), own * MICROSECONDS_A_TICK);
}

/** @param {Child} child */
const kibOf = (child) => Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1]);

/**
 * Runs `work` on a new cluster, and takes the cluster down again.
 * @template T
 * @param {string} binary
 * @param {(stack: {urls: string[], cpu: () => Cpu, kib: () => number}) => Promise<T>} work
 */
export async function withCluster(binary, work) {
  const cwd = mkdtempSync(join(tmpdir(), 'kingsboard-'));
  // PostgreSQL refuses to run as root.
  const id = (/** @type {string} */ which) => Number(output('id', which, 'postgres'));
  const user = process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined;
  if (user) chownSync(cwd, user.uid, user.gid);
  const tools = output('pg_config', '--bindir');
  /** @type {Child[]} */
  const children = [];
  /** @param {string} program @param {string} words @param {object} [options] */
  const run = (program, words, options) => {
    const child = spawn(program, words.split(' '), options ?? {});
    children.unshift(child);
    return child;
  };
  try {
    execFileSync(join(tools, 'initdb'), '-D data -U bench -A trust -E UTF8 --no-sync'.split(' '), { cwd, ...user });
    const [postgresPort, natsPort] = [await freePort(), await freePort()];
    const postgres = run(join(tools, 'postgres'), `-D data -h 127.0.0.1 -p ${postgresPort} -k ${cwd}`, {
      cwd,
      ...user,
    });
    const nats = run('nats-server', `-a 127.0.0.1 -p ${natsPort}`);
    await Promise.all([started(postgres, /ready to accept/), started(nats, /Server is ready/)]);
    const flags = `serve --listen 127.0.0.1:0 --no-rate-limit --log warn --nats nats://127.0.0.1:${natsPort}`;
    const nodes = [0, 1, 2].map(() =>
      run(binary, `${flags} --database postgres://bench@127.0.0.1:${postgresPort}/postgres`),
    );
    return await work({
      urls: await Promise.all(nodes.map((node) => started(node, /http:\S+(?=\n)/))),
      cpu: () => ({
        nodes: nodes.reduce((sum, node) => sum + cpuOf(node.pid), 0),
        postgres: cpuOf(postgres.pid),
        nats: cpuOf(nats.pid),
      }),
      kib: () => nodes.reduce((sum, node) => sum + kibOf(node), 0),
    });
  } finally {
    for (const child of children) {
      if (child.exitCode === null && child.kill('SIGINT')) await once(child, 'exit');
    }
    rmSync(cwd, { recursive: true });
  }
}
