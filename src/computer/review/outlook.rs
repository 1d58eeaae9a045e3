//! How a position stands, and what it costs to settle for less.

use crate::computer::score::{DECISIVE, Score, WIN, is_proved};
use crate::rules::Move;

/// A lead that wins 99 games in 100. Beside an estimate, a proved result counts as this much.
pub(super) const AS_GOOD_AS_WON: Score = 900;

/// Two searches that see the same often differ by this much.
pub(super) const CLOSE: Score = 60;

/// How the side to move stands.
#[derive(Clone, Debug)]
pub(super) struct Outlook {
    pub(super) points: Score,
    /// The play that is expected. It is empty only when the game is over.
    pub(super) line: Vec<Move>,
}

impl Outlook {
    pub(super) fn first(&self) -> Move {
        self.line[0]
    }

    /// The outlook of the side that came here by `play`.
    pub(super) fn before(mut self, play: Move) -> Outlook {
        if is_proved(self.points) {
            self.points -= self.points.signum();
        }
        self.points = -self.points;
        self.line.insert(0, play);
        self
    }

    pub(super) fn is_won(&self) -> bool {
        self.points >= DECISIVE
    }

    pub(super) fn is_lost(&self) -> bool {
        self.points <= -DECISIVE
    }

    /// The plies until the game ends, if its result is proved.
    pub(super) fn plies_left(&self) -> Option<u32> {
        is_proved(self.points).then(|| WIN.abs_diff(self.points.abs()))
    }

    /// The points that are given away by going for `other`. Points don't saturate as an expected
    /// result does, so a soldier counts as much in a bad position as in an even one.
    pub(super) fn lead_over(&self, other: &Outlook) -> Score {
        let lead = if self.is_lost() || other.is_won() {
            0
        } else {
            self.points.min(DECISIVE) - other.points.max(-DECISIVE)
        };
        let most = match (self.is_won(), other.is_lost()) {
            (true, true) => 2 * AS_GOOD_AS_WON,
            (true, false) => AS_GOOD_AS_WON - other.points,
            (false, true) => AS_GOOD_AS_WON + self.points,
            (false, false) => lead,
        };
        lead.min(most).max(0)
    }

    /// What to believe once a `closer` look at the same move is in; `None` if it refutes the move.
    pub(super) fn confirmed_by(&self, closer: &Outlook) -> Option<Outlook> {
        if (closer.is_lost() && !self.is_lost()) || self.lead_over(closer) > 2 * CLOSE {
            return None;
        }
        let mut confirmed = closer.clone();
        if !closer.is_won() {
            // Of two estimates the lower counts, so that chance alone blames no move.
            confirmed.points = self.points.min(closer.points);
        }
        Some(confirmed)
    }

    /// This one, unless `other` is better by more than chance, or is proved to be no worse.
    pub(super) fn or_clearly_better(self, other: Outlook) -> Outlook {
        let margin = if is_proved(other.points) { 0 } else { CLOSE };
        if other.points >= self.points + margin {
            other
        } else {
            self
        }
    }

    /// This one, unless `other` is better.
    pub(super) fn or_better(self, other: Outlook) -> Outlook {
        if other.points > self.points {
            other
        } else {
            self
        }
    }
}
