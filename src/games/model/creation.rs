//! The first decision of a log, for each way in which a game comes to be.

use super::{
    Code, Decision, Event, First, FirstMove, Game, GameId, MatchPart, Nonce, Occasion, Origin,
    Outcome, Play, Policy, Room, Seats, Settings, Summary,
};
use crate::clock::{Now, Tick};
use crate::players::PlayerId;
use crate::rules::{BySide, Move, Side};

impl Room {
    /// A casual room. Set `origin` and `policy` afterwards for any other kind.
    pub(crate) fn new(
        id: GameId,
        code: Code,
        host: PlayerId,
        settings: Settings,
        first: First,
    ) -> Self {
        Self {
            id,
            code,
            host,
            first,
            rematch_of: None,
            origin: Origin::Room,
            occasion: Occasion::default(),
            match_part: None,
            tally: None,
            tournament: None,
            policy: Policy::casual(&settings),
            settings,
        }
    }

    /// A room that waits, or that starts at once if its guest is known.
    pub(crate) fn open(self, guest: Option<PlayerId>, at: Now) -> Decision {
        let start = guest.map(|guest| self.start(guest, Nonce::default()));
        self.opened_with(start, at)
    }

    /// A game that was played elsewhere.
    pub(crate) fn import(
        self,
        names: BySide<String>,
        moves: impl Iterator<Item = Move>,
        outcome: Outcome,
        at: Now,
    ) -> Decision {
        let started = Event::Started {
            seats: Seats::Recorded(names),
            nonce: Nonce::default(),
        };
        let events = [started].into_iter().chain(moves.map(Event::Moved));
        let room = Self {
            origin: Origin::Import,
            ..self
        };
        room.opened_with(events.chain([Event::Ended(outcome)]), at)
    }

    fn opened_with(self, rest: impl IntoIterator<Item = Event>, at: Now) -> Decision {
        let mut events = vec![Event::Opened(Box::new(self))];
        events.extend(rest);
        Decision { at, events }
    }

    pub(super) fn start(&self, guest: PlayerId, nonce: Nonce) -> Event {
        let host_first = match &self.first {
            First::Lot(secret) => secret.host_moves_first(&nonce),
            First::Host => true,
            First::Guest => false,
        };
        let opener = self.opening_side();
        let host_side = if host_first { opener } else { opener.other() };
        let players = BySide::from_fn(|side| if side == host_side { self.host } else { guest });
        Event::Started {
            seats: Seats::Players(players),
            nonce,
        }
    }

    pub(crate) fn seat_host(&mut self, side: Side) {
        self.first = if side == self.opening_side() {
            First::Host
        } else {
            First::Guest
        };
    }

    fn opening_side(&self) -> Side {
        // An invalid start is reported when the event is applied, which reads it again.
        self.settings.board().map_or(Side::White, |b| b.turn())
    }
}

impl Game {
    /// The same game again with the sides swapped, once this one is over: the second of its match, or a
    /// rematch. The host stays the host, and the rematch of a match is a new match.
    pub(crate) fn rematch(&self, id: GameId, code: Code, at: Now) -> Decision {
        let (before, summary) = (&self.room, self.summary(Tick::default()));
        let mut room = Room {
            rematch_of: Some(self.id()),
            origin: Origin::Rematch,
            policy: Policy {
                seat_for: None,
                ..before.policy
            },
            tally: summary.as_ref().map(Summary::tally),
            ..Room::new(id, code, before.host, before.settings.clone(), First::Host)
        };
        room.seat_host(self.side_of(before.host).map_or(Side::White, Side::other));
        if self.has_second_game(self.play().and_then(Play::outcome)) {
            let mark = summary.and_then(|summary| summary.win());
            room.match_part = Some(MatchPart {
                id: self.id(),
                mark,
            });
            room.policy.first_move = FirstMove::Forfeits;
        } else if before.match_part.is_some() {
            (room.match_part, room.tally) = (Some(MatchPart { id, mark: None }), None);
            room.policy = Policy::casual(&room.settings);
        }
        room.open(self.guest(), at)
    }
}
