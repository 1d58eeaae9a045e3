//! What a game's players are told wherever they are, beside what its own socket says.

use serde::{Deserialize, Serialize};

use super::{Clock, Decision, Event, FirstMove, Game, Offer, Offers, Outcome, Play, Timeouts};
use crate::players::PlayerId;
use crate::rules::Side;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Happened {
    /// A room of yours waits.
    Opened,
    Closed,
    Invited,
    Uninvited {
        declined: bool,
    },
    Started,
    YourTurn(NewTurn),
    TheirTurn(NewTurn),
    Offered(Offer),
    /// An offer that was made to you no longer stands.
    Unoffered(Offer),
    ClockLow {
        left_ms: u64,
    },
    Finished(Outcome),
}

/// What changes in a list's row when a turn begins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct NewTurn {
    pub(crate) version: u32,
    pub(crate) position: String,
    pub(crate) ply: u32,
    pub(crate) turn: Side,
    pub(crate) clock: Option<Clock>,
    pub(crate) first_move_ms: Option<u64>,
}

impl Game {
    /// Calls `tell` for all that follows from the decision that this game has just applied. `offers` are
    /// those that stood before it.
    pub(crate) fn news(
        &self,
        decision: &Decision,
        offers: Offers,
        timeouts: Timeouts,
        mut tell: impl FnMut(PlayerId, Happened),
    ) {
        let Some(play) = self.play() else {
            return self.news_of_room(tell);
        };
        let has = |is_it: fn(&Event) -> bool| decision.events.iter().any(is_it);
        let starts = has(|event| matches!(event, Event::Started { .. }));
        let begins_turn = has(|event| matches!(event, Event::Moved(_) | Event::TookBack { .. }));
        let turn = (starts || begins_turn).then(|| self.new_turn(play, decision, timeouts));
        for side in Side::ALL {
            let Some(player) = play.seats.player(side) else {
                continue;
            };
            if starts {
                tell(player, Happened::Started);
            }
            for what in [Offer::Draw, Offer::Takeback, Offer::Rematch] {
                match [offers, play.offers].map(|offers| offers[what] == Some(side.other())) {
                    [false, true] => tell(player, Happened::Offered(what)),
                    [true, false] => tell(player, Happened::Unoffered(what)),
                    _ => {}
                }
            }
            match (decision.outcome(), turn.clone()) {
                (Some(outcome), _) => tell(player, Happened::Finished(outcome)),
                (None, Some(turn)) if turn.turn == side => tell(player, Happened::YourTurn(turn)),
                (None, Some(turn)) if !starts => tell(player, Happened::TheirTurn(turn)),
                (None, _) => {}
            }
        }
    }

    /// A room that has not started has just opened or just closed.
    fn news_of_room(&self, mut tell: impl FnMut(PlayerId, Happened)) {
        let (host, declined) = (self.room.host, self.was_declined());
        match (self.status() == super::Status::Waiting, self.invitee()) {
            (true, invitee) => {
                tell(host, Happened::Opened);
                invitee
                    .into_iter()
                    .for_each(|id| tell(id, Happened::Invited));
            }
            (false, None) => tell(host, Happened::Closed),
            (false, Some(invitee)) => {
                for player in [host, invitee] {
                    tell(player, Happened::Uninvited { declined });
                }
            }
        }
    }

    /// Whether the mover can't be expected to wait at the board. In a live game that holds until the clock
    /// runs, if nothing hurries the first moves.
    pub(crate) fn mover_may_be_away(&self) -> bool {
        let has_just_begun = self.play().is_some_and(|play| play.moves.len() <= 2);
        !self.room.settings.is_live()
            || (has_just_begun && self.room.policy.first_move == FirstMove::Untimed)
    }

    fn new_turn(&self, play: &Play, decision: &Decision, timeouts: Timeouts) -> NewTurn {
        let now = decision.at.tick;
        NewTurn {
            version: play.version,
            position: play.board.position(),
            ply: play.board.ply(),
            turn: play.board.turn(),
            clock: play.clock(now),
            first_move_ms: self.countdowns(timeouts, now).first_move_ms,
        }
    }
}
