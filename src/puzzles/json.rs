//! Puzzles in the public interface. The doc comments here become the OpenAPI document.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::model::{self, Judgement, Outcome, Progress, Tried};
use crate::games::{Options, SideName, VariantName};
use crate::http::{ErrorCode, Problem};
use crate::rules::{Move, Side, Variant};

const MOST_RESULTS: usize = 2000;

/// The side to move wins by force in `plies`, and in no fewer.
#[derive(Serialize, ToSchema)]
pub(super) struct Puzzle {
    id: &'static str,
    #[schema(value_type = VariantName)]
    variant: Variant,
    #[schema(value_type = Options)]
    options: Value,
    position: &'static str,
    #[schema(value_type = SideName)]
    turn: Side,
    /// The moves of both sides: 1, 3 or 5.
    plies: u8,
    #[schema(minimum = 1, maximum = 5)]
    level: u8,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = PuzzleAttemptRequest)]
pub(super) struct AttemptRequest {
    /// The whole line so far, with the replies, ending on your own move.
    #[schema(min_items = 1, max_items = 5)]
    pub(super) moves: Vec<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = PuzzleAttempt)]
pub(super) struct Attempt {
    #[schema(inline)]
    status: Status,
    /// With `continue`, the best defence.
    #[schema(required, value_type = Option<String>)]
    reply: Option<Move>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Status {
    Solved,
    Wrong,
    Continue,
}

#[derive(Serialize, ToSchema)]
#[schema(as = PuzzleSolution)]
pub(super) struct Solution {
    /// One winning line, against the best defence.
    #[schema(value_type = Vec<String>)]
    pub(super) moves: &'static [Move],
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct PuzzleResult {
    id: String,
    #[schema(inline)]
    result: ResultName,
}

/// `solved` at the first try, `missed`, or `retried`: missed first and solved later.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum ResultName {
    Solved,
    Missed,
    Retried,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = PuzzleProgressRequest)]
pub(super) struct ProgressRequest {
    /// The oldest first.
    #[schema(max_items = 2000)]
    results: Option<Vec<PuzzleResult>>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct PuzzleProgress {
    variants: Vec<VariantProgress>,
    /// One for each puzzle that was tried, the oldest first.
    results: Vec<PuzzleResult>,
}

#[derive(Serialize, ToSchema)]
struct VariantProgress {
    #[schema(value_type = VariantName)]
    variant: Variant,
    #[schema(minimum = 1, maximum = 5)]
    level: u8,
    solved: usize,
    total: usize,
    /// The puzzle to try next, or null once all are solved.
    #[schema(required)]
    next: Option<Puzzle>,
}

impl From<&'static model::Puzzle> for Puzzle {
    fn from(puzzle: &'static model::Puzzle) -> Self {
        Self {
            id: &puzzle.id,
            variant: puzzle.rules.variant(),
            options: puzzle.rules.options(),
            position: &puzzle.position,
            turn: puzzle.board().turn(),
            plies: puzzle.plies(),
            level: puzzle.level,
        }
    }
}

impl From<Judgement> for Attempt {
    fn from(judgement: Judgement) -> Self {
        let (status, reply) = match judgement {
            Judgement::Solved => (Status::Solved, None),
            Judgement::Wrong => (Status::Wrong, None),
            Judgement::Continue(reply) => (Status::Continue, Some(reply)),
        };
        Self { status, reply }
    }
}

impl ProgressRequest {
    pub(super) fn results(self) -> Result<Vec<Tried>, Problem> {
        let results = self.results.unwrap_or_default();
        if results.len() > MOST_RESULTS {
            let detail = format!("results: a list holds at most {MOST_RESULTS}");
            return Err(ErrorCode::BadRequest.because(detail));
        }
        let tried = |PuzzleResult { id, result }| Tried {
            id,
            outcome: match result {
                ResultName::Solved => Outcome::Solved,
                ResultName::Missed => Outcome::Missed,
                ResultName::Retried => Outcome::Retried,
            },
        };
        Ok(results.into_iter().map(tried).collect())
    }
}

pub(super) fn results(progress: &Progress) -> Vec<PuzzleResult> {
    let result = |tried: &Tried| PuzzleResult {
        id: tried.id.clone(),
        result: match tried.outcome {
            Outcome::Solved => ResultName::Solved,
            Outcome::Missed => ResultName::Missed,
            Outcome::Retried => ResultName::Retried,
        },
    };
    progress.0.iter().map(result).collect()
}

impl From<Progress> for PuzzleProgress {
    fn from(progress: Progress) -> Self {
        let of = |&variant: &Variant| VariantProgress {
            variant,
            level: progress.level(variant),
            solved: progress.solved(variant),
            total: model::Puzzle::of(variant).count(),
            next: progress.next(variant).map(Puzzle::from),
        };
        Self {
            variants: Variant::ALL.iter().map(of).collect(),
            results: results(&progress),
        }
    }
}
