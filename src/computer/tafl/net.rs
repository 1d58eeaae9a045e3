//! Makes attackers who are well ahead finish the game.
//!
//! The fitted weights tell who will win, and not how soon. Where corners can be barred, attackers
//! who have barred them all can't raise that chance any further, and would stay there for ever. So
//! from a safe lead on, more lead counts for less, and a tighter net for more.

use super::Tafl;
use super::survey::{Survey, count};
use crate::computer::score::Score;
use crate::rules::tafl::Position;

/// The lead at which the net begins to count, and the further lead at which it counts in full.
const SAFE_LEAD: Score = 2_200;
const RAMP: Score = 3_000;

impl Tafl {
    /// Adds the net to white's `fitted` score.
    #[inline]
    pub(super) fn with_net(&self, fitted: Score, position: &Position, survey: &Survey) -> Score {
        let spare = -fitted - SAFE_LEAD;
        if !self.weights.net || spare <= 0 {
            return fitted;
        }
        fitted + spare / 2 - self.tightness(position, survey) * spare.min(RAMP) / RAMP
    }

    fn tightness(&self, position: &Position, survey: &Survey) -> Score {
        let [close, far] = survey.spread;
        let sum = 20 * closeness(position)
            + 40 * (90 - count(close))
            + 70 * count(self.table.edge - far)
            + 400 * (12 - count(position.defenders()))
            + 200 * (count(position.pieces.black) - 20);
        sum.max(0)
    }
}

/// Grows with each step that an attacker takes toward the king.
fn closeness(position: &Position) -> Score {
    let Some(king) = position.king.first() else {
        return 0;
    };
    let attackers = position.pieces.black.into_iter();
    let steps =
        attackers.map(|at| at.file().abs_diff(king.file()) + at.rank().abs_diff(king.rank()));
    steps.map(|steps| 10 - Score::from(steps)).sum()
}
