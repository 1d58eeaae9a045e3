//! Players in the public interface. The doc comments here become the OpenAPI document.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::model::{self, Names, PlayerId};
use super::name::Name;
use crate::http::{ErrorCode, Problem};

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
    /// The player has left for good.
    deleted: bool,
}

#[derive(Serialize, ToSchema)]
pub(super) struct NewPlayer {
    pub(super) player: Player,
    /// Shown this once.
    pub(super) token: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct NewToken {
    pub(super) token: String,
}

/// 1 to 32 characters once trimmed, in any script, with no control characters. Not unique.
#[derive(Deserialize, ToSchema)]
#[schema(value_type = String, pattern = "[^ ]", examples("Raven"))]
pub(super) struct PlayerName(String);

/// Beside `player`, a field for each feature that keeps something, such as `puzzles`.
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
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct RenameRequest {
    pub(super) name: PlayerName,
}

impl Player {
    /// A name in an imported record.
    pub(crate) fn recorded(name: &str) -> Self {
        Self {
            id: None,
            name: name.to_owned(),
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
            bot: player.bot,
            computer: player.id.level().map(u8::from),
            deleted: player.deleted,
        }
    }
}
