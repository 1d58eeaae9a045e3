//! Encircle, as the search sees it.

mod candidates;
mod evaluation;

use super::game::{Breadth, Candidate, Game, first_key, mix};
use super::score::Score;
use crate::rules::encircle::Position;
use crate::rules::{Move, Outcome, Side, Squares};

pub(crate) struct Encircle {
    pub(crate) weights: evaluation::Weights,
}

impl Encircle {
    pub(crate) fn new() -> Encircle {
        Encircle {
            weights: evaluation::WEIGHTS,
        }
    }
}

impl Game for Encircle {
    type Position = Position;

    const MARGIN: Score = 200;

    fn turn(position: &Position) -> Side {
        position.turn
    }

    fn key(&self, position: &Position) -> u64 {
        let start = first_key(position.turn, position.bare_plies);
        let kings = position.kings.map(Squares::of);
        let key = mix(mix(start, kings.white), kings.black);
        // Colours matter only to the escape.
        if position.options.escape {
            position.pawns.into_iter().fold(key, mix)
        } else {
            mix(key, position.empty)
        }
    }

    fn after(&self, position: &Position, legal: Move) -> Position {
        position.after(legal)
    }

    fn passed(&self, _: &Position) -> Option<Position> {
        None
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        position.outcome()
    }

    fn evaluate(&self, position: &Position) -> Score {
        evaluation::evaluate(&self.weights, position)
    }

    fn must_answer(&self, _: &Position) -> bool {
        false
    }

    fn candidates(&self, position: &Position, breadth: Breadth, list: &mut Vec<Candidate>) {
        candidates::list(position, breadth, list);
    }
}
