//! Judging a solver's line by proof, so that any move that wins in time is right.

use super::Puzzle;
use crate::computer::{Prover, forced::Unfinished};
use crate::rules::{Board, IllegalMove, Move, Side};

/// About the work of one analysis at the strongest level, and far more than a line has been seen to need.
pub(super) const NODES: u64 = 2_000_000;

#[derive(Debug, thiserror::Error)]
pub(crate) enum BadLine {
    #[error("moves: a line of this puzzle holds at most {most}, and this one has {given}")]
    TooLong { given: usize, most: u8 },
    #[error(
        "moves: send the whole line so far, ending on your own move; that is an odd number of moves"
    )]
    EndsOnReply,
    #[error("{why}")]
    Illegal { ply: u32, why: IllegalMove },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    Solved,
    Wrong,
    /// Right so far, and this is the best defence.
    Continue(Move),
}

/// Legal moves from a puzzle's position, of which the last is the solver's.
pub(crate) struct Line {
    solver: Side,
    /// The board after each of the solver's moves, with the plies that are then left.
    steps: Vec<(Board, u8)>,
}

impl Line {
    pub(crate) fn play(puzzle: &Puzzle, moves: &[String]) -> Result<Line, BadLine> {
        let (given, most) = (moves.len(), puzzle.plies());
        if given > most.into() {
            return Err(BadLine::TooLong { given, most });
        }
        let mut board = puzzle.board();
        let (solver, mut steps) = (board.turn(), Vec::new());
        for (text, left) in moves.iter().zip((0..most).rev()) {
            let ply = board.ply();
            let played = text.parse().and_then(|parsed| board.play(parsed));
            played.map_err(|why| BadLine::Illegal { ply, why })?;
            if board.turn() != solver {
                steps.push((board.clone(), left));
            }
        }
        if board.turn() == solver {
            return Err(BadLine::EndsOnReply);
        }
        Ok(Line { solver, steps })
    }

    /// Every move of the solver's must keep the win, so a weak reply can't make a wrong move right.
    pub(crate) fn judge(&self, stop: &dyn Fn() -> bool) -> Result<Judgement, Unfinished> {
        let mut prover = Prover::new(NODES, stop);
        for (board, left) in &self.steps {
            if !prover.wins(board, self.solver, *left)? {
                return Ok(Judgement::Wrong);
            }
        }
        let (board, left) = self.steps.last().expect("a line has a move");
        let reply = prover.best_defence(board, *left)?;
        Ok(reply.map_or(Judgement::Solved, Judgement::Continue))
    }
}
