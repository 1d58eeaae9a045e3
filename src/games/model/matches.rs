//! Games that follow each other: the two of a match, and a run of rematches. These types are stored.

use serde::{Deserialize, Serialize};

use super::{Decision, Event, Game, GameId, Outcome, Reason, Summary};
use crate::players::PlayerId;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MatchPart {
    /// A match has the id of its first game.
    pub(crate) id: GameId,
    /// In the second game: how the first was won, if it was.
    pub(crate) mark: Option<Win>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Win {
    pub(crate) by: PlayerId,
    /// The winner's own.
    pub(crate) moves: u32,
}

/// The score of some games between a host and their guest, in half points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub(crate) host: u32,
    pub(crate) guest: u32,
}

impl Summary {
    /// In half points: none while the game goes on, and if it ends with no result.
    pub(crate) fn points_of(&self, player: PlayerId) -> u32 {
        match self.win() {
            Some(win) => 2 * u32::from(win.by == player),
            None => self
                .end
                .is_some_and(|(outcome, _)| outcome.is_draw())
                .into(),
        }
    }

    pub(super) fn win(&self) -> Option<Win> {
        let winner = self.end?.0.winner?;
        // After an odd number of moves, the side that moved last has made one more.
        let moves = (self.ply + u32::from(self.turn != winner)) / 2;
        Some(Win {
            by: self.seats.player(winner)?,
            moves,
        })
    }

    pub(crate) fn guest(&self) -> Option<PlayerId> {
        self.seats
            .player(self.seats.side_of(self.room.host)?.other())
    }

    pub(crate) fn is_forfeited(&self) -> bool {
        self.end
            .is_some_and(|(outcome, _)| outcome.reason == Reason::Forfeited)
    }

    /// With this game's result added.
    pub(crate) fn tally(&self) -> Tally {
        let before = self.room.tally.unwrap_or_default();
        Tally {
            host: before.host + self.points_of(self.room.host),
            guest: before.guest + self.guest().map_or(0, |guest| self.points_of(guest)),
        }
    }

    /// If this is the match's last game, and is over.
    pub(crate) fn match_winner(&self) -> Option<PlayerId> {
        self.end?;
        let win = match (self.room.match_part?.mark, self.win()) {
            (Some(first), Some(second)) if first.by != second.by && !self.is_forfeited() => {
                let quicker = if first.moves < second.moves {
                    first
                } else {
                    second
                };
                (first.moves != second.moves).then_some(quicker)
            }
            (first, second) => second.or(first),
        };
        win.map(|win| win.by)
    }
}

impl Game {
    /// Whether this outcome starts the second game of a match.
    pub(super) fn has_second_game(&self, outcome: Option<Outcome>) -> bool {
        self.room
            .match_part
            .is_some_and(|part| part.id == self.id())
            && outcome.is_some_and(Outcome::has_result)
    }

    /// The second game starts in the decision that ends the first, so no crash can come between the two.
    pub(crate) fn add_second_game(&self, decision: &mut Decision, new_id: fn() -> GameId) {
        if self.has_second_game(decision.outcome()) {
            decision.events.push(Event::Rematched(new_id()));
        }
    }
}
