//! Judging a command, in the order that the protocol promises.

use std::time::Duration;

use super::{
    Absence, Action, Command, Event, FirstMove, Game, GameId, Nonce, Offer, Phase, Play, Reason,
    Refusal, Status, Timeouts, millis,
};
use crate::clock::Now;
use crate::players::PlayerId;
use crate::rules::{Move, Side};

/// Everything outside the log that a decision may depend on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Context {
    pub(crate) now: Now,
    pub(crate) timeouts: Timeouts,
    pub(crate) absence: Absence,
    /// How much of the current turn was the server's or the network's, and not the mover's.
    pub(crate) lag: Duration,
    pub(crate) new_id: fn() -> GameId,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Ruling {
    /// What the command brings about, which may be nothing.
    Events(Vec<Event>),
    /// The command is a copy of a move that was made before.
    SentAgain,
}

impl Game {
    pub(crate) fn decide(&self, command: &Command, context: &Context) -> Result<Ruling, Refusal> {
        match command {
            Command::Join { player, nonce } => self.join(*player, nonce).map(Ruling::Events),
            Command::Cancel { player } => self.cancel(*player).map(Ruling::Events),
            Command::Decline { player } => self.decline(*player).map(Ruling::Events),
            Command::Act {
                player,
                action,
                version,
            } => self.act(*player, action, *version, context),
            Command::Leave { player } => self.leave(*player, Reason::Resigned).map(Ruling::Events),
            Command::Remove { player } => {
                self.leave(*player, Reason::Forfeited).map(Ruling::Events)
            }
            Command::Annul { .. } => match self.status() {
                Status::Playing => Ok(Ruling::Events(vec![Event::ended(None, Reason::Aborted)])),
                _ => Err(Refusal::GameOver),
            },
        }
    }

    fn leave(&self, player: PlayerId, in_play: Reason) -> Result<Vec<Event>, Refusal> {
        let (play, side) = self.seat(player)?;
        let reason = match self.room.policy.first_move {
            _ if play.end.is_some() => return Err(Refusal::GameOver),
            FirstMove::Forfeits if play.in_opening() => Reason::Forfeited,
            _ => in_play,
        };
        Ok(vec![Event::ended(Some(side.other()), reason)])
    }

    fn abort(&self, play: &Play, side: Side) -> Result<Vec<Event>, Refusal> {
        if play.in_opening() {
            Ok(vec![self.room.policy.called_off_by(side, Reason::Aborted)])
        } else {
            Err(Refusal::NotAllowed(
                "both sides have moved, so it is too late to abort; resign or offer a draw instead",
            ))
        }
    }

    fn join(&self, player: PlayerId, nonce: &Nonce) -> Result<Vec<Event>, Refusal> {
        match self.phase {
            Phase::Closed { .. } => Err(Refusal::RoomClosed),
            _ if player == self.room.host => Err(Refusal::OwnRoom),
            _ if self.invitee().is_some_and(|invitee| invitee != player) => {
                Err(Refusal::NotInvited)
            }
            Phase::Waiting => Ok(vec![self.room.start(player, nonce.clone())]),
            Phase::Started(_) if self.guest() == Some(player) => Ok(Vec::new()),
            Phase::Started(_) => Err(Refusal::RoomFull),
        }
    }

    fn cancel(&self, player: PlayerId) -> Result<Vec<Event>, Refusal> {
        match self.phase {
            _ if player != self.room.host => Err(Refusal::NotTheHost),
            Phase::Waiting => Ok(vec![Event::Closed]),
            Phase::Closed { .. } => Err(Refusal::RoomClosed),
            Phase::Started(_) => Err(Refusal::NotAllowed(
                "the game has started, so the room can't be cancelled; abort or resign instead",
            )),
        }
    }

    fn decline(&self, player: PlayerId) -> Result<Vec<Event>, Refusal> {
        match self.phase {
            _ if self.invitee() != Some(player) => Err(Refusal::NotInvited),
            Phase::Waiting => Ok(vec![Event::InvitationDeclined]),
            Phase::Closed { .. } => Err(Refusal::RoomClosed),
            Phase::Started(_) => Err(Refusal::NotAllowed(
                "the game has started, so it is too late to decline; abort or resign instead",
            )),
        }
    }

