//! The sockets of one game on this node. Nothing here ever waits for one.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    task::Waker,
};

use bytes::Bytes;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tokio::sync::OnceCell;

use super::queue::{self, Receiver, Sender};
use super::usher;
use crate::game::{Game, PlayerId, Tick};
use crate::rules::Side;
use crate::wire::{self, Message};

/// A socket that falls this far behind loses its subscription, and must start again from the state.
const BACKLOG: u32 = 256;

#[derive(Clone)]
pub(crate) enum Update {
    /// A message, serialised once for all its readers.
    Text(Bytes),
    State(Arc<Snapshot>),
}

pub(crate) struct Snapshot {
    pub(crate) game: Game,
    /// Names are not the actor's business: the first socket to need the JSON makes it for the rest.
    pub(crate) json: OnceCell<Box<RawValue>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct ListenerId(u64);

pub(super) struct Listener {
    pub(super) id: ListenerId,
    player: Option<PlayerId>,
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
}

#[derive(Default)]
pub(super) struct Audience {
    players: Vec<Listener>,
    spectators: HashMap<ListenerId, Listener>,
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

impl Listener {
    pub(super) fn new(player: Option<PlayerId>) -> (Self, Receiver<Update>) {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let id = ListenerId(NEXT.fetch_add(1, Ordering::Relaxed));
        let (updates, receiver) = queue::bounded(BACKLOG);
        (
            Self {
                id,
                player,
                updates,
                told: None,
            },
            receiver,
        )
    }

    /// False if the listener has gone or fallen too far behind.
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
    /// `None` until the game has started.
    fn update(self, game: &Game, now: Tick) -> Option<Update> {
        let Crowd {
            host,
            guest,
            spectators,
        } = self.crowd;
        let seats = &game.play()?.seats;
        let is_here = |side| match seats.player(side) {
            Some(id) if id == game.room.host => host,
            Some(id) => guest || id.level().is_some(),
            None => false,
        };
        Some(Update::text(&Message::Presence(wire::Presence {
            white: is_here(Side::White),
            black: is_here(Side::Black),
            spectators,
            claim_in_ms: self.claimable_at.map(|at| at.since(now).as_millis()),
        })))
    }
}

impl Audience {
    pub(super) fn len(&self) -> usize {
        self.players.len() + self.spectators.len()
    }

    pub(super) fn crowd(&self, game: &Game) -> Crowd {
        let is_host = |listener: &Listener| listener.player == Some(game.room.host);
        Crowd {
            host: self.players.iter().any(is_host),
            guest: !self.players.iter().all(is_host),
            spectators: self.spectators.len(),
        }
    }

    pub(super) fn admit(&mut self, listener: Listener, game: &Game) {
        if listener.has_seat(game) {
            self.players.push(listener);
        } else {
            self.spectators.insert(listener.id, listener);
        }
    }

    /// Seats the guest's sockets that were open before the game started, and counts them.
    pub(super) fn reseat(&mut self, game: &Game) -> usize {
        let before = self.players.len();
        let seated = self
            .spectators
            .extract_if(|_, listener| listener.has_seat(game));
        self.players.extend(seated.map(|(_, listener)| listener));
        self.players.len() - before
    }

    pub(super) fn remove(&mut self, id: ListenerId) {
        self.players.retain(|listener| listener.id != id);
        self.spectators.remove(&id);
    }

    /// The player who is now to move hears first, since tokio runs first the task that it woke last.
    pub(super) fn tell_players(&mut self, update: &Update, game: &Game) {
        let next = game
            .play()
            .and_then(|play| play.seats.player(play.board.turn()));
        self.players.retain(|l| l.player == next || l.tell(update));
        self.players.retain(|l| l.player != next || l.tell(update));
    }

    pub(super) fn tell_spectators(&mut self, updates: &[Update]) {
        let mut sleepers = Vec::new();
        self.spectators
            .retain(|_, l| updates.iter().all(|u| l.tell_quietly(u, &mut sleepers)));
        usher::wake(sleepers);
    }

    /// Sends one listener the whole state, and presence after it.
    pub(super) fn show(&mut self, id: ListenerId, game: &Game, presence: Presence, now: Tick) {
        let mut players = self.players.iter_mut();
        let Some(listener) = players
            .find(|l| l.id == id)
            .or(self.spectators.get_mut(&id))
        else {
            return;
        };
        listener.told = Some(presence);
        let updates = [Some(Update::state(game)), presence.update(game, now)];
        if !updates.iter().flatten().all(|update| listener.tell(update)) {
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
        let Some(update) = presence.update(game, now) else {
            return;
        };
        let knows = |l: &mut Listener| l.told.replace(presence) == Some(presence) && !again;
        let mut sleepers = Vec::new();
        self.players.retain_mut(|l| knows(l) || l.tell(&update));
        self.spectators
            .retain(|_, l| knows(l) || l.tell_quietly(&update, &mut sleepers));
        usher::wake(sleepers);
    }
}
