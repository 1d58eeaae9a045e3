//! Players, rooms, and the small objects that several answers share.

use std::collections::HashMap;

use serde::{Deserialize, Serialize, Serializer};
use utoipa::ToSchema;
use uuid::Uuid;

use super::schema::{ReasonName, SideName, VariantName};
use crate::game::{self, First, Nonce, Offer, PlayerId, Reason, Secret, Status, Timestamp};
use crate::rules::{Board, Rules, Side, Variant};

/// The players that an answer mentions.
pub(crate) type Names = HashMap<PlayerId, game::Player>;

#[derive(Serialize, ToSchema)]
pub(crate) struct Player {
    /// Null for the players of an imported game.
    #[schema(required)]
    id: Option<Uuid>,
    /// Empty once deleted or blanked.
    name: String,
    /// The player says that it is a program.
    bot: bool,
    /// The level, if this is the server's own computer.
    #[schema(required, minimum = 1, maximum = 5)]
    computer: Option<u8>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct NewPlayer {
    pub(crate) player: Player,
    /// Shown this once.
    pub(crate) token: String,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct NewToken {
    pub(crate) token: String,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub(super) enum Control {
    Fischer {
        #[schema(minimum = 1, maximum = 10800)]
        initial_s: u32,
        #[schema(maximum = 180)]
        increment_s: u32,
    },
    Correspondence {
        #[schema(minimum = 1, maximum = 1209600)]
        per_move_s: u32,
    },
}

#[derive(Clone, Copy, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Visibility {
    #[default]
    Public,
    Private,
}

/// The host moves first if the first byte of SHA-256 of `secret:nonce` is even.
#[derive(Serialize, ToSchema)]
pub(super) struct Lot {
    /// The hex SHA-256 of `secret`.
    commitment: String,
    /// Null until the game starts.
    #[schema(required, value_type = Option<String>)]
    secret: Option<Secret>,
    #[schema(required, value_type = Option<String>)]
    nonce: Option<Nonce>,
}

/// What a room and its game have in common.
#[derive(Serialize, ToSchema)]
pub(super) struct Settings {
    #[schema(value_type = VariantName)]
    variant: Variant,
    /// Every option, the defaults too.
    #[schema(value_type = Object)]
    options: serde_json::Value,
    start: String,
    #[schema(required)]
    time_control: Option<Control>,
    visibility: Visibility,
    /// Null where `first` is not `lot`.
    #[schema(required)]
    lot: Option<Lot>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Room {
    id: Uuid,
    /// Eight characters to read aloud.
    code: String,
    #[schema(pattern = "^(waiting|started|closed)$")]
    status: &'static str,
    #[serde(flatten)]
    settings: Settings,
    #[schema(pattern = "^(lot|host|guest)$")]
    first: &'static str,
    host: Player,
    created_at: Time,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Outcome {
    #[schema(required, value_type = Option<SideName>)]
    winner: Option<Side>,
    #[schema(value_type = ReasonName)]
    reason: Reason,
}

/// As of sending.
#[derive(Serialize, ToSchema)]
pub(crate) struct Clock {
    white_ms: u64,
    black_ms: u64,
    #[schema(required, value_type = Option<SideName>)]
    running: Option<Side>,
}

/// The side that makes each offer, or null.
#[derive(Serialize, ToSchema)]
pub(crate) struct Offers {
    #[schema(required, value_type = Option<SideName>)]
    draw: Option<Side>,
    #[schema(required, value_type = Option<SideName>)]
    takeback: Option<Side>,
    #[schema(required, value_type = Option<SideName>)]
    rematch: Option<Side>,
}

/// RFC 3339, in UTC.
#[derive(ToSchema)]
#[schema(value_type = String, format = DateTime)]
pub(super) struct Time(pub(super) Timestamp);

#[derive(Serialize, ToSchema)]
pub(crate) struct Page<T> {
    pub(crate) items: Vec<T>,
    /// The `cursor` for the next page, or null at the end.
    #[schema(required)]
    pub(crate) next: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Variants {
    items: Vec<VariantItem>,
}

#[derive(Serialize, ToSchema)]
struct VariantItem {
    id: &'static str,
    name: &'static str,
    /// The defaults.
    #[schema(value_type = Object)]
    options: serde_json::Value,
    start: String,
}

impl Player {
    pub(super) fn recorded(name: &str) -> Self {
        Self {
            id: None,
            name: name.to_owned(),
            bot: false,
            computer: None,
        }
    }

    pub(super) fn named(id: PlayerId, names: &Names) -> Self {
        let nameless = || Self {
            id: Some(id.0),
            ..Self::recorded("")
        };
        names.get(&id).cloned().map_or_else(nameless, Self::from)
    }
}

impl From<game::Player> for Player {
    fn from(player: game::Player) -> Self {
        Self {
            id: Some(player.id.0),
            name: player.name,
            bot: player.bot,
            computer: player.id.level().map(u8::from),
        }
    }
}

impl Settings {
    /// The lot's secret comes out only with the nonce, which a game has once it starts.
    pub(super) fn new(room: &game::Room, nonce: Option<&Nonce>) -> Self {
        let settings = &room.settings;
        Self {
            variant: settings.rules.variant(),
            options: settings.rules.options(),
            start: settings.start.clone(),
            time_control: settings.control.map(|control| match control {
                game::Control::Fischer {
                    initial_s,
                    increment_s,
                } => Control::Fischer {
                    initial_s,
                    increment_s,
                },
                game::Control::Correspondence { per_move_s } => {
                    Control::Correspondence { per_move_s }
                }
            }),
            visibility: match settings.visibility {
                game::Visibility::Public => Visibility::Public,
                game::Visibility::Private => Visibility::Private,
            },
            lot: room.first.secret().map(|secret| Lot {
                commitment: secret.commitment(),
                secret: nonce.map(|_| secret.clone()),
                nonce: nonce.cloned(),
            }),
        }
    }
}

impl Room {
    pub(crate) fn new(game: &game::Game, names: &Names) -> Self {
        let room = &game.room;
        Self {
            id: room.id.0,
            code: room.code.to_string(),
            status: match game.status() {
                Status::Waiting => "waiting",
                Status::Closed => "closed",
                Status::Playing | Status::Finished => "started",
            },
            settings: Settings::new(room, game.play().map(|play| &play.nonce)),
            first: match room.first {
                First::Lot(_) => "lot",
                First::Host => "host",
                First::Guest => "guest",
            },
            host: Player::named(room.host, names),
            created_at: Time(game.created.wall),
        }
    }
}

impl Variants {
    pub(crate) fn all() -> Self {
        let item = |&variant: &Variant| VariantItem {
            id: variant.id(),
            name: variant.name(),
            options: Rules::from(variant).options(),
            start: Board::new(variant.into()).position(),
        };
        Self {
            items: Variant::ALL.iter().map(item).collect(),
        }
    }
}

impl From<game::Outcome> for Outcome {
    fn from(game::Outcome { winner, reason }: game::Outcome) -> Self {
        let reason = if reason == Reason::Unstated {
            Reason::Recorded
        } else {
            reason
        };
        Self { winner, reason }
    }
}

impl From<game::Clock> for Clock {
    fn from(clock: game::Clock) -> Self {
        Self {
            white_ms: clock.left_ms.white,
            black_ms: clock.left_ms.black,
            running: clock.running,
        }
    }
}

impl From<game::Offers> for Offers {
    fn from(offers: game::Offers) -> Self {
        Self {
            draw: offers[Offer::Draw],
            takeback: offers[Offer::Takeback],
            rematch: offers[Offer::Rematch],
        }
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let time =
            jiff::Timestamp::from_millisecond(self.0.0).map_err(serde::ser::Error::custom)?;
        serializer.collect_str(&format_args!("{time:.3}"))
    }
}
