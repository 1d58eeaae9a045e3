//! What the server sends over a socket.

use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{RefOr, Schema},
};

use super::objects::{Clock, Offers, Outcome};
use super::schema::{Components, SideName};
use super::{AbortCause, Board, Game, Room};
use crate::games::chat::ChatLine;
use crate::games::model::GameId;
use crate::http::tagged::{Form, union};
use crate::http::{Cause, ErrorCode};
use crate::rules::{Captured, Move, Side};

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Message<'a> {
    /// After the hello, if the room waits.
    Waiting {
        #[schema(value_type = Room)]
        room: &'a RawValue,
    },
    /// Whether a waiting room's host has a socket; only after a hello with `watch_host`.
    Host {
        present: bool,
    },
    /// Replaces all that the client knew.
    State {
        /// Null for a spectator.
        #[schema(required, value_type = Option<SideName>)]
        you: Option<Side>,
        #[schema(value_type = Game)]
        game: &'a RawValue,
    },
    /// A move is safely stored.
    Moved {
        seq: u32,
        version: u32,
        #[schema(value_type = SideName)]
        by: Side,
        #[schema(value_type = String)]
        r#move: Move,
        #[schema(value_type = Vec<String>)]
        captured: Captured,
        #[schema(required)]
        clock: Option<Clock>,
        #[schema(required)]
        first_move_ms: Option<u64>,
        #[serde(flatten)]
        board: &'a Board,
    },
    Ended {
        seq: u32,
        outcome: Outcome,
        #[schema(required)]
        abort_cause: Option<AbortCause>,
        #[schema(required)]
        clock: Option<Clock>,
    },
    Offers {
        seq: u32,
        #[serde(flatten)]
        offers: Offers,
        /// The side that withdrew or declined an offer, if that is what changed.
        #[schema(required, value_type = Option<SideName>)]
        by: Option<Side>,
    },
    Rematch {
        seq: u32,
        /// The new game, which has a socket of its own.
        #[schema(value_type = uuid::Uuid)]
        id: GameId,
    },
    Presence(Presence),
    /// For the two players alone.
    Said(ChatLine),
    /// The action with this `ref` succeeded.
    Ack {
        r#ref: &'a str,
    },
    Error {
        code: ErrorCode,
        detail: &'a str,
        #[serde(flatten)]
        #[schema(value_type = Cause)]
        cause: Option<&'a Cause>,
        #[schema(required)]
        r#ref: Option<&'a str>,
    },
    Pong {
        /// Given, as true, only while nothing can be stored, and so all clocks stand still.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        #[schema(required = false)]
        paused: bool,
    },
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Presence {
    pub(crate) white: bool,
    pub(crate) black: bool,
    pub(crate) spectators: usize,
    /// How long until the side that is not on move may claim the win; null if it has no prospect.
    #[schema(required, value_type = Option<u64>)]
    pub(crate) claim_in_ms: Option<u128>,
    /// For how much longer the mover's time stands still; 0 if it runs.
    pub(crate) clock_paused_ms: u64,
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

/// The schema of [`Message`], with a component for each type.
pub(crate) enum ServerMessage {}

impl ServerMessage {
    fn forms() -> Vec<Form> {
        Form::all_in(Message::schema(), "Message")
    }
}

impl PartialSchema for ServerMessage {
    fn schema() -> RefOr<Schema> {
        let about = "What the server sends over a room's socket. Ignore types that you don't know.";
        union(&Self::forms()).description(Some(about)).into()
    }
}

impl ToSchema for ServerMessage {
    fn schemas(components: &mut Components) {
        Message::schemas(components);
        components.extend(Self::forms().into_iter().map(Form::into_component));
    }
}
