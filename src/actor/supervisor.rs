//! The life of a game's task: claim, load, run, and after any failure begin again from the log.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;
use tokio::time::{Instant, sleep};
use tracing::Instrument;

use super::mail::{Exit, Founding, Inbox};
use super::mirror::Mirror;
use super::owner::Owner;
use super::registry::Registry;
use super::span;
use crate::game::{Absence, GameId};
use crate::metrics::Counted;
use crate::store::{self, Claim, Claimed, Hold};
use crate::wire::Problem;

const RETRY: Duration = Duration::from_millis(100);
/// A game with a fault is tried again after this long, or sooner if someone asks for it.
const REST_AFTER_FAULT: Duration = Duration::from_secs(60);

struct Supervisor {
    registry: Arc<Registry>,
    id: GameId,
    inbox: Inbox,
    hold: Option<Hold>,
    panicked_at: Option<Instant>,
}

pub(super) async fn run(
    registry: Arc<Registry>,
    id: GameId,
    inbox: Inbox,
    mut founding: Option<Box<Founding>>,
) {
    let _counted = Counted::new(&registry.services.metrics.games);
    let mut task = Supervisor {
        registry,
        id,
        inbox,
        hold: None,
        panicked_at: None,
    };
    loop {
        let life = AssertUnwindSafe(task.live(founding.take())).catch_unwind();
        let leave = match life.await {
            Ok(Ok(Exit::ServerStopping)) => return,
            Ok(Ok(Exit::Reload)) => false,
            Ok(Ok(Exit::Retired)) => true,
            Ok(Ok(Exit::NoSuchGame)) => task.refuse_queued(&Problem::no_such_room()),
            Ok(Err(error)) if error.is_passing() => Box::pin(task.wait_for_store()).await,
            Ok(Err(error)) => Box::pin(task.rest(&error.to_string())).await,
            Err(_) => Box::pin(task.recover()).await,
        };
        if leave && task.registry.remove_if_idle(id, &task.inbox) {
            return;
        }
    }
}

impl Supervisor {
    async fn live(&mut self, founding: Option<Box<Founding>>) -> Result<Exit, store::Error> {
        // What runs only now and then is boxed, to keep thousands of these tasks small.
        let registry = Arc::clone(&self.registry);
        let span = span(self.id);
        match Box::pin(self.open(&registry, founding).instrument(span)).await? {
            Role::Owner(mut owner) => owner.run(&mut self.inbox).await,
            Role::Mirror(mut mirror) => Box::pin(mirror.run(&mut self.inbox)).await,
            Role::Unwanted => Ok(Exit::Retired),
            Role::Nobody => Ok(Exit::NoSuchGame),
        }
    }

    async fn open<'r>(
        &mut self,
        registry: &'r Arc<Registry>,
        founding: Option<Box<Founding>>,
    ) -> Result<Role<'r>, store::Error> {
        let store = &registry.services.store;
        self.hold = None;
        let (claimed, game) = if let Some(founding) = founding {
            let Some(hold) = store
                .create(&founding.decision, founding.most_waiting)
                .await?
            else {
                let _ = founding.reply.send(Ok(false));
                return Ok(Role::Nobody);
            };
            let _ = founding.reply.send(Ok(true));
            self.hold = Some(hold);
            let claimed = Claimed {
                hold,
                absence: Absence::default(),
                orphaned_at: None,
            };
            (claimed, Some(founding.game))
        } else {
            let _turn = registry.opening.acquire().await;
            // In an outage the whole queue is refused at once.
            store.uptime.now().await?;
            match store.claim(self.id).await? {
                Claim::NoSuchGame => return Ok(Role::Nobody),
                Claim::Theirs(_) if self.inbox.is_empty() => return Ok(Role::Unwanted),
                Claim::Theirs(node) => {
                    let mirror = Mirror::open(registry, self.id, node).await?;
                    return Ok(Role::Mirror(Box::new(mirror)));
                }
                Claim::Ours(claimed) => {
                    self.hold = Some(claimed.hold);
                    (claimed, store.load(self.id).await?)
                }
            }
        };
        let game = game.ok_or_else(store::Error::no_log)?;
        Ok(Role::Owner(Box::new(
            Owner::open(registry, game, claimed).await?,
        )))
    }

    fn refuse_queued(&mut self, problem: &Problem) -> bool {
        while let Some(mail) = self.inbox.try_recv() {
            mail.refuse(problem.clone());
        }
        true
    }

    /// Refuses mail until the store is worth trying again. The game may still be ours, with a flag
    /// to watch, so the task stays unless the server is stopping.
    async fn wait_for_store(&mut self) -> bool {
        loop {
            self.refuse_queued(&Problem::unavailable());
            if self.inbox.is_closed() {
                return true;
            }
            // What comes meanwhile waits, or a server that is ready again would still refuse it.
            sleep(RETRY).await;
            if self.registry.services.store.uptime.running().is_some() {
                return false;
            }
        }
    }

    /// One bad command must not cost the players their sockets or delay their flag, so the game
    /// begins again at once. If it keeps panicking, it rests.
    async fn recover(&mut self) -> bool {
        let before = self.panicked_at.replace(Instant::now());
        if before.is_some_and(|at| at.elapsed() < REST_AFTER_FAULT) {
            return self.rest("it panicked again").await;
        }
        self.report("it panicked");
        false
    }

    fn report(&self, cause: &str) {
        self.registry.services.metrics.game_errors.increment(1);
        tracing::error!(parent: &span(self.id), cause, "a game stopped on a fault");
    }

    async fn rest(&mut self, cause: &str) -> bool {
        self.report(cause);
        let services = &self.registry.services;
        let (store, wake_at) = (
            &services.store,
            services.store.uptime.tick() + REST_AFTER_FAULT,
        );
        if let Some(hold) = self.hold
            && store
                .release(hold, Some(wake_at), Absence::default())
                .await
                .is_err()
        {
            return self.wait_for_store().await;
        }
        self.refuse_queued(&Problem::internal())
    }
}

enum Role<'r> {
    Owner(Box<Owner<'r>>),
    Mirror(Box<Mirror<'r>>),
    /// Another node has the game, and nobody here is asking for it.
    Unwanted,
    Nobody,
}
