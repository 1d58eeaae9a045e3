//! One task for each game in memory, reached through [`Actors`].
//!
//! The `registry` finds or starts the task, and its `supervisor` claims and loads the game. The task
//! then runs as the game's `owner`, which decides, stores, applies and only then tells. If another
//! node owns the game it runs as a `mirror`, which forwards commands there.

mod alarm;
mod audience;
mod fanout;
mod interruptions;
mod links;
mod live_game;
mod mail;
mod mirror;
mod opening;
mod owner;
mod peers;
mod queue;
mod registry;
mod supervisor;
mod sweeper;
#[cfg(test)]
mod tests;

use std::{sync::Arc, time::Duration};

use tokio::{sync::oneshot, time::Instant};

pub(super) use audience::{Snapshot, Update};

use super::Error;
use super::announcer::Announcer;
use super::json::Message;
use super::model::{Command, Decision, Game, GameId, Timeouts};
use super::searches::Searches;
use crate::platform::Platform;
use crate::players::{PlayerId, Players};
use audience::{Subscriber, SubscriberId};
use mail::{Answer, Mail, NewGame, Stamped};
use peers::{OwnerMessage, Reply};
use registry::Registry;

/// What every game's task needs.
pub(super) struct Services {
    pub(super) platform: Arc<Platform>,
    pub(super) players: Arc<Players>,
    pub(super) announcer: Announcer,
    pub(super) searches: Arc<Searches>,
    pub(super) timeouts: Timeouts,
    /// How long a game with no socket stays in memory.
    pub(super) retire_after: Duration,
}

#[derive(Clone)]
pub(super) struct Actors(Arc<Registry>);

/// One socket's view of one game. It begins with the whole state, and then misses nothing until it
/// ends; after that, subscribe again.
pub(super) struct Subscription {
    actors: Actors,
    game: GameId,
    id: SubscriberId,
    pub(super) updates: queue::Receiver<Update>,
}

pub(super) struct PendingAnswer(pub(super) oneshot::Receiver<Result<(), Error>>);

impl Actors {
    pub(super) fn new(services: Services) -> Self {
        Self(Arc::new(Registry::new(services)))
    }

    /// Stores a new room or game that this node owns.
    pub(super) async fn create(&self, decision: Decision) -> Result<Game, Error> {
        let game = Game::create(&decision)?;
        let (reply, stored) = oneshot::channel();
        self.0.create(NewGame {
            game: game.clone(),
            decision,
            reply,
        })?;
        answer(stored).await.map(|()| game)
    }

    /// Gives the game as it stands after the command.
    pub(super) async fn command(&self, id: GameId, command: Command) -> Result<Game, Error> {
        let (reply, game) = oneshot::channel();
        self.send(id, command, Duration::ZERO, Answer::Game(reply))?;
        answer(game).await.map(|game| *game)
    }

    /// Sees to it that the game has an owner.
    pub(super) fn wake(&self, id: GameId) {
        self.0.wake(id);
    }

    /// Sends a message to the players' sockets at this node, and to no spectator.
    pub(super) fn tell_players(&self, id: GameId, message: &Message<'_>) {
        self.0
            .post_if_present(id, Mail::Chat(Update::text(message)));
    }

    /// Makes the game's task, if it has one here, read it from the database again.
    pub(super) fn reload(&self, id: GameId) {
        self.0.post_if_present(id, Mail::Reload);
    }

    /// Posts a socket's command at once, so that it is stamped now. By the time of the answer, whatever
    /// the command caused is in the subscription.
    pub(super) fn command_from_socket(
        &self,
        id: GameId,
        command: Command,
        round_trip: Duration,
        subscription: Option<&Subscription>,
    ) -> Result<PendingAnswer, Error> {
        let (reply, done) = oneshot::channel();
        self.send(
            id,
            command,
            round_trip,
            Answer::Socket(subscription.map(|s| s.id), reply),
        )?;
        Ok(PendingAnswer(done))
    }

    fn send(
        &self,
        id: GameId,
        command: Command,
        round_trip: Duration,
        answer: Answer,
    ) -> Result<(), Error> {
        let arrived = Instant::now();
        self.0.post(
            id,
            Mail::Command(
                Stamped {
                    command,
                    arrived,
                    round_trip,
                },
                answer,
            ),
        )
    }

    pub(super) async fn subscribe(
        &self,
        game: GameId,
        player: Option<PlayerId>,
        round_trip: Duration,
    ) -> Result<Subscription, Error> {
        let (subscriber, updates) = Subscriber::new(player, round_trip);
        // Made before the wait, so that the game hears of it if the caller goes away meanwhile.
        let subscription = Subscription {
            actors: self.clone(),
            game,
            id: subscriber.id,
            updates,
        };
        let (reply, admitted) = oneshot::channel();
        self.0.post(game, Mail::Subscribe(subscriber, reply))?;
        answer(admitted).await.map(|()| subscription)
    }

    /// Takes no more commands, and waits for the games to finish those that they have.
    pub(super) async fn close(&self) {
        self.0.close().await;
    }
}

impl PendingAnswer {
    /// Cancelling this loses nothing.
    pub(super) async fn get(&mut self) -> Result<(), Error> {
        (&mut self.0).await.unwrap_or(Err(Error::Unavailable))
    }
}

impl Subscription {
    pub(super) fn set_round_trip(&self, round_trip: Duration) {
        self.actors
            .0
            .post_if_present(self.game, Mail::RoundTrip(self.id, round_trip));
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.actors
            .0
            .post_if_present(self.game, Mail::Leave(self.id));
    }
}

/// Made where something is logged: to enter a span at every wake-up of a game costs too much.
fn span(game: GameId) -> tracing::Span {
    tracing::error_span!(parent: None, "game", %game)
}

/// A task that stops without answering may or may not have done what was asked.
async fn answer<T>(reply: oneshot::Receiver<Result<T, Error>>) -> Result<T, Error> {
    reply.await.unwrap_or(Err(Error::Unavailable))
}
