//! A player's results, and the level and the next puzzle that follow from them.

use super::Puzzle;
use crate::rules::Variant;

/// How many more puzzles solved than missed make one level.
const POINTS_PER_LEVEL: u8 = 3;
const MOST_POINTS: u8 = 5 * POINTS_PER_LEVEL - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// At the first try.
    Solved,
    Missed,
    /// Missed first, and solved later.
    Retried,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tried {
    /// A newer node may have stored an id that this one doesn't know.
    pub(crate) id: String,
    pub(crate) outcome: Outcome,
}

/// One result for each puzzle, in the order in which they were first tried.
#[derive(Debug, Default)]
pub(crate) struct Progress(pub(crate) Vec<Tried>);

impl Progress {
    /// The first try stands, so adding a result twice changes nothing. Gives its place if it changed.
    pub(crate) fn add(&mut self, new: &Tried) -> Option<usize> {
        let Some(place) = self.0.iter().position(|tried| tried.id == new.id) else {
            self.0.push(new.clone());
            return Some(self.0.len() - 1);
        };
        let outcome = &mut self.0[place].outcome;
        (*outcome == Outcome::Missed && new.outcome != Outcome::Missed).then(|| {
            *outcome = Outcome::Retried;
            place
        })
    }

    /// Only first tries count. An easier puzzle that is solved says nothing, nor does a harder one
    /// that is missed.
    pub(crate) fn level(&self, variant: Variant) -> u8 {
        let level = |points| 1 + points / POINTS_PER_LEVEL;
        let points = self
            .known(variant)
            .fold(0, |points: u8, (puzzle, outcome)| match outcome {
                Outcome::Solved if puzzle.level >= level(points) => MOST_POINTS.min(points + 1),
                Outcome::Missed | Outcome::Retried if puzzle.level <= level(points) => {
                    points.saturating_sub(1)
                }
                _ => points,
            });
        level(points)
    }

    /// The new puzzle nearest to the player's level, a harder before an easier. Then those that were
    /// missed, the oldest first.
    pub(crate) fn next(&self, variant: Variant) -> Option<&'static Puzzle> {
        let level = self.level(variant);
        let is_new = |puzzle: &&Puzzle| self.0.iter().all(|tried| tried.id != puzzle.id);
        let missed = || {
            self.known(variant)
                .find_map(|(puzzle, outcome)| (outcome == Outcome::Missed).then_some(puzzle))
        };
        Puzzle::of(variant)
            .filter(is_new)
            .min_by_key(|puzzle| (puzzle.level.abs_diff(level), puzzle.level < level))
            .or_else(missed)
    }

    /// At whichever try.
    pub(crate) fn solved(&self, variant: Variant) -> usize {
        self.known(variant)
            .filter(|(_, outcome)| *outcome != Outcome::Missed)
            .count()
    }

    fn known(&self, variant: Variant) -> impl Iterator<Item = (&'static Puzzle, Outcome)> {
        let all = self.0.iter();
        all.filter_map(|tried| Some((Puzzle::find(&tried.id)?, tried.outcome)))
            .filter(move |(puzzle, _)| puzzle.rules.variant() == variant)
    }
}

impl<'a> FromIterator<&'a Tried> for Progress {
    fn from_iter<I: IntoIterator<Item = &'a Tried>>(results: I) -> Self {
        let mut progress = Progress::default();
        for tried in results {
            progress.add(tried);
        }
        progress
    }
}
