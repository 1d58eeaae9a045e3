//! A square and its name.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::notation::Reader;
use super::refusal::{IllegalMove, Refusal};

/// The side of the largest board. Smaller boards use its bottom left corner, so that a square has
/// the same bit in every game.
pub(super) const GRID: u8 = 11;

/// A square such as `a1`, on a board of any size. Squares are ordered by file, then by rank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

/// Every name, three bytes apart, so that serialising a square formats nothing.
const NAMES: &str = "\
    a1 a2 a3 a4 a5 a6 a7 a8 a9 a10a11b1 b2 b3 b4 b5 b6 b7 b8 b9 b10b11\
    c1 c2 c3 c4 c5 c6 c7 c8 c9 c10c11d1 d2 d3 d4 d5 d6 d7 d8 d9 d10d11\
    e1 e2 e3 e4 e5 e6 e7 e8 e9 e10e11f1 f2 f3 f4 f5 f6 f7 f8 f9 f10f11\
    g1 g2 g3 g4 g5 g6 g7 g8 g9 g10g11h1 h2 h3 h4 h5 h6 h7 h8 h9 h10h11\
    i1 i2 i3 i4 i5 i6 i7 i8 i9 i10i11j1 j2 j3 j4 j5 j6 j7 j8 j9 j10j11\
    k1 k2 k3 k4 k5 k6 k7 k8 k9 k10k11";

impl Square {
    pub(crate) const COUNT: usize = (GRID * GRID) as usize;

    /// The square on a file and a rank, both counted from 0; `None` past `k11`.
    pub const fn new(file: u8, rank: u8) -> Option<Square> {
        if file < GRID && rank < GRID {
            Some(Square::at(file, rank))
        } else {
            None
        }
    }

    /// The file, 0 for `a`.
    pub const fn file(self) -> u8 {
        self.0 / GRID
    }

    /// The rank, 0 for the bottom one.
    pub const fn rank(self) -> u8 {
        self.0 % GRID
    }

    pub(crate) const fn at(file: u8, rank: u8) -> Square {
        debug_assert!(file < GRID && rank < GRID);
        Square(file * GRID + rank)
    }

    pub(super) const fn from_index(index: usize) -> Square {
        debug_assert!(index < Square::COUNT);
        Square(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) fn name(self) -> &'static str {
        let start = self.index() * 3;
        &NAMES[start..start + if self.rank() < 9 { 2 } else { 3 }]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = IllegalMove;

    fn from_str(text: &str) -> Result<Square, IllegalMove> {
        let mut reader = Reader::new(text, Refusal::NotASquare);
        let square = reader.square()?;
        reader.finish()?;
        Ok(square)
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Square, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(de::Error::custom)
    }
}
