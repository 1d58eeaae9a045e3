//! One task for each game in memory. The game's owner decides, stores, applies and only then tells.
//!
//! [`Games`] is the handle through which everything else reaches them. In a cluster, a node that
//! doesn't own a game runs a mirror of it behind the same handle.

mod attendance;
mod audience;
mod mail;
mod mirror;
mod opponent;
mod owner;
mod peers;
mod queue;
mod registry;
mod stage;
mod supervisor;
mod sweeper;
#[cfg(test)]
mod tests;
mod usher;

use std::{sync::Arc, time::Duration};

use tokio::sync::oneshot;

pub(crate) use audience::{Snapshot, Update};
pub(crate) use peers::{Notice, Peers, Reply, Request};

use crate::game::{Command, Decision, Game, GameId, PlayerId, Timeouts};
use crate::metrics::Metrics;
use crate::searches::Searches;
use crate::store::{self, Store};
use crate::wire::Problem;
use audience::{Listener, ListenerId};
use mail::{Answer, Founding, Mail};
use registry::Registry;

/// What every game's task needs.
pub(crate) struct Services {
    pub(crate) store: Arc<Store>,
    pub(crate) searches: Arc<Searches>,
    pub(crate) metrics: Arc<Metrics>,
    pub(crate) peers: Option<Arc<dyn Peers>>,
    pub(crate) timeouts: Timeouts,
    /// How long a game with no socket stays in memory.
    pub(crate) retire_after: Duration,
}

#[derive(Clone)]
pub(crate) struct Games(Arc<Registry>);

/// One socket's view of one game. It begins with the whole state, and then misses nothing until it
/// ends; after that, subscribe again.
pub(crate) struct Subscription {
    games: Games,
    game: GameId,
    id: ListenerId,
    pub(crate) updates: queue::Receiver<Update>,
}

impl Games {
    pub(crate) fn new(services: Services) -> Self {
        Self(Arc::new(Registry::new(services)))
    }

    /// Stores a new room or game. `None` if its host already has `most_waiting` rooms waiting.
    pub(crate) async fn create(
        &self,
        decision: Decision,
        most_waiting: Option<u32>,
    ) -> Result<Option<Game>, Problem> {
        let game = Game::found(&decision).map_err(store::Error::from)?;
        let (reply, stored) = oneshot::channel();
        self.0.found(Founding {
            game: game.clone(),
            decision,
            most_waiting,
            reply,
        })?;
        Ok(answer(stored).await?.then_some(game))
    }

    /// Gives the game as it stands after the command.
    pub(crate) async fn command(&self, id: GameId, command: Command) -> Result<Game, Problem> {
        let (reply, game) = oneshot::channel();
        self.0
            .post(id, Mail::Command(command, Answer::Game(reply)))?;
        answer(game).await.map(|game| *game)
    }

    pub(crate) async fn subscribe(
        &self,
        game: GameId,
        player: Option<PlayerId>,
    ) -> Result<Subscription, Problem> {
        let (listener, updates) = Listener::new(player);
        // Made before the wait, so that the game hears of it if the caller goes away meanwhile.
        let subscription = Subscription {
            games: self.clone(),
            game,
            id: listener.id,
            updates,
        };
        let (reply, admitted) = oneshot::channel();
        self.0.post(game, Mail::Subscribe(listener, reply))?;
        answer(admitted).await.map(|()| subscription)
    }

    /// Passes on another node's request at once, so that requests keep their order.
    pub(crate) fn serve_peer(
        &self,
        id: GameId,
        request: Request,
    ) -> impl Future<Output = Result<Reply, Problem>> + use<> {
        let (reply, answered) = oneshot::channel();
        let posted = self.0.post(id, Mail::Peer(request, reply));
        async move {
            match posted {
                Ok(()) => answer(answered).await,
                Err(_) => Ok(Reply::NotTheOwner),
            }
        }
    }

    pub(crate) fn notify(&self, id: GameId, notice: Notice) {
        self.0.post_if_present(id, Mail::Notice(notice));
    }

    /// Takes no more commands, and waits for the games to finish those that they have.
    pub(crate) async fn close(&self) {
        self.0.close().await;
    }
}

impl Subscription {
    /// When this returns, whatever the command caused is in `updates`.
    pub(crate) async fn command(&self, command: Command) -> Result<(), Problem> {
        let (reply, done) = oneshot::channel();
        let mail = Mail::Command(command, Answer::Socket(self.id, reply));
        self.games.0.post(self.game, mail)?;
        answer(done).await
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.games
            .0
            .post_if_present(self.game, Mail::Leave(self.id));
    }
}

/// Made where something is logged: to enter a span at every wake-up of a game costs too much.
fn span(game: GameId) -> tracing::Span {
    tracing::error_span!(parent: None, "game", %game)
}

/// A task that stops without answering may or may not have done what was asked.
async fn answer<T>(reply: oneshot::Receiver<Result<T, Problem>>) -> Result<T, Problem> {
    reply.await.unwrap_or_else(|_| Err(Problem::unavailable()))
}

impl From<store::Error> for Problem {
    fn from(error: store::Error) -> Self {
        if error.is_passing() {
            return Self::unavailable();
        }
        tracing::error!(%error, "a request failed");
        Self::internal()
    }
}
