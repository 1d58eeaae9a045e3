//! The computer player: its moves, its answer to a draw offer, and its review of a game.
//!
//! Everything here is pure. A level is a budget of nodes and chance comes from a seed, so an answer
//! doesn't depend on the machine.

pub(crate) mod encircle;
pub(crate) mod forced;
pub(crate) mod game;
mod level;
mod meter;
mod review;
mod score;
mod search;
pub(crate) mod tafl;
#[cfg(test)]
mod tests;

use crate::rules::{Board, Move, Side};
use search::Effort;

// What is `pub` here leaves the crate only through `unstable`.
pub use forced::Prover;
pub use level::Level;
pub(crate) use review::{Attempt, ENGINE, attempt};
pub use review::{Fault, Reason, Review, Reviewed, Verdict, review};

/// The computer's move, and what it expects to follow.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub best: Move,
    /// White's expected result, from -1 to 1.
    pub score: f64,
    /// Legal from the board, and starts with `best`.
    pub line: Vec<Move>,
}

/// Chooses a move; `None` only when the game is over.
///
/// `stop` is asked several times in each millisecond of work. Once it says yes, the best move so far is
/// the answer.
pub fn choose(board: &Board, level: Level, seed: u64, stop: &dyn Fn() -> bool) -> Option<Choice> {
    let effort = level.effort(seed);
    let mut meter = meter::Meter::new(stop);
    if level == Level::STRONGEST
        && let Some(choice) = forced::win_within_three(board, &mut meter)
    {
        return Some(choice);
    }
    search::run(board, effort, &mut meter).map(|found| found.choice)
}

/// Whether the computer, playing `side`, takes a draw: it does unless it stands better.
pub(crate) fn accepts_draw(board: &Board, side: Side, stop: &dyn Fn() -> bool) -> bool {
    const NODES: u64 = 30_000;
    const WORTH_PLAYING_ON: f64 = 0.1;
    let score = match search::run(board, Effort::exact(NODES), &mut meter::Meter::new(stop)) {
        Some(found) => found.choice.score,
        None => score::result(board),
    };
    score::for_side(side, score) < WORTH_PLAYING_ON
}
