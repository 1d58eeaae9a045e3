//! Telling players what needs them: over their own socket, and by Web Push when they aren't looking.

mod json;
mod push;
mod routes;
mod socket;

use std::{sync::Arc, time::Duration};

pub(crate) use push::{PERSONAL_DATA, Push, PushConfig};
pub(crate) use routes::{routes, socket_route};

use crate::games::Games;
use crate::http::Rate;
use crate::platform::Platform;
use crate::players::{PlayerId, Players};

pub(crate) struct Inbox {
    platform: Arc<Platform>,
    players: Arc<Players>,
    games: Arc<Games>,
    push: Arc<Push>,
    /// Each costs a read of all the player's games.
    hellos: Rate<PlayerId>,
}

impl Inbox {
    pub(crate) fn new(
        platform: Arc<Platform>,
        players: Arc<Players>,
        games: Arc<Games>,
        push: Arc<Push>,
    ) -> Self {
        let (on, too_often) = (platform.limits.are_on, "you have connected too often");
        let hellos = Rate::new(on, too_often, 100, Duration::from_secs(1));
        Self {
            platform,
            players,
            games,
            push,
            hellos,
        }
    }

    pub(crate) fn tidy(&self) {
        self.hellos.tidy();
    }
}
