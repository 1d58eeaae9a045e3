// Our own server, for the parts that have no peer. KINGSBOARD names the binary.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { adopt } from './proc.js';

export const BINARY = process.env.KINGSBOARD ?? path.join(import.meta.dirname, '../../../target/release/kingsboard');
/** No setting of the user's own server may reach ours. */
export const ENV = { PATH: process.env.PATH, TMPDIR: process.env.TMPDIR };

/** Resolves as soon as the server listens. */
export async function serve(database, limits = ['--no-rate-limit']) {
  const flags = ['--listen', '127.0.0.1:0', '--database', database.url, ...limits, '--log', 'error'];
  const child = spawn(BINARY, ['serve', ...flags], { env: ENV, stdio: ['ignore', 'pipe', 'inherit'] });
  const stop = adopt(child, 'SIGTERM');
  const { value: line } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  if (!line) throw new Error('the server did not start');
  const client = connect(`${line.replace('listening on ', '')}/api/v1`);
  return { ...client, pid: child.pid, stop: () => (client.close(), stop()) };
}

/** A client of the server at `api`. `localAddress` lets one machine be several senders. */
export function connect(api, localAddress) {
  // Cheaper than fetch, whose own time would hide a slow query.
  const agent = new http.Agent({ keepAlive: true, timeout: 4000, localAddress });

  /** The answer's text; by default a POST if there is a body. */
  async function request(route, { token, body, method = body ? 'POST' : 'GET' } = {}) {
    const headers = {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    };
    const sent = http.request(api + route, { agent, headers, method });
    const [reply] = await once(sent.end(typeof body === 'object' ? JSON.stringify(body) : body), 'response');
    const answer = await text(reply);
    if (reply.statusCode >= 300) throw new Error(`${route}: ${reply.statusCode} ${answer}`);
    return answer;
  }
  const call = async (route, options) => JSON.parse(await request(route, options));
  const signUp = () => call('/players', { body: { name: 'load' } });
  return {
    api,
    localAddress,
    request,
    call,
    signUp,
    async openAccount(username) {
      const guest = await signUp();
      await call('/me/account', { token: guest.token, body: { username, password: 'a long walk to the corner' } });
      return guest;
    },
    /** The items of all pages, for a route that has a query. */
    async all(route) {
      const items = [];
      for (let after = ''; ;) {
        const page = await call(`${route}&limit=100${after}`);
        items.push(...page.items);
        if (!page.next) return items;
        after = `&cursor=${page.next}`;
      }
    },
    async metric(name) {
      const all = await (await fetch(new URL('/metrics', api))).text();
      return Number(new RegExp(`^${name} (.+)`, 'm').exec(all)?.[1]);
    },
    close: () => agent.destroy(),
  };
}
