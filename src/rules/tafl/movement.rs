//! Where a tafl piece may slide, and why it may not.

use std::cmp::Ordering;

use super::row::Goal;
use super::{Position, Table};
use crate::rules::refusal::{Line, Refusal};
use crate::rules::{Direction, Move, Square, Squares};

/// The squares that a kind of piece may pass over, and those that it may stop on.
#[derive(Clone, Copy)]
pub(crate) struct Ways {
    pass: Squares,
    stop: Squares,
}

impl Table {
    /// His own square counts as empty, so that these ways also hold for his next move.
    #[inline]
    pub(crate) fn king_ways(&self, position: &Position) -> Ways {
        let empty = self.board - (position.occupied() - position.king);
        Ways {
            pass: empty,
            stop: empty,
        }
    }

    #[inline]
    pub(crate) fn soldier_ways(&self, position: &Position) -> Ways {
        let empty = self.board - position.occupied();
        let stop = empty & self.soldier_squares;
        Ways {
            pass: if self.row.cross_throne { empty } else { stop },
            stop,
        }
    }

    /// Where the piece on `from` may go.
    #[inline]
    pub(crate) fn targets(&self, position: &Position, from: Square) -> Squares {
        let ways = if position.king.contains(from) {
            self.king_ways(position)
        } else {
            self.soldier_ways(position)
        };
        self.slides(from, ways)
    }

    /// Where a piece on `from` could go.
    #[inline]
    pub(crate) fn slides(&self, from: Square, ways: Ways) -> Squares {
        let walls = self.board - ways.pass;
        let ray = |direction| Squares::ray(from, direction, walls | self.stops[direction as usize]);
        let rays = ray(Direction::Up)
            | ray(Direction::Down)
            | ray(Direction::Right)
            | ray(Direction::Left);
        rays & ways.stop
    }

    /// Where any of `pieces` could go.
    #[inline]
    pub(crate) fn reach(&self, pieces: Squares, ways: Ways) -> Squares {
        let sweep = |direction: Direction| {
            let onward = ways.pass - self.stops[direction as usize];
            pieces.slid(direction, onward).shift(direction)
        };
        let along_files = sweep(Direction::Up) | sweep(Direction::Down);
        (along_files | sweep(Direction::Right) | sweep(Direction::Left)) & ways.stop
    }

    #[inline]
    pub(crate) fn each_move(&self, position: &Position, mut visit: impl FnMut(Square, Square)) {
        for from in position.movers() {
            for to in self.targets(position, from) {
                visit(from, to);
            }
        }
    }

    #[inline]
    pub(super) fn has_move(&self, position: &Position) -> bool {
        // Nearly always some piece has an ordinary square beside it.
        let movers = position.movers();
        movers.beside().meets(self.soldier_ways(position).stop)
            || movers
                .into_iter()
                .any(|from| !self.targets(position, from).is_empty())
    }

    pub(in crate::rules) fn check(
        &self,
        position: &Position,
        candidate: Move,
    ) -> Result<(), Refusal> {
        let (from, to) = (candidate.from(), candidate.to());
        if candidate != Move::new(from, to) {
            Err(Refusal::NoPawnsInTafl { from, to })
        } else if !position.occupied().contains(from) {
            Err(Refusal::NoPiece { square: from })
        } else if !position.movers().contains(from) {
            Err(Refusal::OthersPiece {
                square: from,
                turn: position.turn,
            })
        } else if self.targets(position, from).contains(to) {
            Ok(())
        } else {
            Err(self.first_obstacle(position, from, to))
        }
    }

    /// Walks a slide that is not allowed, to name the first thing that it runs into.
    fn first_obstacle(&self, position: &Position, from: Square, to: Square) -> Refusal {
        let direction = match (to.file().cmp(&from.file()), to.rank().cmp(&from.rank())) {
            (Ordering::Equal, Ordering::Equal) => return Refusal::StandsStill { square: from },
            (Ordering::Equal, Ordering::Greater) => Direction::Up,
            (Ordering::Equal, Ordering::Less) => Direction::Down,
            (Ordering::Greater, Ordering::Equal) => Direction::Right,
            (Ordering::Less, Ordering::Equal) => Direction::Left,
            _ => return Refusal::NotStraight,
        };
        let step = |square: &Square| Squares::of(*square).shift(direction).first();
        let passed = std::iter::successors(step(&from), step).take_while(|&square| square != to);
        for square in passed {
            let forbidden = self.throne.contains(square) && !position.king.contains(from);
            if position.occupied().contains(square) {
                return Refusal::Blocked { square };
            }
            if forbidden && !self.row.cross_throne {
                return Refusal::OverThrone;
            }
            if self.stops[direction as usize].contains(square) {
                let line = match direction {
                    Direction::Up => Line::Rank(square.rank() - 1),
                    Direction::Down => Line::Rank(square.rank()),
                    Direction::Right => Line::File(square.file() - 1),
                    Direction::Left => Line::File(square.file()),
                };
                return if forbidden {
                    Refusal::StoppedOnThrone { line }
                } else {
                    Refusal::StoppedByLine { line, stop: square }
                };
            }
        }
        match self.row.goal {
            _ if position.occupied().contains(to) => Refusal::Occupied { square: to },
            _ if self.throne.contains(to) => Refusal::OnThrone,
            Goal::Door => Refusal::InDoor,
            Goal::Corner | Goal::Edge => Refusal::OnCorner,
        }
    }
}
