//! Whether all that another node has told this one has arrived.
//!
//! A node numbers what it tells each other node, and sends it a pulse when it has nothing to tell. While
//! the numbers come in order, every mirror and owner between the two is up to date, and they need no
//! messages of their own. After a gap or a silence they are in doubt, and ask each other how things stand.

use std::{collections::HashMap, time::Duration};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use crate::clock::Tick;
use crate::node::NodeId;

pub(super) const PULSE_EVERY: Duration = Duration::from_millis(500);
pub(super) const SILENT_AFTER: Duration = Duration::from_millis(1200);
/// A node has a new id each time that it starts.
const FORGOTTEN_AFTER: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(super) struct Links(Mutex<HashMap<NodeId, Link>>);

/// Messages from this node may have been lost, or it may have been down since `heard_at`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Doubt {
    pub(super) node: NodeId,
    pub(super) heard_at: Tick,
    /// An owner can miss only a mirror's end. If owners asked after every gap, their own messages
    /// would be lost in turn, and keep the doubt alive.
    pub(super) concerns_owners: bool,
}

/// What one node has told another so far, the message that carries it included.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Count {
    messages: u32,
    mirrors_ended: u32,
}

struct Link {
    sent: Count,
    received: Option<Count>,
    has_gap: bool,
    has_missed_an_end: bool,
    last_heard: Instant,
    /// `None` once its silence has been reported.
    heard_at: Option<Tick>,
}

impl Default for Link {
    fn default() -> Self {
        Self {
            // A node that we had forgotten then finds a gap.
            sent: Count {
                messages: rand::random(),
                mirrors_ended: rand::random(),
            },
            received: None,
            has_missed_an_end: false,
            has_gap: false,
            last_heard: Instant::now(),
            heard_at: None,
        }
    }
}

impl Count {
    fn next(self, ends_a_mirror: bool) -> Self {
        Self {
            messages: self.messages.wrapping_add(1),
            mirrors_ended: self.mirrors_ended.wrapping_add(ends_a_mirror.into()),
        }
    }
}

impl Links {
    /// Calls `send` under a lock that keeps the counts in order.
    pub(super) fn send(&self, to: NodeId, ends_a_mirror: bool, send: impl FnOnce(Count)) {
        let mut links = self.0.lock();
        let link = links.entry(to).or_default();
        link.sent = link.sent.next(ends_a_mirror);
        send(link.sent);
    }

    /// For any sign of life.
    pub(super) fn hear(&self, from: NodeId, now: Tick) {
        let mut links = self.0.lock();
        let link = links.entry(from).or_default();
        (link.last_heard, link.heard_at) = (Instant::now(), Some(now));
    }

    pub(super) fn check_count(&self, from: NodeId, count: Count, ends_a_mirror: bool) {
        let mut links = self.0.lock();
        let link = links.entry(from).or_default();
        let expected = link
            .received
            .replace(count)
            .map(|last| last.next(ends_a_mirror));
        link.has_gap |= expected.is_none_or(|it| it.messages != count.messages);
        link.has_missed_an_end |= expected.is_none_or(|it| it.mirrors_ended != count.mirrors_ended);
    }

    /// For a message that arrived, but found its game's inbox full. The next one then shows a gap.
    pub(super) fn forget_count(&self, from: NodeId) {
        self.0.lock().entry(from).or_default().received = None;
    }

    pub(super) fn nodes(&self) -> Vec<NodeId> {
        self.0.lock().keys().copied().collect()
    }

    /// Each gap and each silence once.
    pub(super) fn take_doubts(&self, now: Tick, instant: Instant) -> Vec<Doubt> {
        let mut links = self.0.lock();
        let doubt = |(&node, link): (&NodeId, &mut Link)| {
            let has_gap = std::mem::take(&mut link.has_gap);
            let silent_since = link
                .heard_at
                .take_if(|_| instant - link.last_heard >= SILENT_AFTER);
            let heard_at = silent_since.or(has_gap.then_some(now))?;
            let concerns_owners =
                std::mem::take(&mut link.has_missed_an_end) || silent_since.is_some();
            Some(Doubt {
                node,
                heard_at,
                concerns_owners,
            })
        };
        let doubts = links.iter_mut().filter_map(doubt).collect();
        links.retain(|_, link| instant - link.last_heard < FORGOTTEN_AFTER);
        doubts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_and_a_silence_each_raise_one_doubt_and_numbers_in_order_raise_none() {
        let (links, node, heard_at, start) =
            (Links::default(), NodeId(7), Tick::default(), Instant::now());
        let mut count = Count {
            messages: u32::MAX - 1,
            mirrors_ended: 0,
        };
        let mut doubt_after_losing = |lost: &[bool]| {
            count = lost
                .iter()
                .fold(count, |count, &ends| count.next(ends))
                .next(true);
            links.check_count(node, count, true);
            links
                .take_doubts(heard_at, start)
                .pop()
                .map(|doubt| doubt.concerns_owners)
        };
        // What came before the first count is unknown.
        let losses: [&[bool]; 5] = [&[], &[], &[false], &[false, true], &[]];
        assert_eq!(
            losses.map(&mut doubt_after_losing),
            [Some(true), None, Some(false), Some(true), None]
        );
        links.hear(node, heard_at);
        let after = |silence| {
            (
                links.take_doubts(heard_at + silence, Instant::now() + silence),
                links.nodes(),
            )
        };
        assert_eq!(
            after(SILENT_AFTER),
            (
                vec![Doubt {
                    node,
                    heard_at,
                    concerns_owners: true
                }],
                vec![node]
            )
        );
        assert_eq!(after(SILENT_AFTER), (vec![], vec![node]));
        assert_eq!(after(FORGOTTEN_AFTER), (vec![], vec![]));
    }
}
