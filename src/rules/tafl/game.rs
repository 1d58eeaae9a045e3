//! A tafl position with its past, which repetition and the move limit need.

use arrayvec::ArrayVec;

use super::row::Repetition;
use super::{Position, Row, Table};
use crate::rules::{Ending, InvalidSetup, Outcome, Side, Square, Squares};

/// The ply that draws the game.
pub(crate) const MOVE_LIMIT: usize = 1000;

/// A position can't occur three times in fewer plies.
const SHORTEST_REPETITION: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    pub(crate) table: Table,
    pub(crate) position: Position,
    /// Moves take two bytes where positions take 48, and can be walked back exactly, with no hash.
    trail: ArrayVec<(Square, Square), MOVE_LIMIT>,
    /// Plies since the last capture. No position before that can come back.
    quiet: usize,
}

/// All that follows from one move.
pub(in crate::rules) struct Effect {
    position: Position,
    captured: Squares,
    pub(in crate::rules) outcome: Option<Outcome>,
}

impl Game {
    pub(in crate::rules) fn start(row: Row) -> Game {
        let mut game = Game::read(row, row.start.position()).expect("the usual starts are valid");
        game.position.turn = row.first_side;
        game
    }

    pub(in crate::rules) fn read(row: Row, text: &str) -> Result<Game, InvalidSetup> {
        let table = Table::new(row);
        let position = Position::read(&table, text)?;
        Ok(Game {
            table,
            position,
            trail: ArrayVec::new(),
            quiet: 0,
        })
    }

    pub(in crate::rules) fn outcome_at_start(&self) -> Option<Outcome> {
        if self.position.king.meets(self.table.goals) {
            Some(Outcome::won(Side::White, Ending::KingEscaped))
        } else if !self.table.has_move(&self.position) {
            Some(Outcome::won(self.position.turn.other(), Ending::NoMoves))
        } else {
            None
        }
    }

    /// The earlier positions that could still be repeated, the latest first.
    pub(crate) fn earlier(&self) -> impl Iterator<Item = Position> {
        let undone = self.trail.iter().rev().take(self.quiet);
        undone.scan(self.position, |position, &(from, to)| {
            position.slide(position.turn.other(), to, from);
            Some(*position)
        })
    }

    #[inline]
    pub(in crate::rules) fn preview(&self, from: Square, to: Square) -> Effect {
        let (position, captured) = self.table.after(&self.position, from, to);
        let outcome = self
            .table
            .outcome(&position)
            .or_else(|| self.repetition(&position))
            .or_else(|| {
                (self.trail.len() + 1 == MOVE_LIMIT).then_some(Outcome::drawn(Ending::MoveLimit))
            });
        Effect {
            position,
            captured,
            outcome,
        }
    }

    #[inline]
    fn repetition(&self, next: &Position) -> Option<Outcome> {
        if self.quiet + 1 < SHORTEST_REPETITION {
            return None;
        }
        let outcome = self.table.row.repetition.outcome()?;
        self.earlier()
            .filter(|earlier| earlier == next)
            .nth(1)
            .map(|_| outcome)
    }

    /// Plays a move that is known to be legal.
    #[inline]
    pub(in crate::rules) fn play(
        &mut self,
        from: Square,
        to: Square,
    ) -> (Squares, Option<Outcome>) {
        let effect = self.preview(from, to);
        self.position = effect.position;
        self.trail.push((from, to));
        self.quiet = if effect.captured.is_empty() {
            self.quiet + 1
        } else {
            0
        };
        (effect.captured, effect.outcome)
    }

    /// For a game that is not over, and a depth of at least 1. Leaves the game as it was.
    pub(in crate::rules) fn perft(&mut self, depth: u32) -> u64 {
        let (position, quiet) = (self.position, self.quiet);
        let mut count = 0;
        for from in position.movers() {
            let targets = self.table.targets(&position, from);
            if depth == 1 {
                count += u64::from(targets.len());
                continue;
            }
            for to in targets {
                if self.play(from, to).1.is_none() {
                    count += self.perft(depth - 1);
                }
                self.trail.pop();
                (self.position, self.quiet) = (position, quiet);
            }
        }
        count
    }
}

impl Repetition {
    /// What the third occurrence of a position does.
    pub(crate) fn outcome(self) -> Option<Outcome> {
        match self {
            Repetition::Draw => Some(Outcome::drawn(Ending::Repetition)),
            Repetition::WhiteLoses => Some(Outcome::won(Side::Black, Ending::Repetition)),
            Repetition::Ignore => None,
        }
    }
}
