//! What can be done with rooms and games. Routes call these, and so can any higher feature.

mod exports;
mod imports;
mod overview;
mod reviews;
mod rooms;
mod starting;
mod views;

use std::{collections::HashMap, io, sync::Arc, time::Duration};

use futures_util::future::BoxFuture;

pub(super) use exports::{ArchiveFormat, GameFormat};
pub(crate) use overview::Overview;
pub(super) use rooms::Guest;
pub(crate) use starting::{Starting, new_room};
pub(super) use views::SHORT_GAME;

use super::actor::{Actors, Services};
use super::announcer::{Alerts, Announcer};
use super::chat::{Chat, ChatMode};
use super::json::GameRatings;
use super::model::{Action, Command, Game, GameId, Offer, Summary, Timeouts};
use super::searches::{Priority, Searches, ShouldStop};
use super::{Error, sql};
use crate::bus::JoinError;
use crate::db::{self, Db};
use crate::http::{Address, Budget, Rate, RateLimited};
use crate::platform::Platform;
use crate::players::{PlayerId, Players};
use crate::record::MAX_GAMES;
use crate::threads::{Queue, all_cores_but_one};
use reviews::Reviews;

/// How a game's view gets its ratings, though games know nothing of how they are kept.
type RatingsOf = for<'a> fn(
    &'a Db,
    Vec<&'a Summary>,
) -> BoxFuture<'a, Result<HashMap<GameId, GameRatings>, db::Error>>;

pub(crate) struct GamesConfig {
    pub(crate) timeouts: Timeouts,
    /// How long a game with no socket stays in memory.
    pub(crate) retire_after: Duration,
    pub(crate) chat: ChatMode,
    pub(crate) ratings_of: RatingsOf,
}

pub(crate) struct Games {
    pub(super) platform: Arc<Platform>,
    pub(super) players: Arc<Players>,
    pub(super) actors: Actors,
    pub(super) chat: Chat,
    ratings_of: RatingsOf,
    announcer: Announcer,
    searches: Arc<Searches>,
    reviews: Reviews,
    new_games: Rate<PlayerId>,
    /// From one host to one invitee, each of which may be a push.
    invitations: Rate<(PlayerId, PlayerId)>,
    imported_games: Rate<PlayerId>,
    /// Those of tournaments too.
    pub(crate) wrong_codes: Budget<Address>,
    /// Work that grows with the length of a game, counted in moves or rows of a log.
    moves_read: Budget<Address>,
    timeouts: Timeouts,
}

impl Games {
    /// The alerts are for whoever can reach a player who isn't looking.
    pub(crate) fn new(
        platform: Arc<Platform>,
        players: Arc<Players>,
        GamesConfig {
            timeouts,
            retire_after,
            chat,
            ratings_of,
        }: GamesConfig,
    ) -> io::Result<(Self, Alerts)> {
        let searches = Searches::start(all_cores_but_one(), platform.metrics.searches.clone());
        let (searches, on) = (Arc::new(searches?), platform.limits.are_on);
        let wrong_codes = Budget::new(
            on,
            "too many wrong room codes from your address",
            100,
            Duration::from_millis(5000),
        );
        let moves_read = "too many moves of long games read or replayed from your address";
        let moves_read = Budget::new(on, moves_read, 100_000, Duration::from_micros(100));
        let (announcer, alerts) = Announcer::new(Arc::clone(&players), timeouts);
        let games = Self {
            actors: Actors::new(Services {
                platform: Arc::clone(&platform),
                players: Arc::clone(&players),
                announcer: announcer.clone(),
                searches: Arc::clone(&searches),
                timeouts,
                retire_after,
            }),
            chat: Chat::new(Arc::clone(&platform), chat),
            ratings_of,
            platform,
            players,
            announcer,
            searches,
            reviews: Reviews::default(),
            new_games: Rate::new(
                on,
                "you have made too many rooms",
                100,
                Duration::from_millis(1000),
            ),
            invitations: Rate::new(
                on,
                "you have invited this player too often",
                30,
                Duration::from_secs(60),
            ),
            imported_games: Rate::new(
                on,
                "you have imported too many games",
                4 * MAX_GAMES as u32,
                Duration::from_secs(1),
            ),
            wrong_codes,
            moves_read,
            timeouts,
        };
        Ok((games, alerts))
    }

