// A database with many players, and what they leave behind. SQL makes the rows, some as copies of real ones.
import { idOf, insert } from './dialects.js';
import { serve } from './server.js';
import { range } from './stats.js';

export const VARIANT = 'brandubh',
  ENTRANTS = 50;
const WAITING = 25,
  DAY_MS = 86_400_000;

/** No two numbers give the same, and the order is lost, as that of names is. */
const SCRAMBLE = 2654435761,
  SCRAMBLED = `n * ${SCRAMBLE} % ${2 ** 32}`;
const usernameOf = (n) => `p${((n * SCRAMBLE) % 2 ** 32).toString(16).padStart(8, '0')}`;

/** A page of seeks that fit no other and wait for days, and a tournament to copy. */
async function makeOriginals(server, { token }) {
  const settings = (n) => ({ variant: VARIANT, time_control: { per_move_s: 86_400 + n } });
  const seeks = await Promise.all(range(WAITING).map((n) => server.call('/seeks', { token, body: settings(n) })));
  const body = { name: 'load', format: 'swiss', visibility: 'public', ...settings(0) };
  return { seek: seeks[0], tournament: await server.call('/tournaments', { token, body }) };
}

/**
 * Each player has an account, a rating, a result, an old seek, a line of chat and a place in a tournament. One
 * in ten was reported and muted, and one in a hundred is a bot. A third of the ratings are provisional, and a third
 * have become so. The regular has a fiftieth of the results and seeks, and 40 tournaments however many there are.
 */
function rows({ hex, uuid, numbers, id, idText }, count, regular, { seek, tournament }) {
  const now = Date.now(),
    me = uuid(`'${regular.player.id}'`),
    username = `'p' || ${hex(SCRAMBLED, 8)}`,
    code = `upper(${hex('n', 8)})`;
  const [everyone, tenth] = [count, Math.floor(count / 10)].map(numbers);
  const regularIn = (every) => `CASE WHEN n % ${every} = 0 THEN ${me} ELSE ${id('n')} END`;
  const entered = id(`(n - 1) / ${ENTRANTS} + 1`);
  const state = [
    [tournament.id, idText('n')],
    [tournament.code, code],
    [regular.player.id, idText('n')],
    ['"open"', `'"finished"'`],
  ].reduce((text, [old, own]) => `replace(${text}, '${old}', ${own})`, 'state');
  const bye = `'{"id":"' || ${idText('n')} || '","round":1,"board":0,"first":"' || ${idText('n')}
    || '","second":null,"games":[],"points":[2,0],"corrected":false}'`;
  return [
    `UPDATE players SET moderator = TRUE WHERE id = ${me}`,
    `INSERT INTO players (id, name, name_key, username, username_key, bot)
     SELECT ${id('n')}, ${username}, ${username}, ${username}, ${username}, n % 100 = 0 FROM ${everyone}`,
    `INSERT INTO credentials (player, password, recovery)
     SELECT ${id('n')}, password, recovery FROM (SELECT * FROM credentials LIMIT 1) original CROSS JOIN ${everyone}`,
    `INSERT INTO scores (player, variant, won, drawn, lost) SELECT ${id('n')}, '${VARIANT}', 9, 2, 9 FROM ${everyone}`,
    `INSERT INTO ratings (player, variant, bot, rating, deviation, volatility, games, rated_at, ranked_until)
     SELECT ${id('n')}, '${VARIANT}', n % 100 = 0, 1000 + ${SCRAMBLED} % 1000000 / 1000.0, 80, 0.06, 20, ${now},
       CASE n % 3 WHEN 0 THEN ${now + DAY_MS} WHEN 1 THEN ${now - DAY_MS} END
     FROM ${everyone}`,
    `INSERT INTO rating_changes (variant, number, player, game, is_public, ended_at, old_rating, new_rating, deviation)
     SELECT '${VARIANT}', n, ${regularIn(50)}, ${id('n')}, TRUE, ${now - count} + n, 1500, 1510, 80 FROM ${everyone}`,
    `INSERT INTO seeks (id, player, status, settings, pool, is_live, bot, meets_bots, rating, created_at, read_at)
     SELECT ${id('n')}, ${regularIn(50)}, 'closed', settings, pool, is_live, bot, meets_bots, rating, created_at, read_at
     FROM seeks CROSS JOIN ${everyone} WHERE id = ${uuid(`'${seek.id}'`)}`,
    `INSERT INTO tournaments (id, code, organiser, is_public, status, state)
     SELECT ${id('n')}, ${code}, ${id('n')}, TRUE, 'finished', ${state}
     FROM tournaments CROSS JOIN ${numbers(Math.ceil(count / ENTRANTS))}`,
    `INSERT INTO entrants (tournament, player, lot, status, missed)
     SELECT ${entered}, ${regularIn(Math.floor(count / 40))}, n, 'playing', 0 FROM ${everyone}`,
    `INSERT INTO pairings (tournament, id, is_open, state)
     SELECT ${entered}, ${id('n')}, FALSE, ${bye} FROM ${everyone} WHERE n % 10 = 1`,
    `INSERT INTO chat (game, number, player, side, text, said_at)
     SELECT ${id('n / 10')}, n % 10, ${id('n')}, 'white', 'Good game', ${now} FROM ${everyone}`,
    `INSERT INTO reports (id, reporter, player, reported_as, game, shows_chat, text, is_open, created_at)
     SELECT ${id('n')}, ${id('n + 1')}, ${id('n')}, 'load', ${id('n')}, TRUE, 'Rude', n % 10 = 0, ${now} FROM ${tenth}`,
    `INSERT INTO acts (id, moderator, player, act, why, acted_at)
     SELECT ${id('n')}, ${me}, ${id('n')}, 'mute', 'Rude', ${now} FROM ${tenth}`,
  ];
}

/** Fills an empty database with `count` players. The regular is a moderator. */
export async function fill(database, engine, count) {
  const server = await serve(database);
  let regular, originals;
  try {
    regular = await server.openAccount('regular');
    originals = await makeOriginals(server, regular);
  } finally {
    await server.stop();
  }
  await insert(database, engine, (dialect) => rows(dialect, count, regular, originals));
  const any = (every) => 1 + Math.floor(Math.random() * Math.floor(count / every));
  const deep = (every) => Math.floor(count / every / 5);
  return {
    regular,
    /** Of a table with a row for one player in `every`. */
    anyId: (every = 1) => idOf(any(every)),
    anyUsername: () => usernameOf(any(1)),
    /** Four fifths of the way down each list. */
    cursors: {
      byId: (every = 1) => idOf(deep(every)),
      leaderboard: `1_1200_${idOf(0)}`,
      history: deep(1),
      accounts: 'pcc',
    },
  };
}
