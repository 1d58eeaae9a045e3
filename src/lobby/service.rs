//! Making, reading, accepting and cancelling a seek.

use std::{sync::Arc, time::Duration};

use tokio::sync::Notify;
use uuid::Uuid;

use super::error::{Error, Refusal};
use super::model::{Blocks, Waiting};
use super::sql::{self, Seek, SeekStatus};
use super::{json, matchmaker};
use crate::clock::Timestamp;
use crate::db::{self, Tx};
use crate::games::Games;
use crate::games::model::Settings;
use crate::http::Rate;
use crate::platform::Platform;
use crate::players::{Names, PersonalData, Player, PlayerId, Players};
use crate::{random, ratings};

const MOST_WAITING: usize = 10;
/// A read keeps a seek open, and is stored no more often than this.
const READ_STEP: Duration = Duration::from_secs(1);

pub(crate) const PERSONAL_DATA: PersonalData = PersonalData {
    name: "seeks",
    erase: Some(sql::erase),
    export: |db, player| {
        Box::pin(async move {
            let seeks = db.read_as(sql::waiting_of(player), sql::seek).await?;
            let shown = seeks
                .iter()
                .map(|seek| json::Seek::new(seek, &Names::new()));
            Ok(serde_json::json!(shown.collect::<Result<Vec<_>, _>>()?))
        })
    },
};

pub(crate) struct Lobby {
    pub(super) platform: Arc<Platform>,
    pub(super) players: Arc<Players>,
    pub(super) games: Arc<Games>,
    /// Wakes the matchmaker.
    pub(super) arrivals: Notify,
    new_seeks: Rate<PlayerId>,
}

impl Lobby {
    pub(crate) fn new(platform: Arc<Platform>, players: Arc<Players>, games: Arc<Games>) -> Self {
        let (on, too_many) = (platform.limits.are_on, "you have made too many seeks");
        let new_seeks = Rate::new(on, too_many, 60, Duration::from_secs(2));
        Self {
            platform,
            players,
            games,
            arrivals: Notify::new(),
            new_seeks,
        }
    }

    /// Seeking the same again gives the seek that is waiting.
    pub(super) async fn seek(
        &self,
        me: &Player,
        settings: &Settings,
        meets_bots: bool,
    ) -> Result<Seek, Error> {
        let new = self.new_seek(me, settings, meets_bots).await?;
        let insert = async |tx: &mut Tx| {
            Players::lock_sender(tx, me.id).await?;
            let own = tx.fetch_as(sql::waiting_of(me.id), sql::seek).await?;
            if let Some(same) = own
                .iter()
                .find(|old| (old.entry.pool, old.entry.meets_bots) == (new.entry.pool, meets_bots))
            {
                tx.execute(sql::note_read(same.entry.id, new.read_at))
                    .await?;
                return Ok(same.clone());
            }
            if self.platform.limits.are_on && own.len() >= MOST_WAITING {
                return Err(Refusal::TooManySeeks { most: MOST_WAITING }.into());
            }
            sql::insert(tx, &new).await?;
            Ok::<_, Error>(new.clone())
        };
        let seek = self.platform.db.transaction(insert).await?;
        self.arrivals.notify_one();
        Ok(seek)
    }

    /// Makes a seek like another's, and pairs the two. Gives the new one.
    pub(super) async fn accept(&self, me: &Player, id: Uuid) -> Result<Seek, Error> {
        let theirs = self.find(id).await?;
        let (settings, db) = (theirs.settings()?, &self.platform.db);
        let mut mine = self.new_seek(me, &settings, true).await?;
        if !mine.entry.fits(&theirs.entry, &Blocks::new())
            || self.players.are_blocked(me.id, theirs.entry.player).await?
        {
            return Err(Refusal::SeekDoesNotFit.into());
        }
        let (pair, now) = (
            [([theirs.entry, mine.entry], settings)],
            self.platform.node.uptime.now().await?,
        );
        let pairing = async |tx: &mut Tx| {
            sql::insert(tx, &mine).await?;
            let game = matchmaker::seat(tx, &pair, now).await?.pop();
            game.ok_or_else(|| Error::from(Refusal::SeekGone))
        };
        let game = db.transaction(pairing).await?;
        (mine.status, mine.game) = (SeekStatus::Paired, Some(game.id()));
        self.games.begin(&[game]);
        Ok(mine)
    }

    async fn new_seek(
        &self,
        me: &Player,
        settings: &Settings,
        meets_bots: bool,
    ) -> Result<Seek, Error> {
        if settings.rated {
            me.check_has_account()?;
        }
        self.new_seeks.check(&me.id)?;
        let rating = ratings::current(&self.platform.db, settings.rules.variant(), me.id).await?;
        let now = Timestamp::now();
        Ok(Seek {
            entry: Waiting {
                id: random::id(),
                is_room: false,
                player: me.id,
                pool: settings.pool(),
                is_live: settings.is_live(),
                bot: me.bot,
                meets_bots,
                rating,
                last_opponent: None,
                waited: Duration::ZERO,
            },
            status: SeekStatus::Waiting,
            settings: serde_json::to_string(settings).map_err(db::Error::from)?,
            created_at: now,
            read_at: now,
            game: None,
        })
    }

    async fn find(&self, id: Uuid) -> Result<Seek, Error> {
        Ok(sql::find(&self.platform.db, id)
            .await?
            .ok_or(Refusal::NoSuchSeek)?)
    }

    /// Its own player keeps it open by reading it.
    pub(super) async fn read(&self, id: Uuid, reader: Option<PlayerId>) -> Result<Seek, Error> {
        let (seek, now) = (self.find(id).await?, Timestamp::now());
        let is_kept_open = seek.status == SeekStatus::Waiting
            && seek.entry.is_live
            && reader == Some(seek.entry.player);
        if is_kept_open && now.since(seek.read_at) >= READ_STEP {
            self.platform.db.write(sql::note_read(id, now)).await?;
        }
        Ok(seek)
    }

    /// Either the seek is closed and gets no game, or this is refused and it has one.
    pub(super) async fn cancel(&self, id: Uuid, me: PlayerId) -> Result<(), Error> {
        loop {
            let seek = self.find(id).await?;
            match (seek.status, seek.game) {
                _ if seek.entry.player != me => return Err(Refusal::NotYourSeek.into()),
                (SeekStatus::Closed, _) => return Ok(()),
                (SeekStatus::Paired, _) => return Err(Refusal::SeekPaired.into()),
                (SeekStatus::Waiting, Some(room)) => self.join_room(seek.entry, room).await?,
                (SeekStatus::Waiting, None) => {
                    drop(self.platform.db.write(sql::close(vec![id])).await?)
                }
            }
        }
    }

    pub(crate) async fn close_seeks_of(&self, player: PlayerId) -> Result<(), db::Error> {
        let db = &self.platform.db;
        let own = db.read_as(sql::waiting_of(player), sql::seek).await?;
        db.write(sql::close(own.iter().map(|seek| seek.entry.id).collect()))
            .await
            .map(drop)
    }

    pub(crate) fn tidy(&self) {
        self.new_seeks.tidy();
    }
}
