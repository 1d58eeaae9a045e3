// Writes the files that are derived from others and committed, so that building Kingsboard needs no Node
// and checking the client's types needs no Rust.
// With --check it writes nothing, and fails if one of them is out of date.

import { readFile, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import openapiTS, { astToString } from 'openapi-typescript';
import { Server } from '../tests/browser/support/server.js';

/** The types of the API, from the document that the built server gives. */
async function apiTypes() {
  const server = new Server([]);
  await server.start();
  try {
    const document = await (await fetch(`http://127.0.0.1:${server.port}/api/openapi.json`)).json();
    const types = astToString(await openapiTS(document));
    return { 'types/api.d.ts': `// Written by \`npm run generate\`, from /api/openapi.json.\n\n${types}` };
  } finally {
    await server.dispose();
  }
}

/** Preact as one module, at the versions in package-lock.json, with the licence of each package in it. */
async function bundlePreact() {
  const { outputFiles, metafile } = await build({
    stdin: { contents: await readFile('web/vendor/preact.d.ts', 'utf8'), loader: 'ts', resolveDir: '.' },
    bundle: true,
    format: 'esm',
    minify: true,
    metafile: true,
    write: false,
  });
  const folders = Object.keys(metafile.inputs).flatMap((path) => /node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  let licences = '';
  for (const folder of new Set(folders.sort())) {
    const { name, version } = JSON.parse(await readFile(`${folder}/package.json`, 'utf8'));
    licences += `== ${name} ${version}\n\n${(await readFile(`${folder}/LICENSE`, 'utf8')).trim()}\n\n`;
  }
  return {
    'web/vendor/preact.js': `// Written by \`npm run generate\`. MIT licence: see LICENSES.txt.\n${outputFiles[0]?.text}`,
    'web/vendor/LICENSES.txt': `${licences.trim()}\n`,
  };
}

for (const [path, contents] of Object.entries({ ...(await apiTypes()), ...(await bundlePreact()) })) {
  if (!process.argv.includes('--check')) await writeFile(path, contents);
  else if (contents !== (await readFile(path, 'utf8'))) {
    console.error(`${path} is out of date: run \`cargo build && npm run generate\`.`);
    process.exitCode = 1;
  }
}
