//! The tafl games, as the search sees them.

mod candidates;
mod evaluation;
mod fitted;
mod net;
mod places;
mod survey;
mod weights;

use super::game::{Breadth, Candidate, Game, first_key, mix};
use super::score::Score;
use crate::rules::tafl::{Position, Table};
use crate::rules::{Direction, Move, Outcome, Side, Squares};
use places::Places;
use weights::Weights;

pub(crate) struct Tafl {
    table: Table,
    pub(crate) weights: Weights,
    places: Places,
}

impl Tafl {
    pub(crate) fn new(table: Table) -> Tafl {
        Tafl {
            table,
            weights: Weights::of(&table.row),
            places: Places::new(table.row.start.size()),
        }
    }

    /// How well the side to move stands by the fitted weights alone.
    #[cfg(feature = "unstable")]
    pub(crate) fn weighed(&self, position: &Position) -> Score {
        for_mover(position, self.fitted(position, &self.survey(position)))
    }

    /// The empty squares from which `side` would capture a soldier, shieldwalls aside.
    #[inline]
    fn capturing_squares(&self, position: &Position, side: Side) -> Squares {
        let mut squares = Squares::NONE;
        for direction in Direction::ALL {
            let exposed = self.table.exposed(position, side, direction);
            squares |= exposed.shift(direction.opposite());
        }
        (squares & self.table.board) - position.occupied()
    }

    /// Where the king could go if it were his move.
    fn king_targets(&self, position: &Position) -> Squares {
        let ways = self.table.king_ways(position);
        position
            .king
            .first()
            .map_or(Squares::NONE, |king| self.table.slides(king, ways))
    }
}

/// Turns white's tenths of a point into points for the side to move.
fn for_mover(position: &Position, tenths: Score) -> Score {
    match position.turn {
        Side::White => tenths / 10,
        Side::Black => -tenths / 10,
    }
}

impl Game for Tafl {
    type Position = Position;

    const MARGIN: Score = 120;

    fn turn(position: &Position) -> Side {
        position.turn
    }

    fn key(&self, position: &Position) -> u64 {
        let king = position.king.bits().trailing_zeros() as u8;
        mix(
            mix(first_key(position.turn, king), position.pieces.white),
            position.pieces.black,
        )
    }

    fn after(&self, position: &Position, legal: Move) -> Position {
        self.table.after(position, legal.from(), legal.to()).0
    }

    fn passed(&self, position: &Position) -> Option<Position> {
        // A side with few pieces may well be harmed by having to move.
        (position.movers().len() > 3).then_some(Position {
            turn: position.turn.other(),
            ..*position
        })
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        self.table.outcome(position)
    }

    fn evaluate(&self, position: &Position) -> Score {
        for_mover(position, self.for_white(position))
    }

    fn must_answer(&self, position: &Position) -> bool {
        position.turn == Side::Black && self.king_targets(position).meets(self.table.goals)
    }

    fn candidates(&self, position: &Position, breadth: Breadth, list: &mut Vec<Candidate>) {
        self.list(position, breadth, list);
    }
}
