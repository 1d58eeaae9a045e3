// A throwaway SQLite file.
import { remove, scratch } from './disk.js';

export function startSqlite() {
  const dir = scratch('peer-sqlite-'),
    file = `${dir}/games.db`;

  /** Lends `use` a connection of its own. */
  async function connected(use) {
    // Loaded late, since Node warns that it is experimental.
    const connection = new (await import('node:sqlite')).DatabaseSync(file);
    try {
      return use(connection);
    } finally {
      connection.close();
    }
  }
  const size =
    'SELECT (page_count - freelist_count) * page_size AS bytes FROM pragma_page_count, pragma_freelist_count, pragma_page_size';
  return {
    url: `sqlite://${file}`,
    connected,
    sql: (...statements) => connected((connection) => connection.exec(statements.join(';\n'))),
    bytes: () => connected((connection) => connection.prepare(size).get().bytes),
    stop: () => remove(dir),
  };
}
