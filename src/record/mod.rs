//! Game records as text: one reader, and writers for PGN and OpenTafl's `.otg`.

mod error;
mod opentafl;
mod read;
#[cfg(test)]
mod tests;
mod write;

use jiff::civil::Date;

use crate::rules::{Board, BySide, Move, Outcome, Side};

use error::Fault;
pub(crate) use error::{BadRecord, Inexpressible};
pub(crate) use opentafl::fits_otg;
pub(crate) use read::{Hints, MAX_GAMES, Reading, read_all, read_one};
pub(crate) use write::{otg, pgn, report};

/// One game, as it is read or written.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    /// The rules and the start position, at ply 0.
    pub start: Board,
    pub moves: Vec<RecordedMove>,
    /// On reading: trimmed, without control characters, and at most 64 characters.
    pub names: BySide<Option<String>>,
    /// `None` if the game is unfinished or no result is stated.
    pub result: Option<Verdict>,
    pub event: Option<String>,
    /// Written, never read.
    pub round: Option<u32>,
    pub site: Option<String>,
    pub date: Option<Date>,
    /// Written, never read.
    pub control: Option<Control>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RecordedMove {
    pub r#move: Move,
    /// The mover's time after the move. Written, never read.
    pub left_ms: Option<u64>,
}

impl From<Move> for RecordedMove {
    fn from(r#move: Move) -> Self {
        Self {
            r#move,
            left_ms: None,
        }
    }
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub winner: Option<Side>,
    /// An outcome's reason. On reading it is the board's, or else `recorded`.
    pub reason: Option<String>,
}

impl From<Outcome> for Verdict {
    fn from(outcome: Outcome) -> Self {
        Self {
            winner: outcome.winner,
            reason: Some(outcome.reason.to_string()),
        }
    }
}

impl Verdict {
    /// A result that the record states, and the board doesn't show.
    fn recorded(winner: Option<Side>) -> Self {
        Self {
            winner,
            reason: Some("recorded".into()),
        }
    }

    /// A game that was called off has no winner either, but nobody earned half a point.
    fn is_draw(&self) -> bool {
        self.winner.is_none() && !matches!(self.reason.as_deref(), Some("aborted" | "abandoned"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Fischer { initial_s: u32, increment_s: u32 },
    PerMove { per_move_s: u32 },
}
