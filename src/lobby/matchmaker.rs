//! The rounds in which waiting seeks are closed or paired.
//!
//! Two seeks get their game in one transaction. A room's seat can only be given by the room's own task, so
//! there the seek is first marked, and then joins. Joining twice is harmless, so whoever finds a marked
//! seek, on any node and after any crash, can finish that.

use std::collections::{HashMap, HashSet};
use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use super::Lobby;
use super::model::{self, Blocks, Waiting};
use super::sql::{self, Seek};
use crate::clock::{DAY, Now, Timestamp};
use crate::db::{self, Tx};
use crate::games::model::{First, GameId, Nonce, Origin, Secret, Settings};
use crate::games::{self, Error, Starting, new_room};
use crate::players::{self, PlayerId, Players};
use crate::{random, ratings};

/// Seeks gather for this long between rounds, so that a crowd has a choice.
const GATHER: Duration = Duration::from_millis(250);
/// How much longer a round waits if nobody seeks at this node.
const POLL: Duration = Duration::from_millis(500);
const LIVE_SEEK_LASTS: Duration = Duration::from_secs(20);
const SLOW_SEEK_LASTS: Duration = DAY.saturating_mul(7);
const KEPT_FOR: Duration = DAY.saturating_mul(8);
const CLEAR_EVERY: Duration = Duration::from_secs(600);
/// Few enough that no move waits long for the transaction.
const PAIRS_AT_ONCE: usize = 16;
const READ_AT_ONCE: u32 = 1000;

impl Lobby {
    /// Runs until it is dropped.
    pub(crate) async fn keep_pairing(self: Arc<Self>) {
        // Nobody could be seen before this, so no absence counts from earlier.
        let mut watching_since = Timestamp::now();
        loop {
            if let Err(error) = Box::pin(self.round(watching_since)).await {
                if !error.is_transient() {
                    tracing::error!(%error, "seeks could not be paired");
                }
                watching_since = Timestamp::now();
            }
            sleep(GATHER).await;
            let _ = timeout(POLL, self.arrivals.notified()).await;
        }
    }

    /// Runs until it is dropped. A failure is made good the next time.
    pub(crate) async fn keep_clearing(self: Arc<Self>) {
        loop {
            sleep(CLEAR_EVERY).await;
            let old = Timestamp::now() - KEPT_FOR;
            while self
                .platform
                .db
                .write(sql::delete_old(old))
                .await
                .is_ok_and(|gone| !gone.is_empty())
            {}
        }
    }

    async fn round(&self, watching_since: Timestamp) -> Result<(), Error> {
        let now = self.platform.node.uptime.now().await?;
        let (mut free, mut expired) = (HashMap::new(), Vec::new());
        let mut joining = Vec::new();
        for seek in self.all_waiting().await? {
            match seek.game {
                Some(room) => joining.push(self.try_joining(seek.entry, room)),
                None if self.has_expired(&seek, now.wall, watching_since) => {
                    expired.push(seek.entry.id)
                }
                None => drop(free.insert(seek.entry.id, seek)),
            }
        }
        join_all(joining).await;
        if !expired.is_empty() {
            self.platform.db.write(sql::close(expired)).await?;
        }
        let pairs = self
            .find_pairs(free.values().map(|seek| seek.entry).collect())
            .await?;
        for pairs in pairs.chunks(PAIRS_AT_ONCE) {
            let with_settings = |pair: &[Waiting; 2]| Ok((*pair, free[&pair[0].id].settings()?));
            let pairs = pairs
                .iter()
                .map(with_settings)
                .collect::<Result<Vec<_>, db::Error>>()?;
            let now = self.platform.node.uptime.now().await?;
            let seating = async |tx: &mut Tx| seat(tx, &pairs, now).await;
            self.games
                .begin(&self.platform.db.transaction(seating).await?);
        }
        if pairs.iter().any(|[_, other]| other.is_room) {
            self.arrivals.notify_one();
        }
        Ok(())
    }

    async fn all_waiting(&self) -> Result<Vec<Seek>, db::Error> {
        let mut all = Vec::<Seek>::new();
        loop {
            let before = all.last().map_or(Uuid::max(), |seek| seek.entry.id);
            let page = sql::waiting(&self.platform.db, before, READ_AT_ONCE).await?;
            let is_last = page.len() < READ_AT_ONCE as usize;
            all.extend(page);
            if is_last {
                return Ok(all);
            }
        }
    }

    fn has_expired(&self, seek: &Seek, now: Timestamp, watching_since: Timestamp) -> bool {
        if !seek.entry.is_live {
            return seek.entry.waited >= SLOW_SEEK_LASTS;
        }
        let since = now - LIVE_SEEK_LASTS;
        seek.read_at.max(watching_since) < since
            && !self
                .players
                .presence
                .was_online_since(seek.entry.player, since)
    }

