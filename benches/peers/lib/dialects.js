// What SQL that fills a database must say differently to each engine.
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

const PREFIX = '00000001-0000-7000-8000-';

/** The id of a table's n-th made-up row. It sorts by `n`, and before every real one. */
export const idOf = (n) => PREFIX + n.toString(16).padStart(12, '0');

/** Runs the statements that `write` makes from a dialect. There `id` is `idOf` in SQL, and `idText` its text. */
export function insert(database, engine, write) {
  const { before, after, ...dialect } = DIALECTS[engine];
  const idText = (n) => `'${PREFIX}' || ${dialect.hex(n, 12)}`;
  return database.sql(...before, ...write({ ...dialect, idText, id: (n) => dialect.uuid(idText(n)) }), ...after);
}
