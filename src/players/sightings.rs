//! When each player last gave a sign of life. It is kept in memory, and for a few minutes.

use std::{collections::HashMap, time::Duration};

use parking_lot::Mutex;

use super::PlayerId;
use crate::clock::Timestamp;

/// After this long the last use of a token, which is stored, says as much.
const KEPT_FOR: Duration = Duration::from_secs(10 * 60);

#[derive(Default)]
pub(super) struct Sightings(Mutex<HashMap<PlayerId, Timestamp>>);

impl Sightings {
    /// Says whether it is the first in this second of the clock.
    pub(super) fn note(&self, player: PlayerId) -> bool {
        let now = Timestamp::now();
        let before = self.0.lock().insert(player, now);
        before.is_none_or(|before| before.0 / 1000 != now.0 / 1000)
    }

    pub(super) fn last(&self, player: PlayerId) -> Option<Timestamp> {
        self.0.lock().get(&player).copied()
    }

    pub(super) fn tidy(&self) {
        let oldest = Timestamp::now() - KEPT_FOR;
        self.0.lock().retain(|_, at| *at >= oldest);
    }
}
