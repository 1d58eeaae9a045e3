//! One statement text and one row type for both engines.
//!
//! Write what both understand, with `$1` for parameters. Three things are translated:
//!
//! - `IN ($1)`, where `$1` is a list.
//! - `FOR UPDATE`, with or without `SKIP LOCKED`, is left out on SQLite, which has one writer.
//! - In a transaction, statements with `;` between them share their parameters and give their rows
//!   together. On SQLite that makes one call, and a call costs more than most statements do.

use serde::{Serialize, de::DeserializeOwned};
use sqlx::{
    AssertSqlSafe, Decode, PgConnection, PgPool, Postgres, Row as _, SqlSafeStr, SqlStr, Sqlite,
    SqliteConnection, SqlitePool, Type, postgres::PgRow, sqlite::SqliteRow,
};
use uuid::Uuid;

use super::Error;
use crate::clock::{Tick, Timestamp};

#[derive(Clone, Debug)]
pub(crate) struct Statement {
    pub(super) sql: SqlStr,
    pub(super) args: Vec<Arg>,
}

/// A parameter. Nulls keep their type, which PostgreSQL needs.
#[derive(Clone, Debug)]
pub(crate) enum Arg {
    Int(Option<i64>),
    Float(f64),
    Text(Option<String>),
    Uuid(Option<Uuid>),
    Bool(bool),
    Bytes(Vec<u8>),
    IntList(Vec<i64>),
    UuidList(Vec<Uuid>),
    BytesList(Vec<Vec<u8>>),
}

pub(crate) enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

pub(super) enum ReadPool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

pub(super) enum Connection {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

impl Statement {
    pub(crate) fn new(sql: &'static str) -> Self {
        Self {
            sql: sql.into_sql_str(),
            args: Vec::new(),
        }
    }

    /// For text put together from the code's own fragments and numbers. Any other value is bound.
    pub(crate) fn assembled(sql: String) -> Self {
        Self {
            sql: AssertSqlSafe(sql).into_sql_str(),
            args: Vec::new(),
        }
    }

    /// `VALUES` with these rows, all bound, between two fragments of the code's own.
    pub(crate) fn with_values(before: &str, rows: Vec<Vec<Arg>>, after: &str) -> Self {
        let mut places = (1..).map(|number| format!("${number}"));
        let mut row_text = |row: &Vec<Arg>| {
            format!(
                "({})",
                places
                    .by_ref()
                    .take(row.len())
                    .collect::<Vec<_>>()
                    .join(",")
            )
        };
        let values = rows.iter().map(&mut row_text).collect::<Vec<_>>().join(",");
        Self {
            args: rows.into_iter().flatten().collect(),
            ..Self::assembled(format!("{before} VALUES {values} {after}"))
        }
    }

    pub(crate) fn bind(mut self, arg: impl Into<Arg>) -> Self {
        self.args.push(arg.into());
        self
    }

    async fn on_sqlite(&self, on: impl sqlx::SqliteExecutor<'_>) -> sqlx::Result<Vec<Row>> {
        #[cfg(test)]
        super::testing::record(self);
        let mut sql = self.sql.clone();
        for lock in ["FOR UPDATE SKIP LOCKED", "FOR UPDATE"] {
            sql = replace(sql, lock, "");
        }
        // SQLite can't bind an array, so a list goes as JSON, with bytes in hex.
        for (place, list) in self.lists() {
            let value = match list {
                Arg::IntList(_) => "value",
                _ => "unhex(value)",
            };
            let each = format!("IN (SELECT {value} FROM json_each(${place}))");
            sql = replace(sql, &format!("IN (${place})"), &each);
        }
        let query = self
            .args
            .iter()
            .fold(sqlx::query(sql), |query, arg| match arg {
                Arg::Int(value) => query.bind(value),
                Arg::Float(value) => query.bind(value),
                Arg::Text(value) => query.bind(value),
                Arg::Uuid(value) => query.bind(value),
                Arg::Bool(value) => query.bind(value),
                Arg::Bytes(value) => query.bind(value),
                Arg::IntList(list) => query.bind(json_array(list.iter().copied())),
                Arg::UuidList(list) => query.bind(json_array(list.iter().map(hex::encode))),
                Arg::BytesList(list) => query.bind(json_array(list.iter().map(hex::encode))),
            });
        let rows = query.fetch_all(on).await?;
        Ok(rows.into_iter().map(Row::Sqlite).collect())
    }

    async fn on_postgres(&self, on: impl sqlx::PgExecutor<'_>) -> sqlx::Result<Vec<Row>> {
        #[cfg(test)]
        super::testing::record(self);
        let sql = self.lists().fold(self.sql.clone(), |sql, (place, _)| {
            replace(sql, &format!("IN (${place})"), &format!("= ANY (${place})"))
        });
        let query = self
            .args
            .iter()
            .fold(sqlx::query(sql), |query, arg| match arg {
                Arg::Int(value) => query.bind(value),
                Arg::Float(value) => query.bind(value),
                Arg::Text(value) => query.bind(value),
                Arg::Uuid(value) => query.bind(value),
                Arg::Bool(value) => query.bind(value),
                Arg::Bytes(value) => query.bind(value),
                Arg::IntList(list) => query.bind(list),
                Arg::UuidList(list) => query.bind(list),
                Arg::BytesList(list) => query.bind(list),
            });
        let rows = query.fetch_all(on).await?;
        Ok(rows.into_iter().map(Row::Postgres).collect())
    }

