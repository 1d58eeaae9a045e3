//! Who is at a game, over all nodes, and since when each player has been away.

use std::time::Duration;

use tokio::time::Instant;

use crate::clock::Tick;
use crate::games::actor::audience::{Audience, Presence};
use crate::games::actor::live_game::LiveGame;
use crate::games::actor::peers::Report;
use crate::games::model::{Absence, Game};
use crate::node::NodeId;
use crate::players::PlayerId;

/// A mirror that is in doubt, and has been silent this long, is gone with its sockets.
const MIRROR_SILENCE: Duration = Duration::from_millis(3500);

pub(super) struct Attendance {
    pub(super) absence: Absence,
    mirrors: Vec<KnownMirror>,
    /// When to tell everyone of a change. Changes are gathered until then.
    announce_at: Option<Instant>,
}

pub(super) struct KnownMirror {
    report: Report,
    reported_at: Tick,
    /// While it is in doubt: until when it was surely there.
    pub(super) heard_at: Tick,
    /// `None` unless it is in doubt.
    gone_at: Option<Instant>,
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
            announce_at: None,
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

    /// Adds the mirrors' sockets to this node's, and notes who has come or gone.
    pub(super) fn update_presence(&mut self, live: &mut LiveGame, now: Tick) {
        let here = live.audience.crowd(&live.game);
        let crowd = self
            .mirrors
            .iter()
            .fold(here, |sum, mirror| sum.plus(mirror.report.crowd));
        self.absence = Absence {
            host: (!crowd.host).then(|| self.absence.host.unwrap_or(now)),
            guest: (!crowd.guest).then(|| self.absence.guest.unwrap_or(now)),
        };
        let presence = Presence {
            crowd,
            claimable_at: live.game.claimable_at(live.timeouts, self.absence),
            paused_until: live.game.paused_until(now),
        };
        if std::mem::replace(&mut live.presence, presence) != presence {
            self.announce_at
                .get_or_insert(Instant::now() + live.presence_delay());
        }
    }

    pub(super) fn is_here(&self, player: PlayerId, game: &Game) -> bool {
        let away_since = if player == game.room.host {
            self.absence.host
        } else {
            self.absence.guest
        };
        away_since.is_none()
    }

    /// Of the player's slowest socket, on any node.
    pub(super) fn round_trip(&self, player: PlayerId, here: &Audience) -> Duration {
        let elsewhere = self
            .mirrors
            .iter()
            .flat_map(|mirror| mirror.report.players.iter().copied());
        let theirs = here
            .round_trips()
            .chain(elsewhere)
            .filter(|&(id, _)| id == player);
        theirs
            .map(|(_, round_trip)| round_trip)
            .max()
            .unwrap_or_default()
    }

    pub(super) fn follow(&mut self, report: Report, now: Tick) {
        self.mirrors
            .retain(|known| known.report.node != report.node);
        self.mirrors.push(KnownMirror {
            report,
            reported_at: now,
            heard_at: now,
            gone_at: None,
        });
    }

    /// False if there is no mirror at this node. The doubt lasts until its next report.
    pub(super) fn doubt(&mut self, node: NodeId, heard_at: Tick, now: Tick) -> bool {
        let Some(mirror) = self.mirrors.iter_mut().find(|mirror| mirror.node() == node) else {
            return false;
        };
        let heard_at = heard_at.max(mirror.reported_at);
        if mirror.gone_at.is_none() || heard_at < mirror.heard_at {
            let left = MIRROR_SILENCE.saturating_sub(now.since(heard_at));
            (mirror.heard_at, mirror.gone_at) = (heard_at, Some(Instant::now() + left));
        }
        true
    }

    pub(super) fn doubted_since(&self, node: NodeId) -> Option<Tick> {
        let mirror = self.mirrors.iter().find(|mirror| mirror.node() == node)?;
        mirror.gone_at.and(Some(mirror.heard_at))
    }

    pub(super) fn mirrors(&self) -> impl Iterator<Item = NodeId> {
        self.mirrors.iter().map(KnownMirror::node)
    }

    /// Whether the player is at a mirror that has not been heard from since `tick`.
    pub(super) fn is_unheard_since(&self, player: PlayerId, tick: Tick) -> bool {
        self.mirrors
            .iter()
            .any(|mirror| mirror.has(player) && mirror.reported_at < tick)
    }

    /// When a mirror will count as gone, or a change is to be announced.
    pub(super) fn next_due(&self) -> Option<Instant> {
        let expiries = self.mirrors.iter().filter_map(|mirror| mirror.gone_at);
        expiries.chain(self.announce_at).min()
    }

    pub(super) fn take_silent_mirrors(&mut self, now: Instant) -> Vec<KnownMirror> {
        self.mirrors
            .extract_if(.., |mirror| mirror.gone_at.is_some_and(|at| at <= now))
            .collect()
    }

    pub(super) fn take_due_announcement(&mut self, now: Instant) -> bool {
        self.announce_at.take_if(|at| *at <= now).is_some()
    }
}

impl KnownMirror {
    pub(super) fn node(&self) -> NodeId {
        self.report.node
    }

    pub(super) fn has(&self, player: PlayerId) -> bool {
        self.report.has(player)
    }
}
