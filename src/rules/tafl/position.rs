//! The pieces of a tafl game, and their text.

use super::Table;
use crate::rules::setup::Flaw;
use crate::rules::{BySide, InvalidSetup, Side, Square, Squares, diagram};

const LETTERS: [char; 3] = ['t', 'T', 'K'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    /// White's include the king.
    pub(crate) pieces: BySide<Squares>,
    /// One square, or none once he is captured.
    pub(crate) king: Squares,
    pub(crate) turn: Side,
}

impl Position {
    pub(super) fn read(table: &Table, text: &str) -> Result<Position, InvalidSetup> {
        let ([black, defenders, king], turn) =
            diagram::read(text, table.row.start.size(), LETTERS)?;
        diagram::lone_king(king, 'K')?;
        if let Some(square) = ((black | defenders) - table.soldier_squares).first() {
            return Err(Flaw::SoldierOnKingsSquare { square }.into());
        }
        Ok(Position {
            pieces: BySide {
                white: defenders | king,
                black,
            },
            king,
            turn,
        })
    }

    pub(in crate::rules) fn write(&self, size: u8) -> String {
        diagram::write(
            size,
            LETTERS,
            [self.pieces.black, self.defenders(), self.king],
            self.turn,
        )
    }

    pub(crate) fn occupied(&self) -> Squares {
        self.pieces.white | self.pieces.black
    }

    pub(crate) fn defenders(&self) -> Squares {
        self.pieces.white - self.king
    }

    /// The pieces of the side to move.
    pub(crate) fn movers(&self) -> Squares {
        self.pieces[self.turn]
    }

    /// Moves a piece of `side` and hands the turn over, with no regard for captures.
    #[inline]
    pub(super) fn slide(&mut self, side: Side, from: Square, to: Square) {
        let (from, to) = (Squares::of(from), Squares::of(to));
        self.pieces[side] ^= from | to;
        if self.king == from {
            self.king = to;
        }
        self.turn = self.turn.other();
    }
}