    async fn find_pairs(&self, mut waiting: Vec<Waiting>) -> Result<Vec<[Waiting; 2]>, db::Error> {
        let (db, pools) = (
            &self.platform.db,
            waiting.iter().map(|seek| seek.pool).collect::<HashSet<_>>(),
        );
        if pools.is_empty() {
            return Ok(Vec::new());
        }
        let mut rooms = games::sql::rooms_in_pools(db, pools.iter().copied().collect()).await?;
        rooms.retain(|room| self.players.presence.is_online(room.host));
        let hosts = self
            .players
            .names(rooms.iter().map(|room| room.host).collect())
            .await?;
        waiting.extend(rooms.iter().map(|room| {
            let bot = hosts.get(&room.host).is_some_and(|host| host.bot);
            Waiting {
                id: room.id.0,
                is_room: true,
                player: room.host,
                pool: room.pool,
                is_live: room.is_live,
                bot,
                meets_bots: bot,
                rating: ratings::NEWCOMER_POINTS,
                last_opponent: None,
                waited: Timestamp::now().since(room.opened_at),
            }
        }));
        if waiting.len() == pools.len() {
            return Ok(Vec::new());
        }
        let players: Vec<_> = waiting.iter().map(|entry| entry.player).collect();
        let busy: HashSet<_> = db
            .read_as(sql::busy(&players), sql::player)
            .await?
            .into_iter()
            .collect();
        let blocks = db
            .read_as(players::blocks_by(&players), players::block)
            .await?;
        waiting.retain(|entry| !(entry.is_live && busy.contains(&entry.player)));
        Ok(model::pair(&waiting, &blocks.into_iter().collect()))
    }

    /// A room that can't be reached must not hold up the round.
    async fn try_joining(&self, seek: Waiting, room: GameId) {
        let _ = timeout(POLL, self.join_room(seek, room)).await;
    }

    /// For a seek that is marked with this room.
    pub(super) async fn join_room(&self, seek: Waiting, room: GameId) -> Result<(), Error> {
        let Some(player) = self
            .players
            .names(vec![seek.player])
            .await?
            .remove(&seek.player)
        else {
            return Err(players::Refusal::NoSuchPlayer.into());
        };
        let joined = match player.check_not_banned() {
            Ok(()) => self.games.join(room, &player, Nonce::default()).await,
            Err(banned) => Err(banned.into()),
        };
        let seated: Vec<_> = match joined {
            Ok(game) => game.players().collect(),
            Err(error) if error.is_transient() => return Err(error),
            Err(_) => Vec::new(),
        };
        let ending = async |tx: &mut Tx| {
            sql::end_joining(tx, seek.id, room, !seated.is_empty()).await?;
            sql::close_live(tx, if seek.is_live { &seated } else { &[] }).await
        };
        Ok(self.platform.db.transaction(ending).await?)
    }
}

/// Starts the games of those pairs that still hold, or marks the seek that is to join a room.
pub(super) async fn seat(
    tx: &mut Tx,
    pairs: &[([Waiting; 2], Settings)],
    now: Now,
) -> Result<Vec<Starting>, Error> {
    let entries: Vec<Waiting> = pairs.iter().flat_map(|(pair, _)| *pair).collect();
    let players: Vec<PlayerId> = entries.iter().map(|entry| entry.player).collect();
    // With the players locked, no other node seats them meanwhile.
    let active = Players::lock_active(tx, &players).await?;
    // A ban passes over a seek that is joining a room just then.
    let of_the_banned = entries
        .iter()
        .filter(|entry| !active.contains(&entry.player));
    tx.execute(sql::close(of_the_banned.map(|entry| entry.id).collect()))
        .await?;
    let free = sql::lock_free(tx, entries.iter().map(|entry| entry.id).collect()).await?;
    let busy = tx.fetch_as(sql::busy(&players), sql::player).await?;
    let blocks: Blocks = tx
        .fetch_as(players::blocks_by(&players), players::block)
        .await?
        .into_iter()
        .collect();
    let is_ready = |entry: &Waiting| {
        active.contains(&entry.player)
            && (entry.is_room || free.contains(&entry.id))
            && !(entry.is_live && busy.contains(&entry.player))
    };
    let (mut games, mut now_live) = (Vec::new(), Vec::new());
    for (pair @ [a, b], settings) in pairs {
        if !(is_ready(a) && is_ready(b) && a.fits(b, &blocks)) {
            continue;
        }
        if b.is_room {
            sql::set_joining(tx, pair).await?;
            continue;
        }
        let mut room = new_room(
            a.player,
            settings.clone(),
            First::Lot(Secret::new(random::secret()?)),
        );
        room.origin = Origin::Seek;
        sql::set_paired(tx, pair, room.id).await?;
        games.push(Starting::new(room, b.player, now)?);
        if a.is_live {
            now_live.extend([a.player, b.player]);
        }
    }
    Starting::insert(tx, &games).await?;
    sql::close_live(tx, &now_live).await?;
    Ok(games)
}
