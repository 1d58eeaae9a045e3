//! The puzzles, the judging of a line, and a player's level.

mod collection;
mod judging;
mod progress;
#[cfg(test)]
mod tests;

pub(super) use collection::Puzzle;
pub(super) use judging::{BadLine, Judgement, Line};
pub(super) use progress::{Outcome, Progress, Tried};
