//! A row of the tafl table, laid out as bitboards.

use super::row::{Goal, Row};
use crate::rules::{Direction, Square, Squares};

/// The fixed geometry of one game. Its methods are the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    pub(crate) row: Row,
    pub(crate) board: Squares,
    pub(crate) edge: Squares,
    pub(crate) corners: Squares,
    pub(crate) throne: Squares,
    pub(crate) goals: Squares,
    /// Where a soldier may stand.
    pub(crate) soldier_squares: Squares,
    /// Squares that stand in for a piece of the capturing side while they are empty.
    pub(crate) hostile: Squares,
    /// By direction of travel, the squares just beyond a line.
    pub(super) stops: [Squares; 4],
}

impl Table {
    pub(super) fn new(row: Row) -> Table {
        let size = row.start.size();
        let board = Squares::board(size);
        let outer_files = (Squares::file(0) | Squares::file(size - 1)) & board;
        let outer_ranks = (Squares::rank(0) | Squares::rank(size - 1)) & board;
        let (edge, corners) = (outer_files | outer_ranks, outer_files & outer_ranks);
        let throne = Squares::of(Square::at(size / 2, size / 2));
        let only_if = |applies, squares| if applies { squares } else { Squares::NONE };
        let mut stops = [Squares::NONE; 4];
        for line in row.lines.iter() {
            stops[Direction::Up as usize] |= Squares::rank(line);
            stops[Direction::Down as usize] |= Squares::rank(line - 1);
            stops[Direction::Right as usize] |= Squares::file(line);
            stops[Direction::Left as usize] |= Squares::file(line - 1);
        }
        Table {
            row,
            board,
            edge,
            corners,
            throne,
            goals: if row.goal == Goal::Edge {
                edge
            } else {
                corners
            },
            soldier_squares: board - throne - only_if(row.king_only_corners, corners),
            hostile: only_if(row.hostile_throne, throne)
                | only_if(row.goal == Goal::Corner, corners),
            stops,
        }
    }

    /// The edge that a piece meets when it travels in `direction`.
    #[inline]
    pub(crate) fn edge_toward(&self, direction: Direction) -> Squares {
        self.board - self.board.shift(direction.opposite())
    }
}
