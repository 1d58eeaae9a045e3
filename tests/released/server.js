// A released server as a child process, and a client that fails on any refusal.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

const FLAGS = ['--listen', '127.0.0.1:0', '--no-rate-limit', '--absence-timeout', '1', '--log', 'warn'];

export class Server {
  constructor(binary, database) {
    Object.assign(this, { binary, database });
  }

  async start() {
    const stdio = ['ignore', 'pipe', 'inherit'];
    this.child = spawn(this.binary, ['serve', '--database', this.database, ...FLAGS], { stdio, env: {} });
    this.exited = once(this.child, 'exit');
    for await (const line of createInterface(this.child.stdout)) {
      this.origin = line.replace('listening on ', '');
      return;
    }
    assert.fail('the server did not start');
  }

  async stop(signal) {
    this.child.kill(signal);
    await this.exited;
  }

  async request(token, method, path, body) {
    const answer = await fetch(`${this.origin}/api/v1${path}`, {
      method,
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: typeof body === 'object' ? JSON.stringify(body) : body,
    });
    const type = answer.headers.get('content-type') ?? '';
    const text = await answer.text();
    if (type.includes('ndjson'))
      return { status: answer.status, body: text.split('\n').filter(Boolean).map(JSON.parse) };
    return { status: answer.status, body: type.includes('json') ? JSON.parse(text) : text };
  }

  async call(token, method, path, body) {
    const answer = await this.request(token, method, path, body);
    assert(answer.status < 300, `${method} ${path}: ${JSON.stringify(answer.body)}`);
    return answer.body;
  }
}
