//! What a tournament does by itself: it starts, counts its games, makes its rounds, and lets go of those who
//! have left. Each step is a job, so it happens once, on any node and after any crash.

use std::sync::Arc;

use serde_json::json;
use uuid::Uuid;

use super::change::{Change, Changed, DUE, GAME_TO_END};
use super::model::{EarlyEnd, EntrantStatus, Status, Tournament};
use super::{Error, Tournaments, sql};
use crate::db::{self, Tx};
use crate::games::model::{Command, GameId};
use crate::games::{self, outbox};
use crate::jobs::{Job, Kind};
use crate::players::{PersonalData, PlayerId};
use crate::threads::{self, Queue};

const PLAYER_DELETED: Kind = Kind::outbox("tournament_player_deleted");

/// A deleted player's results stay, with no name to them, as their games do.
pub(crate) const PERSONAL_DATA: PersonalData = PersonalData {
    name: "tournaments",
    erase: Some(|player| PLAYER_DELETED.add_if(player.0, sql::OF_PLAYER)),
    export: |db, player| {
        Box::pin(async move {
            let all = sql::of_player(db, player, true, None, Uuid::max(), u32::MAX).await?;
            let shown = |t: &Tournament| json!({"id": t.id, "name": t.name, "organised": t.organiser == player});
            Ok(all.iter().map(shown).collect())
        })
    },
};

impl Tournaments {
    /// Runs until it is dropped.
    pub(crate) async fn direct(self: Arc<Self>) {
        let jobs = &self.platform.jobs;
        tokio::join!(
            jobs.work(DUE, |job| self.do_what_is_due(job.subject)),
            jobs.work(outbox::TOURNAMENT_GAME_ENDED, |job| self.count(job)),
            jobs.work(GAME_TO_END, |job| self
                .then_remove(job, self.end_game(GameId(job.subject)))),
            jobs.work(PLAYER_DELETED, |job| self
                .then_remove(job, self.withdraw_from_all(PlayerId(job.subject)))),
        );
    }

    async fn then_remove(
        &self,
        job: Job,
        work: impl Future<Output = Result<(), Error>>,
    ) -> Result<(), Error> {
        work.await?;
        self.platform.db.write(job.removal()).await?;
        Ok(())
    }

    pub(super) fn follow_up(&self, changed: Changed) -> Tournament {
        self.games.begin(&changed.started);
        if changed.tournament.due_at().is_some() {
            self.platform.jobs.wake(DUE);
        }
        if !changed.to_end.is_empty() {
            self.platform.jobs.wake(GAME_TO_END);
        }
        changed.tournament
    }

    /// A round is paired outside the transaction, since that can take seconds. Whoever leaves meanwhile
    /// forfeits it, and whoever enters meanwhile begins with the next.
    pub(super) async fn do_what_is_due(&self, id: Uuid) -> Result<(), Error> {
        let (db, seen) = (&self.platform.db, self.find(id).await?);
        let mut next = None;
        if seen.status == Status::Running && seen.next_round_at.is_some() {
            let (entrants, pairings) = (
                db.read_as(sql::entrants(id), sql::entrant).await?,
                sql::pairings(db, id).await?,
            );
            let tournament = seen.clone();
            next = Some(
                threads::run_in(Queue::Pairing, move || {
                    tournament.next_meetings(&entrants, &pairings)
                })
                .await,
            );
        }
        let now = self.platform.node.uptime.now().await?;
        let step = async |tx: &mut Tx| {
            let mut change = Change::begin(tx, id, now).await?;
            let tournament = &mut change.tournament;
            let is_due = tournament.due_at().is_some_and(|at| at <= now.wall);
            match (tournament.status, next) {
                // Another node was quicker.
                _ if !is_due || tournament.round != seen.round => {}
                (Status::Open, _) => tournament.start_or_cancel(now.wall),
                (_, Some(Ok(meetings))) => change.begin_round(meetings).await?,
                (_, Some(Err(why))) if seen.round == 0 => {
                    tournament.end_early(Status::Cancelled, why)
                }
                (_, Some(Err(why))) => tournament.end_early(Status::Finished, why),
                (_, None) if tournament.next_round_at.is_none() => change.start_boards().await?,
                (_, None) => {}
            }
            change.store().await
        };
        self.follow_up(db.transaction(step).await?);
        Ok(())
    }

    async fn count(&self, job: Job) -> Result<(), db::Error> {
        let db = &self.platform.db;
        let game = games::sql::summaries(db, vec![job.subject]).await?.pop();
        let Some((part, game)) = game.and_then(|game| Some((game.room.tournament.clone()?, game)))
        else {
            return Err(db::Error::unreadable(
                "a tournament's game that ended has no summary",
            ));
        };
        let now = self.platform.node.uptime.now().await?;
        let counting = async |tx: &mut Tx| {
            if !job.take(tx).await? {
                return Ok(None);
            }
            let mut change = Change::begin(tx, part.id, now).await?;
            change.count(part.pairing, &game).await?;
            change.store().await.map(Some)
        };
        if let Some(changed) = db.transaction(counting).await? {
            self.follow_up(changed);
        }
        Ok(())
    }

    /// Does nothing if the game is over, or its player has come back.
    pub(super) async fn end_game(&self, id: GameId) -> Result<(), Error> {
        let db = &self.platform.db;
        let game = games::sql::load_existing(db, id, Queue::Reads).await?;
        let Some(part) = &game.room.tournament else {
            return Ok(());
        };
        let (tournament, players) = (
            self.find(part.id).await?,
            game.players().collect::<Vec<_>>(),
        );
        let pairing = db
            .read_as(sql::one_pairing(part.id, part.pairing), sql::pairing)
            .await?
            .pop();
        let entrants = db
            .read_as(sql::entrants_among(part.id, &players), sql::entrant)
            .await?;
        let gone: Vec<_> = entrants
            .into_iter()
            .filter(|entrant| entrant.has_gone())
            .collect();
        let is_settled =
            tournament.is_over() || pairing.is_some_and(|pairing| pairing.points.is_some());
        let command = match gone[..] {
            [] if !is_settled => return Ok(()),
            [entrant] if !is_settled && entrant.status == EntrantStatus::Removed => {
                Command::Remove {
                    player: entrant.player,
                }
            }
            [entrant] if !is_settled => Command::Leave {
                player: entrant.player,
            },
            _ => Command::Annul {
                player: tournament.organiser,
            },
        };
        Ok(self.games.command_if_needed(id, command).await?)
    }

    /// For a player who is deleted or banned. What they organise goes on if it has begun.
    pub(crate) async fn withdraw_from_all(&self, player: PlayerId) -> Result<(), Error> {
        let db = &self.platform.db;
        for status in [Status::Open, Status::Running] {
            for Tournament { id, .. } in
                sql::of_player(db, player, true, Some(status), Uuid::max(), u32::MAX).await?
            {
                let now = self.platform.node.uptime.now().await?;
                let leaving = async |tx: &mut Tx| {
                    let mut change = Change::begin(tx, id, now).await?;
                    change.withdraw(player, false).await?;
                    if change.tournament.status == Status::Open
                        && change.tournament.organiser == player
                    {
                        change.cancel(EarlyEnd::OrganiserLeft).await?;
                    }
                    change.store().await
                };
                self.follow_up(db.transaction(leaving).await?);
            }
        }
        Ok(())
    }
}
