// A database with many finished games: a few are really played, and SQL copies their rows and logs.
// This file alone knows the schema, and the form of a cursor.
import { serve } from './server.js';
import { range } from './stats.js';
import { startGame } from './tafl.js';

const PLIES = 6,
  UNFINISHED = 25,
  FIRST_NUMBER = 1000;
const GAME = '00000001-0000-7000-8000-',
  PLAYER = '00000002-0000-7000-8000-';

const DIALECTS = {
  SQLite: {
    hex: (n, digits) => `printf('%0${digits}x', ${n})`,
    uuid: (text) => `unhex(${text}, '-')`,
    numbers: (count) =>
      `(WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < ${count}) SELECT n FROM up) numbers`,
    before: ['PRAGMA synchronous = OFF', 'PRAGMA journal_mode = OFF', 'PRAGMA cache_size = -500000'],
    after: ['PRAGMA synchronous = FULL', 'PRAGMA journal_mode = WAL'],
  },
  PostgreSQL: {
    hex: (n, digits) => `lpad(to_hex(${n}), ${digits}, '0')`,
    uuid: (text) => `CAST(${text} AS UUID)`,
    numbers: (count) => `generate_series(1, CAST(${count} AS BIGINT)) numbers (n)`,
    before: ["SET work_mem = '256MB'", 'SET jit = off'],
    // Otherwise the database would be doing these while it is measured.
    after: [
      "SELECT setval(pg_get_serial_sequence('games', 'number'), max(number)) FROM games",
      'VACUUM ANALYZE',
      'CHECKPOINT',
    ],
  },
};

/** A short game of each variant, first a private one and then a public one. */
async function playOriginals(server, players, variants) {
  const originals = [];
  for (const variant of variants) {
    for (const visibility of ['private', 'public']) {
      let game = await startGame(server, players, { variant, visibility });
      const act = (seat, body) => server.call(`/games/${game.id}/actions`, { token: players[seat].token, body });
      for (const ply of range(PLIES)) {
        const [from, [to]] = Object.entries(game.steps)[0];
        game = await act(ply % 2, { type: 'move', move: `${from}-${to}${game.box ? `/r@${from}` : ''}` });
      }
      await act(0, { type: 'resign' });
      originals.push(await server.call(`/rooms/${game.id}`));
    }
  }
  return originals;
}

/**
 * Every third copy is private. The regular hosts a fifth of the copies, but none of the last variant; the
 * visitor is the guest in about 40, however many there are; everyone else plays about 20.
 */
function copying({ hex, uuid, numbers }, { count, newest, regular, visitor }, originals) {
  const variants = originals.length / 2,
    others = Math.ceil(count / 10),
    visits = Math.floor(count / 120) * 3 + 1;
  const other = (n) => `'${PLAYER}' || ${hex(`(${n}) % ${others} + 1`, 12)}`;
  const [host, guest] = [regular, visitor].map(({ player }) => `'${player.id}'`);
  const renamed = (text) =>
    `replace(replace(replace(replace(${text}, old_id, c.id), old_code, c.code), ${guest}, 'GUEST'), ${host}, c.host)`;
  const copied = (text) => `replace(${renamed(text)}, 'GUEST', c.guest)`;
  const known = originals.map(
    ({ id, code }, kind) => `SELECT ${kind} AS kind, '${id}' AS old_id, '${code}' AS old_code`,
  );
  return [
    `CREATE TEMP TABLE originals AS SELECT kind, old_id, old_code, number, variant, is_public, listed_at, summary
     FROM (${known.join(' UNION ALL ')}) known JOIN games ON code = old_code`,
    `CREATE TEMP TABLE logs AS SELECT kind, old_id, old_code, seq, wall - listed_at AS delay, tick, events
     FROM originals JOIN decisions ON game = number`,
    'CREATE INDEX logs_by_kind ON logs (kind, seq)',
    `CREATE TEMP TABLE copies AS SELECT ${FIRST_NUMBER} + n AS number, ${newest} - (${count} - n) * 1000 AS listed_at,
       n / 10 % ${variants} * 2 + CASE WHEN n % 3 = 0 THEN 0 ELSE 1 END AS kind,
       '${GAME}' || ${hex('n', 12)} AS id, upper(${hex('n', 8)}) AS code,
       CASE WHEN n % 5 = 0 AND n / 10 % ${variants} < ${variants - 1} THEN ${host} ELSE ${other('n * 7919')} END AS host,
       CASE WHEN n % ${visits} = 1 THEN ${guest} ELSE ${other('n * 7919 + 1 + n % 7')} END AS guest
     FROM ${numbers(count)}`,
    'ANALYZE originals',
    'ANALYZE logs',
    'ANALYZE copies',
    `INSERT INTO players (id, name, bot) SELECT ${uuid(`'${PLAYER}' || ${hex('n', 12)}`)}, 'load', FALSE FROM ${numbers(others)}`,
    `INSERT INTO games (number, id, code, variant, is_public, host, guest, status, listed_at, epoch, summary)
     SELECT c.number, ${uuid('c.id')}, c.code, variant, is_public, ${uuid('c.host')}, ${uuid('c.guest')}, 'finished', c.listed_at, 2,
       replace(${copied('summary')}, CAST(o.listed_at AS TEXT), CAST(c.listed_at AS TEXT))
     FROM copies c CROSS JOIN originals o WHERE o.kind = c.kind`,
    `INSERT INTO log (game, seq, wall, tick, events)
     SELECT c.number, seq, c.listed_at + delay, tick, CASE WHEN seq <= 2 THEN ${copied('events')} ELSE events END
     FROM copies c CROSS JOIN logs l WHERE l.kind = c.kind`,
  ];
}

/** Fills an empty database with `count` finished games, and a page of waiting rooms and of games in play. */
export async function fill(database, engine, count) {
  const newest = Date.now() - 60_000,
    server = await serve(database);
  let originals, variants, regular, visitor;
  try {
    variants = (await server.call('/variants')).items.map(({ id }) => id);
    const players = [await server.signUp(), await server.signUp()];
    [regular, visitor] = players;
    originals = await playOriginals(server, players, variants);
    const strangers = [await server.signUp(), await server.signUp()],
      settings = { variant: variants[0] };
    await Promise.all(
      range(UNFINISHED).flatMap(() => [
        startGame(server, strangers, settings),
        server.call('/rooms', { token: strangers[0].token, body: settings }),
      ]),
    );
  } finally {
    await server.stop();
  }
  const dialect = DIALECTS[engine];
  await database.sql(
    ...dialect.before,
    ...copying(dialect, { count, newest, regular, visitor }, originals),
    ...dialect.after,
  );
  const deep = Math.floor(count / 5),
    anyCopy = () => (1 + Math.floor(Math.random() * count)).toString(16);
  return {
    database,
    variants,
    regular,
    visitor,
    /** Four fifths of the way down any list. */
    deepCursor: `${newest - (count - deep) * 1000}_${FIRST_NUMBER + deep}`,
    anyId: () => GAME + anyCopy().padStart(12, '0'),
    anyCode: () => anyCopy().padStart(8, '0'),
  };
}
