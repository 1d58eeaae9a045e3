//! What a move brings about: captures, and the end of the game.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Side, Square, Squares};

/// A rule that ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// Encircle: the side to move has no turn.
    Encircled,
    /// Encircle: twenty plies were played with no pawn to place.
    BoxEmpty,
    KingCaptured,
    KingEscaped,
    /// Tafl: the side to move has no move.
    NoMoves,
    /// A position occurred for the third time.
    Repetition,
    /// The thousandth ply was played.
    MoveLimit,
    /// The attackers shut every white piece off from the edge.
    Ring,
    /// The king stands on the edge behind a wall that can't be broken.
    ExitFort,
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// How the rules decided a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    pub reason: Ending,
}

impl Outcome {
    pub(super) const fn won(winner: Side, reason: Ending) -> Outcome {
        Outcome {
            winner: Some(winner),
            reason,
        }
    }

    pub(super) const fn drawn(reason: Ending) -> Outcome {
        Outcome {
            winner: None,
            reason,
        }
    }
}

/// The squares of the pieces that one move captured, the king included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Captured(pub(super) Squares);

impl Captured {
    /// The squares by file, then by rank.
    pub fn iter(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        self.0.into_iter()
    }

    /// Whether the piece on `square` was captured.
    pub fn contains(&self, square: Square) -> bool {
        self.0.contains(square)
    }

    /// How many pieces were captured.
    pub fn len(&self) -> usize {
        self.0.len() as usize
    }

    /// Whether the move captured nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
