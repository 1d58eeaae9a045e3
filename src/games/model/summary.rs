//! A started game without its moves.

use serde::{Deserialize, Serialize};

use super::{Clock, Game, GameId, Nonce, Offers, Outcome, Room, Seats};
use crate::clock::{Tick, Timestamp};
use crate::rules::Side;

/// What a list shows of a game. A finished game's is stored in its row, so that lists need not fold
/// its log; that makes this a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub(crate) room: Room,
    pub(crate) seats: Seats,
    pub(crate) nonce: Nonce,
    pub(crate) seq: u32,
    pub(crate) version: u32,
    pub(crate) position: String,
    pub(crate) ply: u32,
    pub(crate) turn: Side,
    pub(crate) pawns: serde_json::Value,
    pub(crate) clock: Option<Clock>,
    pub(crate) offers: Offers,
    pub(crate) started_at: Timestamp,
    pub(crate) end: Option<(Outcome, Timestamp)>,
    pub(crate) rematch_id: Option<GameId>,
}

impl Game {
    pub(crate) fn summary(&self, now: Tick) -> Option<Summary> {
        let play = self.play()?;
        Some(Summary {
            room: self.room.clone(),
            seats: play.seats.clone(),
            nonce: play.nonce.clone(),
            seq: self.seq,
            version: play.version,
            position: play.board.position(),
            ply: play.board.ply(),
            turn: play.board.turn(),
            pawns: serde_json::json!(play.board.pawns()),
            clock: play.clock(now),
            offers: play.offers,
            started_at: play.started_at,
            end: play.end,
            rematch_id: play.rematch_id,
        })
    }
}
