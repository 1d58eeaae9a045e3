//! A game with its audience: what an owner and a mirror have in common.

use std::{pin::Pin, time::Duration};

use arrayvec::ArrayVec;
use tokio::time::{Instant, Sleep};

use super::audience::{Audience, ListenerId, Presence, Update};
use super::mail::Answer;
use super::peers::Done;
use crate::game::{BadLog, Decision, Event, Game, Offers, Tick};
use crate::wire::{self, Message, Problem};

/// With more spectators than this, the players' sockets get to run before theirs are given anything.
const CROWDED: usize = 16;

pub(super) struct Stage {
    pub(super) game: Game,
    pub(super) audience: Audience,
    /// On all nodes together.
    pub(super) presence: Presence,
}

/// Wakes a task no later than asked, and perhaps earlier: most moves put the next deadline later,
/// and then the timer is left alone.
pub(super) struct Alarm(Pin<Box<Sleep>>);

impl Stage {
    pub(super) fn new(game: Game) -> Self {
        Self {
            game,
            audience: Audience::default(),
            presence: Presence::default(),
        }
    }

    /// Takes in a decision, which must be stored by now, and tells everyone.
    pub(super) async fn apply(&mut self, decision: &Decision, now: Tick) -> Result<(), BadLog> {
        let offers = self.game.play().map(|play| play.offers).unwrap_or_default();
        self.game.apply(decision)?;
        if self.audience.len() == 0 {
            return Ok(());
        }
        let shows_state = |event: &Event| {
            matches!(
                event,
                Event::Closed
                    | Event::Started { .. }
                    | Event::TookBack { .. }
                    | Event::Excused { .. }
            )
        };
        let anew = decision.events.iter().any(shows_state);
        if anew {
            let seated = self.audience.reseat(&self.game);
            let spectators = &mut self.presence.crowd.spectators;
            *spectators = spectators.saturating_sub(seated);
            self.tell(&[Update::state(&self.game)]).await;
        }
        let updates = self.messages(&decision.events, offers, now);
        self.tell(&updates).await;
        if anew {
            self.presence.crowd = self
                .presence
                .crowd
                .at_least(self.audience.crowd(&self.game));
            self.tell_presence(now, true);
        }
        Ok(())
    }

    /// In the protocol's order: moved, ended, offers, rematch.
    fn messages(&self, events: &[Event], offers: Offers, now: Tick) -> ArrayVec<Update, 4> {
        let mut updates = ArrayVec::new();
        let Some(play) = self.game.play() else {
            return updates;
        };
        let mut say = |message: Message<'_>| updates.push(Update::text(&message));
        let (seq, clock) = (self.game.seq, || play.clock(now).map(Into::into));
        if let (Some(Event::Moved(_)), Some(last)) = (events.first(), play.moves.last()) {
            say(Message::Moved {
                seq,
                version: play.version,
                by: last.by,
                r#move: last.r#move,
                captured: last.captured,
                clock: clock(),
                board: &wire::Board::new(&play.board, play.outcome()),
            });
        }
        if let Some(&Event::Ended(outcome)) = events.last() {
            say(Message::Ended {
                seq,
                outcome: outcome.into(),
                clock: clock(),
            });
        }
        if play.offers != offers {
            say(Message::Offers {
                seq,
                offers: play.offers.into(),
            });
        }
        if let Some(&Event::Rematched(id)) = events.last() {
            say(Message::Rematch { seq, id });
        }
        updates
    }

    async fn tell(&mut self, updates: &[Update]) {
        for update in updates {
            self.audience.tell_players(update, &self.game);
        }
        if self.audience.len() > CROWDED {
            tokio::task::yield_now().await;
        }
        self.audience.tell_spectators(updates);
    }

    pub(super) fn show(&mut self, listener: ListenerId, now: Tick) {
        self.audience.show(listener, &self.game, self.presence, now);
    }

    pub(super) async fn show_everyone(&mut self, now: Tick) {
        self.tell(&[Update::state(&self.game)]).await;
        self.tell_presence(now, true);
    }

    pub(super) fn tell_presence(&mut self, now: Tick, again: bool) {
        self.audience
            .tell_presence(&self.game, self.presence, now, again);
    }

    /// How long changes in presence are gathered. It grows with the audience, or a filling hall
    /// would cost the square of its size.
    pub(super) fn presence_delay(&self) -> Duration {
        let listeners = u64::try_from(self.audience.len()).unwrap_or(u64::MAX);
        Duration::from_millis(50 + listeners.min(4000))
    }

    pub(super) fn answer(&mut self, answer: Answer, judgement: Result<Done, Problem>, now: Tick) {
        match (answer, judgement) {
            (answer, Err(problem)) => answer.refuse(problem),
            (Answer::Game(reply), Ok(_)) => drop(reply.send(Ok(Box::new(self.game.clone())))),
            (Answer::Socket(listener, reply), Ok(done)) => {
                if let Done::SentAgain = done {
                    self.show(listener, now);
                }
                let _ = reply.send(Ok(()));
            }
        }
    }
}

impl Alarm {
    const LONGEST: Duration = Duration::from_secs(3600);

    pub(super) fn new() -> Self {
        Self(Box::pin(tokio::time::sleep(Self::LONGEST)))
    }

    pub(super) fn ring_by(&mut self, at: Instant) {
        if at < self.0.deadline() {
            self.0.as_mut().reset(at);
        }
    }

    pub(super) async fn rung(&mut self) {
        self.0.as_mut().await;
        self.0.as_mut().reset(Instant::now() + Self::LONGEST);
    }
}
