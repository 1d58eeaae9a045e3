//! The search's whole-number scores, and the expected results that they stand for.

use crate::rules::{Board, Outcome, Side};

/// For the side to move. 200 points are one unit of log-odds: 200 ahead wins 73% of games.
pub(crate) type Score = i32;

/// A win on the spot. Each ply until it comes costs a point, so that sooner is better.
pub(super) const WIN: Score = 30_000;

/// Beyond any evaluation, but short of a proved win.
pub(super) const DECISIVE: Score = 20_000;

pub(super) fn is_proved(score: Score) -> bool {
    score.abs() > WIN - 1_000
}

/// `worth` if `side` has won, its negative if it has lost, and 0 for a draw.
pub(super) fn decided(outcome: Outcome, side: Side, worth: Score) -> Score {
    match outcome.winner {
        None => 0,
        Some(winner) if winner == side => worth,
        Some(_) => -worth,
    }
}

/// White's expected result, to three places, when `side` has `score`. Only a proof gives 1 or -1.
pub(super) fn expected(side: Side, score: Score) -> f64 {
    let most = if is_proved(score) { 1000.0 } else { 999.0 };
    let thousandths = ((f64::from(score) / 400.0).tanh() * 1000.0)
        .round()
        .clamp(-most, most);
    for_side(side, thousandths / 1000.0)
}

/// White's result in a finished game.
pub(super) fn result(board: &Board) -> f64 {
    f64::from(
        board
            .outcome()
            .map_or(0, |outcome| decided(outcome, Side::White, 1)),
    )
}

/// Turns white's expected result into `side`'s, or back.
pub(super) fn for_side(side: Side, expected: f64) -> f64 {
    match side {
        Side::White => expected,
        // Negating would turn a draw into `-0.0`.
        Side::Black => 0.0 - expected,
    }
}
