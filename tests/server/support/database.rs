//! A database of its own for each test: a file, or a schema of `TEST_DATABASE_URL`.

use std::path::PathBuf;

use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection};
use tempfile::TempDir;

pub struct Database {
    pub url: String,
    pub folder: TempDir,
    /// The PostgreSQL schema to drop afterwards.
    schema: Option<String>,
}

/// A connection of the test's own, beside the server's.
pub enum Sql {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

impl Database {
    pub async fn new() -> Self {
        let Ok(url) = std::env::var("TEST_DATABASE_URL") else {
            return Self::sqlite();
        };
        let schema = format!("test_{:016x}", rand::random::<u64>());
        let joiner = if url.contains('?') { '&' } else { '?' };
        let mut database = Self::at(&format!("{url}{joiner}options[search_path]={schema}"));
        database
            .connect()
            .await
            .run(&format!("CREATE SCHEMA {schema}"))
            .await;
        database.schema = Some(schema);
        database
    }

    pub fn sqlite() -> Self {
        let mut database = Self::at("");
        database.url = format!("sqlite://{}", database.file().display());
        database
    }

    /// One that the test has set up itself.
    pub fn at(url: &str) -> Self {
        Self {
            url: url.to_owned(),
            folder: tempfile::tempdir().unwrap(),
            schema: None,
        }
    }

    pub fn file(&self) -> PathBuf {
        self.folder.path().join("games.db")
    }

    pub async fn connect(&self) -> Sql {
        if self.url.starts_with("sqlite:") {
            Sql::Sqlite(SqliteConnection::connect(&self.url).await.unwrap())
        } else {
            Sql::Postgres(PgConnection::connect(&self.url).await.unwrap())
        }
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        let Some(schema) = &self.schema else { return };
        let dropping = async {
            let mut connection = PgConnection::connect(&self.url).await?;
            let sql = AssertSqlSafe(format!("DROP SCHEMA {schema} CASCADE"));
            sqlx::raw_sql(sql).execute(&mut connection).await
        };
        // The test's own runtime can't be blocked on from here.
        std::thread::scope(|scope| {
            scope.spawn(|| {
                let runtime = tokio::runtime::Builder::new_current_thread()
                    .enable_all()
                    .build();
                let limited = async {
                    tokio::time::timeout(std::time::Duration::from_secs(5), dropping).await
                };
                drop(runtime.unwrap().block_on(limited));
            });
        });
    }
}

impl Sql {
    /// The one whole number that a query gives.
    pub async fn number(&mut self, query: &str) -> i64 {
        let query = AssertSqlSafe(query);
        match self {
            Self::Sqlite(connection) => sqlx::query_scalar(query).fetch_one(connection).await,
            Self::Postgres(connection) => sqlx::query_scalar(query).fetch_one(connection).await,
        }
        .unwrap()
    }

    pub async fn run(&mut self, script: &str) {
        let script = sqlx::raw_sql(AssertSqlSafe(script));
        match self {
            Self::Sqlite(connection) => drop(script.execute(connection).await.unwrap()),
            Self::Postgres(connection) => drop(script.execute(connection).await.unwrap()),
        }
    }
}
