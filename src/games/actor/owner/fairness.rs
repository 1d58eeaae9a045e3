//! Giving the mover back the time in which they could not think or move. There are two kinds.
//!
//! **Lag** is part of every turn: the wait for the commit that began it, and the round trip of the
//! mover's socket. Deadlines wait that long, and the move that ends the turn carries it as an event.
//!
//! An **interruption** is a restart, an outage, a lost node or a move that could not be stored. It is
//! noted in [`Interruptions`] wherever it shows. Once the game runs again, [`Owner::refund_and_pause`]
//! refunds it and begins a [`Grace`], in which the clock stands for a mover who is not back yet.

use std::time::Duration;

use tokio::time::Instant;

use super::Owner;
use crate::clock::{Now, Tick};
use crate::db;
use crate::games::actor::interruptions::Interruptions;
use crate::games::actor::peers::OwnerMessage;
use crate::games::model::{Event, millis};
use crate::players::PlayerId;

/// After an interruption the mover's clock stands until they are back, but no longer than this.
const TIME_TO_RETURN: Duration = Duration::from_secs(15);

/// The time after an interruption in which the players are awaited.
pub(super) struct Grace {
    until: Tick,
    /// Who has had a socket, or sent a command, since.
    returned: Vec<PlayerId>,
    /// Whose move was not stored. Their socket may never have closed, so they are back only once they act.
    must_retry: Option<PlayerId>,
}

impl Grace {
    pub(super) fn until(until: Tick) -> Box<Self> {
        Box::new(Self {
            until,
            returned: Vec::new(),
            must_retry: None,
        })
    }

    pub(super) fn welcome(&mut self, player: PlayerId) {
        if !self.returned.contains(&player) {
            self.returned.push(player);
        }
    }
}

impl Owner<'_> {
    /// How long a deadline waits for a move that may be on its way.
    pub(super) fn lag_of_mover(&self) -> Duration {
        let round_trip = |mover| self.attendance.round_trip(mover, &self.live.audience);
        self.told_late + self.live.game.mover().map(round_trip).unwrap_or_default()
    }

    /// Whether the mover's node may have died before the deadline, for all that we know.
    pub(super) fn awaits_report(&self, deadline: Tick) -> bool {
        self.live
            .game
            .mover()
            .is_some_and(|mover| self.attendance.is_unheard_since(mover, deadline))
    }

    /// A player whose node falls silent has been cut off by us, since it was last heard.
    pub(super) fn note_lost_mirrors(&mut self, now: Instant) {
        for lost in self.attendance.take_silent_mirrors(now) {
            // If it is still there, it must follow anew.
            self.tell_mirror(lost.node(), OwnerMessage::AskForReport);
            for player in self.live.game.players().filter(|&player| lost.has(player)) {
                let is_mover = self.live.game.mover() == Some(player);
                self.interruptions.note_stop(if is_mover {
                    lost.heard_at
                } else {
                    self.uptime.tick()
                });
            }
        }
        self.update_presence(self.uptime.tick());
    }

    /// Whether [`Owner::refund_and_pause`] may have anything to do.
    pub(super) fn is_recovering(&self) -> bool {
        self.grace.is_some() || self.interruptions.any_since(&self.uptime.history())
    }

    /// Refunds what interruptions took, and stops or starts the clock as the mover is away or back.
    pub(super) async fn refund_and_pause(&mut self) -> Result<(), db::Error> {
        let Some(now) = self.uptime.running() else {
            return Ok(());
        };
        let (history, last_event) = (self.uptime.history(), self.live.game.last_event());
        let now = Now {
            tick: now.tick.max(last_event),
            ..now
        };
        self.interruptions.note_outages(&history, last_event);
        let Interruptions {
            unsettled,
            unstored_move,
            ..
        } = *self.interruptions;
        let interruption = unsettled.map(|lost| (lost.from, lost.until.unwrap_or(now.tick)));
        if let Some((_, until)) = interruption {
            self.attendance.count_afresh_from(until);
            let grace = self.grace.insert(Grace::until(until + TIME_TO_RETURN));
            grace.must_retry = unstored_move.map(|unstored| unstored.player);
        }

        let awaited_until = self.mover_awaited_until();
        let game = &self.live.game;
        let refund = interruption.and_then(|(from, until)| {
            game.refund(from, awaited_until.unwrap_or(until).min(now.tick))
        });
        let pause = match (
            awaited_until.filter(|&until| until > now.tick),
            game.paused_until(now.tick),
        ) {
            (Some(until), paused) if paused < Some(until) => Some(Event::ClockPaused {
                ms: millis(until.since(now.tick)),
            }),
            (None, Some(_)) => Some(Event::ClockResumed),
            _ => None,
        };
        if refund.is_some() || pause.is_some() {
            self.commit(refund.into_iter().chain(pause).collect(), now)
                .await?;
        }
        self.interruptions.settle();
        self.grace.take_if(|grace| grace.until <= now.tick);
        Ok(())
    }

    /// `None` if the mover is back, or if seconds make no difference to them, as in correspondence.
    fn mover_awaited_until(&mut self) -> Option<Tick> {
        let (game, grace) = (&self.live.game, self.grace.as_mut()?);
        for player in game.players() {
            if self.attendance.is_here(player, game) && grace.must_retry != Some(player) {
                grace.welcome(player);
            }
        }
        let mover = game.mover().filter(|_| game.is_urgent())?;
        (!grace.returned.contains(&mover)).then_some(grace.until)
    }
}
