//! Sets of squares, as bitboards.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};

use serde::{Serialize, Serializer};

use super::square::{GRID, Square};

/// A way along a file or a rank, as white sees the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Down,
    Right,
    Left,
}

impl Direction {
    pub(crate) const ALL: [Direction; 4] = [Self::Up, Self::Down, Self::Right, Self::Left];

    pub(crate) const fn opposite(self) -> Direction {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Right => Self::Left,
            Self::Left => Self::Right,
        }
    }

    pub(crate) const fn clockwise(self) -> Direction {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }
}

/// A set of squares, one bit each. `a - b` is the squares of `a` that are not in `b`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Squares(u128);

const WHOLE_GRID: u128 = (1 << Square::COUNT) - 1;
const FIRST_FILE: u128 = (1 << GRID) - 1;
const FIRST_RANK: u128 = WHOLE_GRID / FIRST_FILE;

/// From each square, every square in each direction.
static RAYS: [[Squares; 4]; Square::COUNT] = {
    let mut rays = [[Squares::NONE; 4]; Square::COUNT];
    let mut index = 0;
    while index < Square::COUNT {
        let square = Square::from_index(index);
        let (file, rank) = (
            Squares::file(square.file()).0,
            Squares::rank(square.rank()).0,
        );
        let (before, after) = ((1 << index) - 1, !0 << (index + 1));
        rays[index] = [
            Squares(file & after),
            Squares(file & before),
            Squares(rank & after),
            Squares(rank & before),
        ];
        index += 1;
    }
    rays
};

impl Squares {
    pub(crate) const NONE: Squares = Squares(0);

    pub(crate) const fn of(square: Square) -> Squares {
        Squares(1 << square.index())
    }

    pub(crate) const fn file(file: u8) -> Squares {
        Squares(FIRST_FILE << (file * GRID))
    }

    pub(crate) const fn rank(rank: u8) -> Squares {
        Squares(FIRST_RANK << rank)
    }

    /// The whole of a board with `size` squares along a side.
    pub(crate) const fn board(size: u8) -> Squares {
        Squares((FIRST_RANK * ((1 << size) - 1)) & ((1 << (size * GRID)) - 1))
    }

    /// The squares from `from` in one direction, up to and with the first that is in `stops`.
    #[inline]
    pub(crate) fn ray(from: Square, direction: Direction, stops: Squares) -> Squares {
        let ray = RAYS[from.index()][direction as usize].0;
        let met = ray & stops.0;
        Squares(match direction {
            Direction::Up | Direction::Right => ray & (met ^ met.wrapping_sub(1)),
            Direction::Down | Direction::Left => ray & (!0 << (met | 1).ilog2()),
        })
    }

    pub(crate) const fn bits(self) -> u128 {
        self.0
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(crate) const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub(crate) const fn contains(self, square: Square) -> bool {
        self.meets(Squares::of(square))
    }

    pub(crate) const fn meets(self, other: Squares) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) const fn first(self) -> Option<Square> {
        match self.0 {
            0 => None,
            bits => Some(Square::from_index(bits.trailing_zeros() as usize)),
        }
    }

    /// Every square moved one step. The result may lie off a board that is smaller than the grid.
    #[inline]
    pub(crate) const fn shift(self, direction: Direction) -> Squares {
        Squares(match direction {
            Direction::Up => (self.0 << 1) & (WHOLE_GRID & !FIRST_RANK),
            Direction::Down => (self.0 & !FIRST_RANK) >> 1,
            Direction::Right => (self.0 << GRID) & WHOLE_GRID,
            Direction::Left => self.0 >> GRID,
        })
    }

    /// These squares and all that they get to by going straight on over `open`. It doubles its
    /// stride (a Kogge-Stone fill), so it takes no branch.
    #[inline(always)]
    pub(crate) fn slid(self, direction: Direction, open: Squares) -> Squares {
        let ahead = |bits: u128, stride: u8| match direction {
            Direction::Up => bits << stride,
            Direction::Down => bits >> stride,
            Direction::Right => bits << (stride * GRID),
            Direction::Left => bits >> (stride * GRID),
        };
        // No step leads from the end of one file to the start of the next.
        let mut open = open.0 & Squares(WHOLE_GRID).shift(direction).0;
        let mut reached = self.0;
        for stride in [1, 2, 4, 8] {
            reached |= open & ahead(reached, stride);
            open &= ahead(open, stride);
        }
        Squares(reached)
    }

    /// The squares one step away along a file or a rank.
    #[inline]
    pub(crate) fn beside(self) -> Squares {
        self.shift(Direction::Up)
            | self.shift(Direction::Down)
            | self.shift(Direction::Right)
            | self.shift(Direction::Left)
    }

    /// These squares and all that touch them, diagonally too.
    #[inline]
    pub(crate) fn grown(self) -> Squares {
        let column = self | self.shift(Direction::Up) | self.shift(Direction::Down);
        column | column.shift(Direction::Right) | column.shift(Direction::Left)
    }

    /// How many of these squares touch `square`, diagonally too. Only for boards smaller than the
    /// grid, whose empty last rank keeps the files apart.
    #[inline]
    pub(crate) fn count_around(self, square: Square) -> usize {
        const RING: u32 = 0b111 | (0b101 << GRID) | (0b111 << (2 * GRID));
        let block = match square.index().checked_sub(GRID as usize + 1) {
            Some(corner) => self.0 >> corner,
            None => self.0 << (GRID as usize + 1 - square.index()),
        };
        (block as u32 & RING).count_ones() as usize
    }

    /// Spreads along files and ranks through `open`, or gives up on reaching a square of `leaks`.
    #[inline]
    pub(crate) fn enclosure(self, open: Squares, leaks: Squares) -> Option<Squares> {
        let mut region = self;
        while !region.meets(leaks) {
            let wider = region | (region.beside() & open);
            if wider == region {
                return Some(region);
            }
            region = wider;
        }
        None
    }
}

impl BitOr for Squares {
    type Output = Squares;

    fn bitor(self, other: Squares) -> Squares {
        Squares(self.0 | other.0)
    }
}

impl BitAnd for Squares {
    type Output = Squares;

    fn bitand(self, other: Squares) -> Squares {
        Squares(self.0 & other.0)
    }
}

impl BitXor for Squares {
    type Output = Squares;

    fn bitxor(self, other: Squares) -> Squares {
        Squares(self.0 ^ other.0)
    }
}

impl Sub for Squares {
    type Output = Squares;

    fn sub(self, other: Squares) -> Squares {
        Squares(self.0 & !other.0)
    }
}

impl BitOrAssign for Squares {
    fn bitor_assign(&mut self, other: Squares) {
        self.0 |= other.0;
    }
}

impl BitXorAssign for Squares {
    fn bitxor_assign(&mut self, other: Squares) {
        self.0 ^= other.0;
    }
}

impl SubAssign for Squares {
    fn sub_assign(&mut self, other: Squares) {
        self.0 &= !other.0;
    }
}

/// The squares of a set, in their order.
#[derive(Clone)]
pub(crate) struct Members(Squares);

impl Iterator for Members {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }
}

impl IntoIterator for Squares {
    type Item = Square;
    type IntoIter = Members;

    fn into_iter(self) -> Members {
        Members(self)
    }
}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl Serialize for Squares {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}
