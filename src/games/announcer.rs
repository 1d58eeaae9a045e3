//! Passes a game's news on to its players, and picks out what is worth interrupting them for.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

use super::model::{Decision, Game, GameId, Happened, Offers, Status, Timeouts};
use crate::players::{PlayerId, Players};
use crate::rules::Variant;

/// Past this many waiting alerts more are dropped, since a game never waits for one.
const WAITING_ALERTS: usize = 10_000;

/// For one player. It goes from node to node, and is never stored.
#[derive(Serialize, Deserialize)]
pub(crate) struct News {
    pub(crate) game: GameId,
    pub(crate) what: Happened,
    /// Held back, since the player seems to be looking. A socket that turns out dead raises it after all.
    pub(crate) held: Option<Alert>,
}

/// Something that a player who isn't looking should know.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Alert {
    pub(crate) kind: AlertKind,
    pub(crate) to: PlayerId,
    pub(crate) opponent: PlayerId,
    pub(crate) game: GameId,
    pub(crate) variant: Variant,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum AlertKind {
    Invited,
    Declined,
    Started,
    Turn,
    ClockLow { left_ms: u64 },
}

pub(crate) type Alerts = mpsc::Receiver<Alert>;

impl Alert {
    /// Whether it is still true of its game.
    pub(super) fn holds(&self, game: &Game) -> bool {
        match self.kind {
            AlertKind::Invited => game.status() == Status::Waiting,
            AlertKind::Declined => true,
            AlertKind::Started => game.status() == Status::Playing,
            AlertKind::Turn | AlertKind::ClockLow { .. } => game.mover() == Some(self.to),
        }
    }
}

#[derive(Clone)]
pub(super) struct Announcer {
    players: Arc<Players>,
    timeouts: Timeouts,
    alerts: mpsc::Sender<Alert>,
}

impl Announcer {
    pub(super) fn new(players: Arc<Players>, timeouts: Timeouts) -> (Self, Alerts) {
        let (alerts, received) = mpsc::channel(WAITING_ALERTS);
        (
            Self {
                players,
                timeouts,
                alerts,
            },
            received,
        )
    }

    /// `game` has just applied the decision, which is stored. `offers` stood before it.
    pub(super) fn announce(&self, game: &Game, decision: &Decision, offers: Offers) {
        let tell = |player, what| self.tell(game, player, what);
        game.news(decision, offers, self.timeouts, tell);
    }

    pub(super) fn tell(&self, game: &Game, to: PlayerId, what: Happened) {
        if to.level().is_some() {
            return;
        }
        let kind = match &what {
            Happened::Invited => Some(AlertKind::Invited),
            Happened::Uninvited { declined: true } if to == game.room.host => {
                Some(AlertKind::Declined)
            }
            Happened::Started => Some(AlertKind::Started),
            // The first turn is part of the start.
            Happened::YourTurn(turn) if turn.version > 0 && game.mover_may_be_away() => {
                Some(AlertKind::Turn)
            }
            &Happened::ClockLow { left_ms } => Some(AlertKind::ClockLow { left_ms }),
            _ => None,
        };
        let (id, variant) = (game.id(), game.room.settings.rules.variant());
        let opponent = game.players().find(|&player| player != to);
        let mut held = kind.zip(opponent).map(|(kind, opponent)| Alert {
            kind,
            to,
            opponent,
            game: id,
            variant,
        });
        if let Some(alert) = held.take_if(|_| !self.players.presence.is_looking(to)) {
            self.raise(alert);
        }
        self.players.tell(
            to,
            &News {
                game: id,
                what,
                held,
            },
        );
    }

    pub(super) fn raise(&self, alert: Alert) {
        let _ = self.alerts.try_send(alert);
    }
}
