// A throwaway PostgreSQL cluster on loopback with stock settings (fsync and synchronous_commit on).
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { remove, scratch } from './disk.js';
import { HOST, freePort, launch, run } from './proc.js';

export async function startPostgres() {
  const bin = process.env.PG_BIN ?? String(execFileSync('pg_config', ['--bindir'])).trim();
  const dir = scratch('peer-pg-');
  const id = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  const user = process.getuid() === 0 ? { uid: id('-u'), gid: id('-g') } : {}; // it refuses to run as root
  if (user.uid) fs.chownSync(dir, user.uid, user.gid);
  execFileSync(`${bin}/initdb`, ['-D', dir, '-U', 'bench', '-A', 'trust', '-N'], {
    ...user,
    cwd: dir,
    stdio: 'ignore',
  });
  const port = await freePort();
  const server = await launch([`${bin}/postgres`, '-D', dir, '-h', HOST, '-p', port, '-k', dir], port, {
    ...user,
    cwd: dir,
    signal: 'SIGQUIT',
  });
  const url = `postgresql://bench@${HOST}:${port}/postgres`;
  // It listens a moment before it accepts logins.
  for (let tries = 0; tries < 300 && (await run([`${bin}/pg_isready`, '-d', url])).code !== 0; tries++)
    await sleep(100);

  /** Runs the statements one by one, and gives what they selected. */
  async function sql(...statements) {
    const { code, output } = await run([
      `${bin}/psql`,
      '-XqAt',
      '-v',
      'ON_ERROR_STOP=1',
      '-d',
      url,
      ...statements.flatMap((s) => ['-c', s]),
    ]);
    if (code !== 0) throw new Error('psql failed');
    return output;
  }
  return {
    pid: server.pid,
    url,
    sql,
    bytes: async () => Number(await sql('SELECT pg_database_size(current_database())')),
    stop: () => server.stop().then(() => remove(dir)),
  };
}
