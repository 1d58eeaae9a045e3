//! Each side's time.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Control;
use crate::rules::{BySide, Side};

/// What the clock shows at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Clock {
    pub(crate) left_ms: BySide<u64>,
    pub(crate) running: Option<Side>,
}

/// Each side's time as the current turn began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bank {
    control: Control,
    pub(super) left: BySide<Duration>,
}

impl Bank {
    pub(super) fn new(control: Control) -> Self {
        let (Control::Fischer { initial_s: s, .. }
        | Control::Correspondence { per_move_s: s }
        | Control::Bank { bank_s: s, .. }) = control;
        let left = BySide::from_fn(|_| seconds(s));
        Self { control, left }
    }

    pub(super) fn charge(&mut self, side: Side, spent: Duration) {
        self.left[side] = self.left[side].saturating_sub(spent);
    }

    /// Gives what a timed move earns.
    pub(super) fn credit_move(&mut self, side: Side) {
        match self.control {
            Control::Fischer { increment_s, .. } | Control::Bank { increment_s, .. } => {
                self.left[side] += seconds(increment_s)
            }
            Control::Correspondence { per_move_s } => self.left[side] = seconds(per_move_s),
        }
    }

    /// Takes away what a move earned, though not below `floor`. With a time for each move, the next
    /// turn starts afresh.
    pub(super) fn undo_move(&mut self, side: Side, was_timed: bool, floor: Duration) {
        match self.control {
            Control::Fischer { .. } | Control::Bank { .. } if !was_timed => {}
            Control::Fischer { increment_s, .. } | Control::Bank { increment_s, .. } => {
                self.charge(
                    side,
                    seconds(increment_s).min(self.left[side].saturating_sub(floor)),
                );
            }
            Control::Correspondence { .. } => *self = Self::new(self.control),
        }
    }

    pub(super) fn left_ms(&self, side: Side) -> u64 {
        millis(self.left[side])
    }
}

pub(super) fn seconds(count: u32) -> Duration {
    Duration::from_secs(count.into())
}

pub(crate) fn millis(span: Duration) -> u64 {
    u64::try_from(span.as_millis()).unwrap_or(u64::MAX)
}
