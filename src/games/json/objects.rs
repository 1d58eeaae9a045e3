//! Rooms, and the small objects that several answers share.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::FirstChoice;
use super::options::Options;
use super::schema::{ReasonName, SideName, VariantName};
use crate::games::model::{self, First, Nonce, Offer, Reason, Secret, Status};
use crate::http::Time;
use crate::players::{Names, json::Player};
use crate::rules::{Board, Preset, Rules, Side, Variant};

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub(super) enum Control {
    #[schema(title = "FischerControl")]
    Fischer {
        #[schema(minimum = 1, maximum = 10800)]
        initial_s: u32,
        #[schema(maximum = 180)]
        increment_s: u32,
    },
    #[schema(title = "PerMoveControl")]
    Correspondence {
        #[schema(minimum = 1, maximum = 1209600)]
        per_move_s: u32,
    },
    #[schema(title = "BankControl")]
    Bank {
        #[schema(minimum = 1, maximum = 2592000)]
        bank_s: u32,
        #[schema(maximum = 259200)]
        increment_s: u32,
    },
}

#[derive(Clone, Copy, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Visibility {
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

/// The game that is to be played.
#[derive(Serialize, ToSchema)]
pub(crate) struct Setup {
    #[schema(value_type = VariantName)]
    variant: Variant,
    #[schema(value_type = Options)]
    options: serde_json::Value,
    pub(super) start: String,
    /// The id of the preset that has these options and this start, if one does.
    #[schema(required)]
    preset: Option<&'static str>,
    #[schema(required)]
    time_control: Option<Control>,
    rated: bool,
}

