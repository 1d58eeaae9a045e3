//! A throwaway PostgreSQL that a test can stop, start and freeze.

use std::{
    fs::{self, File},
    os::unix::{fs::chown, process::CommandExt},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use rustix::process::{Pid, Signal, geteuid, kill_process};
use sqlx::{Connection, PgConnection};
use tempfile::TempDir;

use super::{Database, eventually, lasting_port};

pub struct Postgres {
    folder: TempDir,
    postmaster: Option<Child>,
    /// `HOST:PORT`. It stays the same over restarts.
    pub address: String,
}

impl Postgres {
    pub async fn new() -> Self {
        let mut postgres = Self {
            folder: tempfile::tempdir().unwrap(),
            postmaster: None,
            address: format!("127.0.0.1:{}", lasting_port()),
        };
        if let Some((user, group)) = owner() {
            chown(postgres.folder.path(), Some(user), Some(group)).unwrap();
        }
        let mut initdb = postgres.tool("initdb");
        initdb.args("-D data -U test -A trust -E UTF8 --no-locale --no-sync".split(' '));
        let made = tokio::process::Command::from(initdb).output().await;
        let made = made.expect("PostgreSQL's initdb is missing");
        assert!(made.status.success(), "{made:?}");
        postgres.start().await;
        postgres
    }

    pub fn url(&self) -> String {
        Self::url_at(&self.address)
    }

    /// The URL by way of another address, such as a proxy's.
    pub fn url_at(address: &str) -> String {
        format!("postgres://test@{address}/postgres")
    }

    pub fn database(&self) -> Database {
        Database::at(&self.url())
    }

    /// Makes the user and the database `kingsboard`, as an operator would: with a password and no
    /// rights beyond owning it. Gives its URL.
    pub async fn ordinary_database(&self) -> String {
        let mut sql = self.database().connect().await;
        sql.run("CREATE USER kingsboard PASSWORD 'sesame'").await;
        sql.run("CREATE DATABASE kingsboard OWNER kingsboard").await;
        format!("postgres://kingsboard:sesame@{}/kingsboard", self.address)
    }

    /// The folder of its data and settings.
    pub fn data(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    /// A command that runs as PostgreSQL's user, in its data folder.
    pub fn shell(&self, script: &str) -> tokio::process::Command {
        let mut command = tokio::process::Command::new("sh");
        command.args(["-ec", script]).current_dir(self.data());
        command.env("HOME", self.data());
        if let Some((user, group)) = owner() {
            command.uid(user).gid(group);
        }
        command.kill_on_drop(true);
        command
    }

    /// One of PostgreSQL's programs, to be run in a folder that it may write.
    pub fn tool(&self, name: &str) -> Command {
        let mut command = Command::new(programs().join(name));
        command.env_clear().current_dir(&self.folder);
        if let Some((user, group)) = owner() {
            command.uid(user).gid(group);
        }
        command
    }

    /// Returns when it takes connections.
    pub async fn start(&mut self) {
        let (host, port) = self.address.split_once(':').unwrap();
        let log = self.folder.path().join("log");
        let child = self
            .tool("postgres")
            .args(["-D", "data", "-h", host, "-p", port, "-k", ""])
            .args(["-c", "shared_buffers=16MB"])
            .stdout(Stdio::null())
            .stderr(File::create(&log).unwrap())
            .spawn()
            .unwrap();
        let mut exited = Ok(None);
        let child = self.postmaster.insert(child);
        let url = Self::url_at(&self.address) + "?sslmode=disable";
        eventually("PostgreSQL takes connections", async || {
            exited = child.try_wait();
            !matches!(exited, Ok(None)) || PgConnection::connect(&url).await.is_ok()
        })
        .await;
        assert!(matches!(exited, Ok(None)), "{:?}", fs::read_to_string(log));
    }

    /// A fast shutdown, as a service manager does it.
    pub async fn stop(&mut self) {
        self.end_with(Signal::INT).await;
    }

    /// Stops with no checkpoint, so that the next start recovers from the log.
    pub async fn crash(&mut self) {
        self.end_with(Signal::QUIT).await;
    }

    /// Connections stay open, and nothing is answered.
    pub fn freeze(&self) {
        self.signal_all(Signal::STOP);
    }

    pub fn thaw(&self) {
        self.signal_all(Signal::CONT);
    }

    async fn end_with(&mut self, signal: Signal) {
        let child = self.postmaster.as_mut().unwrap();
        kill_process(Pid::from_child(child), signal).unwrap();
        let gone = async || child.try_wait().unwrap().is_some();
        eventually("PostgreSQL has stopped", gone).await;
        self.postmaster = None;
    }

    /// Each backend has a process group of its own, so they are found through their parent.
    fn signal_all(&self, signal: Signal) {
        let Some(postmaster) = self.postmaster.as_ref().map(Pid::from_child) else {
            return;
        };
        let _ = kill_process(postmaster, signal);
        for backend in children_of(postmaster) {
            let _ = kill_process(backend, signal);
        }
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        let running = |child: &mut Child| matches!(child.try_wait(), Ok(None));
        if self.postmaster.as_mut().is_some_and(running) {
            self.thaw();
        }
        if let Some(mut child) = self.postmaster.take_if(running) {
            // Unlike a kill, this takes the backends and the shared memory with it.
            let _ = kill_process(Pid::from_child(&child), Signal::QUIT);
            let _ = child.wait();
        }
    }
}

fn children_of(parent: Pid) -> Vec<Pid> {
    let list = format!("/proc/{0}/task/{0}/children", parent.as_raw_nonzero());
    let list = fs::read_to_string(list).unwrap_or_default();
    list.split_whitespace()
        .filter_map(|pid| Pid::from_raw(pid.parse().ok()?))
        .collect()
}

/// PostgreSQL refuses to run as root.
fn owner() -> Option<(u32, u32)> {
    let id = |which| {
        let output = Command::new("id").args([which, "postgres"]).output();
        let id = String::from_utf8(output.unwrap().stdout).unwrap();
        id.trim().parse().expect("there is no user `postgres`")
    };
    geteuid().is_root().then(|| (id("-u"), id("-g")))
}

/// Debian keeps the server's programs off the `PATH`.
fn programs() -> PathBuf {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let debian = Path::new("/usr/lib/postgresql").read_dir().into_iter();
    let debian = debian.flatten().flatten().map(|v| v.path().join("bin"));
    std::env::split_paths(&path)
        .chain(debian)
        .find(|folder| folder.join("initdb").exists())
        .expect("PostgreSQL is not installed")
}
