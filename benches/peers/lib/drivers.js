// The two load drivers, each of which prints one line of JSON.
import path from 'node:path';
import { run } from './proc.js';
import { BINARY, ENV } from './server.js';

async function figures(command, env) {
  const { code, output } = await run(command, { env });
  // A run that met errors still reports, and its errors are a row of the results.
  if (!output) throw new Error(`${command.join(' ')} ended with ${code}`);
  return JSON.parse(output);
}

/** One scenario of bench.js. `binary` is our server's. */
export async function side(peer, scenario, seconds = 1, binary = BINARY) {
  const script = path.join(import.meta.dirname, '../bench.js');
  const result = await figures([process.execPath, script, peer, '--only', scenario, '--seconds', String(seconds)], {
    ...process.env,
    KINGSBOARD: binary,
  });
  return result[scenario];
}

/** `kingsboard bench`, with its flags as an object. */
export function bench(flags) {
  const words = Object.entries(flags).map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`));
  return figures([BINARY, 'bench', '--format=json', ...words], ENV);
}

/** The row that fails if any of these runs of `kingsboard bench` went wrong. */
export const errorsRow = (name, ...runs) => ({
  name: `${name}: errors`,
  most: 0,
  value: runs.reduce((sum, { errors, mismatches }) => sum + errors + mismatches.length, 0),
});
