//! The sockets of one game on this node. Nothing here ever waits for one.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    task::Waker,
    time::Duration,
};

use bytes::Bytes;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tokio::sync::OnceCell;

use super::fanout;
use super::queue::{self, Receiver, Sender};
use crate::clock::Tick;
use crate::games::json::{self, Message};
use crate::games::model::{Game, Play, millis};
use crate::players::PlayerId;
use crate::rules::Side;

/// A socket that falls this far behind loses its subscription, and must start again from the state.
const BACKLOG: u32 = 256;

#[derive(Clone)]
pub(crate) enum Update {
    /// A message, serialised once for all its readers.
    Text(Bytes),
    State(Arc<Snapshot>),
    /// Whether the host of a waiting room has a socket.
    HostPresent(bool),
    /// It follows the message that says how.
    GameOver,
}

pub(crate) struct Snapshot {
    pub(crate) game: Game,
    /// Names are not the actor's business: the first socket to need the JSON makes it for the rest.
    pub(crate) json: OnceCell<Box<RawValue>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct SubscriberId(u64);

pub(super) struct Subscriber {
    pub(super) id: SubscriberId,
    player: Option<PlayerId>,
    round_trip: Duration,
    updates: Sender<Update>,
    told: Option<Presence>,
}

/// Who has a socket.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Crowd {
    pub(super) host: bool,
    pub(super) guest: bool,
    pub(super) spectators: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Presence {
    pub(super) crowd: Crowd,
    pub(super) claimable_at: Option<Tick>,
    pub(super) paused_until: Option<Tick>,
}

#[derive(Default)]
pub(super) struct Audience {
    players: Vec<Subscriber>,
    spectators: HashMap<SubscriberId, Subscriber>,
}

impl Update {
    pub(super) fn text(message: &Message<'_>) -> Self {
        Self::Text(message.to_json().into())
    }

    pub(super) fn state(game: &Game) -> Self {
        let snapshot = Snapshot {
            game: game.clone(),
            json: OnceCell::new(),
        };
        Self::State(Arc::new(snapshot))
    }
}

impl Subscriber {
    pub(super) fn new(player: Option<PlayerId>, round_trip: Duration) -> (Self, Receiver<Update>) {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let id = SubscriberId(NEXT.fetch_add(1, Ordering::Relaxed));
        let (updates, receiver) = queue::bounded(BACKLOG);
        (
            Self {
                id,
                player,
                round_trip,
                updates,
                told: None,
            },
            receiver,
        )
    }

    /// False if the subscriber has gone or fallen too far behind.
    fn tell(&self, update: &Update) -> bool {
        self.updates.send(update.clone()).is_ok()
    }

    /// The same, but leaves the socket among the `sleepers`, to be woken later.
    fn tell_quietly(&self, update: &Update, sleepers: &mut Vec<Waker>) -> bool {
        let sent = self.updates.send_quietly(update.clone());
        sent.map(|sleeper| sleepers.extend(sleeper)).is_ok()
    }

    fn has_seat(&self, game: &Game) -> bool {
        self.player
            .is_some_and(|id| id == game.room.host || game.side_of(id).is_some())
    }
}

impl Crowd {
    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            host: self.host || other.host,
            guest: self.guest || other.guest,
            spectators: self.spectators + other.spectators,
        }
    }

    /// For a count of everyone that may not include `part` yet.
    pub(super) fn at_least(self, part: Self) -> Self {
        let spectators = self.spectators.max(part.spectators);
        Self {
            spectators,
            ..self.plus(part)
        }
    }
}

impl Presence {
    fn update(self, game: &Game, now: Tick) -> Update {
        let Crowd {
            host,
            guest,
            spectators,
        } = self.crowd;
        let Some(Play { seats, .. }) = game.play() else {
            return Update::HostPresent(host);
        };
        let is_here = |side| match seats.player(side) {
            Some(id) if id == game.room.host => host,
            Some(id) => guest || id.level().is_some(),
            None => false,
        };
        Update::text(&Message::Presence(json::Presence {
            white: is_here(Side::White),
            black: is_here(Side::Black),
            spectators,
            claim_in_ms: self.claimable_at.map(|at| at.since(now).as_millis()),
            clock_paused_ms: self
                .paused_until
                .map_or(0, |until| millis(until.since(now))),
        }))
    }
}

