//! The kinds of square on a tafl board. Squares that a turn or a mirror maps onto each other are
//! one place.

use crate::computer::score::Score;
use crate::rules::{Square, Squares};

/// A worth for each place, in the order a1, b1 b2, c1 c2 c3, and so on to the throne.
pub(crate) type ByPlace = [Score; 21];

pub(super) struct Places([u8; Square::COUNT]);

impl Places {
    pub(super) fn new(size: u8) -> Places {
        let mut places = [0; Square::COUNT];
        for square in Squares::board(size) {
            let [file, rank] = [square.file(), square.rank()].map(|line| line.min(size - 1 - line));
            let (outer, inner) = (file.min(rank), file.max(rank));
            places[square.index()] = inner * (inner + 1) / 2 + outer;
        }
        Places(places)
    }

    #[inline]
    pub(super) fn worth(&self, pieces: Squares, worths: &ByPlace) -> Score {
        let worth = |square: Square| worths[usize::from(self.0[square.index()])];
        pieces.into_iter().map(worth).sum()
    }
}