/// What a room and its game have in common.
#[derive(Serialize, ToSchema)]
pub(super) struct Settings {
    #[serde(flatten)]
    pub(super) setup: Setup,
    visibility: Visibility,
    /// Whether it is one of two games, with the sides swapped.
    r#match: bool,
    /// Null where `first` is not `lot`.
    #[schema(required)]
    lot: Option<Lot>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum RoomStatus {
    Waiting,
    Started,
    Closed,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Room {
    id: Uuid,
    /// Eight characters to read aloud.
    code: String,
    status: RoomStatus,
    #[serde(flatten)]
    settings: Settings,
    first: FirstChoice,
    host: Player,
    /// Whom the seat is kept for; null if anyone may take it.
    #[schema(required)]
    invitee: Option<Player>,
    /// Whether the invitee closed it.
    declined: bool,
    created_at: Time,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Outcome {
    #[schema(required, value_type = Option<SideName>)]
    winner: Option<Side>,
    #[schema(value_type = ReasonName)]
    reason: Reason,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum GameResult {
    White,
    Black,
    Draw,
}

/// Why a game was aborted, if not by a player's `abort`.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum AbortCause {
    FirstMove,
    Absence,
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

#[derive(Serialize, ToSchema)]
pub(crate) struct Variants {
    items: Vec<VariantItem>,
}

#[derive(Serialize, ToSchema)]
struct VariantItem {
    #[schema(value_type = VariantName)]
    id: Variant,
    name: &'static str,
    /// The defaults.
    #[schema(value_type = Options)]
    options: serde_json::Value,
    start: String,
    /// The recommended one first.
    presets: Vec<PresetItem>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Preset)]
struct PresetItem {
    id: &'static str,
    name: &'static str,
    #[schema(value_type = Options)]
    options: serde_json::Value,
    start: &'static str,
    /// White's share of the points when the computer plays itself.
    #[schema(minimum = 0, maximum = 1)]
    white_score: f64,
}

impl Setup {
    pub(crate) fn new(settings: &model::Settings) -> Self {
        Self {
            variant: settings.rules.variant(),
            options: settings.rules.options(),
            start: settings.start.clone(),
            preset: settings.preset().map(|preset| preset.id),
            time_control: settings.control.map(|control| match control {
                model::Control::Fischer {
                    initial_s,
                    increment_s,
                } => Control::Fischer {
                    initial_s,
                    increment_s,
                },
                model::Control::Correspondence { per_move_s } => {
                    Control::Correspondence { per_move_s }
                }
                model::Control::Bank {
                    bank_s,
                    increment_s,
                } => Control::Bank {
                    bank_s,
                    increment_s,
                },
            }),
            rated: settings.rated,
        }
    }
}

impl From<model::Visibility> for Visibility {
    fn from(visibility: model::Visibility) -> Self {
        match visibility {
            model::Visibility::Public => Self::Public,
            model::Visibility::Private => Self::Private,
        }
    }
}

impl Settings {
    /// The lot's secret comes out only with the nonce, which a game has once it starts.
    pub(super) fn new(room: &model::Room, nonce: Option<&Nonce>) -> Self {
        Self {
            setup: Setup::new(&room.settings),
            visibility: room.settings.visibility.into(),
            r#match: room.match_part.is_some(),
            lot: room.first.secret().map(|secret| Lot {
                commitment: secret.commitment(),
                secret: nonce.map(|_| secret.clone()),
                nonce: nonce.cloned(),
            }),
        }
    }
}

impl Room {
    pub(crate) fn new(game: &model::Game, names: &Names) -> Self {
        let room = &game.room;
        Self {
            id: room.id.0,
            code: room.code.to_string(),
            status: match game.status() {
                Status::Waiting => RoomStatus::Waiting,
                Status::Closed => RoomStatus::Closed,
                Status::Playing | Status::Finished => RoomStatus::Started,
            },
            settings: Settings::new(room, game.play().map(|play| &play.nonce)),
            first: match room.first {
                First::Lot(_) => FirstChoice::Lot,
                First::Host => FirstChoice::Host,
                First::Guest => FirstChoice::Guest,
            },
            host: Player::named(room.host, names),
            invitee: game.invitee().map(|id| Player::named(id, names)),
            declined: game.was_declined(),
            created_at: Time(game.created.wall),
        }
    }
}

impl Variants {
    pub(crate) fn all() -> Self {
        let item = |&variant: &Variant| VariantItem {
            id: variant,
            name: variant.name(),
            options: Rules::from(variant).options(),
            start: Board::new(variant.into()).position(),
            presets: Preset::of(variant).map(PresetItem::from).collect(),
        };
        Self {
            items: Variant::ALL.iter().map(item).collect(),
        }
    }
}

impl From<&'static Preset> for PresetItem {
    fn from(preset: &'static Preset) -> Self {
        Self {
            id: preset.id,
            name: preset.name,
            options: preset.rules.options(),
            start: &preset.start,
            white_score: preset.white_score,
        }
    }
}

impl GameResult {
    pub(super) fn of(outcome: model::Outcome) -> Option<Self> {
        match outcome.winner {
            Some(Side::White) => Some(Self::White),
            Some(Side::Black) => Some(Self::Black),
            None => outcome.is_draw().then_some(Self::Draw),
        }
    }
}

impl AbortCause {
    pub(crate) fn of(outcome: model::Outcome) -> Option<Self> {
        match outcome.reason {
            Reason::NoFirstMove => Some(Self::FirstMove),
            Reason::OpponentAway => Some(Self::Absence),
            _ => None,
        }
    }
}

impl From<model::Outcome> for Outcome {
    fn from(model::Outcome { winner, reason }: model::Outcome) -> Self {
        Self {
            winner,
            reason: reason.public(),
        }
    }
}

impl From<model::Clock> for Clock {
    fn from(clock: model::Clock) -> Self {
        Self {
            white_ms: clock.left_ms.white,
            black_ms: clock.left_ms.black,
            running: clock.running,
        }
    }
}

impl From<model::Offers> for Offers {
    fn from(offers: model::Offers) -> Self {
        Self {
            draw: offers[Offer::Draw],
            takeback: offers[Offer::Takeback],
            rematch: offers[Offer::Rematch],
        }
    }
}
