//! What goes over a player's socket. The doc comments here become the OpenAPI document.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};
use uuid::Uuid;

use crate::games::model::{NewTurn, Offer};
use crate::games::{Clock, GameItem, GameJson as Game, OfferName, Outcome, Room, SideName};
use crate::http::ErrorCode;
use crate::http::tagged::{Form, union};
use crate::players::json::Player;
use crate::rules::Side;

#[derive(Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Incoming {
    /// The first message.
    Hello {
        token: Option<String>,
        away: Option<bool>,
    },
    /// Whether the player can't see this client just now, and so should get pushes.
    Away {
        away: bool,
    },
    Ping {},
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Message {
    /// Replaces all that the client knew. Each list has up to 100.
    Inbox {
        me: Player,
        /// Those in play: your turn first, and then the least time first.
        games: Vec<GameItem>,
        invitations: Vec<Room>,
        /// The waiting rooms that you host.
        rooms: Vec<Room>,
        /// Whether a list was cut short.
        more: bool,
    },
    Invited {
        room: Room,
    },
    /// An invitation for you or from you closed unplayed.
    Uninvited {
        id: Uuid,
        declined: bool,
    },
    /// You opened a room, or sent an invitation.
    Opened {
        room: Room,
    },
    /// A room of yours that was no invitation closed unplayed.
    Closed {
        id: Uuid,
    },
    Started {
        #[schema(value_type = Game)]
        game: Box<RawValue>,
    },
    /// It has become your turn.
    Turn(Turn),
    TheirTurn(Turn),
    Offered {
        id: Uuid,
        #[schema(value_type = OfferName)]
        what: Offer,
    },
    /// An offer that was made to you no longer stands.
    Unoffered {
        id: Uuid,
        #[schema(value_type = OfferName)]
        what: Offer,
    },
    /// It is your turn, and a fifth of its time is left, or 12 hours if that is less.
    ClockLow {
        id: Uuid,
        left_ms: u64,
    },
    Finished {
        id: Uuid,
        outcome: Outcome,
    },
    /// Your name or username has changed.
    Me {
        player: Player,
    },
    Pong,
    Error {
        code: ErrorCode,
        detail: String,
    },
}

#[derive(Serialize, ToSchema)]
#[schema(as = NewTurn)]
pub(super) struct Turn {
    id: Uuid,
    version: u32,
    position: String,
    ply: u32,
    #[schema(value_type = SideName)]
    turn: Side,
    #[schema(required)]
    clock: Option<Clock>,
    #[schema(required)]
    first_move_ms: Option<u64>,
}

impl Turn {
    pub(super) fn new(id: Uuid, new: NewTurn) -> Self {
        Self {
            id,
            version: new.version,
            position: new.position,
            ply: new.ply,
            turn: new.turn,
            clock: new.clock.map(Clock::from),
            first_move_ms: new.first_move_ms,
        }
    }
}

/// The schema of [`Message`], with a component for each type.
pub(super) enum InboxMessage {}

/// The same for [`Incoming`].
pub(super) enum InboxClientMessage {}

impl PartialSchema for InboxMessage {
    fn schema() -> RefOr<Schema> {
        let about = "What the server sends over your own socket. Ignore types that you don't know.";
        let forms = Form::all_in(Message::schema(), "Notice");
        union(&forms).description(Some(about)).into()
    }
}

impl ToSchema for InboxMessage {
    fn schemas(components: &mut Vec<(String, RefOr<Schema>)>) {
        Message::schemas(components);
        let forms = Form::all_in(Message::schema(), "Notice");
        components.extend(forms.into_iter().map(Form::into_component));
    }
}

impl PartialSchema for InboxClientMessage {
    fn schema() -> RefOr<Schema> {
        let about = "What a client sends over its player's socket.";
        let forms = Form::all_in(Incoming::schema(), "InboxRequest");
        union(&forms).description(Some(about)).into()
    }
}

impl ToSchema for InboxClientMessage {
    fn schemas(components: &mut Vec<(String, RefOr<Schema>)>) {
        let forms = Form::all_in(Incoming::schema(), "InboxRequest");
        components.extend(forms.into_iter().map(Form::into_component));
    }
}
