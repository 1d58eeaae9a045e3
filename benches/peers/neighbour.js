// One of lib/neighbours.js as a process of its own, so that its work delays no measurement.
import { once } from 'node:events';
import os from 'node:os';
import { NEIGHBOURS } from './lib/neighbours.js';
import { connect } from './lib/server.js';

const LONGEST_RUN_MS = 120_000;

setTimeout(process.exit, LONGEST_RUN_MS, 1);
// A real neighbour would use the cores of another machine.
os.setPriority(os.constants.priority.PRIORITY_LOW);
const [{ name, api, ...material }] = await once(process, 'message');
await NEIGHBOURS[name](connect(api, '127.0.0.2'), material);
process.send('ready');
