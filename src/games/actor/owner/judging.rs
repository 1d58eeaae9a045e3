//! From a command, or the passing of time, to the events that it brings about.

use std::time::Duration;

use tokio::time::Instant;

use super::Owner;
use crate::clock::Now;
use crate::games::Error;
use crate::games::actor::mail::Stamped;
use crate::games::actor::peers::Done;
use crate::games::model::{
    Action, Command, Context, Event, GameId, Offer, Reason, Refusal, Ruling,
};
use crate::players;
use crate::{db, random};

impl Owner<'_> {
    /// The outer error ends the owner's run; the inner one is the answer to the command.
    pub(super) async fn judge(
        &mut self,
        stamped: &Stamped,
    ) -> Result<Result<Done, Error>, db::Error> {
        let unstored = stamped.as_unstored(self.uptime.tick() - self.told_late);
        let judgement = self.try_judge(stamped).await;
        if let Err(_) | Ok(Err(Error::Unavailable)) = judgement {
            self.interruptions.note_unstored(unstored);
        }
        judgement
    }

    async fn try_judge(&mut self, stamped: &Stamped) -> Result<Result<Done, Error>, db::Error> {
        let (Ok(now), command) = (self.uptime.now().await, &stamped.command) else {
            return Ok(Err(Error::Unavailable));
        };
        let arrival = Now {
            tick: stamped.arrival(now.tick),
            ..now
        };
        let is_mover = self.live.game.mover() == Some(command.player());
        let context = self
            .pass_time(arrival, is_mover.then_some(stamped.round_trip))
            .await?;
        self.attendance
            .saw(command.player(), &self.live.game, context.now.tick);
        if let Some(grace) = self.grace.as_mut().filter(|_| is_mover) {
            grace.welcome(command.player());
        }
        let events = match self.live.game.decide(command, &context) {
            Err(refusal) => return Ok(Err(refusal.into())),
            Ok(Ruling::SentAgain) => return Ok(Ok(Done::SentAgain)),
            Ok(Ruling::Events(events)) if events.is_empty() => return Ok(Ok(Done::Unchanged)),
            Ok(Ruling::Events(events)) => events,
        };
        if let Err(refusal) = self.check_rematch(command, &events).await {
            return Ok(Err(refusal));
        }
        Ok(Ok(Done::Decided(self.commit(events, context.now).await?)))
    }

    /// A rematch is a new game, and so has conditions that the old game's log can't show.
    async fn check_rematch(&mut self, command: &Command, events: &[Event]) -> Result<(), Error> {
        let game = &self.live.game;
        // The computer accepts every offer, so it is the offer that must be refused.
        if matches!(
            command,
            Command::Act {
                action: Action::Offer(Offer::Rematch),
                ..
            }
        ) && game.guest().is_some_and(|guest| guest.level().is_some())
        {
            self.services.searches.check_room_for_a_game()?;
        }
        if events.iter().any(|event| {
            matches!(
                event,
                Event::Rematched(_)
                    | Event::Offered {
                        what: Offer::Rematch,
                        ..
                    }
            )
        }) {
            let players = Box::pin(self.services.players.names(game.players().collect())).await?;
            if players
                .values()
                .any(|player| player.deleted || player.flags.banned)
            {
                return Err(Refusal::NotAllowed("the other player has left for good").into());
            }
            if let Some(guest) = game.guest()
                && Box::pin(self.services.players.are_blocked(game.room.host, guest)).await?
            {
                return Err(players::Refusal::Blocked.into());
            }
        }
        Ok(())
    }

    /// Gives back what interruptions took, and only then lets a deadline pass. `round_trip` is given
    /// if the mover's own command has come, and so there is no other to wait for.
    pub(super) async fn pass_time(
        &mut self,
        mut now: Now,
        round_trip: Option<Duration>,
    ) -> Result<Context, db::Error> {
        if self.is_recovering() {
            Box::pin(self.refund_and_pause()).await?;
        }
        now.tick = now.tick.max(self.live.game.last_event());
        let context = Context {
            now,
            timeouts: self.services.timeouts,
            absence: self.attendance.absence,
            lag: round_trip.map_or_else(|| self.lag_of_mover(), |known| self.told_late + known),
            new_id: || GameId(random::id()),
        };
        if let Some(event) = self.live.game.overdue(&context) {
            if round_trip.is_none() && self.deadline().is_some_and(|at| self.awaits_report(at)) {
                self.asked_for_report = Some(Instant::now());
                for node in self.attendance.mirrors().collect::<Vec<_>>() {
                    self.ask_for_report(node, now.tick);
                }
            } else {
                let event = Box::pin(self.unless_both_absent(event)).await?;
                Box::pin(self.commit(vec![event], now)).await?;
            }
        }
        Ok(context)
    }

    /// When a tournament's game has no move at all, its forfeit goes only to someone who was there.
    async fn unless_both_absent(&mut self, overdue: Event) -> Result<Event, db::Error> {
        let game = &self.live.game;
        if let Some(play) = game.play().filter(|play| play.moves.is_empty())
            && game.room.tournament.is_some()
            && let Some(waiting) = play.seats.player(play.board.turn().other())
            && !self.attendance.is_here(waiting, game)
            && !self
                .services
                .players
                .was_seen_since(waiting, play.started_at)
                .await?
        {
            return Ok(Event::ended(None, Reason::Forfeited));
        }
        Ok(overdue)
    }
}
