//! One statement text and one row type for both engines.

use sqlx::{
    AssertSqlSafe, Decode, Encode, PgConnection, PgPool, Postgres, Row as _, SqlSafeStr, SqlStr,
    Sqlite, SqliteConnection, SqlitePool, Type, postgres::PgRow, query::Query, sqlite::SqliteRow,
};
use uuid::Uuid;

use super::Error;
use crate::game::{GameId, PlayerId, Tick};

#[derive(Clone, Debug)]
pub(super) struct Statement {
    pub(super) sql: SqlStr,
    pub(super) args: Vec<Arg>,
}

/// A parameter. Nulls keep their type, which PostgreSQL needs.
#[derive(Clone, Debug)]
pub(super) enum Arg {
    Int(Option<i64>),
    Text(Option<String>),
    Uuid(Option<Uuid>),
    Bool(bool),
    Bytes(Vec<u8>),
}

pub(super) enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

pub(super) enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

pub(super) enum Connection {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

impl Statement {
    pub(super) fn new(sql: &'static str) -> Self {
        Self {
            sql: sql.into_sql_str(),
            args: Vec::new(),
        }
    }

    /// For text put together from this module's own fragments and numbers. Any other value is bound.
    pub(super) fn assembled(sql: String) -> Self {
        Self {
            sql: AssertSqlSafe(sql).into_sql_str(),
            args: Vec::new(),
        }
    }

    pub(super) fn bind(mut self, arg: impl Into<Arg>) -> Self {
        self.args.push(arg.into());
        self
    }

    fn query<'q, DB>(&'q self) -> Query<'q, DB, DB::Arguments>
    where
        DB: sqlx::Database,
        Option<i64>: Encode<'q, DB> + Type<DB>,
        Option<String>: Encode<'q, DB> + Type<DB>,
        Option<Uuid>: Encode<'q, DB> + Type<DB>,
        bool: Encode<'q, DB> + Type<DB>,
        Vec<u8>: Encode<'q, DB> + Type<DB>,
    {
        let query = sqlx::query(self.sql.clone());
        self.args.iter().fold(query, |query, arg| match arg {
            Arg::Int(value) => query.bind(value),
            Arg::Text(value) => query.bind(value),
            Arg::Uuid(value) => query.bind(value),
            Arg::Bool(value) => query.bind(value),
            Arg::Bytes(value) => query.bind(value),
        })
    }

    async fn on_sqlite(&self, on: impl sqlx::SqliteExecutor<'_>) -> sqlx::Result<Vec<Row>> {
        let rows = self.query::<Sqlite>().fetch_all(on).await?;
        Ok(rows.into_iter().map(Row::Sqlite).collect())
    }

    async fn on_postgres(&self, on: impl sqlx::PgExecutor<'_>) -> sqlx::Result<Vec<Row>> {
        let rows = self.query::<Postgres>().fetch_all(on).await?;
        Ok(rows.into_iter().map(Row::Postgres).collect())
    }
}

impl Row {
    pub(super) fn column<'r, T>(&'r self, column: usize) -> sqlx::Result<T>
    where
        T: Decode<'r, Sqlite> + Type<Sqlite> + Decode<'r, Postgres> + Type<Postgres>,
    {
        match self {
            Self::Sqlite(row) => row.try_get(column),
            Self::Postgres(row) => row.try_get(column),
        }
    }

    pub(super) fn get<'r, T>(&'r self, column: usize) -> Result<T, Error>
    where
        T: Decode<'r, Sqlite> + Type<Sqlite> + Decode<'r, Postgres> + Type<Postgres>,
    {
        self.column(column).map_err(Error::unreadable)
    }
}

impl Pool {
    pub(super) async fn fetch(&self, statement: Statement) -> sqlx::Result<Vec<Row>> {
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
            Self::Postgres(connection) => statement.on_postgres(connection).await,
        }
    }

    pub(super) async fn fetch_one(&mut self, statement: &Statement) -> sqlx::Result<Row> {
        let mut rows = self.fetch(statement).await?;
        rows.pop().ok_or(sqlx::Error::RowNotFound)
    }

    /// Runs one or more statements that have no parameters.
    pub(super) async fn run(&mut self, script: &'static str) -> sqlx::Result<()> {
        match self {
            Self::Sqlite(connection) => sqlx::raw_sql(script).execute(connection).await.map(drop),
            Self::Postgres(connection) => sqlx::raw_sql(script).execute(connection).await.map(drop),
        }
    }

    pub(super) async fn begin(&mut self) -> sqlx::Result<()> {
        let begin = match self {
            Self::Sqlite(_) => "BEGIN IMMEDIATE",
            Self::Postgres(_) => "BEGIN",
        };
        self.fetch(&Statement::new(begin)).await.map(drop)
    }

    pub(super) async fn close(self) -> sqlx::Result<()> {
        match self {
            Self::Sqlite(connection) => sqlx::Connection::close(connection).await,
            Self::Postgres(connection) => sqlx::Connection::close(connection).await,
        }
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

impl From<GameId> for Arg {
    fn from(id: GameId) -> Self {
        Self::Uuid(Some(id.0))
    }
}

impl From<PlayerId> for Arg {
    fn from(id: PlayerId) -> Self {
        Some(id).into()
    }
}

impl From<Option<PlayerId>> for Arg {
    fn from(id: Option<PlayerId>) -> Self {
        Self::Uuid(id.map(|id| id.0))
    }
}
