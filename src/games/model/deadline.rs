//! What happens to a game when nobody does anything.

use std::time::Duration;

use super::clock::{millis, seconds};
use super::{Context, Control, Event, FirstMove, Game, Phase, Play, Reason};
use crate::clock::{DAY, Tick};

const IDLE_GAME: Duration = DAY.saturating_mul(30);
const WAITING_ROOM: Duration = DAY.saturating_mul(7);
const HOSTLESS_ROOM: Duration = Duration::from_secs(10 * 60);
const LONGEST_WARNING: Duration = Duration::from_secs(12 * 60 * 60);

/// The limits that the operator sets.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timeouts {
    pub(crate) first_move: Duration,
    pub(crate) absence: Duration,
}

/// Since when each player has been away; `None` while they have a socket.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Absence {
    pub(crate) host: Option<Tick>,
    pub(crate) guest: Option<Tick>,
}

/// What a game counts down besides its clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Countdowns {
    /// Until a first move's deadline.
    pub(crate) first_move_ms: Option<u64>,
    /// For how long the mover's time still stands.
    pub(crate) paused_ms: u64,
}

impl Game {
    /// The next thing that will happen by itself, and when.
    pub(crate) fn deadline(&self, timeouts: Timeouts, absence: Absence) -> Option<(Tick, Event)> {
        match &self.phase {
            Phase::Waiting => {
                let expiry = self.created.tick + WAITING_ROOM;
                let hostless = absence.host.filter(|_| self.room.policy.needs_host);
                let at = hostless.map_or(expiry, |since| expiry.min(since + HOSTLESS_ROOM));
                Some((at, Event::Closed))
            }
            Phase::Started(play) if play.end.is_none() => {
                Some(self.deadline_in_play(play, timeouts))
            }
            Phase::Started(_) | Phase::Closed { .. } => None,
        }
    }

    fn deadline_in_play(&self, play: &Play, timeouts: Timeouts) -> (Tick, Event) {
        let mover = play.board.turn();
        if let (Some(bank), Some(_)) = (play.bank, play.running()) {
            let flag = Event::ended(Some(mover.other()), Reason::Timeout);
            (play.turn.reaches(bank.left[mover]), flag)
        } else if let Some(allowed) = self.time_for_first_move(timeouts) {
            let missed = self.room.policy.called_off_by(mover, Reason::NoFirstMove);
            (play.turn.reaches(allowed), missed)
        } else {
            (
                play.last_event + IDLE_GAME,
                Event::ended(None, Reason::Abandoned),
            )
        }
    }

    /// When the mover should be warned of their deadline, and how much time they have left by then.
    pub(crate) fn time_runs_low(&self, timeouts: Timeouts) -> Option<(Tick, Duration)> {
        let play = self.play().filter(|play| play.end.is_none())?;
        let allowed = match (play.bank, play.running()) {
            (Some(bank), Some(mover)) => bank.left[mover],
            _ => self.time_for_first_move(timeouts)?,
        };
        let left = (allowed / 5).min(LONGEST_WARNING);
        Some((play.turn.reaches(allowed - left), left))
    }

    /// `None` unless a first move is due that has a deadline.
    fn time_for_first_move(&self, timeouts: Timeouts) -> Option<Duration> {
        self.play()
            .filter(|play| play.end.is_none() && play.in_opening())?;
        match self.room.settings.control {
            Some(Control::Correspondence { per_move_s: s } | Control::Bank { bank_s: s, .. }) => {
                Some(seconds(s))
            }
            Some(Control::Fischer { .. }) if self.room.policy.first_move != FirstMove::Untimed => {
                Some(timeouts.first_move)
            }
            _ => None,
        }
    }

    pub(crate) fn countdowns(&self, timeouts: Timeouts, now: Tick) -> Countdowns {
        let spent = self
            .play()
            .map(|play| play.turn.spent(now))
            .unwrap_or_default();
        Countdowns {
            first_move_ms: self
                .time_for_first_move(timeouts)
                .map(|allowed| millis(allowed.saturating_sub(spent))),
            paused_ms: self
                .paused_until(now)
                .map_or(0, |until| millis(until.since(now))),
        }
    }

    /// What a deadline that has passed brings about. Ask this before every [`Game::decide`]: a move
    /// that arrives after the flag fell loses, even a winning one.
    pub(crate) fn overdue(&self, context: &Context) -> Option<Event> {
        let (at, event) = self.deadline(context.timeouts, context.absence)?;
        // A pause saves no flag that had fallen before it.
        let now = self
            .paused_until(context.now.tick)
            .unwrap_or(context.now.tick);
        (at + context.lag <= now).then_some(event)
    }

    /// Whether the mover, who is not the computer, could miss a deadline by seconds.
    pub(crate) fn is_urgent(&self) -> bool {
        let is_timed =
            |play: &Play| !play.in_opening() || self.room.policy.first_move != FirstMove::Untimed;
        let is_human = self.mover().is_some_and(|mover| mover.level().is_none());
        is_human && self.room.settings.is_live() && self.play().is_some_and(is_timed)
    }

    pub(crate) fn paused_until(&self, now: Tick) -> Option<Tick> {
        self.play()
            .filter(|play| play.end.is_none())?
            .turn
            .paused_until(now)
    }

    /// From when the side that is not on move may claim the win, if its opponent stays away.
    pub(crate) fn claimable_at(&self, timeouts: Timeouts, absence: Absence) -> Option<Tick> {
        let play = self.play()?;
        let mover = play.seats.player(play.board.turn())?;
        if play.end.is_some() || !self.room.settings.is_live() || mover.level().is_some() {
            return None;
        }
        let away_since = if mover == self.room.host {
            absence.host
        } else {
            absence.guest
        };
        Some((away_since? + timeouts.absence).max(play.turn.reaches(timeouts.absence)))
    }

    /// Gives back whatever a clock has counted between `from` and `until`. Before the last event the
    /// game was being played, or an earlier refund has settled the time.
    pub(crate) fn refund(&self, from: Tick, until: Tick) -> Option<Event> {
        let play = self
            .play()
            .filter(|p| p.end.is_none() && p.bank.is_some())?;
        let counted = play
            .turn
            .spent(until)
            .saturating_sub(play.turn.spent(from.max(play.last_event)));
        (!counted.is_zero()).then(|| Event::ClockRefunded {
            ms: millis(counted),
        })
    }
}
