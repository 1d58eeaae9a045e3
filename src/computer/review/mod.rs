//! Goes through a game, and marks the moves where it turned.

mod analyst;
mod outlook;
mod reasons;
#[cfg(test)]
mod tests;
mod verdict;

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use crate::rules::{Board, Move, Side};
use analyst::{Analyst, plays_alike};
pub use reasons::{Fault, Reason};
use verdict::Comparison;
pub use verdict::Verdict;

/// The version of the computer that reviews. Raise it with any change to the review, the search or
/// the evaluation that is worth working out stored reviews afresh.
pub(crate) const ENGINE: u32 = 2;

/// For one search of each ply. All other work is a multiple of that, so the longest game takes
/// bounded time.
const NODES_PER_GAME: u64 = 10_000_000;
const MOST_NODES_PER_SEARCH: u64 = 50_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The version of the computer that made it.
    pub engine: u32,
    /// The ply of the loser's move that cost most. `None` if nobody lost, or the loser never moved.
    pub turning_point: Option<u32>,
    pub items: Vec<Reviewed>,
}

/// One move of a reviewed game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reviewed {
    /// The ply of the position after the move: 1 for the first.
    pub ply: u32,
    pub r#move: Move,
    /// White's expected result after the move.
    pub score: f64,
    /// The computer's choice in place of the move.
    pub best: Move,
    pub verdict: Option<Verdict>,
    /// Only a move with a verdict and the turning point can have one.
    #[serde(default, deserialize_with = "reasons::if_known")]
    pub reason: Option<Reason>,
}

/// What the computer thinks of a move that is tried in place of a reviewed one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Attempt {
    /// Whether it is about as good as the computer's choice.
    pub(crate) good: bool,
    /// White's expected result after it.
    pub(crate) score: f64,
    pub(crate) reason: Option<Reason>,
}

/// Reviews `moves`, played from `start`. The same game always gets the same review.
///
/// `progress` often hears how many plies are done, and cancels the review by answering `false`.
/// `None` if it did, or if a move is not legal.
pub fn review(
    start: &Board,
    moves: &[Move],
    winner: Option<Side>,
    progress: &dyn Fn(usize) -> bool,
) -> Option<Review> {
    let nodes = (NODES_PER_GAME / (moves.len() as u64 + 1)).min(MOST_NODES_PER_SEARCH);
    review_with(nodes, start, moves, winner, progress)
}

pub(super) fn review_with(
    nodes: u64,
    start: &Board,
    moves: &[Move],
    winner: Option<Side>,
    progress: &dyn Fn(usize) -> bool,
) -> Option<Review> {
    let (mut boards, mut end) = (Vec::new(), start.clone());
    for &played in moves {
        boards.push(end.clone());
        end.play(played).ok()?;
    }
    let (done, cancelled) = (Cell::new(0), Cell::new(false));
    let stop = || {
        cancelled.set(cancelled.get() || !progress(done.get()));
        cancelled.get()
    };
    let mut analyst = Analyst::new(nodes, &stop);

    // From the last move back, so that what came of a move is known when it is judged. A position
    // in which all moves lose thus passes the blame to the move that led there.
    let mut compared: Vec<Comparison> = Vec::with_capacity(moves.len());
    let mut next = analyst.outlook(&end);
    for (board, &play) in boards.iter().zip(moves).rev() {
        let played = next.before(play);
        let advice = analyst.advise(board, &played);
        next = advice.outlook();
        compared.push(Comparison {
            board,
            played,
            best: advice.best,
        });
        done.set(compared.len());
        if stop() {
            return None;
        }
    }
    compared.reverse();

    let turning_point = winner.and_then(|winner| verdict::turning_point(&compared, winner.other()));
    let item = |one: &Comparison| {
        let (ply, verdict) = (one.board.ply() + 1, one.verdict());
        let needs_reason = verdict.is_some() || turning_point == Some(ply);
        Reviewed {
            ply,
            r#move: one.played.first(),
            score: one.score(),
            best: one.best.first(),
            verdict,
            reason: needs_reason.then(|| reasons::of(one, &analyst)).flatten(),
        }
    };
    let items = compared.iter().map(item).collect();
    (!cancelled.get()).then_some(Review {
        engine: ENGINE,
        turning_point,
        items,
    })
}

/// Judges `tried` in place of the move of `item`. Both are legal on `board`.
pub(crate) fn attempt(
    board: &Board,
    item: &Reviewed,
    tried: Move,
    stop: &dyn Fn() -> bool,
) -> Attempt {
    // The review knew how the game went on, so its word on this move stands.
    if plays_alike(board, tried, item.r#move) && item.verdict.is_some() {
        return Attempt {
            good: false,
            score: item.score,
            reason: item.reason,
        };
    }
    let analyst = Analyst::new(MOST_NODES_PER_SEARCH, stop);
    let played = analyst.weigh(board, tried);
    let best = match plays_alike(board, tried, item.best) {
        true => played.clone(),
        false => analyst.weigh(board, item.best),
    };
    let compared = Comparison {
        board,
        played,
        best,
    };
    let good = compared.is_close();
    Attempt {
        good,
        score: compared.score(),
        reason: (!good).then(|| reasons::of(&compared, &analyst)).flatten(),
    }
}
