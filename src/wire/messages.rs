//! What the server sends over a socket.

use serde::Serialize;
use serde_json::value::RawValue;

use super::objects::{Clock, Offers, Outcome};
use super::{Board, ErrorCode};
use crate::game::GameId;
use crate::rules::{Captured, Move, Side};

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Message<'a> {
    Waiting {
        room: &'a RawValue,
    },
    State {
        you: Option<Side>,
        game: &'a RawValue,
    },
    Moved {
        seq: u32,
        version: u32,
        by: Side,
        r#move: Move,
        captured: Captured,
        clock: Option<Clock>,
        #[serde(flatten)]
        board: &'a Board,
    },
    Ended {
        seq: u32,
        outcome: Outcome,
        clock: Option<Clock>,
    },
    Offers {
        seq: u32,
        #[serde(flatten)]
        offers: Offers,
    },
    Rematch {
        seq: u32,
        id: GameId,
    },
    Presence(Presence),
    Ack {
        r#ref: &'a str,
    },
    Error {
        code: ErrorCode,
        detail: &'a str,
        r#ref: Option<&'a str>,
    },
    Pong,
}

#[derive(Serialize)]
pub(crate) struct Presence {
    pub(crate) white: bool,
    pub(crate) black: bool,
    pub(crate) spectators: usize,
    /// How long until the side that is not on move may claim the win; null if it has no prospect.
    pub(crate) claim_in_ms: Option<u128>,
}

impl Message<'_> {
    pub(crate) fn to_json(&self) -> Vec<u8> {
        let mut json = Vec::with_capacity(384);
        // Writing to memory fails only on a map whose keys are not text, and messages have none.
        if let Err(error) = serde_json::to_writer(&mut json, self) {
            tracing::error!(%error, "a message could not be written");
        }
        json
    }
}
