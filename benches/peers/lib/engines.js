import { startPostgres } from './postgres.js';
import { startSqlite } from './sqlite.js';

/** How to start an empty database of each kind, by its name in the results. */
export const ENGINES = { SQLite: startSqlite, PostgreSQL: startPostgres };
