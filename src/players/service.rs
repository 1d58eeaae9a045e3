//! What can be done with players.

use std::{sync::Arc, time::Duration};

use futures_util::StreamExt;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use tokio::time::sleep;

use super::cache::{self, PlayerCache};
use super::name::Name;
use super::sessions::Sessions;
use super::{Names, PersonalData, Player, PlayerId, TokenHash, sql};
use crate::bus::JoinError;
use crate::db::{self, Database, OpenError, Tx};
use crate::http::{Address, Cap, ErrorCode, Problem, Rate};
use crate::node::Mode;
use crate::platform::Platform;
use crate::random::{self, NoRandomness};

/// The topic for tokens that were revoked.
const REVOKED: &str = "revoked";
const RECHECK_EVERY: Duration = Duration::from_secs(3);

#[derive(Serialize, Deserialize)]
struct Revoked {
    revoked: Vec<TokenHash>,
}

pub(crate) struct Players {
    pub(super) platform: Arc<Platform>,
    cache: PlayerCache,
    personal_data: &'static [PersonalData],
    pub(super) sessions: Sessions,
    pub(super) sign_ups: Rate<Address>,
    /// Requests that change something, and socket messages.
    pub(crate) actions: Rate<PlayerId>,
    pub(super) sockets: Cap<PlayerId>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("this token is unknown or signed out; POST /api/v1/players makes a new player")]
    UnknownToken,
    #[error(transparent)]
    Db(#[from] db::Error),
    #[error(transparent)]
    NoRandomness(#[from] NoRandomness),
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        match error {
            Error::UnknownToken => ErrorCode::Unauthorized.because(error),
            Error::Db(error) => error.into(),
            Error::NoRandomness(error) => Self::fault(&error),
        }
    }
}

impl Players {
    pub(crate) fn new(platform: Arc<Platform>, personal_data: &'static [PersonalData]) -> Self {
        let on = platform.limits.are_on;
        Self {
            cache: PlayerCache::new(platform.node.mode == Mode::Single),
            personal_data,
            sessions: Sessions::default(),
            sign_ups: Rate::new(
                on,
                "too many new players and tokens from your address",
                200,
                Duration::from_millis(3000),
            ),
            actions: Rate::new(
                on,
                "you are sending too much",
                1200,
                Duration::from_millis(20),
            ),
            sockets: Cap::new(on, "you have too many open sockets", 50),
            platform,
        }
    }

    /// Gives the player and their first token.
    pub(super) async fn create(&self, name: Name, bot: bool) -> Result<(Player, String), Error> {
        let player = Player {
            id: PlayerId(random::id()),
            name: name.0,
            bot,
            deleted: false,
        };
        let ((token, hash), mark) = (new_token()?, self.cache.mark());
        let insert = async |tx: &mut Tx| {
            sql::insert_player(tx, &player).await?;
            sql::insert_token(tx, player.id, hash).await
        };
        self.platform.db.transaction(insert).await?;
        self.cache.keep(mark, &player, Some(hash));
        Ok((player, token))
    }

    pub(super) async fn add_token(&self, player: PlayerId) -> Result<String, Error> {
        let (token, hash) = new_token()?;
        let insert = async |tx: &mut Tx| sql::insert_token(tx, player, hash).await;
        self.platform.db.transaction(insert).await?;
        Ok(token)
    }

    pub(super) async fn rename(&self, player: Player, Name(name): Name) -> Result<Player, Error> {
        self.change(async |tx| sql::rename(tx, player.id, &name).await)
            .await?;
        Ok(Player { name, ..player })
    }

    /// Revokes the token and closes its sockets.
    pub(super) async fn sign_out(&self, token: TokenHash) -> Result<(), Error> {
        self.change(async |tx| sql::delete_token(tx, token).await)
            .await?;
        self.close_sockets(&[token]);
        Ok(())
    }

    /// Blanks the name, erases what features keep of them, revokes every token and closes their sockets.
    pub(crate) async fn delete(&self, id: PlayerId) -> Result<(), db::Error> {
        let delete = async |tx: &mut Tx| {
            // This locks the player's row, so it goes first.
            let tokens = sql::delete_player(tx, id).await?;
            for data in self.personal_data {
                tx.execute((data.erase)(id)).await?;
            }
            Ok(tokens)
        };
        self.close_sockets(&self.change(delete).await?);
        Ok(())
    }

