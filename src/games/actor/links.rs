//! Whether all that another node has told this one has arrived.
//!
//! A node numbers what it tells each other node, and sends it a pulse when it has nothing to tell. While
//! the numbers come in order, every mirror and owner between the two is up to date, and they need no
//! messages of their own. After a gap or a silence they are in doubt, and ask each other how things stand.

use std::{collections::HashMap, time::Duration};

use parking_lot::Mutex;
use tokio::time::Instant;

use crate::clock::Tick;
use crate::node::NodeId;

pub(super) const PULSE_EVERY: Duration = Duration::from_millis(500);
const SILENT_AFTER: Duration = Duration::from_millis(1200);
/// A node has a new id each time that it starts.
const FORGOTTEN_AFTER: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(super) struct Links(Mutex<HashMap<NodeId, Link>>);

/// Messages from this node may have been lost, or it may have been down since `heard_at`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Doubt {
    pub(super) node: NodeId,
    pub(super) heard_at: Tick,
}

struct Link {
    sent: u32,
    expected: Option<u32>,
    has_gap: bool,
    last_heard: Instant,
    /// `None` once its silence has been reported.
    heard_at: Option<Tick>,
}

impl Default for Link {
    fn default() -> Self {
        Self {
            // A node that we had forgotten then finds a gap.
            sent: rand::random(),
            expected: None,
            has_gap: false,
            last_heard: Instant::now(),
            heard_at: None,
        }
    }
}

impl Links {
    /// Calls `send` with the next number, under a lock that keeps the numbers in order.
    pub(super) fn send(&self, to: NodeId, send: impl FnOnce(u32)) {
        let mut links = self.0.lock();
        let link = links.entry(to).or_default();
        link.sent = link.sent.wrapping_add(1);
        send(link.sent);
    }

    /// For any sign of life; a request or an answer has no number.
    pub(super) fn hear(&self, from: NodeId, number: Option<u32>, now: Tick) {
        let mut links = self.0.lock();
        let link = links.entry(from).or_default();
        (link.last_heard, link.heard_at) = (Instant::now(), Some(now));
        if let Some(number) = number {
            link.has_gap |= link.expected.replace(number.wrapping_add(1)) != Some(number);
        }
    }

    /// For a message that arrived, but found its game's inbox full.
    pub(super) fn note_gap(&self, from: NodeId) {
        self.0.lock().entry(from).or_default().has_gap = true;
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
            Some(Doubt { node, heard_at })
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
        // What came before the first number is unknown.
        for (number, is_gap) in [(u32::MAX, true), (0, false), (2, true), (3, false)] {
            links.hear(node, Some(number), heard_at);
            assert_eq!(
                links.take_doubts(heard_at, start).len(),
                usize::from(is_gap),
                "{number}"
            );
        }
        let after = |silence| {
            (
                links.take_doubts(heard_at + silence, Instant::now() + silence),
                links.nodes(),
            )
        };
        assert_eq!(
            after(SILENT_AFTER),
            (vec![Doubt { node, heard_at }], vec![node])
        );
        assert_eq!(after(SILENT_AFTER), (vec![], vec![node]));
        assert_eq!(after(FORGOTTEN_AFTER), (vec![], vec![]));
    }
}
