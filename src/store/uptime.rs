//! The time that clocks count: how long the service has been up.
//!
//! The writer stores it with each heartbeat. Between heartbeats it runs on the monotonic clock, but
//! only so far; after a longer gap, or a restart, it goes on from the stored value. So downtime is
//! charged to nobody, and needs no bookkeeping in any game.

use std::time::Duration;

use tokio::{sync::watch, time::Instant};

use super::nodes::LEASE_MS;
use super::{Error, PATIENCE};
use crate::chance::wall_clock;
use crate::game::{Now, Tick};

/// A longer gap between heartbeats is an outage.
pub(super) const LONGEST_GAP: Duration = Duration::from_millis(1800);

pub(crate) struct Uptime(watch::Sender<State>);

#[derive(Clone, Copy)]
struct State {
    stored: Tick,
    stored_at: Instant,
    /// A write has failed since.
    down: bool,
    history: History,
}

/// The interruptions that this node has been through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct History {
    pub(crate) resumed_at: Tick,
    /// When the last one began, if other nodes kept uptime running and yet this one kept its games.
    pub(crate) paused_at: Option<Tick>,
    pub(crate) outages: u64,
    /// How often the rest of the cluster took this node for dead, and took its games.
    pub(crate) lapses: u64,
}

impl State {
    fn running(&self, at: Instant) -> Option<Tick> {
        let gap = at.saturating_duration_since(self.stored_at);
        (!self.down && gap <= LONGEST_GAP).then(|| self.stored + gap)
    }
}

impl Uptime {
    pub(super) fn resume(stored: Tick) -> Self {
        Self(watch::Sender::new(State {
            stored,
            stored_at: Instant::now(),
            down: false,
            history: History {
                resumed_at: stored,
                paused_at: None,
                outages: 0,
                lapses: 0,
            },
        }))
    }

    /// `None` during an outage.
    pub(crate) fn running(&self) -> Option<Now> {
        let tick = self.0.borrow().running(Instant::now())?;
        let wall = wall_clock();
        Some(Now { wall, tick })
    }

    /// During an outage, the value from which time will go on.
    pub(crate) fn tick(&self) -> Tick {
        self.tick_at(Instant::now())
    }

    pub(super) fn tick_at(&self, at: Instant) -> Tick {
        let state = self.0.borrow();
        state.running(at).unwrap_or(state.stored)
    }

    /// The time for a decision. It waits out a heartbeat that is merely late.
    pub(crate) async fn now(&self) -> Result<Now, Error> {
        if let Some(now) = self.running() {
            return Ok(now);
        }
        let settled = async {
            let mut states = self.0.subscribe();
            let known = |state: &State| state.down || state.running(Instant::now()).is_some();
            states.wait_for(known).await.map(drop)
        };
        let _ = Box::pin(tokio::time::timeout(PATIENCE, settled)).await;
        self.running().ok_or(Error::Unavailable)
    }

    pub(crate) fn history(&self) -> History {
        self.0.borrow().history
    }

    pub(super) fn is_down(&self) -> bool {
        self.0.borrow().down
    }

    pub(super) fn set_down(&self) {
        self.0.send_modify(|state| state.down = true);
    }

    pub(super) fn count_lapse(&self) {
        self.0.send_modify(|state| state.history.lapses += 1);
    }

    /// Takes in a heartbeat that began at `at` and stored `tick`.
    pub(super) fn set_stored(&self, tick: Tick, at: Instant) {
        self.0.send_modify(|state| {
            if state.running(at).is_none() {
                let missed = tick.since(state.stored);
                let kept_its_games = tick.0 - state.stored.0 <= LEASE_MS;
                state.history.paused_at =
                    (missed > LONGEST_GAP && kept_its_games).then_some(state.stored);
                state.history.resumed_at = tick;
                state.history.outages += 1;
            }
            (state.stored, state.stored_at, state.down) = (tick, at, false);
        });
    }
}
