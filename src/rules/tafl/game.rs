//! A tafl position with its past, which repetition and the move limit need.

use arrayvec::ArrayVec;

use super::row::Repetition;
use super::{Position, Row, Table};
use crate::rules::{Ending, InvalidSetup, Outcome, Side, Square, Squares};

/// The ply that draws the game.
pub(crate) const MOVE_LIMIT: usize = 1000;

/// No board has more squares.
const MOST_CAPTURES: usize = 121;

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
    /// What `quiet` was before each capture, for taking it back.
    quiet_before_captures: ArrayVec<u16, MOST_CAPTURES>,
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
            quiet_before_captures: ArrayVec::new(),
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

    /// False if it is too soon for a repetition within `plies`, or if none makes `side` the winner.
    pub(crate) fn may_win_by_repetition(&self, side: Side, plies: u8) -> bool {
        let outcome = self.table.row.repetition.outcome();
        self.quiet + usize::from(plies) >= SHORTEST_REPETITION
            && outcome.is_some_and(|outcome| outcome.winner == Some(side))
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
        self.advance((from, to), effect.position, effect.captured);
        (effect.captured, effect.outcome)
    }

    /// Plays a legal move and looks for no ending. `None` past the move limit.
    pub(in crate::rules) fn redo(&mut self, from: Square, to: Square) -> Option<Squares> {
        (!self.trail.is_full()).then(|| {
            let (position, captured) = self.table.after(&self.position, from, to);
            self.advance((from, to), position, captured);
            captured
        })
    }

    #[inline]
    fn advance(&mut self, step: (Square, Square), position: Position, captured: Squares) {
        self.position = position;
        self.trail.push(step);
        if captured.is_empty() {
            self.quiet += 1;
        } else {
            self.quiet_before_captures
                .push(std::mem::take(&mut self.quiet) as u16);
        }
    }

    /// Takes back the last move. What it `captured` comes back as soldiers.
    #[inline]
    pub(in crate::rules) fn undo(&mut self, captured: Squares) {
        let Some((from, to)) = self.trail.pop() else {
            return;
        };
        let victim = self.position.turn;
        self.position.pieces[victim] |= captured;
        self.position.slide(victim.other(), to, from);
        if captured.is_empty() {
            self.quiet -= 1;
        } else {
            self.quiet = self.quiet_before_captures.pop().unwrap_or_default().into();
        }
    }

    /// For a game that is not over, and a depth of at least 1. Leaves the game as it was.
    pub(in crate::rules) fn perft(&mut self, depth: u32) -> u64 {
        let position = self.position;
        let mut count = 0;
        for from in position.movers() {
            let targets = self.table.targets(&position, from);
            if depth == 1 {
                count += u64::from(targets.len());
                continue;
            }
            for to in targets {
                let (captured, outcome) = self.play(from, to);
                if outcome.is_none() {
                    count += self.perft(depth - 1);
                }
                self.undo(captured);
                // The king may have been among the captured.
                self.position = position;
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