    /// Each of its statements, with the parameters up to the last that it uses. One text must always
    /// come with as many, since it is prepared only once.
    pub(super) fn parts(&self) -> impl Iterator<Item = Self> {
        self.sql.as_str().split(';').map(|part| {
            let is_used = |place: &usize| part.contains(&format!("${place}"));
            let used = (1..=self.args.len()).rfind(is_used).unwrap_or(0);
            Self {
                args: self.args[..used].to_vec(),
                ..Self::assembled(part.to_owned())
            }
        })
    }

    /// The parameters that are lists, each with its number.
    fn lists(&self) -> impl Iterator<Item = (usize, &Arg)> {
        let is_list =
            |arg: &Arg| matches!(arg, Arg::IntList(_) | Arg::UuidList(_) | Arg::BytesList(_));
        (1..).zip(&self.args).filter(move |(_, arg)| is_list(arg))
    }
}

fn replace(sql: SqlStr, from: &str, to: &str) -> SqlStr {
    if sql.as_str().contains(from) {
        return AssertSqlSafe(sql.as_str().replace(from, to)).into_sql_str();
    }
    sql
}

fn json_array(items: impl Iterator<Item = impl Into<serde_json::Value>>) -> String {
    items.collect::<serde_json::Value>().to_string()
}

impl Row {
    pub(crate) fn get<'r, T>(&'r self, column: &str) -> Result<T, Error>
    where
        T: Decode<'r, Sqlite> + Type<Sqlite> + Decode<'r, Postgres> + Type<Postgres>,
    {
        Ok(match self {
            Self::Sqlite(row) => row.try_get(column),
            Self::Postgres(row) => row.try_get(column),
        }?)
    }

    pub(crate) fn count(&self, column: &str) -> Result<u32, Error> {
        self.get::<i64>(column)?
            .try_into()
            .map_err(Error::unreadable)
    }

    pub(crate) fn time(&self, column: &str) -> Result<Timestamp, Error> {
        self.get(column).map(Timestamp)
    }

    /// What [`Arg::json`] stored.
    pub(crate) fn json<T: DeserializeOwned>(&self, column: &str) -> Result<T, Error> {
        Ok(serde_json::from_str(self.get(column)?)?)
    }

    /// What [`Arg::word`] stored.
    pub(crate) fn word<T: DeserializeOwned>(&self, column: &str) -> Result<T, Error> {
        Ok(serde_json::from_value(self.get::<String>(column)?.into())?)
    }
}

impl ReadPool {
    pub(super) async fn fetch(&self, statement: &Statement) -> sqlx::Result<Vec<Row>> {
        match self {
            Self::Sqlite(pool) => statement.on_sqlite(pool).await,
            Self::Postgres(pool) => statement.on_postgres(pool).await,
        }
    }

    pub(super) async fn close(&self) {
        match self {
            Self::Sqlite(pool) => pool.close().await,
            Self::Postgres(pool) => pool.close().await,
        }
    }
}

impl Connection {
    pub(super) async fn fetch(&mut self, statement: &Statement) -> sqlx::Result<Vec<Row>> {
        match self {
            Self::Sqlite(connection) => statement.on_sqlite(connection).await,
            Self::Postgres(connection) => {
                let mut rows = Vec::new();
                for part in statement.parts() {
                    rows.extend(part.on_postgres(&mut *connection).await?);
                }
                Ok(rows)
            }
        }
    }

    /// Runs one or more statements that have no parameters.
    pub(super) async fn run(&mut self, script: &'static str) -> sqlx::Result<()> {
        match self {
            Self::Sqlite(connection) => sqlx::raw_sql(script).execute(connection).await.map(drop),
            Self::Postgres(connection) => sqlx::raw_sql(script).execute(connection).await.map(drop),
        }
    }

    pub(super) async fn begin(&mut self) -> sqlx::Result<()> {
        self.fetch(&Statement::new("BEGIN")).await.map(drop)
    }

    pub(super) async fn close(self) -> sqlx::Result<()> {
        match self {
            Self::Sqlite(connection) => sqlx::Connection::close(connection).await,
            Self::Postgres(connection) => sqlx::Connection::close(connection).await,
        }
    }
}

impl Arg {
    pub(crate) fn json(value: &impl Serialize) -> Result<Self, Error> {
        Ok(serde_json::to_string(value)?.into())
    }

    /// A value that serde writes as a string, such as an enum without fields.
    pub(crate) fn word(value: impl Serialize) -> Self {
        Self::Text(serde_json::json!(value).as_str().map(str::to_owned))
    }
}

impl From<u32> for Arg {
    fn from(value: u32) -> Self {
        i64::from(value).into()
    }
}

impl From<f64> for Arg {
    fn from(value: f64) -> Self {
        Self::Float(value)
    }
}

impl From<Timestamp> for Arg {
    fn from(time: Timestamp) -> Self {
        time.0.into()
    }
}

impl From<Uuid> for Arg {
    fn from(id: Uuid) -> Self {
        Self::Uuid(Some(id))
    }
}

impl From<Vec<Uuid>> for Arg {
    fn from(ids: Vec<Uuid>) -> Self {
        Self::UuidList(ids)
    }
}

impl From<i64> for Arg {
    fn from(value: i64) -> Self {
        Self::Int(Some(value))
    }
}

impl From<Option<Tick>> for Arg {
    fn from(tick: Option<Tick>) -> Self {
        Self::Int(tick.map(|tick| tick.0))
    }
}

impl From<bool> for Arg {
    fn from(value: bool) -> Self {
        Self::Bool(value)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(Some(text))
    }
}
