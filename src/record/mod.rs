//! Game records as text: one tolerant reader, and writers for PGN and OpenTafl's `.otg`.
//!
//! Reading has two halves. `scan` cuts any text into tokens and refuses nothing; `read` decides
//! what they mean and replays the moves.

mod error;
mod opentafl;
mod read;
mod scan;
#[cfg(test)]
mod tests;
mod write;

use jiff::civil::Date;

use crate::rules::{Board, BySide, Move, Side};

pub(crate) use error::{BadRecord, Inexpressible};
pub(crate) use read::read;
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

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub winner: Option<Side>,
    /// An outcome's reason. On reading it is the board's, or else `recorded`.
    pub reason: Option<String>,
}

impl Verdict {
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