    /// The future that this gives wakes due games, serves other nodes and passes on chat, until it is dropped.
    pub(crate) async fn background(&self) -> Result<impl Future<Output = ()> + use<>, JoinError> {
        let (serving, sweeping) = (
            self.actors.clone().serve_peers().await?,
            self.actors.clone().sweep(),
        );
        let chatting = self.chat.relay(self.actors.clone()).await?;
        Ok(async {
            tokio::join!(serving, sweeping, chatting);
        })
    }

    /// Takes no more commands, and waits for the games to finish those that they have.
    pub(crate) async fn close(&self) {
        self.actors.close().await;
    }

    pub(crate) fn tidy(&self) {
        self.chat.tidy();
        self.new_games.tidy();
        self.invitations.tidy();
        self.imported_games.tidy();
        self.wrong_codes.tidy();
        self.moves_read.tidy();
    }

    /// Runs bounded work on the computer's threads, in the queue for analyses. It is told to stop when
    /// the caller no longer waits.
    pub(crate) async fn think<T: Send + 'static>(
        &self,
        work: impl FnOnce(ShouldStop<'_>) -> T + Send + 'static,
    ) -> Result<T, Error> {
        Ok(self
            .searches
            .submit(Priority::Analysis, None, work)?
            .await?)
    }

    /// A room or game as it is stored. This wakes no actor, and is the same on any node.
    pub(crate) async fn load(&self, id: GameId, reader: Address) -> Result<Game, Error> {
        let loading = async {
            sql::load(&self.platform.db, id, Queue::Reads)
                .await?
                .ok_or(Error::NoSuchRoom)
        };
        self.read_for(reader, loading, Game::length).await
    }

    /// Charges a read by its length, which is known only afterwards. The deposit bounds how many can be
    /// under way at once, and is the price of hanging up on one.
    async fn read_for<T>(
        &self,
        reader: Address,
        reading: impl Future<Output = Result<T, Error>>,
        length: impl Fn(&T) -> usize,
    ) -> Result<T, Error> {
        const DEPOSIT: u32 = 500;
        self.may_read(reader)?;
        self.count_read(reader, DEPOSIT as usize);
        let result = reading.await;
        self.moves_read.refund(&reader, DEPOSIT);
        result.inspect(|read| self.count_read(reader, length(read)))
    }

    pub(super) fn may_read(&self, reader: Address) -> Result<(), RateLimited> {
        self.moves_read.check(&reader)
    }

    pub(super) fn count_read(&self, reader: Address, moves: usize) {
        self.moves_read.spend(reader, moves);
    }

    /// Gives the game as it stands after the command. A socket sends its commands to the actors
    /// itself, after the same [`Games::check_limits`].
    pub(super) async fn command(&self, id: GameId, command: Command) -> Result<Game, Error> {
        self.check_limits(&command)?;
        self.actors.command(id, command).await
    }

    /// For a command that has no one to take its refusal, which means that nothing is left to do.
    pub(crate) async fn command_if_needed(
        &self,
        id: GameId,
        command: Command,
    ) -> Result<(), Error> {
        match self.command(id, command).await {
            Err(error) if error.is_transient() => Err(error),
            _ => Ok(()),
        }
    }

    /// A rematch is a new game like any other.
    pub(super) fn check_limits(&self, command: &Command) -> Result<(), Error> {
        if let Command::Act {
            player,
            action: Action::Offer(Offer::Rematch) | Action::Accept(Offer::Rematch),
            ..
        } = command
        {
            self.new_games.check(player)?;
        }
        Ok(())
    }
}
