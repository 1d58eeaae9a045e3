// Throwaway folders on a real disk, removed at exit whatever happens.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const TMPFS = 0x01021994;
const folders = new Set();
process.on('exit', () => folders.forEach(remove));

export function scratch(prefix) {
  if (fs.statfsSync(os.tmpdir()).type === TMPFS) {
    throw new Error(`${os.tmpdir()} is in memory, where commits cost nothing: set TMPDIR to a folder on a disk`);
  }
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), prefix));
  folders.add(folder);
  return folder;
}

export function remove(folder) {
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  folders.delete(folder);
}
