//! Players in the public interface. The doc comments here become the OpenAPI document.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::SignedIn;
use super::model::{self, Names, PlayerId};
use super::name::Name;
use super::sql::devices::Device;
use crate::http::{ErrorCode, Problem, Time};

#[derive(Serialize, ToSchema)]
pub(crate) struct Player {
    /// Null for the players of an imported game.
    #[schema(required)]
    id: Option<Uuid>,
    /// Empty once deleted or blanked.
    name: String,
    /// Null for a guest.
    #[schema(required)]
    username: Option<String>,
    /// The player says that it is a program.
    bot: bool,
    /// The level, if this is the server's own computer.
    #[schema(required, minimum = 1, maximum = 5)]
    computer: Option<u8>,
    /// The player has left for good.
    deleted: bool,
}

#[derive(Serialize, ToSchema)]
pub(super) struct NewPlayer {
    pub(super) player: Player,
    /// Shown this once.
    pub(super) token: String,
}

/// One of your devices.
#[derive(Serialize, ToSchema)]
pub(super) struct Token {
    id: String,
    /// The browser and the system that it was made for, or the program. It may be empty.
    label: String,
    /// Null if it is older than this list.
    #[schema(required)]
    created_at: Option<Time>,
    /// To within 10 minutes.
    #[schema(required)]
    used_at: Option<Time>,
    /// Whether this request came with it.
    current: bool,
}

/// 1 to 32 characters once trimmed, in any script, with no control characters. Not unique.
#[derive(Deserialize, ToSchema)]
#[schema(value_type = String, pattern = "[^ ]", examples("Raven"))]
pub(super) struct PlayerName(String);

/// Beside `player`, a field for each kind of thing that is kept, such as `devices` and `puzzles`.
#[derive(Serialize, ToSchema)]
#[schema(as = PlayerExport)]
pub(super) struct Export {
    pub(super) player: Player,
    #[serde(flatten)]
    #[schema(value_type = BTreeMap<String, serde_json::Value>)]
    pub(super) features: serde_json::Map<String, serde_json::Value>,
}

impl PlayerName {
    pub(super) fn check(self) -> Result<Name, Problem> {
        let refuse = |why| {
            ErrorCode::BadRequest
                .because(format!("name: {why}"))
                .with_reason(why)
        };
        Name::try_from(self.0).map_err(refuse)
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct PlayerRequest {
    pub(super) name: PlayerName,
    /// Say true if you are a program.
    pub(super) bot: Option<bool>,
    /// The code of an invite. Only a closed server looks at it.
    pub(super) invite: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct RenameRequest {
    pub(super) name: PlayerName,
}

impl Token {
    pub(super) fn list(devices: Vec<Device>, me: &SignedIn) -> Vec<Self> {
        let token = |device: Device| Self {
            id: device.token.id(),
            label: device.label,
            created_at: device.created_at.map(Time),
            used_at: device.used_at.map(Time),
            current: device.token == me.token,
        };
        devices.into_iter().map(token).collect()
    }
}

impl Player {
    /// A name in an imported record.
    pub(crate) fn recorded(name: &str) -> Self {
        Self {
            id: None,
            name: name.to_owned(),
            username: None,
            bot: false,
            computer: None,
            deleted: false,
        }
    }

    pub(crate) fn named(id: PlayerId, names: &Names) -> Self {
        let nameless = || Self {
            id: Some(id.0),
            ..Self::recorded("")
        };
        names.get(&id).cloned().map_or_else(nameless, Self::from)
    }
}

impl From<model::Player> for Player {
    fn from(player: model::Player) -> Self {
        Self {
            id: Some(player.id.0),
            name: player.name,
            username: player.username,
            bot: player.bot,
            computer: player.id.level().map(u8::from),
            deleted: player.deleted,
        }
    }
}