    fn act(
        &self,
        player: PlayerId,
        action: &Action,
        version: Option<u64>,
        context: &Context,
    ) -> Result<Ruling, Refusal> {
        let (play, side) = self.seat(player)?;
        let mismatch = version.filter(|&sent| sent != u64::from(play.version));
        if let (Some(sent), Action::Move(text)) = (mismatch, action)
            && text.parse().is_ok_and(|m| play.has_made(side, m, sent))
        {
            return Ok(Ruling::SentAgain);
        }
        if play.end.is_some() && !is_about_rematch(action) {
            return Err(Refusal::GameOver);
        }
        if let Some(sent) = mismatch {
            let current = play.version;
            return Err(Refusal::Stale { sent, current });
        }
        self.room.policy.check(action)?;
        let mut events = match *action {
            Action::Move(ref text) => make_move(play, side, text)?,
            Action::Resign => vec![Event::ended(Some(side.other()), Reason::Resigned)],
            Action::Abort => self.abort(play, side)?,
            Action::Claim => self.claim(play, side, context)?,
            Action::Offer(what) => play.offer(side, what, self.seq, context)?,
            Action::Accept(what) => play.accept(side, what, context)?,
            Action::Decline(what) => play.decline(side, what)?,
            Action::Withdraw(what) => play.withdraw(side, what)?,
        };
        let ends_turn = events
            .iter()
            .any(|event| matches!(event, Event::Moved(_) | Event::TookBack { .. }));
        let lag = millis(context.lag.min(play.turn.spent(context.now.tick)));
        if ends_turn && lag > 0 && play.running().is_some() && self.room.settings.is_live() {
            events.insert(0, Event::Lag(lag));
        }
        Ok(Ruling::Events(events))
    }

    fn seat(&self, player: PlayerId) -> Result<(&Play, Side), Refusal> {
        match (&self.phase, self.side_of(player)) {
            (Phase::Started(play), Some(side)) => Ok((play, side)),
            (Phase::Waiting, _) if player == self.room.host => Err(Refusal::NotStarted),
            (Phase::Closed { .. }, _) if player == self.room.host => Err(Refusal::RoomClosed),
            _ => Err(Refusal::NotAPlayer),
        }
    }

    fn claim(&self, play: &Play, side: Side, context: &Context) -> Result<Vec<Event>, Refusal> {
        let why_not = match self.claimable_at(context.timeouts, context.absence) {
            _ if !self.room.settings.is_live() => {
                "a win can be claimed only in a game whose clock has initial_s"
            }
            _ if play.board.turn() == side => "it is your own turn, so there is no win to claim",
            None => "your opponent is present, so there is no win to claim",
            Some(at) if at > context.now.tick => "your opponent has not been away long enough yet",
            Some(_) if play.in_opening() => {
                return Ok(vec![
                    self.room
                        .policy
                        .called_off_by(side.other(), Reason::OpponentAway),
                ]);
            }
            Some(_) => return Ok(vec![Event::ended(Some(side), Reason::Abandoned)]),
        };
        Err(Refusal::NotAllowed(why_not))
    }
}

fn is_about_rematch(action: &Action) -> bool {
    matches!(
        action,
        Action::Offer(what) | Action::Accept(what) | Action::Decline(what) | Action::Withdraw(what)
            if *what == Offer::Rematch
    )
}

fn make_move(play: &Play, side: Side, text: &str) -> Result<Vec<Event>, Refusal> {
    if play.board.turn() != side {
        return Err(Refusal::NotYourTurn(side.other()));
    }
    let r#move: Move = text.parse()?;
    Ok(match play.board.preview(r#move)? {
        None => vec![Event::Moved(r#move)],
        Some(outcome) => vec![Event::Moved(r#move), Event::Ended(outcome.into())],
    })
}
