//! The times in which a game could not be played, until its owner has given them back.
//!
//! The supervisor keeps them, since an interruption often ends the owner's run.

use serde::{Deserialize, Serialize};

use crate::clock::Tick;
use crate::games::model::{Action, Command};
use crate::node::History;
use crate::players::PlayerId;

#[derive(Clone, Copy, Default)]
pub(super) struct Interruptions {
    /// From the start of the first to the end of the last.
    pub(super) unsettled: Option<Period>,
    pub(super) unstored_move: Option<UnstoredMove>,
    /// The node's count of outages when it was last looked at.
    outages: Option<u64>,
}

#[derive(Clone, Copy)]
pub(super) struct Period {
    pub(super) from: Tick,
    /// `None` if it lasts until the game is running again.
    pub(super) until: Option<Tick>,
}

/// A move that arrived, and whose sender was told to try again.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct UnstoredMove {
    pub(super) player: PlayerId,
    arrived: Tick,
}

impl UnstoredMove {
    /// `None` if the command is no move.
    pub(super) fn of(command: &Command, arrived: Tick) -> Option<Self> {
        let is_move = matches!(
            command,
            Command::Act {
                action: Action::Move(_),
                ..
            }
        );
        is_move.then(|| Self {
            player: command.player(),
            arrived,
        })
    }
}

impl Interruptions {
    /// The game can't be played from then until it runs again.
    pub(super) fn note_stop(&mut self, from: Tick) {
        self.note(Period { from, until: None });
    }

    pub(super) fn note_unstored(&mut self, unstored: Option<UnstoredMove>) {
        if let Some(unstored) = unstored {
            self.note_stop(unstored.arrived);
            self.unstored_move.get_or_insert(unstored);
        }
    }

    /// Takes in the node's latest outage, or its start. A game that was not in memory then was affected
    /// if nothing has happened in it since.
    pub(super) fn note_outages(&mut self, history: &History, last_event: Tick) {
        let was_affected = match self.outages.replace(history.outages) {
            Some(known) => known != history.outages,
            None => last_event < history.resumed_at,
        };
        if was_affected {
            self.note(Period {
                from: history.paused_at.unwrap_or(history.resumed_at),
                until: Some(history.resumed_at),
            });
        }
    }

    fn note(&mut self, new: Period) {
        let old = self.unsettled.unwrap_or(new);
        self.unsettled = Some(Period {
            from: old.from.min(new.from),
            until: old.until.zip(new.until).map(|(old, new)| old.max(new)),
        });
    }

    pub(super) fn any_since(&self, history: &History) -> bool {
        self.unsettled.is_some() || self.outages != Some(history.outages)
    }

    pub(super) fn settle(&mut self) {
        (self.unsettled, self.unstored_move) = (None, None);
    }
}
