//! The life of a game's task: open, run, and after any failure begin again from the log.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;
use tokio::time::{Instant, sleep};
use tracing::Instrument;

use super::interruptions::Interruptions;
use super::mail::{Exit, Inbox, NewGame};
use super::opening::{Opening, Role};
use super::registry::Registry;
use super::span;
use crate::db::{self, WriteToken};
use crate::games::model::GameId;
use crate::games::{Error, sql};
use crate::metrics::Counted;
use crate::platform::Platform;

const RETRY: Duration = Duration::from_millis(100);
/// After a statement that the database refused, though it takes those of other games.
const RETRY_AFTER_FAULT: Duration = Duration::from_secs(1);
/// A second panic within this time sets the game aside, and a second refusal is not logged.
const SAME_FAULT: Duration = Duration::from_secs(60);

struct Supervisor {
    registry: Arc<Registry>,
    id: GameId,
    inbox: Inbox,
    token: Option<WriteToken>,
    panicked_at: Option<Instant>,
    refused_at: Option<Instant>,
    interruptions: Interruptions,
}

/// What follows a run.
#[derive(PartialEq, Eq)]
enum Next {
    RunAgain,
    /// Unless mail has come meanwhile.
    End,
}

pub(super) async fn run(
    registry: Arc<Registry>,
    id: GameId,
    inbox: Inbox,
    mut new_game: Option<Box<NewGame>>,
) {
    let _counted = Counted::new(&registry.services.platform.metrics.games);
    let mut task = Supervisor {
        registry,
        id,
        inbox,
        token: None,
        panicked_at: None,
        refused_at: None,
        interruptions: Interruptions::default(),
    };
    loop {
        let run = AssertUnwindSafe(task.run_once(new_game.take())).catch_unwind();
        // What runs only now and then is boxed, to keep thousands of these tasks small.
        let next = match run.await {
            Ok(Ok(Exit::ServerStopping)) => return,
            Ok(Ok(Exit::Reload)) => Next::RunAgain,
            Ok(Ok(Exit::Retired)) => Next::End,
            Ok(Ok(Exit::NoSuchGame)) => {
                task.refuse_queued(|| Error::NoSuchRoom);
                Next::End
            }
            Ok(Ok(Exit::SetAside)) => {
                task.report("its last owners died while they opened it, so it is set aside");
                task.refuse_queued(|| Error::Faulty);
                Next::End
            }
            Ok(Err(db::Error::Fault(cause))) => Box::pin(task.wait_after_fault(&cause)).await,
            Ok(Err(error)) if error.is_transient() => Box::pin(task.wait_for_database()).await,
            Ok(Err(error)) => Box::pin(task.set_aside(&error.to_string())).await,
            Err(_) => Box::pin(task.recover_from_panic()).await,
        };
        if next == Next::End && task.registry.remove_if_idle(id, &task.inbox) {
            return;
        }
    }
}

impl Supervisor {
    async fn run_once(&mut self, new_game: Option<Box<NewGame>>) -> Result<Exit, db::Error> {
        self.token = None;
        let opening = Opening {
            registry: &self.registry,
            token: &mut self.token,
            interruptions: &mut self.interruptions,
        };
        let role = match new_game {
            Some(new_game) => Box::pin(opening.create(new_game).instrument(span(self.id))).await?,
            None => Box::pin(opening.open(self.id, &self.inbox).instrument(span(self.id))).await?,
        };
        match role {
            Role::Owner(mut owner) => owner.run(&mut self.inbox).await,
            Role::Mirror(mut mirror) => Box::pin(mirror.run(&mut self.inbox)).await,
            Role::Unwanted => Ok(Exit::Retired),
            Role::SetAside => Ok(Exit::SetAside),
            Role::NoSuchGame => Ok(Exit::NoSuchGame),
        }
    }

    fn refuse_queued(&mut self, error: fn() -> Error) {
        while let Some(mail) = self.inbox.try_recv() {
            let now = self.registry.services.platform.node.uptime.tick();
            self.interruptions.note_unstored(mail.as_unstored(now));
            mail.refuse(error());
        }
    }

    /// Refuses mail until the database is worth trying again. The game may still be ours, with a flag
    /// to watch, so the task stays unless the server is stopping.
    async fn wait_for_database(&mut self) -> Next {
        loop {
            self.refuse_queued(|| Error::Unavailable);
            if self.inbox.is_closed() {
                return Next::End;
            }
            // What comes meanwhile waits, or a server that is ready again would still refuse it.
            sleep(RETRY).await;
            if self
                .registry
                .services
                .platform
                .node
                .uptime
                .running()
                .is_some()
            {
                return Next::RunAgain;
            }
        }
    }

    /// The task stays, so that it remembers a move that was not stored.
    async fn wait_after_fault(&mut self, cause: &str) -> Next {
        if self
            .refused_at
            .replace(Instant::now())
            .is_none_or(|at| at.elapsed() >= SAME_FAULT)
        {
            self.report(cause);
        }
        self.refuse_queued(|| Error::Unavailable);
        sleep(RETRY_AFTER_FAULT).await;
        self.wait_for_database().await
    }

    /// One bad command must not cost the players their sockets or delay their flag, so the game
    /// begins again at once. If it keeps panicking, it is set aside.
    async fn recover_from_panic(&mut self) -> Next {
        let before = self.panicked_at.replace(Instant::now());
        if before.is_some_and(|at| at.elapsed() < SAME_FAULT) {
            return self.set_aside("it panicked again").await;
        }
        self.report("it panicked");
        Next::RunAgain
    }

    fn report(&self, cause: &str) {
        self.registry
            .services
            .platform
            .metrics
            .game_errors
            .increment(1);
        tracing::error!(parent: &span(self.id), cause, "a game stopped on a fault");
    }

    async fn set_aside(&mut self, cause: &str) -> Next {
        self.report(cause);
        let Platform { db, node, .. } = &*self.registry.services.platform;
        if let Some(token) = self.token
            && sql::set_aside(db, token, node.uptime.tick()).await.is_err()
        {
            return self.wait_for_database().await;
        }
        self.refuse_queued(|| Error::Faulty);
        Next::End
    }
}