    /// What each feature keeps of the player, by its name.
    pub(super) async fn export(&self, id: PlayerId) -> Result<Map<String, Value>, Error> {
        let mut all = Map::new();
        for data in self.personal_data {
            let kept = (data.export)(&self.platform.db, id).await?;
            all.insert(data.name.to_owned(), kept);
        }
        Ok(all)
    }

    /// Keeps other transactions about this player waiting until `tx` ends. False if they are deleted.
    pub(crate) async fn lock(tx: &mut Tx, id: PlayerId) -> Result<bool, db::Error> {
        sql::lock(tx, id).await
    }

    async fn change<T>(
        &self,
        work: impl AsyncFnOnce(&mut Tx) -> Result<T, db::Error>,
    ) -> Result<T, db::Error> {
        let result = self.platform.db.transaction(work).await;
        // Also after an error, since the change may have gone in.
        self.cache.forget_all();
        result
    }

    /// This node's sockets close before the answer goes out, so that none can act after it.
    fn close_sockets(&self, tokens: &[TokenHash]) {
        self.sessions.close(tokens);
        self.platform.bus.publish(
            REVOKED,
            &Revoked {
                revoked: tokens.to_vec(),
            },
        );
    }

    pub(super) async fn authenticate(&self, token: TokenHash) -> Result<Player, Error> {
        if let Some(player) = self.cache.holder(token) {
            return Ok(player);
        }
        let mark = self.cache.mark();
        let player = sql::token_holder(&self.platform.db, token).await?;
        let player = player.ok_or(Error::UnknownToken)?;
        self.cache.keep(mark, &player, Some(token));
        Ok(player)
    }

    pub(crate) async fn names(&self, ids: Vec<PlayerId>) -> Result<Names, db::Error> {
        let (mut names, mut missing) = (Names::new(), Vec::new());
        for id in ids {
            match self.cache.player(id) {
                Some(player) => drop(names.insert(id, player)),
                None => missing.push(id),
            }
        }
        if !missing.is_empty() {
            let mark = self.cache.mark();
            for player in sql::players(&self.platform.db, &missing).await? {
                self.cache.keep(mark, &player, None);
                names.insert(player.id, player);
            }
        }
        Ok(names)
    }

    /// The future that this gives closes the sockets of tokens that were revoked elsewhere, until it
    /// is dropped.
    pub(crate) async fn watch_tokens(
        self: Arc<Self>,
    ) -> Result<impl Future<Output = ()>, JoinError> {
        let mut announced = self.platform.bus.follow(REVOKED).await?;
        Ok(async move {
            let following = async {
                while let Some(message) = announced.next().await {
                    if let Some(Revoked { revoked }) = message.read() {
                        self.sessions.close(&revoked);
                    }
                }
            };
            tokio::join!(following, self.recheck_tokens());
        })
    }

    /// The word of a sign-out on another node may have been lost, and one whose write timed out may
    /// have gone in all the same.
    async fn recheck_tokens(&self) {
        let (Platform { db, node, .. }, mut outages_checked) = (&*self.platform, 0);
        loop {
            sleep(RECHECK_EVERY).await;
            let outages = node.uptime.history().outages;
            if (node.mode == Mode::Cluster || outages != outages_checked)
                && let Ok(revoked) = sql::revoked_among(db, self.sessions.tokens()).await
            {
                self.sessions.close(&revoked);
                outages_checked = outages;
            }
        }
    }

    pub(crate) fn tidy(&self) {
        self.sign_ups.tidy();
        self.actions.tidy();
    }
}

fn new_token() -> Result<(String, TokenHash), NoRandomness> {
    let token = hex::encode(random::secret()?);
    let hash = TokenHash::of(&token);
    Ok((token, hash))
}

/// Blanks a name from outside, whether or not a server is running. False if there is no such player.
pub(crate) async fn blank_name(database: &Database, id: PlayerId) -> Result<bool, OpenError> {
    let found = sql::blank_name(database, id).await?;
    // By then a running server has forgotten the old name.
    sleep(cache::LIFETIME).await;
    Ok(found)
}
