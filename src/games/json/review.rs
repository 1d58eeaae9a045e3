//! The computer's review of a game.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::schema::{FaultKind, VerdictName};
use crate::computer::{self, Attempt, Fault, Reason, Reviewed, Verdict};
use crate::rules::Move;

#[derive(Serialize, ToSchema)]
pub(crate) struct Review {
    /// The version of the computer that made it.
    engine: u32,
    /// The ply of the loser's move that cost most. Null if nobody lost, or the loser never moved.
    #[schema(required)]
    turning_point: Option<u32>,
    items: Vec<ReviewItem>,
}

#[derive(Serialize, ToSchema)]
struct ReviewItem {
    /// 1 for the first move.
    ply: u32,
    #[schema(value_type = String)]
    r#move: Move,
    /// White's expected result after the move, from -1 to 1.
    score: f64,
    /// What the computer would have played.
    #[schema(value_type = String)]
    best: Move,
    #[schema(required, value_type = Option<VerdictName>)]
    verdict: Option<Verdict>,
    /// Only for a move with a verdict and for the turning point, and only if a plain fact says why.
    #[schema(required)]
    reason: Option<FaultReason>,
}

/// Why a move is worse than `best`.
#[derive(Serialize, ToSchema)]
struct FaultReason {
    #[schema(value_type = FaultKind)]
    kind: Fault,
    /// Of moves, soldiers or squares, according to the kind.
    count: u32,
}

/// How far a review has come, in plies.
#[derive(Serialize, ToSchema)]
pub(crate) struct Progress {
    pub(crate) done: usize,
    pub(crate) total: usize,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"ply": 1, "move": "d1-d2/r@b7"})))]
pub(crate) struct ReviewAttemptRequest {
    /// Of the move to replace: 1 for the first.
    #[schema(minimum = 1)]
    pub(crate) ply: usize,
    pub(crate) r#move: String,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ReviewAttempt {
    /// Whether the move is about as good as the review's `best`.
    good: bool,
    /// White's expected result after the move, from -1 to 1.
    score: f64,
    /// Null for a good move, and where no plain fact says why it isn't.
    #[schema(required)]
    reason: Option<FaultReason>,
}

impl From<computer::Review> for Review {
    fn from(review: computer::Review) -> Self {
        let item = |item: Reviewed| ReviewItem {
            ply: item.ply,
            r#move: item.r#move,
            score: item.score,
            best: item.best,
            verdict: item.verdict,
            reason: item.reason.map(FaultReason::from),
        };
        Self {
            engine: review.engine,
            turning_point: review.turning_point,
            items: review.items.into_iter().map(item).collect(),
        }
    }
}

impl From<Reason> for FaultReason {
    fn from(Reason { kind, count }: Reason) -> Self {
        Self { kind, count }
    }
}

impl From<Attempt> for ReviewAttempt {
    fn from(attempt: Attempt) -> Self {
        Self {
            good: attempt.good,
            score: attempt.score,
            reason: attempt.reason.map(FaultReason::from),
        }
    }
}
