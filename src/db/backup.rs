//! A backup of an SQLite database, made while a server may be writing to it.

use std::{io, path::Path};

use sqlx::{ConnectOptions, Connection as _};

use super::connect::sqlite_options;
use super::{Database, OpenError, Statement};

#[derive(Debug, thiserror::Error)]
pub(crate) enum BackupError {
    #[error("`backup` is for SQLite; back up PostgreSQL with pg_dump")]
    Postgres,
    #[error("{0} exists already, and a backup overwrites nothing; choose another name")]
    Exists(String),
    #[error("can't write {0}: there is no such folder")]
    NoFolder(String),
    #[error("can't write {0}: {1}")]
    Write(String, io::ErrorKind),
    #[error("the backup is damaged, and was removed: {0}")]
    Damaged(String),
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("the backup failed: {0}")]
    Sql(#[from] sqlx::Error),
}

impl Database {
    /// The file gets its name only once it is whole, checked and on disk.
    pub(crate) async fn back_up(&self, file: &Path) -> Result<(), BackupError> {
        let name = || file.display().to_string();
        let cant_write = |cause: io::Error| match cause.kind() {
            io::ErrorKind::NotFound => BackupError::NoFolder(name()),
            kind => BackupError::Write(name(), kind),
        };
        if let Self::Postgres(_) = self {
            return Err(BackupError::Postgres);
        }
        if file.exists() {
            return Err(BackupError::Exists(name()));
        }
        let mut source = self.connect().await?;
        source.version(self).await?;
        let whole_path = std::path::absolute(file).map_err(cant_write)?;
        let folder = whole_path.parent().unwrap_or(&whole_path);
        let draft = tempfile::NamedTempFile::new_in(folder).map_err(cant_write)?;
        let vacuum = Statement::new("VACUUM INTO $1").bind(&*draft.path().to_string_lossy());
        source.fetch(&vacuum).await?;
        source.close().await?;

        let options = sqlite_options(&draft.path().to_owned()).read_only(true);
        let mut written = options.connect().await?;
        let check = sqlx::query_scalar("PRAGMA integrity_check(1)");
        let verdict: String = check.fetch_one(&mut written).await?;
        written.close().await?;
        if verdict != "ok" {
            return Err(BackupError::Damaged(verdict));
        }
        draft.as_file().sync_all().map_err(cant_write)?;
        let named = draft.persist_noclobber(file);
        named.map(drop).map_err(|failure| cant_write(failure.error))
    }
}
