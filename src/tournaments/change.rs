//! One change to a tournament, inside a transaction that holds the lock on its row.

use std::time::Duration;

use uuid::Uuid;

use super::error::{Error, Refusal};
use super::model::{
    EarlyEnd, Entrant, EntrantStatus, Meeting, PairedGame, Pairing, Status, Tournament,
};
use super::sql;
use crate::clock::Now;
use crate::db::{self, Tx};
use crate::games::model::{First, GameId, Origin, Policy, Summary, TournamentPart};
use crate::games::{Starting, new_room};
use crate::jobs::Kind;
use crate::players::PlayerId;
use crate::random;
use crate::rules::Side;

/// The tournament starts, or its next round does.
pub(super) const DUE: Kind = Kind::timer("tournament_due");
/// A running game must end, since its player has gone or its pairing is settled. Only the game's own task
/// can end it, and so not this transaction.
pub(super) const GAME_TO_END: Kind = Kind::outbox("tournament_game_to_end");

/// A large round starts in steps, so that the moves of other games get their turn in between.
const BOARDS_AT_ONCE: usize = 8;
const BETWEEN_BOARDS: Duration = Duration::from_millis(25);

pub(super) struct Change<'t> {
    tx: &'t mut Tx,
    now: Now,
    pub(super) tournament: Tournament,
    started: Vec<Starting>,
    to_end: Vec<GameId>,
}

/// What is to be followed up once the transaction is committed.
pub(super) struct Changed {
    pub(super) tournament: Tournament,
    pub(super) started: Vec<Starting>,
    pub(super) to_end: Vec<GameId>,
}

impl<'t> Change<'t> {
    pub(super) async fn begin(tx: &'t mut Tx, id: Uuid, now: Now) -> Result<Self, db::Error> {
        let tournament = sql::lock(tx, id).await?;
        Ok(Self {
            tx,
            now,
            tournament,
            started: Vec::new(),
            to_end: Vec::new(),
        })
    }

    pub(super) async fn store(self) -> Result<Changed, db::Error> {
        let Self {
            tx,
            mut tournament,
            started,
            to_end,
            ..
        } = self;
        tournament.version += 1;
        Starting::insert(tx, &started).await?;
        for game in &to_end {
            tx.execute(GAME_TO_END.add(game.0)).await?;
        }
        sql::store(tx, &tournament).await?;
        tx.execute(DUE.schedule(tournament.id, tournament.due_at()))
            .await?;
        Ok(Changed {
            tournament,
            started,
            to_end,
        })
    }

    /// Also for coming back, after leaving or being paused.
    pub(super) async fn join(&mut self, player: PlayerId) -> Result<(), Error> {
        let most = self.tournament.format.most_players();
        let lot = match self.entrants(&[player]).await?.pop() {
            _ if self.tournament.is_over() => return Err(Refusal::TournamentOver.into()),
            Some(Entrant {
                status: EntrantStatus::Removed | EntrantStatus::Barred,
                ..
            }) => return Err(Refusal::Removed.into()),
            Some(entrant) if entrant.is_playing() => return Ok(()),
            Some(entrant) => entrant.lot,
            None if !self.tournament.takes_newcomers() => {
                return Err(Refusal::TooLateToEnter.into());
            }
            None if self.tournament.players >= most => {
                return Err(Refusal::TournamentFull { most }.into());
            }
            None => {
                self.tournament.players += 1;
                rand::random()
            }
        };
        let entrant = Entrant {
            player,
            lot,
            status: EntrantStatus::Playing,
            missed: 0,
        };
        Ok(sql::store_entrant(self.tx, self.tournament.id, entrant).await?)
    }

    /// Their results stay, and their running games are lost. False if they are not in it.
    pub(super) async fn withdraw(
        &mut self,
        player: PlayerId,
        is_removed: bool,
    ) -> Result<bool, db::Error> {
        let id = self.tournament.id;
        let Some(mut entrant) = self.entrants(&[player]).await?.pop() else {
            return Ok(false);
        };
        if self.tournament.is_over()
            || matches!(
                entrant.status,
                EntrantStatus::Removed | EntrantStatus::Barred
            )
        {
            return Ok(true);
        }
        let is_open = self.tournament.status == Status::Open;
        self.tournament.players -= u32::from(is_open);
        entrant.status = match (is_open, is_removed) {
            (true, false) => {
                return sql::delete_entrant(self.tx, id, player)
                    .await
                    .map(|()| true);
            }
            (true, true) => EntrantStatus::Barred,
            (false, false) => EntrantStatus::Left,
            (false, true) => EntrantStatus::Removed,
        };
        sql::store_entrant(self.tx, id, entrant).await?;
        for pairing in sql::open_pairings(self.tx, id).await? {
            if pairing.players().any(|other| other == player) {
                self.to_end.extend(pairing.running_games());
            }
        }
        Ok(true)
    }

    pub(super) async fn cancel(&mut self, why: EarlyEnd) -> Result<(), db::Error> {
        self.tournament.end_early(Status::Cancelled, why);
        for pairing in sql::open_pairings(self.tx, self.tournament.id).await? {
            self.to_end.extend(pairing.running_games());
        }
        Ok(())
    }

