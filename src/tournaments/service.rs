//! What players and the organiser do with a tournament.

use std::{cmp::Reverse, sync::Arc, time::Duration};

use tokio::time::sleep;
use uuid::Uuid;

use super::change::{Change, Changed, DUE};
use super::error::{Error, Refusal};
use super::model::{EarlyEnd, Pairing, Status, Tournament};
use super::tables::Tables;
use super::{json, sql};
use crate::clock::Timestamp;
use crate::db::{self, Tx};
use crate::games::Games;
use crate::http::{Address, Page, Paging, Rate};
use crate::platform::Platform;
use crate::players::{self, Player, PlayerId, Players};

/// For one organiser.
const MOST_UNFINISHED: usize = 20;

pub(crate) struct Tournaments {
    pub(super) platform: Arc<Platform>,
    pub(super) players: Arc<Players>,
    pub(super) games: Arc<Games>,
    pub(super) tables: Tables,
    new_tournaments: Rate<PlayerId>,
    /// Each makes every watcher's table out of date.
    entries: Rate<PlayerId>,
}

impl Tournaments {
    pub(crate) fn new(platform: Arc<Platform>, players: Arc<Players>, games: Arc<Games>) -> Self {
        let on = platform.limits.are_on;
        Self {
            platform,
            players,
            games,
            tables: Tables::default(),
            new_tournaments: Rate::new(
                on,
                "you have made too many tournaments",
                30,
                Duration::from_secs(60),
            ),
            entries: Rate::new(
                on,
                "you have joined and left too often",
                30,
                Duration::from_secs(5),
            ),
        }
    }

    pub(super) async fn create(&self, me: &Player, tournament: &Tournament) -> Result<(), Error> {
        // Its name is text for everyone to read.
        if me.flags.muted {
            return Err(players::Refusal::Muted.into());
        }
        self.new_tournaments.check(&me.id)?;
        let insert = async |tx: &mut Tx| {
            Players::lock_sender(tx, me.id).await?;
            if self.platform.limits.are_on
                && sql::count_unfinished(tx, me.id).await? >= MOST_UNFINISHED
            {
                return Err(Error::from(Refusal::TooManyTournaments {
                    most: MOST_UNFINISHED,
                }));
            }
            sql::store(tx, tournament).await?;
            Ok(tx
                .execute(DUE.schedule(tournament.id, tournament.due_at()))
                .await?)
        };
        self.platform.db.transaction(insert).await?;
        self.platform.jobs.wake(DUE);
        Ok(())
    }

    pub(super) async fn find(&self, id: Uuid) -> Result<Tournament, Error> {
        Ok(sql::find(&self.platform.db, id)
            .await?
            .ok_or(Refusal::NoSuchTournament)?)
    }

    /// By id or code.
    pub(super) async fn named(&self, text: &str, asker: Address) -> Result<Tournament, Error> {
        if let Ok(id) = text.trim().parse() {
            return self.find(id).await;
        }
        let code = text.parse().map_err(|_| Refusal::NoSuchTournament)?;
        self.games.wrong_codes.check(&asker)?;
        sql::find_code(&self.platform.db, code)
            .await?
            .ok_or_else(|| {
                self.games.wrong_codes.spend(asker, 1);
                Refusal::NoSuchTournament.into()
            })
    }

    /// The public ones, and the viewer's own private ones.
    pub(super) async fn list(
        &self,
        status: Option<Status>,
        player: Option<PlayerId>,
        viewer: Option<PlayerId>,
        paging: Paging<Uuid>,
    ) -> Result<Page<Tournament>, db::Error> {
        let (db, before, rows, mut all) = (
            &self.platform.db,
            paging.before(),
            paging.rows(),
            Vec::new(),
        );
        if let Some(whose) = player.or(viewer) {
            all = sql::of_player(db, whose, Some(whose) == viewer, status, before, rows).await?;
        }
        for each in [
            Status::Open,
            Status::Running,
            Status::Finished,
            Status::Cancelled,
        ] {
            if player.is_none() && status.is_none_or(|only| only == each) {
                all.extend(sql::public(db, each, before, rows).await?);
            }
        }
        all.sort_by_key(|tournament| Reverse(tournament.id));
        all.dedup_by_key(|tournament| tournament.id);
        Ok(paging.page(all, |tournament| tournament.id))
    }

    pub(super) async fn views(
        &self,
        tournaments: &[Tournament],
        viewer: Option<PlayerId>,
    ) -> Result<Vec<json::Tournament>, db::Error> {
        let names = self
            .players
            .names(tournaments.iter().map(|t| t.organiser).collect())
            .await?;
        let entries = match viewer {
            Some(viewer) => {
                sql::entries(
                    &self.platform.db,
                    viewer,
                    tournaments.iter().map(|t| t.id).collect(),
                )
                .await?
            }
            None => Vec::new(),
        };
        let entry = |id| {
            entries
                .iter()
                .find(|entry| entry.0 == id)
                .map(|entry| entry.1)
        };
        Ok(tournaments
            .iter()
            .map(|t| json::Tournament::new(t, entry(t.id), &names))
            .collect())
    }

