//! Why a move is refused, in a player's words.

use std::fmt;

use super::encircle::Colour;
use super::{Side, Square};

/// A move that is badly written or against the rules. Its text names the rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct IllegalMove(#[from] Refusal);

/// Plain data, so that refusing a move allocates nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("a move is written like d1-d3, or in Encircle like d1-d2/r@d6")]
    NotAMove,
    #[error("a square is a file letter and a rank number, like d1")]
    NotASquare,
    #[error("there is no square {file}{rank}")]
    NoSuchSquare { file: char, rank: u8 },
    #[error("there is no colour {0}: the pawns are r, g, b, y and p")]
    NoSuchColour(char),
    #[error("the game is over")]
    GameOver,
    #[error("{square} is off the board, which ends at {last}")]
    OffBoard { square: Square, last: Square },
    #[error("nobody may pass: the piece must leave {0}")]
    StandsStill(Square),
    #[error("{0} is not empty")]
    Occupied(Square),

    #[error("this game has no pawns: write only {from}-{to}")]
    NoPawnsInTafl { from: Square, to: Square },
    #[error("there is no piece on {0}")]
    NoPiece(Square),
    #[error("the piece on {square} is {}'s, and {turn} is to move", turn.other())]
    OthersPiece { square: Square, turn: Side },
    #[error("a piece moves in a straight line, along its rank or its file")]
    NotStraight,
    #[error("the piece on {0} is in the way")]
    Blocked(Square),
    #[error("the line after {line} stops this piece on {stop}")]
    StoppedByLine { line: Line, stop: Square },
    #[error(
        "the line after {0} would stop this piece on the throne, where only the king may stand"
    )]
    StoppedOnThrone(Line),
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
        "to break out through {0}, it and the next square beyond must hold pawns of one colour"
    )]
    NoPair(Square),
    #[error("say where the pawn on {to} goes, like {from}-{to}>{example}")]
    ShiftMissing {
        from: Square,
        to: Square,
        example: Square,
    },
    #[error("the shifted pawn needs an empty square, and the king has not yet left {0}")]
    ShiftUnderKing(Square),
    #[error("the shifted pawn needs an empty square, and {0} is not empty")]
    ShiftBlocked(Square),
    #[error("a turn also places a pawn from the box: add its colour and square, like /{}@{square}", colour.letter())]
    PawnMissing { colour: Colour, square: Square },
    #[error("the box is empty, so a turn places no pawn")]
    BoxEmpty,
    #[error("there are no {0} pawns left")]
    ColourGone(Colour),
    #[error("a pawn needs an empty square, and {0} is not empty")]
    PawnBlocked(Square),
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
