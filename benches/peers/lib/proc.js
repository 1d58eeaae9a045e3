// Child processes and their /proc figures. Only processes started here are ever signalled.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export const HOST = '127.0.0.1';
const US_PER_TICK = 10_000; // USER_HZ is 100 on Linux
const children = new Set();
process.on('exit', () => children.forEach(({ child, signal }) => child.kill(signal)));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

export async function freePort() {
  const probe = net.createServer().listen(0, HOST);
  await once(probe, 'listening');
  const { port } = probe.address();
  await new Promise((done) => probe.close(done));
  return port;
}

/** Has a child ended with this process. Gives the way to end it sooner, with the same signal. */
export function adopt(child, signal) {
  const entry = { child, signal },
    exited = once(child, 'exit').then(() => children.delete(entry));
  children.add(entry);
  return () => (child.kill(signal), exited);
}

/** Runs a program to its end, and gives its exit code and what it printed. */
export async function run([command, ...args], options = {}) {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'inherit'], ...options });
  adopt(child, 'SIGTERM');
  const [output, [code]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  return { code, output };
}

/** Starts a server and waits until it accepts on the port. `signal` is what stop() sends. */
export async function launch([command, ...args], port, { env, signal = 'SIGKILL', ...options } = {}) {
  const log = process.env.VERBOSE ? 2 : 'ignore';
  const child = spawn(command, args, {
    env: { PATH: process.env.PATH, NODE_ENV: 'production', PORT: port, ...env },
    stdio: ['ignore', log, log],
    ...options,
  });
  const stop = adopt(child, signal);
  for (let tries = 0; tries < 300 && child.exitCode === null; tries++) {
    await sleep(50);
    const socket = net.connect(port, HOST);
    const up = await once(socket, 'connect').then(
      () => true,
      () => false,
    );
    socket.destroy();
    if (up) return { pid: child.pid, stop };
  }
  throw new Error(`${command} did not listen; set VERBOSE=1 to see its output`);
}

function stat(pid) {
  try {
    const line = fs.readFileSync(`/proc/${pid}/stat`, 'utf8');
    const f = line
      .slice(line.lastIndexOf(')') + 2)
      .split(' ')
      .map(Number);
    return { parent: f[1], own: f[11] + f[12], reaped: f[13] + f[14] };
  } catch {
    return null;
  }
}

/** User + system CPU of all threads of one process. */
export const cpuUs = (pid) => stat(pid).own * US_PER_TICK;

/** The same to the nanosecond, but for living threads only. */
export function fineCpuUs(pid) {
  const ns = (thread) => parseInt(fs.readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8'), 10);
  return fs.readdirSync(`/proc/${pid}/task`).reduce((sum, thread) => sum + ns(thread), 0) / 1000;
}

/** The CPU of a process and its direct children, living or reaped (PostgreSQL). */
export function familyCpuUs(pid) {
  const kids = fs
    .readdirSync('/proc')
    .filter((n) => /^\d+$/.test(n))
    .map(stat)
    .filter((s) => s?.parent === pid);
  const { own, reaped } = stat(pid);
  return kids.reduce((sum, s) => sum + s.own, own + reaped) * US_PER_TICK;
}

export const rssKib = (pid) => Number(/VmRSS:\s+(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);

/** Busy time of the whole machine, to tell how much other work shared the run. */
export function machineCpuUs() {
  const [user, nice, system, , , irq, softirq] = fs
    .readFileSync('/proc/stat', 'utf8')
    .split(/\s+/, 9)
    .slice(1)
    .map(Number);
  return (user + nice + system + irq + softirq) * US_PER_TICK;
}
