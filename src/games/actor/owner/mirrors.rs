//! What the owner says to its mirrors, and hears from them.

use super::Owner;
use crate::clock::Tick;
use crate::games::actor::links::{Doubt, SILENT_AFTER};
use crate::games::actor::peers::{self, News, OwnerMessage, Reply, Report};
use crate::node::NodeId;

impl Owner<'_> {
    pub(super) fn take_report(&mut self, report: Report) -> Reply {
        let now = self.uptime.tick();
        self.registry.links.hear(report.node, now);
        // The mover's node is back from a silence, in which they could not move.
        if let Some(since) = self.attendance.doubted_since(report.node)
            && now.since(since) >= SILENT_AFTER
            && self
                .live
                .game
                .mover()
                .is_some_and(|mover| report.has(mover))
        {
            self.interruptions.note_stop(since);
        }
        self.interruptions.note_unstored(report.unstored_move);
        self.attendance.follow(report, now);
        self.update_presence(now);
        Reply::Standing {
            epoch: self.token.epoch,
            seq: self.live.game.seq,
            presence: self.live.presence,
        }
    }

    pub(super) fn is_concerned_by(&self, doubt: Doubt) -> bool {
        doubt.concerns_owners && self.attendance.mirrors().any(|node| node == doubt.node)
    }

    /// If none comes, the mirror counts as gone since `heard_at`.
    pub(super) fn ask_for_report(&mut self, node: NodeId, heard_at: Tick) {
        if self.attendance.doubt(node, heard_at, self.uptime.tick()) {
            self.tell_mirror(node, OwnerMessage::AskForReport);
        }
    }

    pub(super) fn tell_mirror(&self, node: NodeId, message: OwnerMessage) {
        let game = self.live.game.id();
        peers::tell(self.registry, node, News::FromOwner { game, message });
    }

    pub(super) fn tell_mirrors(&self, message: impl Fn() -> OwnerMessage) {
        for node in self.attendance.mirrors() {
            self.tell_mirror(node, message());
        }
    }
}

/// However the run ends, even by a panic: a mirror that isn't told would wait for news for ever.
impl Drop for Owner<'_> {
    fn drop(&mut self) {
        self.tell_mirrors(|| OwnerMessage::Leaving);
    }
}
