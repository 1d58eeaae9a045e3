//! The tafl games, as the search sees them.

mod candidates;
mod evaluation;
mod weights;

use super::game::{Breadth, Candidate, Game, first_key, mix};
use super::score::Score;
use crate::rules::tafl::{Position, Table};
use crate::rules::{Move, Outcome, Side, Squares};
use weights::Weights;

pub(crate) struct Tafl {
    table: Table,
    pub(crate) weights: Weights,
    /// The diagonals two and three steps from a corner, where attackers can seal it.
    posts: [Squares; 2],
}

impl Tafl {
    pub(crate) fn new(table: Table) -> Tafl {
        let widen = |squares: Squares| (squares | squares.beside()) & table.board;
        let one = widen(table.corners);
        let two = widen(one);
        Tafl {
            table,
            weights: Weights::of(&table.row),
            posts: [two - one, widen(two) - two],
        }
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
        match position.turn {
            Side::White => self.for_white(position) / 10,
            Side::Black => -self.for_white(position) / 10,
        }
    }

    fn must_answer(&self, position: &Position) -> bool {
        position.turn == Side::Black && self.king_targets(position).meets(self.table.goals)
    }

    fn candidates(&self, position: &Position, breadth: Breadth, list: &mut Vec<Candidate>) {
        self.list(position, breadth, list);
    }
}
