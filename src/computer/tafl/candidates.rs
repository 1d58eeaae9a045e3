//! Which tafl moves to try, and in what order.

use super::Tafl;
use crate::computer::game::{Breadth, Candidate};
use crate::rules::tafl::{Goal, Position};
use crate::rules::{Direction, Move, Side, Squares};

const WINS: i32 = 4 * Candidate::FORCING;
const CAPTURES: i32 = 2 * Candidate::FORCING;
const THREATENS: i32 = Candidate::FORCING;

/// The squares that make a move special by its landing on them.
#[derive(Clone, Copy, Default)]
struct Landings {
    wins: Squares,
    captures: Squares,
    threatens: Squares,
    /// Quiet, but more often good than the rest.
    promising: Squares,
}

impl Tafl {
    pub(super) fn list(&self, position: &Position, breadth: Breadth, list: &mut Vec<Candidate>) {
        let first = list.len();
        let king_targets = self.king_targets(position);
        let captures = self.capturing_squares(position, position.turn);
        let mut soldiers = Landings {
            captures,
            ..Landings::default()
        };
        if position.turn == Side::White {
            let mut king = Landings {
                wins: self.table.goals,
                promising: king_targets,
                ..soldiers
            };
            if breadth != Breadth::Captures {
                king.threatens = self.in_sight_of_goal(position, king_targets);
            }
            self.add(position, position.king, king, breadth, list);
        } else {
            for square in position.king.beside() & king_targets {
                if self.table.takes_king(position, Squares::of(square)) {
                    soldiers.wins |= Squares::of(square);
                }
            }
            soldiers.promising = king_targets;
        }
        self.add(
            position,
            position.movers() - position.king,
            soldiers,
            breadth,
            list,
        );
        // With no answer the game is lost, and any move will show it.
        if list.len() == first && breadth == Breadth::Answers {
            self.list(position, Breadth::Root, list);
            list.truncate(first + 1);
        }
    }

    fn add(
        &self,
        position: &Position,
        pieces: Squares,
        landings: Landings,
        breadth: Breadth,
        list: &mut Vec<Candidate>,
    ) {
        let Landings {
            wins,
            captures,
            threatens,
            promising,
        } = landings;
        let wanted = match breadth {
            Breadth::Root | Breadth::Inner(_) => self.table.board,
            Breadth::Answers => wins | self.escape_paths(position),
            Breadth::Threats | Breadth::Captures => wins | captures | threatens,
        };
        for from in pieces & in_line_with(wanted, pieces, breadth) {
            for to in self.table.targets(position, from) & wanted {
                let worth = |squares: Squares, worth| if squares.contains(to) { worth } else { 0 };
                let forcing =
                    worth(wins, WINS) + worth(captures, CAPTURES) + worth(threatens, THREATENS);
                let promise = forcing + worth(promising, 300);
                list.push(Candidate {
                    play: Move::new(from, to),
                    promise,
                });
            }
        }
    }

    /// Those of `squares` from which the king could reach a goal.
    fn in_sight_of_goal(&self, position: &Position, squares: Squares) -> Squares {
        let ways = self.table.king_ways(position);
        let possible = if self.table.row.goal == Goal::Edge {
            squares
        } else {
            squares & self.table.edge
        };
        let in_sight = possible
            .into_iter()
            .filter(|&from| self.table.slides(from, ways).meets(self.table.goals));
        in_sight.fold(Squares::NONE, |all, square| all | Squares::of(square))
    }

    /// The squares that the king would cross or land on, to reach a goal with his next move.
    fn escape_paths(&self, position: &Position) -> Squares {
        let goals = self.king_targets(position) & self.table.goals;
        let rays = position
            .king
            .into_iter()
            .flat_map(|king| Direction::ALL.map(|way| Squares::ray(king, way, goals)));
        rays.filter(|ray| ray.meets(goals))
            .fold(Squares::NONE, |all, ray| all | ray)
    }
}

/// Those of `pieces` that could land on `wanted`, or more. Most leaves want a square or two.
fn in_line_with(wanted: Squares, pieces: Squares, breadth: Breadth) -> Squares {
    if matches!(breadth, Breadth::Root | Breadth::Inner(_)) {
        return pieces;
    }
    let mut seen = Squares::NONE;
    for square in wanted {
        for direction in Direction::ALL {
            seen |= Squares::ray(square, direction, pieces);
        }
    }
    seen
}
