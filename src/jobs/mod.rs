//! Work that must be done once, through any crash and by any node.
//!
//! A job is a row, stored in the transaction that makes it needed. A row of the **outbox** is due at once,
//! and is how a lower feature leaves a fact for a higher one. A **timer** is due at a time by the wall
//! clock. Whoever does a job removes its row in the transaction that has its effect.

mod worker;

use uuid::Uuid;

pub(crate) use worker::Jobs;

use crate::clock::Timestamp;
use crate::db::{Error, Statement, Tx};

/// A kind of job. Its name is stored, so it never changes.
#[derive(Clone, Copy)]
pub(crate) struct Kind {
    name: &'static str,
    is_timer: bool,
}

/// A row that was due when it was read. Another node may be working on it too.
#[derive(Clone, Copy)]
pub(crate) struct Job {
    kind: Kind,
    /// The game, player or tournament that it is about.
    pub(crate) subject: Uuid,
    due_at: Timestamp,
    failures: u32,
}

impl Kind {
    pub(crate) const fn outbox(name: &'static str) -> Self {
        Self {
            name,
            is_timer: false,
        }
    }

    pub(crate) const fn timer(name: &'static str) -> Self {
        Self {
            name,
            is_timer: true,
        }
    }

    pub(crate) fn add(self, subject: Uuid) -> Statement {
        self.schedule(subject, Some(Timestamp::now()))
    }

    /// As [`Kind::add`], but only if `query` finds a row. In the query `$2` is the subject.
    pub(crate) fn add_if(self, subject: Uuid, query: &'static str) -> Statement {
        let add = Statement::assembled(format!(
            "INSERT INTO jobs (kind, subject, due_at) SELECT $1, $2, $3 WHERE EXISTS ({query})
             ON CONFLICT DO NOTHING"
        ));
        add.bind(self.name).bind(subject).bind(Timestamp::now())
    }

    /// A subject has one job of each kind at most, so this replaces it, or with `None` removes it.
    pub(crate) fn schedule(self, subject: Uuid, due_at: Option<Timestamp>) -> Statement {
        let statement = Statement::new(match due_at {
            None => "DELETE FROM jobs WHERE kind = $1 AND subject = $2",
            Some(_) => {
                "INSERT INTO jobs (kind, subject, due_at) VALUES ($1, $2, $3)
                 ON CONFLICT (kind, subject) DO UPDATE SET due_at = $3, failures = 0"
            }
        });
        due_at
            .into_iter()
            .fold(statement.bind(self.name).bind(subject), Statement::bind)
    }
}

impl Job {
    /// False if another node has done it, or it was added anew since it was read. Then do nothing.
    pub(crate) async fn take(self, tx: &mut Tx) -> Result<bool, Error> {
        tx.finds(self.removal()).await
    }

    /// For a job that does no harm if it is done twice, and so needs no transaction around it.
    pub(crate) fn removal(self) -> Statement {
        let delete =
            "DELETE FROM jobs WHERE kind = $1 AND subject = $2 AND due_at = $3 RETURNING kind";
        Statement::new(delete)
            .bind(self.kind.name)
            .bind(self.subject)
            .bind(self.due_at)
    }
}
