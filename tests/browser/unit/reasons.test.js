import { readFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';

const source = (path) => readFile(new URL(`../../../${path}`, import.meta.url), 'utf8');

/** The page always sends `many`, and never a square alone. */
const NEVER_SHOWN = ['several_games', 'not_a_square'];

for (const [path, name, words] of [
  ['src/record/error.rs', 'Fault', 'web/import/reasons.js'],
  ['src/rules/refusal.rs', 'Refusal', 'web/app/reasons.js'],
  ['src/players/name.rs', 'BadName', 'web/players/reasons.js'],
  ['src/players/error.rs', 'Refusal', 'web/players/reasons.js'],
  ['src/moderation/error.rs', 'Refusal', 'web/admin/reasons.js'],
]) {
  test(`every reason of ${name} in ${path} has Dutch words`, async () => {
    const [variants] = new RegExp(`enum ${name} \\{.*?\\n\\}`, 's').exec(await source(path));
    const reasons = [...variants.matchAll(/^ {4}([A-Z]\w+)(?:,| \{)/gm)].map(([, variant]) =>
      (name === 'BadName' ? `Name${variant}` : variant).replace(/\B[A-Z]/g, '_$&').toLowerCase(),
    );
    const dutch = (await source(words)) + (await source('web/app/reasons.js'));
    expect(reasons.length).toBeGreaterThan(4);
    expect(reasons.filter((reason) => !dutch.includes(` ${reason}: (`) && !NEVER_SHOWN.includes(reason))).toEqual([]);
  });
}
