//! What earlier releases stored and promised still holds. `tests/released/README.md` has the data.

mod answers;
mod openapi;
mod people;
mod playing_on;
mod reviews;

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde::Deserialize;
use serde_json::Value;

use crate::support::{Client, Database, Server};

/// A `GET`, and what the release answered.
#[derive(Deserialize)]
struct Recorded {
    path: String,
    token: Option<String>,
    status: u16,
    /// JSON, or the text of an export.
    body: Value,
}

/// One folder for each release.
fn releases() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released");
    let entries = root.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let folders: Vec<_> = entries.filter(|path| path.is_dir()).collect();
    assert!(folders.contains(&root.join("v1")));
    folders
}

/// Starts the current server on a copy of the release's database.
async fn open(release: &Path) -> (Server, Vec<Recorded>) {
    let database = Database::new().await;
    let answers = if database.url.starts_with("sqlite:") {
        fs::copy(release.join("sqlite.db"), database.file()).unwrap();
        "sqlite.jsonl"
    } else {
        let dump = fs::read_to_string(release.join("postgres.sql")).unwrap();
        database.connect().await.run(&dump).await;
        "postgres.jsonl"
    };
    let answers = fs::read_to_string(release.join(answers)).unwrap();
    let answers = answers
        .lines()
        .map(|line| serde_json::from_str(line).unwrap());
    let server = Server::on(database, &["--no-rate-limit"]).await;
    (server, answers.collect())
}

impl Recorded {
    /// A newer computer works a review out afresh, so these answers have a test of their own.
    fn is_of_a_review(&self) -> bool {
        self.status == 200 && self.path.contains("/review")
    }

    fn client(&self, server: &Server) -> Client {
        let mut client = server.visitor();
        client.token.clone_from(&self.token);
        client
    }
}