    pub(super) async fn join(
        &self,
        tournament: &Tournament,
        me: &Player,
    ) -> Result<Tournament, Error> {
        if tournament.settings.rated {
            me.check_has_account()?;
        }
        self.entries.check(&me.id)?;
        let now = self.platform.node.uptime.now().await?;
        let joining = async |tx: &mut Tx| {
            Players::lock_sender(tx, me.id).await?;
            let mut change = Change::begin(tx, tournament.id, now).await?;
            change.join(me.id).await?;
            Ok::<_, Error>(change.store().await?)
        };
        Ok(self.follow_up(self.platform.db.transaction(joining).await?))
    }

    /// Leaving twice is harmless, but only someone who has entered can be removed.
    pub(super) async fn withdraw(
        &self,
        id: Uuid,
        player: PlayerId,
        is_removed: bool,
    ) -> Result<Tournament, Error> {
        if !is_removed {
            self.entries.check(&player)?;
        }
        let now = self.platform.node.uptime.now().await?;
        let leaving = async |tx: &mut Tx| {
            let mut change = Change::begin(tx, id, now).await?;
            check_not_over(&change.tournament)?;
            if !change.withdraw(player, is_removed).await? && is_removed {
                return Err(Error::from(Refusal::NotEntered));
            }
            Ok(change.store().await?)
        };
        Ok(self
            .end_games(self.platform.db.transaction(leaving).await?)
            .await)
    }

    pub(super) async fn start(&self, id: Uuid) -> Result<Tournament, Error> {
        let now = self.platform.node.uptime.now().await?;
        let starting = async |tx: &mut Tx| {
            let mut change = Change::begin(tx, id, now).await?;
            check_not_over(&change.tournament)?;
            match change.tournament {
                Tournament {
                    status: Status::Running,
                    ..
                } => return Err(Refusal::TournamentStarted.into()),
                Tournament { players: ..2, .. } => return Err(Refusal::TooFewPlayers.into()),
                _ => change.tournament.start(now.wall),
            }
            Ok::<_, Error>(change.store().await?)
        };
        self.platform.db.transaction(starting).await?;
        // So that the answer has the first round. If this fails, the timer makes it.
        loop {
            let stepped = self.do_what_is_due(id).await;
            let tournament = self.find(id).await?;
            let is_starting = stepped.is_ok() && tournament.next_round_at.is_none();
            match tournament.due_at().filter(|_| is_starting) {
                Some(at) => sleep(at.since(Timestamp::now())).await,
                None => return Ok(tournament),
            }
        }
    }

    pub(super) async fn cancel(&self, id: Uuid) -> Result<(), Error> {
        let now = self.platform.node.uptime.now().await?;
        let cancelling = async |tx: &mut Tx| {
            let mut change = Change::begin(tx, id, now).await?;
            if change.tournament.status != Status::Cancelled {
                check_not_over(&change.tournament)?;
                change.cancel(EarlyEnd::CalledOff).await?;
            }
            Ok::<_, Error>(change.store().await?)
        };
        self.end_games(self.platform.db.transaction(cancelling).await?)
            .await;
        Ok(())
    }

    pub(super) async fn correct(
        &self,
        id: Uuid,
        pairing: Uuid,
        points: [u32; 2],
    ) -> Result<Pairing, Error> {
        let now = self.platform.node.uptime.now().await?;
        let correcting = async |tx: &mut Tx| {
            let mut change = Change::begin(tx, id, now).await?;
            let pairing = change.correct(pairing, points).await?;
            Ok::<_, Error>((pairing, change.store().await?))
        };
        let (pairing, changed) = self.platform.db.transaction(correcting).await?;
        self.end_games(changed).await;
        Ok(pairing)
    }

    /// So that they are over by the time of the answer. After a failure their jobs see to the rest.
    async fn end_games(&self, changed: Changed) -> Tournament {
        for &game in &changed.to_end {
            if self.end_game(game).await.is_err() {
                break;
            }
        }
        self.follow_up(changed)
    }

    pub(crate) fn tidy(&self) {
        self.tables.tidy();
        self.new_tournaments.tidy();
        self.entries.tidy();
    }
}

fn check_not_over(tournament: &Tournament) -> Result<(), Refusal> {
    if tournament.is_over() {
        Err(Refusal::TournamentOver)
    } else {
        Ok(())
    }
}
