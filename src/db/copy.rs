//! Copying a whole database to an empty one, of either engine.
//!
//! Tables and columns are read from the schema, so that a new one is copied without a change here.

use futures_util::{StreamExt, TryStreamExt, stream::BoxStream};
use indicatif::ProgressBar;
use sha2::{Digest, Sha256};
use sqlx::{AssertSqlSafe, migrate::Migrator};

use super::migrations::{UNFINISHED_COPY, migrator};
use super::sql::Connection;
use super::{Access, Arg, Database, Error, OpenError, Row, Statement};

/// With the widest table this stays below the 32,766 parameters that SQLite allows.
const ROWS_AT_ONCE: usize = 1000;
/// Other tables refer to these.
const COPIED_FIRST: [&str; 2] = ["nodes", "tokens"];
/// The journal's rows are copied as part of the log.
const LEFT_OUT: [&str; 2] = ["journal", "_sqlx_migrations"];

#[derive(Debug, thiserror::Error)]
pub(crate) enum CopyError {
    #[error("{0} is in use; stop its server first, and give two different databases")]
    InUse(String),
    #[error("{0} is not empty; give a new file, or a database with no tables")]
    NotEmpty(String),
    #[error("the copy of the table {0} differs from its source; remove the copy, and try again")]
    Differs(String),
    #[error(transparent)]
    Open(OpenError),
    #[error("the copy was cut off, and can't be served: {0}")]
    Failed(#[from] Error),
}

struct Table {
    name: String,
    columns: Vec<Column>,
}

struct Column {
    name: String,
    /// As PostgreSQL has it, if either side is PostgreSQL. SQLite doesn't tell an id from other bytes.
    kind: String,
    is_identity: bool,
}

impl Database {
    /// Gives the number of rows. The source is not changed, even if it is of an earlier release.
    pub(crate) async fn copy_to(&self, other: &Self, bar: &ProgressBar) -> Result<u64, CopyError> {
        let mut unlocked = self.connect().await?;
        let version = unlocked.version(self).await?;
        unlocked.close().await?;
        let (_source_lock, mut source) = self.lock(Access::Exclusive).await?;
        let (_target_lock, mut target) = other.lock(Access::Exclusive).await?;
        if !target.tables().await?.is_empty() {
            return Err(CopyError::NotEmpty(other.to_string()));
        }
        target.mark_unfinished().await?;
        target.migrate_copy(Some(version)).await?;

        let (tables, mut total) = (tables(&mut source, &mut target).await?, 0);
        for table in &tables {
            let count = format!("SELECT count(*) AS total FROM {}", table.readable());
            for row in source.fetch(&Statement::assembled(count)).await? {
                total += row.get::<i64>("total")?.unsigned_abs();
            }
        }
        // Each row is written, and then read on both sides.
        bar.set_length(3 * total);
        for table in &tables {
            bar.set_message(format!("copying {}", table.name));
            table.copy(&mut source, &mut target, bar).await?;
        }
        for table in &tables {
            bar.set_message(format!("comparing {}", table.name));
            if table.digest(&mut source, bar).await? != table.digest(&mut target, bar).await? {
                return Err(CopyError::Differs(table.name.clone()));
            }
        }

        target.migrate_copy(None).await?;
        let unmark = Statement::new("DELETE FROM _sqlx_migrations WHERE version = $1");
        target.fetch(&unmark.bind(UNFINISHED_COPY)).await?;
        target.close().await?;
        source.close().await?;
        Ok(total)
    }
}

/// Each with the columns that both sides have.
async fn tables(source: &mut Connection, target: &mut Connection) -> Result<Vec<Table>, Error> {
    let mut names = target.tables().await?;
    names.retain(|name| !LEFT_OUT.contains(&name.as_str()));
    names.sort_by_key(|name| !COPIED_FIRST.contains(&name.as_str()));
    let mut tables = Vec::new();
    for name in names {
        let mut sides = [source.columns(&name).await?, target.columns(&name).await?];
        if let Connection::Postgres(_) = target {
            sides.reverse();
        }
        let [mut columns, others] = sides;
        columns.retain(|column| others.iter().any(|other| other.name == column.name));
        // Only a cluster's heartbeat has such a column, and it means nothing once the nodes have stopped.
        columns.retain(|column| !column.kind.starts_with("timestamp"));
        tables.push(Table { name, columns });
    }
    Ok(tables)
}

impl Table {
    fn readable(&self) -> &str {
        if self.name == "log" {
            "decisions"
        } else {
            &self.name
        }
    }

    fn column_names(&self) -> String {
        let names = self.columns.iter().map(|column| column.name.as_str());
        names.collect::<Vec<_>>().join(", ")
    }