impl Audience {
    pub(super) fn len(&self) -> usize {
        self.players.len() + self.spectators.len()
    }

    pub(super) fn crowd(&self, game: &Game) -> Crowd {
        let is_host = |subscriber: &Subscriber| subscriber.player == Some(game.room.host);
        Crowd {
            host: self.players.iter().any(is_host),
            guest: !self.players.iter().all(is_host),
            spectators: self.spectators.len(),
        }
    }

    pub(super) fn admit(&mut self, subscriber: Subscriber, game: &Game) {
        if subscriber.has_seat(game) {
            self.players.push(subscriber);
        } else {
            self.spectators.insert(subscriber.id, subscriber);
        }
    }

    /// Seats the guest's sockets that were open before the game started, and counts them.
    pub(super) fn reseat(&mut self, game: &Game) -> usize {
        let before = self.players.len();
        let seated = self
            .spectators
            .extract_if(|_, subscriber| subscriber.has_seat(game));
        self.players
            .extend(seated.map(|(_, subscriber)| subscriber));
        self.players.len() - before
    }

    pub(super) fn round_trips(&self) -> impl Iterator<Item = (PlayerId, Duration)> {
        self.players
            .iter()
            .filter_map(|subscriber| Some((subscriber.player?, subscriber.round_trip)))
    }

    pub(super) fn set_round_trip(&mut self, id: SubscriberId, round_trip: Duration) {
        if let Some(subscriber) = self.find(id) {
            subscriber.round_trip = round_trip;
        }
    }

    fn find(&mut self, id: SubscriberId) -> Option<&mut Subscriber> {
        let player = self
            .players
            .iter_mut()
            .find(|subscriber| subscriber.id == id);
        player.or(self.spectators.get_mut(&id))
    }

    pub(super) fn remove(&mut self, id: SubscriberId) {
        self.players.retain(|subscriber| subscriber.id != id);
        self.spectators.remove(&id);
    }

    /// The player who is now to move hears first, since tokio runs first the task that it woke last.
    pub(super) fn tell_players(&mut self, update: &Update, game: &Game) {
        let next = game.mover();
        self.players.retain(|l| l.player == next || l.tell(update));
        self.players.retain(|l| l.player != next || l.tell(update));
    }

    pub(super) fn tell_spectators(&mut self, updates: &[Update]) {
        let mut sleepers = Vec::new();
        self.spectators
            .retain(|_, l| updates.iter().all(|u| l.tell_quietly(u, &mut sleepers)));
        fanout::wake(sleepers);
    }

    /// Sends one subscriber the whole state, and presence after it.
    pub(super) fn show(&mut self, id: SubscriberId, game: &Game, presence: Presence, now: Tick) {
        let Some(subscriber) = self.find(id) else {
            return;
        };
        subscriber.told = Some(presence);
        let updates = [Update::state(game), presence.update(game, now)];
        if !updates.iter().all(|update| subscriber.tell(update)) {
            self.remove(id);
        }
    }

    /// Tells those who don't know it yet, or with `again` everyone.
    pub(super) fn tell_presence(
        &mut self,
        game: &Game,
        presence: Presence,
        now: Tick,
        again: bool,
    ) {
        let update = presence.update(game, now);
        let knows = |l: &mut Subscriber| l.told.replace(presence) == Some(presence) && !again;
        let mut sleepers = Vec::new();
        self.players.retain_mut(|l| knows(l) || l.tell(&update));
        self.spectators
            .retain(|_, l| knows(l) || l.tell_quietly(&update, &mut sleepers));
        fanout::wake(sleepers);
    }
}
