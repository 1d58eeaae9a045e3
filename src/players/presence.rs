//! Who is online, and who is looking.
//!
//! It is kept in memory alone. In a cluster each node reports its own sockets when they change, and all
//! of them now and then, which makes good a lost report. What a node stops repeating is forgotten.

use std::{collections::HashMap, sync::Arc, time::Duration};

use futures_util::StreamExt;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, sleep};

use super::sightings::Sightings;
use super::{Player, PlayerId};
use crate::bus::JoinError;
use crate::clock::Timestamp;
use crate::node::NodeId;
use crate::platform::Platform;

const TOPIC: &str = "presence";
const REPEAT_EVERY: Duration = Duration::from_secs(10);
const FORGET_AFTER: Duration = Duration::from_secs(25);
/// Far below the megabyte that NATS allows a message.
const PLAYERS_IN_A_REPORT: usize = 1000;

/// What one socket says about its player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Attention {
    /// A room's socket, which doesn't say whether its page is in view.
    InRoom,
    Looking,
    Away,
}

/// One player's sockets on one node.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Sockets {
    bot: bool,
    /// By [`Attention`].
    counts: [u32; 3],
}

#[derive(Serialize, Deserialize)]
struct Report<P> {
    node: NodeId,
    players: P,
    /// Someone who has just made a request there.
    asked: Option<PlayerId>,
}

/// The players of another node, each with the time of their last report.
type Reported = HashMap<PlayerId, (Sockets, Instant)>;

pub(crate) struct Presence {
    platform: Arc<Platform>,
    here: Mutex<HashMap<PlayerId, Sockets>>,
    elsewhere: Mutex<HashMap<NodeId, Reported>>,
    closed_sockets: Sightings,
    requests: Sightings,
}

/// Counts one socket until it is dropped.
pub(super) struct Online {
    presence: Arc<Presence>,
    player: PlayerId,
    attention: Attention,
}

impl Presence {
    pub(super) fn new(platform: Arc<Platform>) -> Self {
        Self {
            platform,
            here: Mutex::default(),
            elsewhere: Mutex::default(),
            closed_sockets: Sightings::default(),
            requests: Sightings::default(),
        }
    }

    pub(super) fn enter(self: &Arc<Self>, player: &Player, attention: Attention) -> Online {
        self.change(player.id, |sockets| {
            sockets.bot = player.bot;
            sockets.counts[attention as usize] += 1;
        });
        Online {
            presence: Arc::clone(self),
            player: player.id,
            attention,
        }
    }

    pub(crate) fn is_online(&self, player: PlayerId) -> bool {
        self.counts(player) != [0; 3]
    }

    /// Whether they have a socket, or closed one after `since`.
    pub(crate) fn was_online_since(&self, player: PlayerId, since: Timestamp) -> bool {
        self.is_online(player) || self.closed_sockets.last(player) > Some(since)
    }

    pub(super) fn has_asked_since(&self, player: PlayerId, since: Timestamp) -> bool {
        self.requests.last(player) > Some(since)
    }

    pub(super) fn note_request(&self, player: PlayerId) {
        if self.requests.note(player) {
            self.report(&[], Some(player));
        }
    }

    pub(super) fn tidy(&self) {
        self.closed_sockets.tidy();
        self.requests.tidy();
    }

    /// Our page keeps a room's socket open while it is hidden, so such a socket counts only for a client
    /// that has no other.
    pub(crate) fn is_looking(&self, player: PlayerId) -> bool {
        let [in_room, looking, away] = self.counts(player);
        looking > 0 || (in_room > 0 && away == 0)
    }

    /// Everyone, or only those who are bots or are not.
    pub(super) fn online(&self, bot: Option<bool>) -> Vec<PlayerId> {
        let (here, elsewhere) = (self.here.lock(), self.elsewhere.lock());
        let reported = elsewhere.values().flatten();
        here.iter()
            .chain(reported.map(|(id, (sockets, _))| (id, sockets)))
            .filter(|(_, sockets)| bot.is_none_or(|bot| bot == sockets.bot))
            .map(|(id, _)| *id)
            .collect()
    }

    /// On all nodes together.
    fn counts(&self, player: PlayerId) -> [u32; 3] {
        let here = self.here.lock().get(&player).copied().unwrap_or_default();
        let elsewhere = self.elsewhere.lock();
        let reported = elsewhere.values().filter_map(|node| node.get(&player));
        reported.fold(here.counts, |sum, (sockets, _)| {
            std::array::from_fn(|i| sum[i] + sockets.counts[i])
        })
    }

    fn change(&self, player: PlayerId, change: impl FnOnce(&mut Sockets)) {
        let mut here = self.here.lock();
        let sockets = here.entry(player).or_default();
        change(sockets);
        // Under the lock, so that reports leave in the order of the changes.
        self.report(&[(player, *sockets)], None);
        if sockets.counts == [0; 3] {
            self.closed_sockets.note(player);
            here.remove(&player);
        }
    }

    fn report(&self, players: &[(PlayerId, Sockets)], asked: Option<PlayerId>) {
        let node = self.platform.node.id;
        self.platform.bus.publish(
            TOPIC,
            &Report {
                node,
                players,
                asked,
            },
        );
    }

    /// For a cluster. The future that this gives trades reports with the other nodes until it is dropped.
    pub(crate) async fn share(self: Arc<Self>) -> Result<impl Future<Output = ()>, JoinError> {
        let mut reports = self.platform.bus.follow(TOPIC).await?;
        Ok(async move {
            let listening = async {
                while let Some(message) = reports.next().await {
                    message.read().into_iter().for_each(|r| self.take_in(r));
                }
            };
            let repeating = async {
                loop {
                    sleep(REPEAT_EVERY).await;
                    self.repeat_and_forget();
                }
            };
            tokio::join!(listening, repeating);
        })
    }

    fn take_in(
        &self,
        Report {
            node,
            players,
            asked,
        }: Report<Vec<(PlayerId, Sockets)>>,
    ) {
        if node == self.platform.node.id {
            return;
        }
        if let Some(player) = asked {
            self.requests.note(player);
        }
        let mut elsewhere = self.elsewhere.lock();
        let known = elsewhere.entry(node).or_default();
        for (player, sockets) in players {
            if sockets.counts == [0; 3] {
                self.closed_sockets.note(player);
                known.remove(&player);
            } else {
                known.insert(player, (sockets, Instant::now()));
            }
        }
    }

    fn repeat_and_forget(&self) {
        let here = self.here.lock();
        let all: Vec<_> = here.iter().map(|(id, sockets)| (*id, *sockets)).collect();
        for players in all.chunks(PLAYERS_IN_A_REPORT) {
            self.report(players, None);
        }
        self.elsewhere.lock().retain(|_, known| {
            known.retain(|_, (_, at)| at.elapsed() < FORGET_AFTER);
            !known.is_empty()
        });
    }
}

impl Online {
    pub(super) fn set(&mut self, attention: Attention) {
        let before = std::mem::replace(&mut self.attention, attention);
        self.presence.change(self.player, |sockets| {
            sockets.counts[before as usize] -= 1;
            sockets.counts[attention as usize] += 1;
        });
    }
}

impl Drop for Online {
    fn drop(&mut self) {
        let leave = |sockets: &mut Sockets| sockets.counts[self.attention as usize] -= 1;
        self.presence.change(self.player, leave);
    }
}
