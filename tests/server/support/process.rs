//! The server as a child process.

use std::{
    fs::File,
    process::{ExitStatus, Stdio},
};

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
    time::timeout,
};

use super::{Client, Database, PATIENCE};

pub struct Server {
    child: Child,
    flags: Vec<String>,
    environment: Vec<(String, String)>,
    /// `HOST:PORT`. It changes with each restart, since another test may take the old port.
    pub address: String,
    pub database: Database,
}

/// The program, deaf to the environment of whoever runs the tests.
pub fn program() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kingsboard"));
    command.env_clear().stdin(Stdio::null()).kill_on_drop(true);
    // Without this variable Windows opens no socket.
    command.envs(std::env::vars_os().filter(|(name, _)| name.eq_ignore_ascii_case("SystemRoot")));
    command
}

/// Gives what the program printed or, if it failed, its complaint.
pub async fn run(words: &[&str]) -> Result<String, String> {
    let output = program().args(words).output().await.unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap().trim_end().to_owned();
    if output.status.success() {
        Ok(text(output.stdout))
    } else {
        Err(text(output.stderr))
    }
}

impl Server {
    /// With no rate limits.
    pub async fn start() -> Self {
        Self::with(&["--no-rate-limit"]).await
    }

    pub async fn with(flags: &[&str]) -> Self {
        Self::on(Database::new().await, flags).await
    }

    pub async fn on(database: Database, flags: &[&str]) -> Self {
        Self::in_environment(database, flags, &[]).await
    }

    pub async fn in_environment(
        database: Database,
        flags: &[&str],
        environment: &[(&str, &str)],
    ) -> Self {
        let flags: Vec<String> = flags.iter().map(|&flag| flag.to_owned()).collect();
        let environment = environment.iter();
        let environment: Vec<_> = environment.map(|&(k, v)| (k.into(), v.into())).collect();
        let (child, address) = launch(program(), &database, &flags, &environment).await;
        Self {
            child,
            flags,
            environment,
            address,
            database,
        }
    }

    /// With a hard limit on open files, until it is restarted.
    #[cfg(target_os = "linux")]
    pub async fn with_file_limit(files: usize, flags: &[&str]) -> Self {
        let mut shell = Command::new("/bin/sh");
        let script = format!(r#"ulimit -n {files} && exec "$0" "$@""#);
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_kingsboard")]);
        shell.env_clear().stdin(Stdio::null()).kill_on_drop(true);
        let flags: Vec<String> = flags.iter().map(|&flag| flag.to_owned()).collect();
        let database = Database::new().await;
        let (child, address) = launch(shell, &database, &flags, &[]).await;
        Self {
            child,
            flags,
            environment: Vec::new(),
            address,
            database,
        }
    }

    #[cfg(unix)]
    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.id().unwrap().try_into().unwrap()).unwrap()
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    #[cfg(unix)]
    pub async fn stop_with(&mut self, signal: Signal) -> ExitStatus {
        self.signal(signal);
        timeout(PATIENCE, self.child.wait()).await.unwrap().unwrap()
    }

    /// Ends it with no warning, as `kill -9` does.
    pub async fn kill(&mut self) {
        timeout(PATIENCE, self.child.kill()).await.unwrap().unwrap();
    }

    /// Starts it again on the same database, after `kill -9` if it still runs.
    pub async fn restart(&mut self) {
        if self.child.id().is_some() {
            self.kill().await;
        }
        (self.child, self.address) =
            launch(program(), &self.database, &self.flags, &self.environment).await;
    }

    /// Everything that it has logged, over all its runs.
    pub fn log(&self) -> String {
        log(&self.database)
    }

    /// A client with no token.
    pub fn visitor(&self) -> Client {
        Client::new(&self.address)
    }

    pub async fn player(&self, name: &str) -> Client {
        self.visitor().sign_up(name).await
    }

    /// A player who has this as their name and their username.
    pub async fn account(&self, username: &str) -> Client {
        let player = self.player(username).await;
        player.take_account(username).await;
        player
    }

    /// Accounts named `player0` and so on.
    pub async fn accounts(&self, count: usize) -> Vec<Client> {
        let mut accounts = Vec::new();
        for number in 0..count {
            accounts.push(self.account(&format!("player{number}")).await);
        }
        accounts
    }

    /// Runs a command of the program on this server's database. Gives what it printed, or its complaint.
    pub async fn command(&self, words: &[&str]) -> Result<String, String> {
        run(&[words, &["--database", &self.database.url]].concat()).await
    }

    /// The value of a line of `/metrics`, named with its labels.
    pub async fn metric(&self, name: &str) -> f64 {
        let text = self.visitor().get("//metrics").await.text;
        let value = text
            .lines()
            .find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        value
            .unwrap_or_else(|| panic!("no {name} in\n{text}"))
            .parse()
            .unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.start_kill();
        if std::thread::panicking() {
            let log = self.log();
            let tail: Vec<_> = log.lines().rev().take(30).collect();
            tail.iter()
                .rev()
                .for_each(|line| eprintln!("{}: {line}", self.address));
        }
    }
}

fn log(database: &Database) -> String {
    std::fs::read_to_string(database.folder.path().join("log")).unwrap_or_default()
}

async fn launch(
    mut command: Command,
    database: &Database,
    flags: &[String],
    environment: &[(String, String)],
) -> (Child, String) {
    let file = File::options()
        .create(true)
        .append(true)
        .open(database.folder.path().join("log"));
    command
        .args([
            "serve",
            "--listen",
            "127.0.0.1:0",
            "--database",
            &database.url,
        ])
        .args(flags)
        .envs(environment.iter().cloned());
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(file.unwrap())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let line = timeout(PATIENCE, lines.next_line())
        .await
        .unwrap()
        .unwrap()
        .unwrap_or_default();
    let address = line.strip_prefix("listening on http://");
    let address = address.unwrap_or_else(|| panic!("the server did not start: {}", log(database)));
    (child, address.to_owned())
}
