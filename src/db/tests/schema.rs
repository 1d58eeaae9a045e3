//! The two engines' migrations must make the same schema.

use std::collections::BTreeSet;

use crate::db::Statement;
use crate::db::testing::TestDb;

const SQLITE: &str = "
    SELECT 'column ' || t.name || '.' || c.name
        || CASE WHEN t.type = 'table' AND (c.[notnull] OR c.pk) THEN ' not null' ELSE '' END AS item
    FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type IN ('table', 'view')
    UNION ALL
    SELECT 'index ' || t.name || ' ('
        || (SELECT group_concat(name, ', ' ORDER BY seqno) FROM pragma_index_info(i.name)) || ')'
        || CASE WHEN i.[unique] THEN ' unique' ELSE '' END
        || CASE WHEN i.partial THEN ' partial' ELSE '' END
    FROM sqlite_schema t, pragma_index_list(t.name) i WHERE t.type = 'table'
    UNION ALL
    -- An integer key is the table's own order, and has no index.
    SELECT 'index ' || t.name || ' (' || c.name || ') unique'
    FROM sqlite_schema t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND c.pk AND c.type = 'INTEGER'";

const POSTGRES: &str = "
    SELECT 'column ' || table_name || '.' || column_name
        || CASE WHEN is_nullable = 'NO' THEN ' not null' ELSE '' END AS item
    FROM information_schema.columns WHERE table_schema = current_schema()
    UNION ALL
    SELECT 'index ' || relname || ' (' || (
            SELECT string_agg(attname, ', ' ORDER BY place)
            FROM unnest(indkey) WITH ORDINALITY AS keys (number, place)
            JOIN pg_attribute ON attrelid = indrelid AND attnum = number) || ')'
        || CASE WHEN indisunique THEN ' unique' ELSE '' END
        || CASE WHEN indpred IS NOT NULL THEN ' partial' ELSE '' END
    FROM pg_index JOIN pg_class ON oid = indrelid
    WHERE relnamespace = current_schema()::regnamespace";

/// The journal is SQLite's alone, only a cluster stamps its heartbeat, and the last is sqlx's own.
const ON_ONE_ENGINE: [&str; 3] = [" journal.", " uptime.beat_at", " _sqlx_migrations"];

async fn schema(postgres: Option<String>, query: &'static str) -> BTreeSet<String> {
    let test = TestDb::on(postgres).await;
    let rows = test.db.read(Statement::new(query)).await.unwrap();
    test.end().await;
    let items = rows.iter().map(|row| row.get::<String>("item").unwrap());
    items
        .filter(|item| !ON_ONE_ENGINE.iter().any(|own| item.contains(own)))
        .collect()
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL"]
async fn both_engines_have_the_same_tables_columns_and_indexes() {
    let url = std::env::var("TEST_DATABASE_URL").unwrap();
    let (sqlite, postgres) = (
        schema(None, SQLITE).await,
        schema(Some(url), POSTGRES).await,
    );
    assert!(
        sqlite.contains("index log (game, seq) unique"),
        "{sqlite:#?}"
    );
    assert_eq!(
        sqlite.symmetric_difference(&postgres).collect::<Vec<_>>(),
        [""; 0]
    );
}
