//! How bad a move was, and which one lost the game.

use serde::{Deserialize, Serialize};

use super::analyst::{PROVED_PLIES, plays_alike};
use super::outlook::{AS_GOOD_AS_WON, CLOSE, Outlook};
use super::reasons;
use crate::computer::score::{self, Score};
use crate::rules::{Board, Side};

/// The points that a move must give away. From an even position they are 0.3 and 0.6 of the
/// expected result.
const MISTAKE: Score = 120;
const BLUNDER: Score = 270;

/// Enough for a mistake if soldiers are lost too. Any less, and they were a fair price.
const WITH_SOLDIERS: Score = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Mistake,
    Blunder,
}

/// A move beside the computer's choice. Both outlooks are the mover's.
pub(super) struct Comparison<'a> {
    /// Before the move.
    pub(super) board: &'a Board,
    pub(super) played: Outlook,
    pub(super) best: Outlook,
}

impl Comparison<'_> {
    /// White's expected result after the move.
    pub(super) fn score(&self) -> f64 {
        score::expected(self.board.turn(), self.played.points)
    }

    pub(super) fn verdict(&self) -> Option<Verdict> {
        // Advice that loses too is no better.
        if self.is_advised() || self.best.is_lost() {
            return None;
        }
        let (loss, still_wins) = (self.loss(), self.played.points >= AS_GOOD_AS_WON);
        if self.played.is_lost() || (loss >= BLUNDER && !still_wins) {
            return Some(Verdict::Blunder);
        }
        let is_mistake = (loss >= MISTAKE && !still_wins)
            || self.misses_a_short_win()
            || (loss >= WITH_SOLDIERS && reasons::soldiers_lost(self).is_some());
        is_mistake.then_some(Verdict::Mistake)
    }

    /// Whether the move is about as good as the computer's choice.
    pub(super) fn is_close(&self) -> bool {
        self.loss() <= CLOSE && self.verdict().is_none()
    }

    fn is_advised(&self) -> bool {
        plays_alike(self.board, self.best.first(), self.played.first())
    }

    fn loss(&self) -> Score {
        self.best.lead_over(&self.played)
    }

    /// A slower win will do, unless the game could have ended on the spot.
    fn misses_a_short_win(&self) -> bool {
        match self.best.plies_left().filter(|_| self.best.is_won()) {
            Some(1) => self.played.points < self.best.points,
            Some(plies) => plies <= PROVED_PLIES.into() && !self.played.is_won(),
            None => false,
        }
    }
}

/// The ply of the loser's move that cost most of the expected result for good: a mistake that the
/// winner let go did not lose the game. Marked moves come first, and points settle the rest.
pub(super) fn turning_point(game: &[Comparison], loser: Side) -> Option<u32> {
    let chances = |outlook: &Outlook| score::expected(Side::White, outlook.points);
    let (mut best_later, mut worst) = (-1.0_f64, None);
    for one in game.iter().rev().filter(|one| one.board.turn() == loser) {
        let for_good = chances(&one.best) - chances(&one.played).max(best_later);
        best_later = best_later.max(chances(&one.best));
        let cost = (
            one.verdict().map(|_| for_good.max(0.0)),
            !one.is_advised() && !one.best.is_lost(),
            one.loss(),
        );
        if worst.is_none_or(|(most, _)| cost >= most) {
            worst = Some((cost, one.board.ply() + 1));
        }
    }
    worst.map(|(_, ply)| ply)
}