    pub(super) async fn begin_round(&mut self, meetings: Vec<Meeting>) -> Result<(), db::Error> {
        let pairings = (0..)
            .zip(meetings)
            .map(|(board, meeting)| Pairing::new(random::id(), board, meeting));
        let pairings: Vec<_> = pairings.collect();
        self.tournament.round = pairings
            .last()
            .map_or(self.tournament.round, |last| last.round);
        self.tournament.next_round_at = None;
        sql::store_pairings(self.tx, self.tournament.id, &pairings).await?;
        self.start_boards().await
    }

    /// Starts the next few of the pairings that have no game yet.
    pub(super) async fn start_boards(&mut self) -> Result<(), db::Error> {
        let mut pairings =
            sql::pairings_to_start(self.tx, self.tournament.id, BOARDS_AT_ONCE + 1).await?;
        self.tournament.next_boards_at =
            (pairings.len() > BOARDS_AT_ONCE).then(|| self.now.wall + BETWEEN_BOARDS);
        pairings.truncate(BOARDS_AT_ONCE);
        let players: Vec<_> = pairings.iter().flat_map(Pairing::players).collect();
        let entrants = self.entrants(&players).await?;
        for pairing in &mut pairings {
            self.go_on(pairing, &entrants)?;
        }
        self.store_pairings(&pairings).await
    }

    pub(super) async fn count(&mut self, pairing: Uuid, game: &Summary) -> Result<(), db::Error> {
        let id = self.tournament.id;
        let mut pairing = sql::pairing(&self.tx.fetch_one(sql::one_pairing(id, pairing)).await?)?;
        pairing.record(game);
        if pairing.points.is_some() || self.tournament.is_over() {
            return sql::store_pairings(self.tx, id, &[pairing]).await;
        }
        let players: Vec<_> = pairing.players().collect();
        let entrants = self.entrants(&players).await?;
        self.go_on(&mut pairing, &entrants)?;
        if let Some(absences) = pairing.points.and(pairing.absences()) {
            for mut entrant in entrants {
                let was_absent = absences[usize::from(entrant.player != pairing.first)];
                if was_absent || entrant.missed > 0 {
                    entrant.note_round(was_absent);
                    sql::store_entrant(self.tx, id, entrant).await?;
                }
            }
        }
        self.store_pairings(&[pairing]).await
    }

    pub(super) async fn correct(
        &mut self,
        pairing: Uuid,
        points: [u32; 2],
    ) -> Result<Pairing, Error> {
        let found = self
            .tx
            .fetch_as(sql::one_pairing(self.tournament.id, pairing), sql::pairing)
            .await?;
        let mut pairing = found.into_iter().next().ok_or(Refusal::NoSuchPairing)?;
        if self.tournament.status == Status::Cancelled {
            return Err(Refusal::TournamentOver.into());
        }
        if points[0] + points[1] > self.tournament.full_points()
            || (pairing.second.is_none() && points[1] > 0)
        {
            return Err(Refusal::BadPoints {
                most: self.tournament.games_per_pairing,
            }
            .into());
        }
        (pairing.points, pairing.corrected) = (Some(points), true);
        self.to_end.extend(pairing.running_games());
        self.store_pairings(std::slice::from_ref(&pairing)).await?;
        Ok(pairing)
    }

    /// The round ends with its last open pairing.
    async fn store_pairings(&mut self, pairings: &[Pairing]) -> Result<(), db::Error> {
        let tournament = &mut self.tournament;
        if !pairings.is_empty() {
            sql::store_pairings(self.tx, tournament.id, pairings).await?;
        }
        let is_in_a_round =
            tournament.status == Status::Running && tournament.next_round_at.is_none();
        if is_in_a_round && !sql::has_open_pairing(self.tx, tournament.id).await? {
            tournament.end_round(self.now.wall);
        }
        Ok(())
    }

    /// Starts the pairing's next games, or settles it.
    fn go_on(&mut self, pairing: &mut Pairing, entrants: &[Entrant]) -> Result<(), db::Error> {
        let tournament = &self.tournament;
        let is_playing = |player| {
            entrants
                .iter()
                .any(|entrant| Some(entrant.player) == player && entrant.is_playing())
        };
        let to_start = pairing.go_on(
            tournament,
            [Some(pairing.first), pairing.second].map(is_playing),
        );
        for guest in std::iter::repeat_n(pairing.second, to_start as usize).flatten() {
            let mut room = new_room(pairing.first, tournament.settings.clone(), First::Host);
            room.seat_host(if pairing.games.is_empty() {
                Side::White
            } else {
                Side::Black
            });
            (room.origin, room.policy) = (Origin::Tournament, Policy::tournament());
            room.tournament = Some(Box::new(TournamentPart {
                id: tournament.id,
                name: tournament.name.clone(),
                round: pairing.round,
                pairing: pairing.id,
            }));
            pairing.games.push(PairedGame {
                id: room.id,
                result: None,
            });
            self.started.push(Starting::new(room, guest, self.now)?);
        }
        Ok(())
    }

    async fn entrants(&mut self, players: &[PlayerId]) -> Result<Vec<Entrant>, db::Error> {
        self.tx
            .fetch_as(
                sql::entrants_among(self.tournament.id, players),
                sql::entrant,
            )
            .await
    }
}
