//! A tournament's state and rules. `Tournament` and `Pairing` are stored as JSON: add to them, and never
//! change them. Points are counted in halves.

mod pairing;
mod round_robin;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

pub(crate) use pairing::{PairedGame, Pairing};
pub(crate) use standings::{Standing, standings};

use crate::clock::{DAY, Timestamp};
use crate::code::Code;
use crate::games::model::Settings;
use crate::players::PlayerId;

/// One with no `starts_at` that nobody starts is cancelled after this long.
const OPEN_FOR: Duration = DAY.saturating_mul(30);
const PAUSED_AFTER_MISSING: u32 = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Tournament {
    pub(crate) id: Uuid,
    pub(crate) code: Code,
    pub(crate) name: String,
    pub(crate) organiser: PlayerId,
    pub(crate) format: Format,
    pub(crate) settings: Settings,
    pub(crate) games_per_pairing: u32,
    pub(crate) pause_s: u32,
    pub(crate) created_at: Timestamp,
    pub(crate) starts_at: Option<Timestamp>,
    pub(crate) status: Status,
    /// `None` until it starts, unless the organiser chose it.
    pub(crate) rounds: Option<u32>,
    /// The last that has begun.
    pub(crate) round: u32,
    /// `None` while a round is being played.
    pub(crate) next_round_at: Option<Timestamp>,
    /// While some boards of a large round have yet to start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) next_boards_at: Option<Timestamp>,
    pub(crate) players: u32,
    pub(crate) ended_early: Option<EarlyEnd>,
    /// Rises with every change to it, its entrants or its pairings.
    pub(crate) version: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentFormat)]
pub(crate) enum Format {
    RoundRobin,
    Swiss,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentStatus)]
pub(crate) enum Status {
    Open,
    Running,
    Finished,
    Cancelled,
}

/// Why a tournament was cancelled, or finished before its last round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum EarlyEnd {
    TooFewPlayers,
    NoPairingLeft,
    CalledOff,
    OrganiserLeft,
    NeverStarted,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Entrant {
    pub(crate) player: PlayerId,
    pub(crate) lot: i64,
    pub(crate) status: EntrantStatus,
    /// Rounds in a row.
    pub(crate) missed: u32,
}

/// `barred` is for someone who was removed before the start, and so is in no table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum EntrantStatus {
    Playing,
    Paused,
    Left,
    Removed,
    Barred,
}

/// Who meet in a round. The first has white in their first game, and with no second has the bye.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Meeting {
    pub(crate) round: u32,
    pub(crate) first: PlayerId,
    pub(crate) second: Option<PlayerId>,
}

impl Format {
    pub(crate) fn most_players(self) -> u32 {
        match self {
            Self::RoundRobin => 24,
            Self::Swiss => 500,
        }
    }
}

impl Tournament {
    /// When something must happen by itself.
    pub(crate) fn due_at(&self) -> Option<Timestamp> {
        match self.status {
            Status::Open => Some(self.starts_at.unwrap_or(self.created_at + OPEN_FOR)),
            Status::Running => self.next_round_at.or(self.next_boards_at),
            Status::Finished | Status::Cancelled => None,
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.status, Status::Finished | Status::Cancelled)
    }

    pub(crate) fn takes_newcomers(&self) -> bool {
        let played = self
            .round
            .saturating_sub(self.next_round_at.is_none().into());
        match (self.status, self.format) {
            (Status::Open, _) => true,
            (Status::Running, Format::Swiss) => Some(2 * played) < self.rounds,
            _ => false,
        }
    }

    pub(crate) fn full_points(&self) -> u32 {
        2 * self.games_per_pairing
    }

    /// For two players or more.
    pub(crate) fn start(&mut self, now: Timestamp) {
        let all_meet = round_robin::rounds(self.players);
        // One more than it takes to leave a single player unbeaten.
        let usual = (self.players.next_power_of_two().ilog2() + 1).min(all_meet);
        self.rounds = Some(match self.format {
            Format::RoundRobin => all_meet,
            Format::Swiss => self.rounds.unwrap_or(usual),
        });
        (self.status, self.starts_at, self.next_round_at) = (Status::Running, Some(now), Some(now));
    }

    /// For an open one that is due.
    pub(crate) fn start_or_cancel(&mut self, now: Timestamp) {
        match self.starts_at {
            None => self.end_early(Status::Cancelled, EarlyEnd::NeverStarted),
            Some(_) if self.players < 2 => {
                self.end_early(Status::Cancelled, EarlyEnd::TooFewPlayers)
            }
            Some(_) => self.start(now),
        }
    }

    pub(crate) fn end_early(&mut self, status: Status, why: EarlyEnd) {
        (self.status, self.ended_early, self.next_round_at) = (status, Some(why), None);
    }

    /// For when no pairing is open any more.
    pub(crate) fn end_round(&mut self, now: Timestamp) {
        if Some(self.round) >= self.rounds {
            (self.status, self.next_round_at) = (Status::Finished, None);
        } else {
            self.next_round_at = Some(now + Duration::from_secs(self.pause_s.into()));
        }
    }

    /// The next round or, in a round robin by correspondence, all of them. `entrants` are in the order
    /// of their lots.
    pub(crate) fn next_meetings(
        &self,
        entrants: &[Entrant],
        pairings: &[Pairing],
    ) -> Result<Vec<Meeting>, EarlyEnd> {
        let next = self.round + 1;
        match self.format {
            Format::Swiss => swiss::pair(next, &standings(entrants, pairings), pairings),
            Format::RoundRobin => {
                let field = entrants
                    .iter()
                    .filter(|entrant| entrant.status != EntrantStatus::Barred);
                let field: Vec<_> = field.map(|entrant| entrant.player).collect();
                let last = self
                    .rounds
                    .filter(|_| !self.settings.is_live())
                    .unwrap_or(next);
                Ok((next..=last)
                    .flat_map(|round| round_robin::pair(round, &field))
                    .collect())
            }
        }
    }
}

impl Entrant {
    pub(crate) fn is_playing(&self) -> bool {
        self.status == EntrantStatus::Playing
    }

    pub(crate) fn has_gone(&self) -> bool {
        !matches!(self.status, EntrantStatus::Playing | EntrantStatus::Paused)
    }

    pub(crate) fn note_round(&mut self, was_absent: bool) {
        self.missed = if was_absent { self.missed + 1 } else { 0 };
        if self.missed >= PAUSED_AFTER_MISSING && self.is_playing() {
            self.status = EntrantStatus::Paused;
        }
    }
}
