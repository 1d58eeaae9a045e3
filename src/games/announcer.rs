//! Passes a game's news on to its players, and picks out what is worth interrupting them for.

use std::sync::Arc;

use tokio::sync::mpsc;

use super::model::{Decision, Game, GameId, Happened, News, Offers, Timeouts};
use crate::players::{PlayerId, Players};
use crate::rules::Variant;

/// Past this many waiting alerts more are dropped, since a game never waits for one.
const WAITING_ALERTS: usize = 10_000;

/// Something that a player who isn't looking should know. Only the node that owns the game makes it.
#[derive(Clone, Copy)]
pub(crate) struct Alert {
    pub(crate) kind: AlertKind,
    pub(crate) to: PlayerId,
    pub(crate) opponent: PlayerId,
    pub(crate) game: GameId,
    pub(crate) variant: Variant,
}

#[derive(Clone, Copy)]
pub(crate) enum AlertKind {
    Invited,
    Started,
    Turn,
    ClockLow { left_ms: u64 },
}

pub(crate) type Alerts = mpsc::Receiver<Alert>;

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
            Happened::Started => Some(AlertKind::Started),
            // The first turn is part of the start.
            Happened::YourTurn(turn) if turn.version > 0 && !game.room.settings.is_live() => {
                Some(AlertKind::Turn)
            }
            &Happened::ClockLow { left_ms } => Some(AlertKind::ClockLow { left_ms }),
            _ => None,
        };
        self.players.tell(
            to,
            &News {
                game: game.id(),
                what,
            },
        );
        if let Some(kind) = kind
            && !self.players.presence.is_looking(to)
            && let Some(opponent) = game.players().find(|&player| player != to)
        {
            let (game, variant) = (game.id(), game.room.settings.rules.variant());
            let _ = self.alerts.try_send(Alert {
                kind,
                to,
                opponent,
                game,
                variant,
            });
        }
    }
}
