// Whether a long history of games slows anything.
import { fill } from '../lib/archive.js';
import { PAGE, SAMPLES, WARMING, largeAgainstSmall, timeReads } from '../lib/sizes.js';
import { inTurns, timed } from '../lib/stats.js';
import { longGame, openTable } from '../lib/tafl.js';

function reads({ regular, visitor, variants, deepCursor, anyId, anyCode, anyTournament }) {
  const page = (query, token, items = PAGE) => ({ route: () => `/games?${query}`, token, items });
  const regulars = `player=${regular.player.id}`,
    visitors = `player=${visitor.player.id}`,
    variant = `variant=${variants[1]}`;
  const long = [
    ['all games', `limit=${PAGE}`],
    ['finished games', 'status=finished'],
    ['by variant', variant],
    ['by player', regulars],
    ['by player and variant', `${regulars}&${variant}`],
    ['my games', regulars, regular.token],
    ['rated games', 'rated=true'],
    ['rated games by player', `${regulars}&rated=true`],
  ];
  return {
    ...Object.fromEntries(
      long.flatMap(([name, query, token]) => [
        [`${name}, first page`, page(query, token)],
        [`${name}, deep page`, page(`${query}&cursor=${deepCursor}`, token)],
      ]),
    ),
    'by a rare player': page(visitors),
    'by a rare player, signed in': page(visitors, regular.token),
    'by player and a variant never played': page(
      `${regulars}&variant=${variants.at(-1)}&cursor=${deepCursor}`,
      undefined,
      0,
    ),
    'by tournament': { route: () => `/games?tournament=${anyTournament()}`, items: PAGE },
    'games in play': page('status=playing'),
    'waiting rooms': { route: () => '/rooms', items: PAGE },
    'one game': { route: () => `/games/${anyId()}` },
    'one position': { route: () => `/games/${anyId()}/positions/3` },
    'one export': { route: () => `/games/${anyId()}/export` },
    'a room by code': { route: () => `/rooms/${anyCode()}` },
  };
}

async function move(servers, scaled) {
  const samples = scaled(SAMPLES),
    warming = scaled(WARMING);
  const script = await longGame(servers[0], warming + samples);
  const tables = await Promise.all(servers.map((server) => openTable(server, script)));
  const steps = tables.map((table) => () => timed(table.step));
  const [value, base] = await inTurns(steps, samples, warming);
  tables.forEach((table) => table.close());
  return { name: 'a move', value, base };
}

/** One player's games against all games, both in the large database. */
async function onePlayer(server, asked, { scaled, engine }) {
  const names = ['all games', 'by player', 'my games'].map((name) => `${name}, first page`);
  const pairs = names.map((name) => [server, asked[name]]);
  const [base, ...values] = await timeReads(pairs, scaled);
  const most = engine === 'SQLite' ? 1.5 : undefined;
  return values.map((value, index) => ({ name: names[index + 1], value, against: 'all games', base, most }));
}

const more = async (servers, asked, settings) => [
  await move(servers, settings.scaled),
  ...(await onePlayer(servers[0], asked[0], settings)),
];

export const history = (settings) => largeAgainstSmall({ noun: 'games', fill, reads, more }, settings);
