//! A game with its audience: what an owner and a mirror have in common.

use std::time::Duration;

use arrayvec::ArrayVec;

use super::audience::{Audience, Presence, SubscriberId, Update};
use super::mail::Answer;
use super::peers::Done;
use crate::clock::Tick;
use crate::games::Error;
use crate::games::json::{self, Message};
use crate::games::model::{BadLog, Decision, Event, Game, Offers, Timeouts};

/// With more spectators than this, the players' sockets get to run before theirs are given anything.
const CROWDED: usize = 16;

pub(super) struct LiveGame {
    pub(super) game: Game,
    pub(super) audience: Audience,
    /// On all nodes together.
    pub(super) presence: Presence,
    pub(super) timeouts: Timeouts,
}

impl LiveGame {
    pub(super) fn new(game: Game, timeouts: Timeouts) -> Self {
        Self {
            game,
            audience: Audience::default(),
            presence: Presence::default(),
            timeouts,
        }
    }

    /// Takes in a decision, which must be stored by now, and tells everyone.
    pub(super) async fn apply(&mut self, decision: &Decision, now: Tick) -> Result<(), BadLog> {
        let offers = self.game.offers();
        self.game.apply(decision)?;
        if self.audience.len() == 0 {
            return Ok(());
        }
        let shows_state = |event: &Event| {
            matches!(
                event,
                Event::Closed
                    | Event::InvitationDeclined
                    | Event::Started { .. }
                    | Event::TookBack { .. }
                    | Event::ClockRefunded { .. }
            )
        };
        let is_shown_whole = decision.events.iter().any(shows_state);
        if is_shown_whole {
            let seated = self.audience.reseat(&self.game);
            let spectators = &mut self.presence.crowd.spectators;
            *spectators = spectators.saturating_sub(seated);
            self.tell(&[Update::state(&self.game)]).await;
        }
        let updates = self.messages(decision, offers);
        self.tell(&updates).await;
        if is_shown_whole {
            self.presence.crowd = self
                .presence
                .crowd
                .at_least(self.audience.crowd(&self.game));
            self.tell_presence(now, true);
        }
        Ok(())
    }

    /// In the protocol's order: moved, ended, offers, rematch.
    fn messages(&self, decision: &Decision, offers: Offers) -> ArrayVec<Update, 5> {
        // The next turn begins only now that it is told, so the wait for the commit is not shown.
        let now = decision.at.tick;
        let mut updates = ArrayVec::new();
        let Some(play) = self.game.play() else {
            return updates;
        };
        let mut say = |message: Message<'_>| updates.push(Update::text(&message));
        let (seq, clock) = (self.game.seq, || play.clock(now).map(Into::into));
        if let Some(last) = play.moves.last().filter(|_| decision.has_move()) {
            say(Message::Moved {
                seq,
                version: play.version,
                by: last.by,
                r#move: last.r#move,
                captured: last.captured,
                clock: clock(),
                first_move_ms: self.game.countdowns(self.timeouts, now).first_move_ms,
                board: &json::Board::new(&play.board, play.outcome()),
            });
        }
        if let Some(outcome) = decision.outcome() {
            say(Message::Ended {
                seq,
                outcome: outcome.into(),
                abort_cause: json::AbortCause::of(outcome),
                clock: clock(),
            });
        }
        if play.offers != offers {
            say(Message::Offers {
                seq,
                offers: play.offers.into(),
                by: offers.cleared_by(&decision.events),
            });
        }
        if let Some(id) = decision.rematch() {
            say(Message::Rematch { seq, id });
        }
        updates.extend(decision.outcome().map(|_| Update::GameOver));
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

    pub(super) fn show(&mut self, subscriber: SubscriberId, now: Tick) {
        self.audience
            .show(subscriber, &self.game, self.presence, now);
    }

    pub(super) async fn show_everyone(&mut self, now: Tick) {
        self.tell(&[Update::state(&self.game)]).await;
        self.tell_presence(now, true);
    }

    pub(super) fn tell_presence(&mut self, now: Tick, again: bool) {
        self.audience
            .tell_presence(&self.game, self.presence, now, again);
    }

    /// How long changes in presence are gathered. It grows with the audience, or a gathering crowd
    /// would cost the square of its size.
    pub(super) fn presence_delay(&self) -> Duration {
        let subscribers = u64::try_from(self.audience.len()).unwrap_or(u64::MAX);
        Duration::from_millis(50 + subscribers.min(4000))
    }

    pub(super) fn answer(&mut self, answer: Answer, judgement: Result<Done, Error>, now: Tick) {
        match (answer, judgement) {
            (answer, Err(error)) => answer.refuse(error),
            (Answer::Game(reply), Ok(_)) => drop(reply.send(Ok(Box::new(self.game.clone())))),
            (Answer::Socket(subscriber, reply), Ok(done)) => {
                if let (Done::SentAgain, Some(subscriber)) = (done, subscriber) {
                    self.show(subscriber, now);
                }
                let _ = reply.send(Ok(()));
            }
        }
    }
}
