//! Storing a lone decision in SQLite on the runtime's own thread.
//!
//! sqlx passes each statement to a thread of its own and back. A batch shares that cost, but a quiet
//! server would pay it with every move.

use std::{io, path::Path, sync::Arc};

use rusqlite::{Connection, ErrorCode, OpenFlags, config::DbConfig};

use super::batch::{LogRow, append_sqlite};
use super::connect::{SQLITE_BUSY_TIMEOUT, SQLITE_PRAGMAS};
use crate::threads::InPlace;

pub(super) struct Shortcut {
    path: Arc<Path>,
    in_place: InPlace,
    /// Opened when needed, and kept for as long as it works.
    connection: Option<Connection>,
}

impl Shortcut {
    pub(super) fn new(path: &Path, in_place: InPlace) -> Self {
        Self {
            path: path.into(),
            in_place,
            connection: None,
        }
    }

    /// True once the row is durable. False if it was surely not stored, and must go the usual way,
    /// which also knows what to make of a refusal. After an error it may or may not be there.
    pub(super) async fn append(&mut self, row: &LogRow) -> sqlx::Result<bool> {
        let (path, connection) = (Arc::clone(&self.path), self.connection.take());
        let row = row.clone();
        let task = self.in_place.spawn(move || {
            // Having no file to spare is no outage.
            let Some(connection) = connection.or_else(|| open(&path).ok()) else {
                return Ok((None, false));
            };
            insert(&connection, &row).map(|stored| (Some(connection), stored))
        });
        let Some(task) = task else {
            return Ok(false);
        };
        let ended = task.await.map_err(io::Error::other)?;
        let (connection, stored) = ended.map_err(io::Error::other)?;
        self.connection = connection;
        Ok(stored)
    }

    pub(super) fn disconnect(&mut self) {
        self.connection = None;
    }
}

pub(super) fn open(path: &Path) -> rusqlite::Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    // It is closed on the runtime's thread, with nobody to stand in, so that must write nothing.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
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
