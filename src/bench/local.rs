//! The server that a run starts for itself: this program again, as a child process.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Stdio,
};

use tempfile::TempDir;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};

use super::Error;

pub(super) struct LocalServer {
    child: Child,
    pub(super) url: String,
    database: String,
    /// Holds the database, unless the user gave one.
    folder: Option<TempDir>,
}

impl LocalServer {
    pub(super) async fn start(database: Option<&str>) -> Result<Self, Error> {
        let (database, folder) = match database {
            Some(database) => (database.to_owned(), None),
            None => {
                let folder = folder_on_disk()?;
                let file = folder.path().join("games.db");
                (format!("sqlite://{}", file.display()), Some(folder))
            }
        };
        let (child, url) = launch(&database).await?;
        Ok(Self {
            child,
            url,
            database,
            folder,
        })
    }

    pub(super) fn pid(&self) -> Option<u32> {
        self.child.id()
    }

    pub(super) fn is_temporary(&self) -> bool {
        self.folder.is_some()
    }

    /// Kills it without warning, so that whatever it says afterwards comes from the database.
    pub(super) async fn crash_and_restart(&mut self) -> Result<(), Error> {
        self.child.kill().await?;
        (self.child, self.url) = launch(&self.database).await?;
        Ok(())
    }

    pub(super) async fn stop(mut self) -> Result<(), Error> {
        Ok(self.child.kill().await?)
    }
}

async fn launch(database: &str) -> Result<(Child, String), Error> {
    let mut command = Command::new(env::current_exe()?);
    // Settings meant for the user's real server must not reach this one.
    for (name, _) in env::vars_os() {
        if name.as_encoded_bytes().starts_with(b"KINGSBOARD_") {
            command.env_remove(name);
        }
    }
    let mut child = command
        .args([
            "serve",
            "--listen",
            "127.0.0.1:0",
            "--no-rate-limit",
            "--log",
            "error",
        ])
        // In an argument, its password would show in the list of processes.
        .env("DATABASE_URL", database)
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .kill_on_drop(true)
        .spawn()?;
    let output = child.stdout.take().ok_or(Error::NoServer)?;
    let line = BufReader::new(output).lines().next_line().await?;
    let url = line
        .as_deref()
        .and_then(|line| line.strip_prefix("listening on "));
    Ok((child, url.ok_or(Error::NoServer)?.to_owned()))
}

/// Many systems keep `/tmp` in memory, where a commit costs nothing.
fn folder_on_disk() -> Result<TempDir, Error> {
    let mounts = fs::read_to_string("/proc/self/mounts").unwrap_or_default();
    [
        env::temp_dir(),
        PathBuf::from("/var/tmp"),
        PathBuf::from("."),
    ]
    .into_iter()
    .filter(|place| {
        place
            .canonicalize()
            .is_ok_and(|place| !in_memory(&place, &mounts))
    })
    .find_map(|place| TempDir::with_prefix_in("kingsboard-bench-", place).ok())
    .ok_or(Error::NoDisk)
}

fn in_memory(place: &Path, mounts: &str) -> bool {
    let above = mounts.lines().filter_map(|line| {
        let mut fields = line.split(' ').skip(1);
        let (point, kind) = (fields.next()?, fields.next()?);
        place.starts_with(point).then_some((point, kind))
    });
    let nearest = above.max_by_key(|(point, _)| point.len());
    matches!(nearest, Some((_, "tmpfs" | "ramfs")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_mount_says_whether_a_folder_is_in_memory() {
        let mounts = "/dev/a / ext4 rw\ntmpfs /tmp tmpfs rw\n/dev/b /tmp/disk xfs rw\n";
        let answers = ["/tmp", "/tmp/a", "/tmp/disk/a", "/tmpx", "/var/tmp"]
            .map(|place| in_memory(Path::new(place), mounts));
        assert_eq!(answers, [true, true, false, false, false]);
    }
}