    fn rows<'a>(
        &'a self,
        connection: &'a mut Connection,
    ) -> BoxStream<'a, Result<Vec<Arg>, Error>> {
        let select = format!("SELECT {} FROM {}", self.column_names(), self.readable());
        let select = AssertSqlSafe(select);
        let rows = match connection {
            Connection::Sqlite(on) => sqlx::query(select).fetch(on).map_ok(Row::Sqlite).boxed(),
            Connection::Postgres(on) => sqlx::query(select).fetch(on).map_ok(Row::Postgres).boxed(),
        };
        let values = |row: sqlx::Result<Row>| {
            let row = row?;
            self.columns
                .iter()
                .map(|column| column.value(&row))
                .collect()
        };
        rows.map(values).boxed()
    }

    async fn copy(
        &self,
        source: &mut Connection,
        target: &mut Connection,
        bar: &ProgressBar,
    ) -> Result<(), Error> {
        let name = &self.name;
        // Migrations put rows in some tables.
        target
            .fetch(&Statement::assembled(format!("DELETE FROM {name}")))
            .await?;
        let insert = format!("INSERT INTO {name} ({})", self.column_names());
        let mut batches = self.rows(source).try_chunks(ROWS_AT_ONCE);
        while let Some(rows) = batches.try_next().await.map_err(|failure| failure.1)? {
            bar.inc(rows.len() as u64);
            target
                .fetch(&Statement::with_values(&insert, rows, ""))
                .await?;
        }
        let has_sequences = matches!(target, Connection::Postgres(_));
        for Column { name: column, .. } in self
            .columns
            .iter()
            .filter(|c| has_sequences && c.is_identity)
        {
            let advance = format!(
                "SELECT setval(pg_get_serial_sequence('{name}', '{column}'), max({column})) FROM {name}"
            );
            target.fetch(&Statement::assembled(advance)).await?;
        }
        Ok(())
    }

    /// The same for the same rows, in whatever order they come.
    async fn digest(&self, connection: &mut Connection, bar: &ProgressBar) -> Result<u128, Error> {
        let (mut rows, mut sum) = (self.rows(connection), 0_u128);
        while let Some(row) = rows.try_next().await? {
            let hash = Sha256::digest(format!("{row:?}"));
            sum = sum.wrapping_add(u128::from_le_bytes(std::array::from_fn(|i| hash[i])));
            bar.inc(1);
        }
        Ok(sum)
    }
}

impl Column {
    fn value(&self, row: &Row) -> Result<Arg, Error> {
        let name = &self.name;
        Ok(match self.kind.as_str() {
            "bigint" | "integer" => Arg::Int(row.get(name)?),
            "double precision" => Arg::Float(row.get(name)?),
            "text" => Arg::Text(row.get(name)?),
            "boolean" => Arg::Bool(row.get(name)?),
            "uuid" => Arg::Uuid(row.get(name)?),
            "bytea" | "blob" => row
                .get::<Option<_>>(name)?
                .map_or(Arg::Uuid(None), Arg::Bytes),
            kind => {
                return Err(Error::Fault(format!(
                    "the column {name} has the type {kind}"
                )));
            }
        })
    }
}

impl Connection {
    async fn columns(&mut self, table: &str) -> Result<Vec<Column>, Error> {
        let find = Statement::new(match self {
            Self::Sqlite(_) => {
                "SELECT name, lower(type) AS kind, FALSE AS is_identity FROM pragma_table_info($1)"
            }
            Self::Postgres(_) => {
                "SELECT column_name::TEXT AS name, data_type::TEXT AS kind, is_identity = 'YES' AS is_identity
                 FROM information_schema.columns WHERE table_schema = current_schema() AND table_name = $1"
            }
        });
        let column = |row: &Row| {
            Ok(Column {
                name: row.get("name")?,
                kind: row.get("kind")?,
                is_identity: row.get("is_identity")?,
            })
        };
        self.fetch(&find.bind(table))
            .await?
            .iter()
            .map(column)
            .collect()
    }

    async fn mark_unfinished(&mut self) -> Result<(), OpenError> {
        self.run_migrator(Migrator::with_migrations(Vec::new()), None)
            .await?;
        let mark = Statement::new(
            "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
             VALUES ($1, 'an unfinished copy', TRUE, $2, 0)",
        );
        self.fetch(&mark.bind(UNFINISHED_COPY).bind(Arg::Bytes(vec![0])))
            .await?;
        Ok(())
    }

    async fn migrate_copy(&mut self, up_to: Option<i64>) -> Result<(), OpenError> {
        let mut migrator = migrator(self.engine());
        migrator.set_ignore_missing(true);
        self.run_migrator(migrator, up_to).await
    }
}

impl From<OpenError> for CopyError {
    fn from(error: OpenError) -> Self {
        match error {
            OpenError::InUse(place) => Self::InUse(place),
            other => Self::Open(other),
        }
    }
}

impl From<sqlx::Error> for CopyError {
    fn from(error: sqlx::Error) -> Self {
        Self::Failed(error.into())
    }
}
