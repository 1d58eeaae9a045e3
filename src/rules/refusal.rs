//! Why a move is refused, in a player's words.

use std::fmt;

use serde::{Serialize, Serializer};

use super::encircle::Colour;
use super::{Side, Square};

/// A move that is badly written or against the rules. Its text names the rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct IllegalMove(#[from] Refusal);

impl IllegalMove {
    /// Whether the move is refused because it is that side's piece, and the other's turn.
    pub(crate) fn moves_piece_of(&self, side: Side) -> bool {
        matches!(self.0, Refusal::OthersPiece { turn, .. } if turn != side)
    }

    /// For a program: it serialises as a `reason` that names the rule, and the values in the text.
    pub(crate) fn reason(&self) -> impl Serialize + use<> {
        self.0
    }
}

/// Plain data, so that refusing a move allocates nothing. The API shows its names and fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(crate) enum Refusal {
    #[error("a move is written like d1-d3, or in Encircle like d1-d2/r@d6")]
    NotAMove,
    #[error("a square is a file letter and a rank number, like d1")]
    NotASquare,
    #[error("there is no square {file}{rank}")]
    NoSuchSquare { file: char, rank: u8 },
    #[error("there is no colour {letter}: the pawns are r, g, b, y and p")]
    NoSuchColour { letter: char },
    #[error("the game is over")]
    GameOver,
    #[error("{square} is off the board, which ends at {last}")]
    OffBoard { square: Square, last: Square },
    #[error("nobody may pass: the piece must leave {square}")]
    StandsStill { square: Square },
    #[error("{square} is not empty")]
    Occupied { square: Square },

    #[error("this game has no pawns: write only {from}-{to}")]
    NoPawnsInTafl { from: Square, to: Square },
    #[error("there is no piece on {square}")]
    NoPiece { square: Square },
    #[error("the piece on {square} is {}'s, and {turn} is to move", turn.other())]
    OthersPiece { square: Square, turn: Side },
    #[error("a piece moves in a straight line, along its rank or its file")]
    NotStraight,
    #[error("the piece on {square} is in the way")]
    Blocked { square: Square },
    #[error("the line after {line} stops this piece on {stop}")]
    StoppedByLine {
        #[serde(flatten)]
        line: Line,
        stop: Square,
    },
    #[error(
        "the line after {line} would stop this piece on the throne, where only the king may stand"
    )]
    StoppedOnThrone {
        #[serde(flatten)]
        line: Line,
    },
    #[error("only the king may stop on the throne")]
    OnThrone,
    #[error("only the king may pass over the throne")]
    OverThrone,
    #[error("only the king may enter a door")]
    InDoor,
    #[error("only the king may stop on a corner")]
    OnCorner,

    #[error("{turn} is to move, and the {turn} king stands on {king}, not on {from}")]
    NotTheKing {
        turn: Side,
        king: Square,
        from: Square,
    },
    #[error("a king takes one step, to a neighbouring square")]
    TooFar,
    #[error("this game is played without the escape: a king never shifts a pawn")]
    NoEscapes,
    #[error("a king may break out only when he has no ordinary step")]
    NotShutIn,
    #[error(
        "to break out through {square}, it and the next square beyond must hold pawns of one colour"
    )]
    NoPair { square: Square },
    #[error("say where the pawn on {to} goes, like {from}-{to}>{example}")]
    ShiftMissing {
        from: Square,
        to: Square,
        example: Square,
    },
    #[error("the shifted pawn needs an empty square, and the king has not yet left {square}")]
    ShiftUnderKing { square: Square },
    #[error("the shifted pawn needs an empty square, and {square} is not empty")]
    ShiftBlocked { square: Square },
    #[error("a turn also places a pawn from the box: add its colour and square, like /{}@{square}", colour.letter())]
    PawnMissing { colour: Colour, square: Square },
    #[error("the box is empty, so a turn places no pawn")]
    BoxEmpty,
    #[error("there are no {colour} pawns left")]
    ColourGone { colour: Colour },
    #[error("a pawn needs an empty square, and {square} is not empty")]
    PawnBlocked { square: Square },
}

/// A Koningsbord line, by the file or rank (from 0) that it follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    File(u8),
    Rank(u8),
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Line::File(file) => write!(f, "file {}", char::from(b'a' + file)),
            Line::Rank(rank) => write!(f, "rank {}", rank + 1),
        }
    }
}

/// As `{"file": "c"}` or `{"rank": 3}`.
impl Serialize for Line {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match *self {
            Line::File(file) => to.collect_map([("file", char::from(b'a' + file))]),
            Line::Rank(rank) => to.collect_map([("rank", rank + 1)]),
        }
    }
}
