//! Making, renaming, exporting and deleting a player, and passing news on to them.

use std::{sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::cache::PlayerCache;
use super::devices::NewToken;
use super::directory::MOST_RELATIONS;
use super::guesses::Guesses;
use super::label::Label;
use super::name::Name;
use super::presence::Presence;
use super::sessions::Sessions;
use super::{
    Error, Flags, Names, PersonalData, Player, PlayerId, Refusal, Relation, SignedIn, admin,
    invites, json, sql,
};
use crate::bus::{JoinError, Messages};
use crate::clock::Timestamp;
use crate::db::{self, Tx};
use crate::http::{Address, Cap, Rate};
use crate::node::Mode;
use crate::platform::Platform;
use crate::random;

pub(crate) struct Players {
    pub(super) platform: Arc<Platform>,
    pub(super) cache: PlayerCache,
    personal_data: &'static [PersonalData],
    /// Whether only players may see anything, and only the invited become one.
    pub(crate) is_closed: bool,
    pub(super) sessions: Sessions,
    pub(crate) presence: Arc<Presence>,
    pub(super) guesses: Guesses,
    /// Whatever makes a player, a token or a link, or sets a password.
    pub(super) sign_ups: Rate<Address>,
    /// Requests that change something, and socket messages.
    pub(crate) actions: Rate<PlayerId>,
    pub(super) sockets: Cap<PlayerId>,
}

/// What this feature tells a player's other devices.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PlayerNews {
    /// Their name, their username or their flags.
    Changed,
}

