//! A room and its game as a state machine, with the time and new ids handed in.
//!
//! [`Game::decide`] turns a command into events and changes nothing; [`Game::apply`] takes the
//! events in once they are stored. Folding a game's log through `apply` gives its state.

mod checkpoint;
mod clock;
mod command;
mod creation;
mod deadline;
mod decide;
mod event;
#[cfg(test)]
pub(crate) mod fixtures;
mod lot;
mod matches;
mod news;
mod offers;
mod play;
mod policy;
mod settings;
mod summary;
#[cfg(test)]
mod tests;
mod turn;

pub(crate) use crate::code::Code;
pub(crate) use checkpoint::{HEAD_LENGTH, TAIL_LENGTH};
pub(crate) use clock::{Clock, millis};
pub(crate) use command::{Action, Command, Refusal};
pub(crate) use deadline::{Absence, Countdowns, Timeouts};
pub(crate) use decide::{Context, Ruling};
pub(crate) use event::{Decision, Event, Outcome, Reason};
pub(crate) use lot::{Nonce, Secret};
pub(crate) use matches::{MatchPart, Tally};
pub(crate) use news::{Happened, NewTurn};
pub(crate) use offers::{Offer, Offers};
pub(crate) use play::{Play, Seats};
pub(crate) use policy::{FirstMove, Origin, Policy};
pub(crate) use settings::{
    Control, First, GameId, Occasion, Room, Settings, TournamentPart, Visibility,
};
pub(crate) use summary::Summary;

use crate::clock::{Now, Tick};
use crate::players::PlayerId;
use crate::rules::{Board, IllegalMove, InvalidSetup, Side};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    pub(crate) room: Room,
    pub(crate) created: Now,
    /// The number of decisions in the log.
    pub(crate) seq: u32,
    pub(crate) phase: Phase,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Phase {
    Waiting,
    Closed { declined: bool },
    Started(Box<Play>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Waiting,
    Closed,
    Playing,
    Finished,
}

/// A log that `decide` can't have written.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BadLog {
    #[error("an event is out of place")]
    OutOfPlace,
    #[error("the start is invalid: {0}")]
    Start(#[from] InvalidSetup),
    #[error("a move is illegal: {0}")]
    Move(#[from] IllegalMove),
}

impl Game {
    /// The game after the first decision of its log.
    pub(crate) fn create(decision: &Decision) -> Result<Self, BadLog> {
        let Some((Event::Opened(room), rest)) = decision.events.split_first() else {
            return Err(BadLog::OutOfPlace);
        };
        let mut game = Self {
            room: Room::clone(room),
            created: decision.at,
            seq: 1,
            phase: Phase::Waiting,
        };
        for event in rest {
            game.apply_event(event, decision.at)?;
        }
        Ok(game)
    }

    pub(crate) fn fold(log: &[Decision]) -> Result<Self, BadLog> {
        let (first, rest) = log.split_first().ok_or(BadLog::OutOfPlace)?;
        Self::create(first)?.fold_on(rest)
    }

    pub(crate) fn fold_on(mut self, later: &[Decision]) -> Result<Self, BadLog> {
        for decision in later {
            self.apply(decision)?;
        }
        Ok(self)
    }

    /// Fails only on events that were not decided from this state.
    pub(crate) fn apply(&mut self, decision: &Decision) -> Result<(), BadLog> {
        for event in &decision.events {
            self.apply_event(event, decision.at)?;
        }
        self.seq += 1;
        Ok(())
    }

    fn apply_event(&mut self, event: &Event, at: Now) -> Result<(), BadLog> {
        let settings = &self.room.settings;
        match (&mut self.phase, event) {
            (Phase::Waiting, Event::Closed) => self.phase = Phase::Closed { declined: false },
            (Phase::Waiting, Event::InvitationDeclined) => {
                self.phase = Phase::Closed { declined: true }
            }
            (Phase::Waiting, Event::Started { seats, nonce }) => {
                // The first release stored no origin, and only its imports have such seats.
                if let Seats::Recorded(_) = seats {
                    self.room.origin = Origin::Import;
                }
                let play = Play::new(settings, seats.clone(), nonce.clone(), at)?;
                self.phase = Phase::Started(Box::new(play));
            }
            (Phase::Started(play), event) => play.apply(event, at)?,
            _ => return Err(BadLog::OutOfPlace),
        }
        Ok(())
    }

    pub(crate) fn id(&self) -> GameId {
        self.room.id
    }

    pub(crate) fn play(&self) -> Option<&Play> {
        match &self.phase {
            Phase::Started(play) => Some(play),
            Phase::Waiting | Phase::Closed { .. } => None,
        }
    }

    /// What the work of reading it grows with. An import has all its moves in one decision.
    pub(crate) fn length(&self) -> usize {
        (self.seq as usize).max(self.play().map_or(0, |play| play.moves.len()))
    }

    /// No later decision may have an earlier tick.
    pub(crate) fn last_event(&self) -> Tick {
        self.play()
            .map_or(self.created.tick, |play| play.last_event)
    }

    pub(crate) fn status(&self) -> Status {
        match &self.phase {
            Phase::Waiting => Status::Waiting,
            Phase::Closed { .. } => Status::Closed,
            Phase::Started(play) if play.end.is_some() => Status::Finished,
            Phase::Started(_) => Status::Playing,
        }
    }

    pub(crate) fn side_of(&self, player: PlayerId) -> Option<Side> {
        self.play()?.seats.side_of(player)
    }

    pub(crate) fn guest(&self) -> Option<PlayerId> {
        let host = self.side_of(self.room.host)?;
        self.play()?.seats.player(host.other())
    }

    pub(crate) fn offers(&self) -> Offers {
        self.play().map(|play| play.offers).unwrap_or_default()
    }

    pub(crate) fn invitee(&self) -> Option<PlayerId> {
        self.room.policy.seat_for
    }

    pub(crate) fn was_declined(&self) -> bool {
        self.phase == Phase::Closed { declined: true }
    }

    /// Whose turn it is, while the game goes on.
    pub(crate) fn mover(&self) -> Option<PlayerId> {
        let play = self.play().filter(|play| play.end.is_none())?;
        play.seats.player(play.board.turn())
    }

    /// The host, and the guest or the invitee if there is one.
    pub(crate) fn players(&self) -> impl Iterator<Item = PlayerId> + use<> {
        [self.room.host]
            .into_iter()
            .chain(self.guest().or(self.invitee()))
    }

    pub(crate) fn first_board(&self) -> Result<Board, BadLog> {
        Ok(self.room.settings.board()?)
    }

    /// The board after `ply` moves, if that many were played.
    pub(crate) fn board_at(&self, ply: usize) -> Result<Option<Board>, BadLog> {
        let Some(moves) = self.play().and_then(|play| play.moves.get(..ply)) else {
            return Ok(None);
        };
        let mut board = self.first_board()?;
        for played in moves {
            board.redo(played.r#move)?;
        }
        Ok(Some(board))
    }
}
