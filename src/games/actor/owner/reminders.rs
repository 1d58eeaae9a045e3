//! Telling the mover that their time is running out.

use std::time::Duration;

use tokio::time::Instant;

use super::Owner;
use crate::clock::Tick;
use crate::games::model::{Happened, millis};

/// A game that is opened this long after a reminder was due still sends it. Nothing is stored about
/// reminders, so a later opening assumes that it went.
pub(super) const STILL_DUE_FOR: Duration = Duration::from_secs(5);

impl Owner<'_> {
    pub(super) fn next_reminder(&self) -> Option<Tick> {
        let (at, _) = self.live.game.time_runs_low(self.services.timeouts)?;
        (at > self.reminded_until).then_some(at)
    }

    pub(super) fn remind_if_due(&mut self, now: Tick) {
        let game = &self.live.game;
        if let Some((at, left)) = game.time_runs_low(self.services.timeouts)
            && let Some(mover) = game.mover()
            && self.reminded_until < at
            && at <= now
        {
            self.reminded_until = now;
            // Were it to leave memory now, it could be opened again while the reminder is still due.
            self.last_mail = Instant::now();
            let left_ms = millis(left.saturating_sub(now.since(at)));
            let announcer = &self.services.announcer;
            announcer.tell(game, mover, Happened::ClockLow { left_ms });
        }
    }
}