impl Players {
    pub(crate) fn new(
        platform: Arc<Platform>,
        personal_data: &'static [PersonalData],
        is_closed: bool,
    ) -> Self {
        let on = platform.limits.are_on;
        Self {
            cache: PlayerCache::new(platform.node.mode == Mode::Single),
            personal_data,
            is_closed,
            sessions: Sessions::default(),
            presence: Arc::new(Presence::new(Arc::clone(&platform))),
            guesses: Guesses::new(on),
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
    pub(super) async fn create(
        &self,
        name: Name,
        bot: bool,
        label: Label,
        invite: &str,
    ) -> Result<(Player, String), Error> {
        let player = Player {
            id: PlayerId(random::id()),
            name: name.0,
            username: None,
            bot,
            deleted: false,
            flags: Flags::default(),
        };
        let (token, mark) = (NewToken::new(label)?, self.cache.mark());
        let insert = async |tx: &mut Tx| {
            if self.is_closed && !invites::spend(tx, invite).await? {
                return Err(Error::Refused(Refusal::InviteNeeded));
            }
            Ok(sql::insert_player(tx, &player, &token).await?)
        };
        self.platform.db.transaction(insert).await?;
        self.cache.keep(mark, &player, Some(token.hash));
        Ok((player, token.secret))
    }

    pub(super) async fn rename(&self, player: Player, Name(name): Name) -> Result<Player, Error> {
        if !self
            .change(async |tx| sql::rename(tx, player.id, &name).await)
            .await?
        {
            return Err(Refusal::NameLocked.into());
        }
        self.announce_change(player.id);
        Ok(Player { name, ..player })
    }

    /// Blanks the name, frees the username, erases what features keep of them, revokes every token and
    /// closes their sockets.
    pub(crate) async fn delete(&self, id: PlayerId) -> Result<(), db::Error> {
        let delete = async |tx: &mut Tx| admin::erase(tx, id, self.personal_data).await;
        self.close_sockets(&self.change(delete).await?);
        Ok(())
    }

    /// All that is kept of the player but their games, by the name of its field.
    pub(super) async fn export(&self, me: &SignedIn) -> Result<Map<String, Value>, Error> {
        let (db, id, mut all) = (&self.platform.db, me.player.id, Map::new());
        let devices = json::Token::list(self.devices(id).await?, me);
        all.insert("devices".into(), json!(devices));
        for (name, relation) in [("follows", Relation::Follow), ("blocks", Relation::Block)] {
            let others = sql::relations::list(db, id, relation, None, MOST_RELATIONS).await?;
            let others: Vec<_> = others.into_iter().map(json::Player::from).collect();
            all.insert(name.into(), json!(others));
        }
        for data in self.personal_data {
            all.insert(data.name.into(), (data.export)(db, id).await?);
        }
        Ok(all)
    }

    /// Keeps other transactions about this player waiting until `tx` ends. False if they are deleted.
    pub(crate) async fn lock(tx: &mut Tx, id: PlayerId) -> Result<bool, db::Error> {
        sql::lock(tx, id).await
    }

    /// Locks and gives those of the players who are neither deleted nor banned.
    pub(crate) async fn lock_active(
        tx: &mut Tx,
        ids: &[PlayerId],
    ) -> Result<Vec<PlayerId>, db::Error> {
        sql::lock_active(tx, ids).await
    }

    /// Locks the sender of a request, who may have been deleted or banned since it began.
    pub(crate) async fn lock_sender(tx: &mut Tx, id: PlayerId) -> Result<(), Error> {
        Ok(admin::lock(tx, id).await?.check_not_banned()?)
    }

    /// Whether they had a socket or made a request after `since`, at any node.
    pub(crate) async fn was_seen_since(
        &self,
        id: PlayerId,
        since: Timestamp,
    ) -> Result<bool, db::Error> {
        Ok(self.presence.was_online_since(id, since)
            || self.presence.has_asked_since(id, since)
            || sql::devices::used_since(&self.platform.db, id, since).await?)
    }

    /// For after a change through [`admin`].
    pub(crate) fn note_change(&self, id: PlayerId) {
        self.cache.forget_all();
        self.announce_change(id);
    }

    /// Closes all their sockets, on every node. Their tokens stay.
    pub(crate) async fn disconnect(&self, id: PlayerId) -> Result<(), db::Error> {
        self.cache.forget_all();
        self.close_sockets(&sql::devices::tokens_of(&self.platform.db, id).await?);
        Ok(())
    }

    /// Locks two players, in the order that keeps two such transactions from deadlocking.
    pub(crate) async fn lock_both(tx: &mut Tx, a: PlayerId, b: PlayerId) -> Result<(), Error> {
        let both_exist = Self::lock(tx, a.min(b)).await? && Self::lock(tx, a.max(b)).await?;
        Ok(both_exist.then_some(()).ok_or(Refusal::NoSuchPlayer)?)
    }

    /// A transaction that changes what the cache may hold.
    pub(super) async fn change<T, E: From<db::Error>>(
        &self,
        work: impl AsyncFnOnce(&mut Tx) -> Result<T, E>,
    ) -> Result<T, E> {
        let result = self.platform.db.transaction(work).await;
        // Also after an error, since the change may have gone in.
        self.cache.forget_all();
        result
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

    /// Sends a hint to whoever follows this player's news, on any node.
    pub(crate) fn tell(&self, player: PlayerId, news: &impl Serialize) {
        self.platform.bus.publish(&topic(player), news);
    }

    pub(crate) async fn follow_news(&self, player: PlayerId) -> Result<Messages, JoinError> {
        self.platform.bus.follow(&topic(player)).await
    }

    pub(super) fn announce_change(&self, player: PlayerId) {
        self.tell(player, &PlayerNews::Changed);
    }

    pub(crate) fn tidy(&self) {
        self.presence.tidy();
        self.guesses.tidy();
        self.sign_ups.tidy();
        self.actions.tidy();
    }
}

impl Player {
    pub(crate) fn check_not_banned(&self) -> Result<(), Refusal> {
        if self.flags.banned {
            Err(Refusal::Banned)
        } else {
            Ok(())
        }
    }

    pub(crate) fn check_has_account(&self) -> Result<(), Refusal> {
        self.username
            .as_ref()
            .map(drop)
            .ok_or(Refusal::AccountNeeded)
    }
}

fn topic(player: PlayerId) -> String {
    format!("player.{}", player.0.simple())
}
