// A database with many finished games: a few are really played, and SQL copies their rows and logs.
import { idOf, insert } from './dialects.js';
import { serve } from './server.js';
import { range } from './stats.js';
import { startGame } from './tafl.js';

const PLIES = 6,
  UNFINISHED = 25,
  FIRST_NUMBER = 1000,
  NEWEST_CASUAL = 1000,
  TOURNAMENT_EVERY = 100;
const KINDS = [
  { visibility: 'private' },
  { visibility: 'public' },
  { visibility: 'public', rated: true, time_control: { initial_s: 600 } },
];

/** A short game of each variant and kind. */
async function playOriginals(server, players, variants) {
  const originals = [];
  for (const variant of variants) {
    for (const kind of KINDS) {
      let game = await startGame(server, players, { variant, ...kind });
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
 * A third of the copies are private, and but for the newest a third are rated and listed in a tournament. The
 * regular hosts a fifth of them, but none of the last variant; the visitor is the guest in about 40, however many
 * there are; everyone else plays about 20.
 */
function copying({ hex, uuid, numbers, id, idText }, { count, newest, regular, visitor }, originals) {
  const variants = originals.length / KINDS.length,
    others = Math.ceil(count / 10),
    visits = Math.floor(count / 120) * 3 + 1;
  const other = (n) => idText(`(${n}) % ${others} + 1`);
  const [host, guest] = [regular, visitor].map(({ player }) => `'${player.id}'`);
  const renamed = (text) =>
    `replace(replace(replace(replace(${text}, old_id, c.id), old_code, c.code), ${guest}, 'GUEST'), ${host}, c.host)`;
  const copied = (text) => `replace(${renamed(text)}, 'GUEST', c.guest)`;
  const known = originals.map(
    ({ id, code }, kind) => `SELECT ${kind} AS kind, '${id}' AS old_id, '${code}' AS old_code`,
  );
  return [
    `CREATE TEMP TABLE originals AS SELECT kind, old_id, old_code, number, variant, is_public, rated, listed_at, summary
     FROM (${known.join(' UNION ALL ')}) known JOIN games ON code = old_code`,
    `CREATE TEMP TABLE logs AS SELECT kind, old_id, old_code, seq, wall - listed_at AS delay, tick, events
     FROM originals JOIN decisions ON game = number`,
    'CREATE INDEX logs_by_kind ON logs (kind, seq)',
    `CREATE TEMP TABLE copies AS SELECT ${FIRST_NUMBER} + n AS number, ${newest} - (${count} - n) * 1000 AS listed_at,
       n / 10 % ${variants} * 3 + CASE WHEN n % 3 = 2 AND n > ${count - NEWEST_CASUAL} THEN 1 ELSE n % 3 END AS kind,
       ${idText('n')} AS id, n / ${TOURNAMENT_EVERY} AS tournament, upper(${hex('n', 8)}) AS code,
       CASE WHEN n % 5 = 0 AND n / 10 % ${variants} < ${variants - 1} THEN ${host} ELSE ${other('n * 7919')} END AS host,
       CASE WHEN n % ${visits} = 1 THEN ${guest} ELSE ${other('n * 7919 + 1 + n % 7')} END AS guest
     FROM ${numbers(count)}`,
    'ANALYZE originals',
    'ANALYZE logs',
    'ANALYZE copies',
    `INSERT INTO players (id, name, bot) SELECT ${id('n')}, 'load', FALSE FROM ${numbers(others)}`,
    `INSERT INTO games (number, id, code, variant, is_public, host, guest, status, listed_at, epoch,
       rated, tournament, summary)
     SELECT c.number, ${uuid('c.id')}, c.code, variant, is_public, ${uuid('c.host')}, ${uuid('c.guest')}, 'finished', c.listed_at, 2,
       rated, CASE WHEN rated THEN ${id('c.tournament')} END,
       replace(${copied('summary')}, CAST(o.listed_at AS TEXT), CAST(c.listed_at AS TEXT))
     FROM copies c CROSS JOIN originals o WHERE o.kind = c.kind`,
    `INSERT INTO log (game, seq, wall, tick, events)
     SELECT c.number, seq, c.listed_at + delay, tick, CASE WHEN seq <= 2 THEN ${copied('events')} ELSE events END
     FROM copies c CROSS JOIN logs l WHERE l.kind = c.kind`,
    ...['host', 'guest'].map(
      (seat) =>
        `INSERT INTO rating_changes (variant, number, player, game, is_public, ended_at, old_rating, new_rating, deviation)
         SELECT variant, number, ${seat}, id, TRUE, listed_at, 1500, 1510, 80 FROM games
         WHERE rated AND number > ${FIRST_NUMBER}`,
    ),
  ];
}

/** Fills an empty database with `count` finished games, and a page of waiting rooms and of games in play. */
export async function fill(database, engine, count) {
  const newest = Date.now() - 60_000,
    server = await serve(database);
  let originals, variants, regular, visitor;
  try {
    variants = (await server.call('/variants')).items.map(({ id }) => id);
    const players = [await server.openAccount('regular'), await server.openAccount('visitor')];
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
  await insert(database, engine, (dialect) => copying(dialect, { count, newest, regular, visitor }, originals));
  const deep = Math.floor(count / 5),
    anyCopy = () => 1 + Math.floor(Math.random() * count);
  return {
    variants,
    regular,
    visitor,
    /** Four fifths of the way down any list. */
    deepCursor: `${newest - (count - deep) * 1000}_${FIRST_NUMBER + deep}`,
    anyId: () => idOf(anyCopy()),
    anyCode: () => anyCopy().toString(16).padStart(8, '0'),
    anyTournament: () =>
      idOf(Math.floor((Math.random() * (count - NEWEST_CASUAL - TOURNAMENT_EVERY)) / TOURNAMENT_EVERY)),
  };
}
