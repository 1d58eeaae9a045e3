//! The time that clocks count: how long the service has been up.
//!
//! Each heartbeat stores it. Between heartbeats it runs on the monotonic clock, but only so far;
//! after a longer gap, a failed write or a restart, it goes on from the stored value. So downtime is
//! charged to nobody, and needs no bookkeeping in any game.

use std::{sync::Arc, time::Duration};

use tokio::{sync::watch, time::Instant};

use super::LEASE_MS;
use crate::clock::{Now, Tick, Timestamp};
use crate::db::{DB_TIMEOUT, Error, Health};

/// A longer gap between heartbeats is an outage.
pub(super) const LONGEST_GAP: Duration = Duration::from_millis(1800);

pub(crate) struct Uptime {
    state: watch::Sender<State>,
    health: Arc<Health>,
}

#[derive(Clone, Copy)]
struct State {
    stored: Tick,
    stored_at: Instant,
    history: History,
}

/// The interruptions that this node has been through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct History {
    /// When the last one ended, or else when the node started.
    pub(crate) resumed_at: Tick,
    /// When the last one began, if other nodes kept uptime running and yet this one kept its games.
    pub(crate) paused_at: Option<Tick>,
    pub(crate) outages: u64,
    /// How often the rest of the cluster took this node for dead, and took its games.
    pub(crate) lapses: u64,
}

impl Uptime {
    pub(super) fn resume(stored: Tick, health: Arc<Health>) -> Self {
        let state = watch::Sender::new(State {
            stored,
            stored_at: Instant::now(),
            history: History {
                resumed_at: stored,
                paused_at: None,
                outages: 0,
                lapses: 0,
            },
        });
        Self { state, health }
    }

    fn running_at(&self, at: Instant) -> Option<Tick> {
        let state = self.state.borrow();
        let gap = at.saturating_duration_since(state.stored_at);
        (gap <= LONGEST_GAP && !self.health.is_down()).then(|| state.stored + gap)
    }

    /// `None` during an outage, and while a heartbeat is late.
    pub(crate) fn running(&self) -> Option<Now> {
        let tick = self.running_at(Instant::now())?;
        let wall = Timestamp::now();
        Some(Now { wall, tick })
    }

    /// For showing a clock. While uptime is not running it is the stored value, from which time will go
    /// on, and so up to `LONGEST_GAP` less than it was a moment before.
    pub(crate) fn tick(&self) -> Tick {
        self.tick_at(Instant::now())
    }

    pub(super) fn tick_at(&self, at: Instant) -> Tick {
        self.running_at(at)
            .unwrap_or_else(|| self.state.borrow().stored)
    }

    /// The time for a decision. It waits out a heartbeat that is merely late.
    pub(crate) async fn now(&self) -> Result<Now, Error> {
        if let Some(now) = self.running() {
            return Ok(now);
        }
        let settled = async {
            let mut states = self.state.subscribe();
            let is_recent = |state: &State| state.stored_at.elapsed() <= LONGEST_GAP;
            tokio::select! {
                _ = states.wait_for(is_recent) => {}
                () = self.health.until_down() => {}
            }
        };
        let _ = Box::pin(tokio::time::timeout(DB_TIMEOUT, settled)).await;
        self.running().ok_or_else(Error::paused)
    }

    pub(crate) fn history(&self) -> History {
        self.state.borrow().history
    }

    pub(super) fn count_lapse(&self) {
        self.state.send_modify(|state| state.history.lapses += 1);
    }

    /// Takes in a heartbeat that began at `at` and stored `tick`.
    pub(super) fn set_stored(&self, tick: Tick, at: Instant) {
        let was_interrupted = self.running_at(at).is_none();
        self.state.send_modify(|state| {
            if was_interrupted {
                let missed = tick.since(state.stored);
                let kept_its_games = tick.0 - state.stored.0 <= LEASE_MS;
                state.history.paused_at =
                    (missed > LONGEST_GAP && kept_its_games).then_some(state.stored);
                state.history.resumed_at = tick;
                state.history.outages += 1;
            }
            (state.stored, state.stored_at) = (tick, at);
        });
    }
}
