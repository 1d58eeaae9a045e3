import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

/** Browsers trust 127.0.0.1 as they do https. Under this name they meet the server as on a home network. */
export const HOST = 'kingsboard.test';
/** And under this one as over https, with service workers and notifications. */
export const SECURE_HOST = 'localhost';

const BINARY = resolve(process.env.KINGSBOARD ?? 'target/debug/kingsboard');

/** On a busy machine a page may take long to make its first move. */
const PATIENCE = ['--first-move-timeout', '3600'];

/** The real binary, on a port and a database of its own. */
export class Server {
  port = 0;
  #folder;
  #process;
  #flags;
  #environment;
  #invite;

  constructor(flags, environment = {}) {
    this.#flags = flags;
    this.#environment = environment;
  }

  get origin() {
    return `http://${HOST}:${this.port}`;
  }

  get #database() {
    return `sqlite://${join(this.#folder, 'test.db')}`;
  }

  /** Started again, it has the same port and database. */
  async start() {
    this.#folder ??= await mkdtemp(join(tmpdir(), 'kingsboard-'));
    const child = spawn(
      BINARY,
      [
        'serve',
        '--listen',
        `127.0.0.1:${this.port}`,
        '--database',
        this.#database,
        '--no-rate-limit',
        ...(this.#flags.includes(PATIENCE[0]) ? [] : PATIENCE),
        ...this.#flags,
      ],
      { env: { ...process.env, ...this.#environment } },
    );
    let log = '';
    child.stderr.on('data', (chunk) => (log += chunk));
    await once(child, 'spawn');
    this.#process = child;
    for await (const line of createInterface(child.stdout)) {
      const [, port] = /^listening on .*:(\d+)$/.exec(line) ?? [];
      if (port) return void (this.port = Number(port));
    }
    throw new Error(`${BINARY} did not start:\n${log}`);
  }

  async kill() {
    if (this.#process?.kill('SIGKILL')) await once(this.#process, 'exit');
  }

  /** Changes the database while the server is down, to hold what only an earlier release would store. */
  async rewrite(sql) {
    await this.kill();
    execFileSync('sqlite3', [join(this.#folder, 'test.db'), sql]);
    await this.start();
  }

  /** Runs one of the operator's commands, and gives what it printed. */
  async admin(...words) {
    const { stdout } = await promisify(execFile)(BINARY, ['admin', ...words, '--database', this.#database]);
    return stdout.trim();
  }

  async dispose() {
    await this.kill();
    await rm(this.#folder, { recursive: true });
  }

  async call(method, path, { token, body } = {}) {
    const headers = {
      'content-type': 'application/json',
      connection: 'close',
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const response = await fetch(`http://127.0.0.1:${this.port}/api/v1${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response.status === 204 ? null : response.json();
  }

  async player(name) {
    if (this.#flags.includes('--closed')) this.#invite ??= this.admin('invite', '--uses', '1000');
    return this.call('POST', '/players', { body: { name, invite: await this.#invite } });
  }

  /** The same player, with the token of another device. */
  async device({ player, token }) {
    return { player, token: (await this.call('POST', '/me/tokens', { token })).token };
  }

  room({ token }, settings) {
    return this.call('POST', '/rooms', { token, body: settings });
  }

  act({ token }, id, action) {
    return this.call('POST', `/games/${id}/actions`, { token, body: action });
  }

  /** A game in which `first` moves first, after the given moves. */
  async game(first, second, settings, moves = []) {
    const { id } = await this.room(first, { first: 'host', ...settings });
    let game = await this.call('POST', `/rooms/${id}/join`, second);
    for (const [index, move] of moves.entries())
      game = await this.act(index % 2 ? second : first, id, { type: 'move', move });
    return game;
  }
}
