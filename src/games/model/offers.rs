//! Draw, takeback and rematch offers.

use std::{
    fmt,
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Serialize};

use super::{Context, Event, Play, Reason, Refusal};
use crate::rules::Side;

/// Offers and takebacks could make a log grow for ever; past this many decisions they are refused.
const LONGEST_LOG: u32 = 10_000;

/// Of one kind, by one player, with no move in between.
const MOST_OFFERS_IN_A_ROW: u8 = 3;
/// A takeback leaves each side this much, if it had as much, so that it never costs anyone the game.
const TAKEBACK_FLOOR_MS: u64 = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Offer {
    Draw,
    Takeback,
    Rematch,
}

/// For each kind of offer, the side that makes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Offers {
    draw: Option<Side>,
    takeback: Option<Side>,
    rematch: Option<Side>,
}

impl Offers {
    /// The side that withdraws or declines one of these offers in `events`.
    pub(crate) fn cleared_by(self, events: &[Event]) -> Option<Side> {
        events.iter().find_map(|event| match *event {
            Event::Withdrawn(what) => self[what],
            Event::Declined(what) => self[what].map(Side::other),
            _ => None,
        })
    }

    pub(super) fn lapse_after_move(&mut self, by: Side) {
        self.takeback = None;
        self.draw = self.draw.filter(|&offerer| offerer == by);
    }
}

impl Play {
    pub(super) fn offer(
        &self,
        by: Side,
        what: Offer,
        seq: u32,
        context: &Context,
    ) -> Result<Vec<Event>, Refusal> {
        self.check_time_for(what)?;
        match self.offers[what] {
            Some(offerer) if offerer == by => Ok(Vec::new()),
            Some(_) => self.accept(by, what, context),
            None if what == Offer::Takeback && self.plies_to_undo(by) > self.moves.len() => {
                Err(Refusal::NotAllowed("you have no move to take back"))
            }
            None if seq >= LONGEST_LOG => Err(Refusal::NotAllowed(
                "too many offers have been made in this game",
            )),
            None if self.offers_since_move[by][what as usize] >= MOST_OFFERS_IN_A_ROW => {
                Err(Refusal::OfferedTooOften)
            }
            None => Ok(vec![Event::Offered { by, what }]),
        }
    }

    pub(super) fn accept(
        &self,
        by: Side,
        what: Offer,
        context: &Context,
    ) -> Result<Vec<Event>, Refusal> {
        self.check_offered_to(by, what)?;
        Ok(vec![match what {
            Offer::Draw => Event::ended(None, Reason::Agreed),
            Offer::Takeback => Event::TookBack {
                plies: self.plies_to_undo(by.other()),
                floor_ms: TAKEBACK_FLOOR_MS,
            },
            Offer::Rematch => Event::Rematched((context.new_id)()),
        }])
    }

    pub(super) fn decline(&self, by: Side, what: Offer) -> Result<Vec<Event>, Refusal> {
        self.check_offered_to(by, what)?;
        Ok(vec![Event::Declined(what)])
    }

    pub(super) fn withdraw(&self, by: Side, what: Offer) -> Result<Vec<Event>, Refusal> {
        if self.offers[what] != Some(by) {
            return Err(Refusal::NoOwnOffer(what));
        }
        Ok(vec![Event::Withdrawn(what)])
    }

    /// The asker's last move, and the reply if there is one.
    fn plies_to_undo(&self, asker: Side) -> usize {
        if self.board.turn() == asker { 2 } else { 1 }
    }

    fn check_offered_to(&self, side: Side, what: Offer) -> Result<(), Refusal> {
        self.check_time_for(what)?;
        if self.offers[what] == Some(side.other()) {
            Ok(())
        } else {
            Err(Refusal::NoOffer(what))
        }
    }

    fn check_time_for(&self, what: Offer) -> Result<(), Refusal> {
        match what {
            Offer::Rematch if self.end.is_none() => Err(Refusal::NotAllowed(
                "a rematch can be offered only once the game is over",
            )),
            Offer::Rematch if self.rematch_id.is_some() => Err(Refusal::NotAllowed(
                "this game already has its rematch; see rematch_id",
            )),
            _ => Ok(()),
        }
    }
}

impl Index<Offer> for Offers {
    type Output = Option<Side>;

    fn index(&self, what: Offer) -> &Option<Side> {
        match what {
            Offer::Draw => &self.draw,
            Offer::Takeback => &self.takeback,
            Offer::Rematch => &self.rematch,
        }
    }
}

impl IndexMut<Offer> for Offers {
    fn index_mut(&mut self, what: Offer) -> &mut Option<Side> {
        match what {
            Offer::Draw => &mut self.draw,
            Offer::Takeback => &mut self.takeback,
            Offer::Rematch => &mut self.rematch,
        }
    }
}

impl fmt::Display for Offer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Draw => "draw",
            Self::Takeback => "takeback",
            Self::Rematch => "rematch",
        })
    }
}
