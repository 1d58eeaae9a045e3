//! A player's tokens, one for each device, and the links that give another device its own.

use std::{sync::Arc, time::Duration};

use futures_util::StreamExt;
use serde::{Deserialize, Serialize};
use tokio::time::sleep;

use super::label::Label;
use super::sql::devices::{self, Device};
use super::{Error, Player, PlayerId, Players, Refusal, SignedIn, TokenHash};
use crate::bus::JoinError;
use crate::clock::Timestamp;
use crate::db::Tx;
use crate::node::Mode;
use crate::platform::Platform;
use crate::random::{self, NoRandomness};

/// The topic for tokens that were revoked.
const REVOKED: &str = "revoked";
const RECHECK_EVERY: Duration = Duration::from_secs(3);
const LINK_LASTS_MS: i64 = 10 * 60 * 1000;
/// A token's last use is stored no more often than this.
const USE_STEP_MS: i64 = 10 * 60 * 1000;

#[derive(Serialize, Deserialize)]
struct Revoked {
    revoked: Vec<TokenHash>,
}

/// A token that is yet to be stored.
pub(super) struct NewToken {
    pub(super) secret: String,
    pub(super) hash: TokenHash,
    pub(super) label: Label,
}

impl NewToken {
    pub(super) fn new(label: Label) -> Result<Self, NoRandomness> {
        let secret = hex::encode(random::secret()?);
        let hash = TokenHash::of(&secret);
        Ok(Self {
            secret,
            hash,
            label,
        })
    }
}

impl Players {
    pub(super) async fn authenticate(&self, token: TokenHash) -> Result<Player, Error> {
        if let Some(player) = self.cache.holder(token) {
            return Ok(player);
        }
        let (mark, now) = (self.cache.mark(), Timestamp::now());
        let holder = devices::token_holder(&self.platform.db, token).await?;
        let (player, used_at) = holder.ok_or(Error::UnknownToken)?;
        self.cache.keep(mark, &player, Some(token));
        if used_at.is_none_or(|at| now.0 - at.0 >= USE_STEP_MS) {
            // The request doesn't wait for this, and the next one makes good a failure.
            let db = Arc::clone(&self.platform.db);
            self.platform.tasks.spawn(async move {
                let note = async |tx: &mut Tx| devices::note_use(tx, token, now).await;
                let _ = db.transaction(note).await;
            });
        }
        Ok(player)
    }

    /// Locks the player, and refuses if their token has ended since the request began. So a device
    /// that is being signed out can leave nothing behind.
    pub(crate) async fn lock_signed_in(tx: &mut Tx, me: &SignedIn) -> Result<(), Error> {
        let holds = Self::lock(tx, me.player.id).await? && devices::exists(tx, me.token).await?;
        holds.then_some(()).ok_or(Error::UnknownToken)
    }

    pub(super) async fn add_token(&self, me: &SignedIn, label: Label) -> Result<String, Error> {
        let token = NewToken::new(label)?;
        let insert = async |tx: &mut Tx| {
            Self::lock_signed_in(tx, me).await?;
            Ok::<_, Error>(devices::insert_token(tx, me.player.id, &token).await?)
        };
        self.platform.db.transaction(insert).await?;
        Ok(token.secret)
    }

    pub(super) async fn devices(&self, player: PlayerId) -> Result<Vec<Device>, Error> {
        Ok(devices::list(&self.platform.db, player).await?)
    }

    /// Revokes one of the player's tokens and closes its sockets. False if they have no such token.
    pub(super) async fn sign_out(&self, player: PlayerId, token: TokenHash) -> Result<bool, Error> {
        let delete = async |tx: &mut Tx| {
            Self::lock(tx, player).await?;
            devices::delete_token(tx, player, token).await
        };
        let was_theirs = self.change(delete).await?;
        if was_theirs {
            self.close_sockets(&[token]);
        }
        Ok(was_theirs)
    }

    /// Gives the link's secret, and when it expires.
    pub(super) async fn create_link(&self, me: &SignedIn) -> Result<(String, Timestamp), Error> {
        let (link, now) = (hex::encode(random::secret()?), Timestamp::now());
        let expires_at = Timestamp(now.0 + LINK_LASTS_MS);
        let insert = async |tx: &mut Tx| {
            Self::lock_signed_in(tx, me).await?;
            let hash = TokenHash::of(&link);
            Ok::<_, Error>(devices::insert_link(tx, hash, me.token, now, expires_at).await?)
        };
        self.platform.db.transaction(insert).await?;
        Ok((link, expires_at))
    }

    pub(super) async fn link_owner(&self, link: &str) -> Result<Player, Error> {
        let owner = devices::link_owner(&self.platform.db, TokenHash::of(link), Timestamp::now());
        Ok(owner.await?.ok_or(Refusal::DeadLink)?)
    }

    /// Gives the player and a new token.
    pub(super) async fn use_link(
        &self,
        link: &str,
        label: Label,
    ) -> Result<(Player, String), Error> {
        let (player, token) = (self.link_owner(link).await?, NewToken::new(label)?);
        player.check_not_banned()?;
        let trade = async |tx: &mut Tx| {
            Self::lock(tx, player.id).await?;
            if !devices::delete_link(tx, TokenHash::of(link)).await? {
                return Err(Error::Refused(Refusal::DeadLink));
            }
            Ok(devices::insert_token(tx, player.id, &token).await?)
        };
        self.platform.db.transaction(trade).await?;
        Ok((player, token.secret))
    }

    /// This node's sockets close before the answer goes out, so that none can act after it.
    pub(super) fn close_sockets(&self, tokens: &[TokenHash]) {
        self.sessions.close(tokens);
        let revoked = tokens.to_vec();
        self.platform.bus.publish(REVOKED, &Revoked { revoked });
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
                && let Ok(revoked) = devices::revoked_among(db, self.sessions.tokens()).await
            {
                self.sessions.close(&revoked);
                outages_checked = outages;
            }
        }
    }
}
