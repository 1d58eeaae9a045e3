//! Goes through a game, and marks the moves where it turned.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use super::meter::Meter;
use super::score::{self, for_side};
use super::search::{self, Effort, Found};
use crate::rules::{Board, Move, State};

/// Shared among the plies, so that the longest game takes bounded time.
const NODES_PER_GAME: u64 = 14_000_000;
const MOST_NODES_PER_PLY: u64 = 70_000;

/// One move of a reviewed game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reviewed {
    /// The ply of the position after the move: 1 for the first.
    pub ply: u32,
    pub r#move: Move,
    /// White's expected result after the move.
    pub score: f64,
    /// The computer's choice in place of the move.
    pub best: Move,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Verdict {
    Mistake,
    Blunder,
}

impl Verdict {
    /// For a move that gave away `loss` of the expected result, which runs from -1 to 1.
    fn of(loss: f64) -> Option<Verdict> {
        match loss {
            0.6.. => Some(Verdict::Blunder),
            0.3.. => Some(Verdict::Mistake),
            _ => None,
        }
    }
}

/// Reviews `moves`, played from `start`. The same game always gets the same review.
///
/// `progress` often hears how many plies are done, and cancels the review by answering `false`.
/// `None` if it did, or if a move is not legal.
pub(crate) fn review(
    start: &Board,
    moves: &[Move],
    progress: &dyn Fn(usize) -> bool,
) -> Option<Vec<Reviewed>> {
    let nodes = (NODES_PER_GAME / (moves.len() as u64 + 1)).min(MOST_NODES_PER_PLY);
    review_with(nodes, start, moves, progress)
}

pub(super) fn review_with(
    nodes: u64,
    start: &Board,
    moves: &[Move],
    progress: &dyn Fn(usize) -> bool,
) -> Option<Vec<Reviewed>> {
    if moves.is_empty() {
        return Some(Vec::new());
    }
    let done = Cell::new(0);
    let cancelled = || !progress(done.get());
    let mut meter = Meter::new(&cancelled);
    let mut items = Vec::with_capacity(moves.len());
    let mut board = start.clone();
    let mut found = search::run(&board, Effort::exact(nodes), &mut meter);
    for &played in moves {
        let before = board.clone();
        board.play(played).ok()?;
        let advice = found?;
        found = search::run(&board, Effort::exact(nodes), &mut meter);
        let score = found
            .as_ref()
            .map_or_else(|| score::result(&board), |next| next.choice.score);
        let (best, verdict) = if plays_alike(&before, played, advice.choice.best) {
            (played, None)
        } else {
            let effort = Effort {
                only: Some(played),
                depth: advice.depth,
                ..Effort::exact(nodes)
            };
            (
                advice.choice.best,
                judge(&before, &advice, score, effort, &mut meter),
            )
        };
        items.push(Reviewed {
            ply: board.ply(),
            r#move: played,
            score,
            best,
            verdict,
        });
        done.set(items.len());
        if meter.was_stopped() || cancelled() {
            return None;
        }
    }
    Some(items)
}

/// The score also falls when the next search merely sees further. So a move is blamed only if it
/// is worse than the advice at the advice's own depth too, which `effort` asks for.
fn judge(
    before: &Board,
    advice: &Found,
    score: f64,
    effort: Effort,
    meter: &mut Meter,
) -> Option<Verdict> {
    let loss = |score: f64| for_side(before.turn(), advice.choice.score - score);
    Verdict::of(loss(score))?;
    let at_equal_depth = search::run(before, effort, meter)?.choice.score;
    Verdict::of(loss(score).min(loss(at_equal_depth)))
}

/// Without the escape, a pawn's colour makes no difference.
fn plays_alike(board: &Board, one: Move, other: Move) -> bool {
    let squares = |turn: Move| (turn.to(), turn.pawn.map(|(_, square)| square));
    match board.state() {
        State::Encircle(position) if !position.options.escape => squares(one) == squares(other),
        _ => one == other,
    }
}
