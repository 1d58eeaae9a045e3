//! Who is at a game, over all nodes, and since when each player has been away.

use std::time::Duration;

use tokio::time::Instant;

use super::audience::Crowd;
use crate::game::{Absence, Game, PlayerId, Tick};
use crate::store::NodeId;

/// A mirror reports every second; one that has been silent this long is gone, with its sockets.
const MIRROR_SILENCE: Duration = Duration::from_millis(3500);

pub(super) struct Attendance {
    pub(super) absence: Absence,
    mirrors: Vec<(NodeId, Crowd, Instant)>,
}

impl Attendance {
    /// Where the last owner didn't say since when a player is away, it counts from now.
    pub(super) fn new(stored: Absence, now: Tick) -> Self {
        let absence = Absence {
            host: stored.host.or(Some(now)),
            guest: stored.guest.or(Some(now)),
        };
        Self {
            absence,
            mirrors: Vec::new(),
        }
    }

    pub(super) fn count_afresh_from(&mut self, tick: Tick) {
        for since in [&mut self.absence.host, &mut self.absence.guest] {
            *since = since.map(|since| since.max(tick));
        }
    }

    /// Any command shows that its sender is there, with a socket or without.
    pub(super) fn saw(&mut self, player: PlayerId, game: &Game, now: Tick) {
        if player == game.room.host {
            self.absence.host = self.absence.host.and(Some(now));
        } else if game.side_of(player).is_some() {
            self.absence.guest = self.absence.guest.and(Some(now));
        }
    }

    /// Adds the mirrors' sockets to those `here`, and notes who has come or gone.
    pub(super) fn count(&mut self, here: Crowd, now: Tick) -> Crowd {
        let crowd = self
            .mirrors
            .iter()
            .fold(here, |sum, (_, crowd, _)| sum.plus(*crowd));
        self.absence = Absence {
            host: (!crowd.host).then(|| self.absence.host.unwrap_or(now)),
            guest: (!crowd.guest).then(|| self.absence.guest.unwrap_or(now)),
        };
        crowd
    }

    pub(super) fn follow(&mut self, node: NodeId, crowd: Crowd) {
        self.mirrors.retain(|(known, ..)| *known != node);
        self.mirrors
            .push((node, crowd, Instant::now() + MIRROR_SILENCE));
    }

    pub(super) fn mirrors(&self) -> impl Iterator<Item = NodeId> {
        self.mirrors.iter().map(|(node, ..)| *node)
    }

    pub(super) fn next_expiry(&self) -> Option<Instant> {
        self.mirrors.iter().map(|(.., until)| *until).min()
    }

    pub(super) fn expire(&mut self, now: Instant) {
        self.mirrors.retain(|(.., until)| *until > now);
    }
}
