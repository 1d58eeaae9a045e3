//! What happens to a game when nobody does anything.

use std::time::Duration;

use super::clock::seconds;
use super::{Context, Control, Event, Game, Phase, Play, Reason, Tick};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const IDLE_GAME: Duration = DAY.saturating_mul(30);
const WAITING_ROOM: Duration = DAY.saturating_mul(7);
const HOSTLESS_ROOM: Duration = Duration::from_secs(10 * 60);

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

impl Game {
    /// The next thing that will happen by itself, and when.
    pub(crate) fn deadline(&self, timeouts: Timeouts, absence: Absence) -> Option<(Tick, Event)> {
        match &self.phase {
            Phase::Waiting => {
                let expiry = self.created.tick + WAITING_ROOM;
                let live = self.room.settings.is_live_and_public();
                let hostless = absence.host.filter(|_| live);
                let at = hostless.map_or(expiry, |since| expiry.min(since + HOSTLESS_ROOM));
                Some((at, Event::Closed))
            }
            Phase::Started(play) if play.end.is_none() => {
                Some(self.deadline_in_play(play, timeouts))
            }
            Phase::Started(_) | Phase::Closed => None,
        }
    }

    fn deadline_in_play(&self, play: &Play, timeouts: Timeouts) -> (Tick, Event) {
        let (settings, turn) = (&self.room.settings, play.board.turn());
        let abort_after = |span| (play.turn_began + span, Event::ended(None, Reason::Aborted));
        match (play.bank, settings.control) {
            (Some(bank), _) if !play.in_opening() => (
                play.turn_began + bank.left[turn],
                Event::ended(Some(turn.other()), Reason::Timeout),
            ),
            (_, Some(Control::Correspondence { per_move_s })) => abort_after(seconds(per_move_s)),
            _ if settings.is_live_and_public() => abort_after(timeouts.first_move),
            _ => (
                play.last_event + IDLE_GAME,
                Event::ended(None, Reason::Abandoned),
            ),
        }
    }

    /// What a deadline that has passed brings about. Ask this before every [`Game::decide`]: a move
    /// that arrives after the flag fell loses, even a winning one.
    pub(crate) fn overdue(&self, context: &Context) -> Option<Event> {
        let (at, event) = self.deadline(context.timeouts, context.absence)?;
        (at <= context.now.tick).then_some(event)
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
        Some(away_since?.max(play.turn_began) + timeouts.absence)
    }

    /// Gives back the time since the game lost its owner, if a clock was counting it.
    pub(crate) fn excuse(&self, orphaned_at: Tick, now: Tick) -> Option<Event> {
        let play = self
            .play()
            .filter(|p| p.end.is_none() && p.bank.is_some())?;
        let span = now.since(orphaned_at.max(play.turn_began));
        let ms = u64::try_from(span.as_millis()).ok()?;
        Some(Event::Excused { ms })
    }

    /// Gives back a pause of the game's owner, unless a decision since has settled it.
    pub(crate) fn excuse_pause(&self, from: Tick, until: Tick) -> Option<Event> {
        self.play().filter(|play| play.last_event < until)?;
        self.excuse(from, until)
    }
}
