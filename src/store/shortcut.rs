//! Storing a lone decision in SQLite on the runtime's own thread.
//!
//! sqlx passes each statement to a thread of its own and back. A batch shares that cost, but a quiet
//! server would pay it with every move.

use std::{io, mem, path::Path, sync::Arc};

use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::batch::{LogRow, append_sqlite};
use super::connect::{SQLITE_BUSY_TIMEOUT, SQLITE_PRAGMAS};
use crate::threads::{self, InPlace};

/// Even opening or closing the connection may wait for the disk, so neither happens unguarded.
pub(super) struct Shortcut {
    path: Arc<Path>,
    in_place: InPlace,
    /// Opened when needed, and kept for as long as it works.
    connection: Option<Connection>,
    is_stale: bool,
}

impl Shortcut {
    pub(super) fn new(path: &Path, in_place: InPlace) -> Self {
        Self {
            path: path.into(),
            in_place,
            connection: None,
            is_stale: false,
        }
    }

    /// True once the row is durable. False if it was surely not stored, and must go the usual way,
    /// which also knows what to make of a refusal. After an error it may or may not be there.
    pub(super) async fn append(&mut self, row: &LogRow) -> sqlx::Result<bool> {
        let (path, row) = (Arc::clone(&self.path), row.clone());
        let (kept, is_stale) = (self.connection.take(), mem::take(&mut self.is_stale));
        let task = self.in_place.spawn(move || {
            match kept.filter(|_| !is_stale).map_or_else(|| open(&path), Ok) {
                Ok(connection) => {
                    insert(&connection, &row).map(|stored| (Some(connection), stored))
                }
                // At the limit of open files, say, the usual way still works.
                Err(error) => {
                    tracing::debug!(%error, "no connection for lone moves could be opened");
                    Ok((None, false))
                }
            }
        });
        let Some(task) = task else {
            return Ok(false);
        };
        let ended = task.await.map_err(io::Error::other)?;
        let (connection, stored) = ended.map_err(io::Error::other)?;
        self.connection = connection;
        Ok(stored)
    }

    /// Has the next row open the file anew, as the writer does after an outage.
    pub(super) fn reconnect(&mut self) {
        self.is_stale = true;
    }

    pub(super) async fn close(self) {
        if let Some(connection) = self.connection {
            threads::aside(move || drop(connection)).await;
        }
    }
}

pub(super) fn open(path: &Path) -> rusqlite::Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    // A checkpoint is not brief. The next heartbeat makes it, on the usual connection.
    connection.pragma_update(None, "wal_autocheckpoint", 0)?;
    connection.busy_timeout(SQLITE_BUSY_TIMEOUT)?;
    for (name, value) in SQLITE_PRAGMAS {
        connection.pragma_update(None, name, value)?;
    }
    Ok(connection)
}

fn insert(connection: &Connection, row: &LogRow) -> rusqlite::Result<bool> {
    let mut statement = connection.prepare_cached(append_sqlite(1).as_str())?;
    let LogRow {
        hold,
        seq,
        at,
        events,
    } = row;
    match statement.execute((hold.number, hold.epoch, seq, at.wall.0, at.tick.0, events)) {
        Ok(_) => Ok(true),
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::ConstraintViolation) => {
            Ok(false)
        }
        Err(error) => Err(error),
    }
}
