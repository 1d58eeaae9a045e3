//! Reports, acts and invites in the public interface. The doc comments here become the OpenAPI document.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::acts;
use super::sql::{acts::Recorded, reports};
use crate::games::chat::ChatLine;
use crate::http::{Time, word};
use crate::players::{self, Flags, Names, invites, json::Player};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"player": "raven", "text": "Rude in the chat"})))]
pub(super) struct ReportRequest {
    /// Their id or username.
    pub(super) player: String,
    /// A game of theirs. If you played in it, moderators get to read its chat.
    pub(super) game: Option<Uuid>,
    /// 1 to 1,000 characters.
    pub(super) text: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct NewReport {
    pub(super) id: Uuid,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Report {
    id: Uuid,
    open: bool,
    reporter: Player,
    player: Player,
    flags: Flags,
    /// The player's name when the report was made.
    reported_as: String,
    #[schema(required)]
    game: Option<Uuid>,
    /// Of that game, if the reporter played in it.
    chat: Vec<ChatLine>,
    text: String,
    created_at: Time,
}

/// A player, as moderators see them.
#[derive(Serialize, ToSchema)]
pub(super) struct Member {
    player: Player,
    flags: Flags,
    #[schema(required)]
    created_at: Option<Time>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ActRequest {
    #[serde(deserialize_with = "word")]
    pub(super) act: PlayerAct,
    /// For the record, which only moderators read: 1 to 500 characters.
    pub(super) why: String,
}

/// `reset_name` blanks the name and locks it. `reset_username` gives a neutral one to sign in with.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum PlayerAct {
    Ban,
    Unban,
    Mute,
    Unmute,
    ResetName,
    UnlockName,
    ResetUsername,
    NewRecoveryCode,
}

#[derive(Serialize, ToSchema)]
pub(super) struct ActResult {
    pub(super) member: Member,
    /// After `new_recovery_code`, and shown this once.
    #[schema(required)]
    pub(super) recovery_code: Option<String>,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct CloseReportRequest {
    pub(super) why: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct RecordedAct {
    id: Uuid,
    /// Null for the operator.
    #[schema(required)]
    by: Option<Player>,
    /// Null for an act that is about nobody.
    #[schema(required)]
    player: Option<Player>,
    act: acts::Act,
    why: String,
    at: Time,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct InviteRequest {
    /// 1 by default.
    #[schema(minimum = 1, maximum = 10000)]
    pub(super) uses: Option<u32>,
    /// 7 by default.
    #[schema(minimum = 1, maximum = 365)]
    pub(super) days: Option<u32>,
    /// Whom it is for, for the record.
    pub(super) why: Option<String>,
}

/// Its link is any page of the server with `?invite=CODE`.
#[derive(Serialize, ToSchema)]
pub(super) struct Invite {
    code: String,
    uses_left: u32,
    expires_at: Time,
}

impl Report {
    pub(super) fn new(report: reports::Report, chat: Vec<ChatLine>, names: &Names) -> Self {
        Self {
            id: report.id,
            open: report.is_open,
            reporter: Player::named(report.reporter, names),
            player: Player::named(report.player, names),
            flags: names
                .get(&report.player)
                .map(|player| player.flags)
                .unwrap_or_default(),
            reported_as: report.reported_as,
            game: report.game.map(|game| game.0),
            chat,
            text: report.text,
            created_at: Time(report.created_at),
        }
    }
}

impl RecordedAct {
    pub(super) fn new(recorded: Recorded, names: &Names) -> Self {
        Self {
            id: recorded.id,
            by: recorded.moderator.map(|id| Player::named(id, names)),
            player: recorded.player.map(|id| Player::named(id, names)),
            act: recorded.act,
            why: recorded.why,
            at: Time(recorded.at),
        }
    }
}

impl From<players::Player> for Member {
    fn from(player: players::Player) -> Self {
        Self {
            flags: player.flags,
            created_at: player.id.created_at().map(Time),
            player: player.into(),
        }
    }
}

impl From<PlayerAct> for acts::Act {
    fn from(act: PlayerAct) -> Self {
        match act {
            PlayerAct::Ban => Self::Ban,
            PlayerAct::Unban => Self::Unban,
            PlayerAct::Mute => Self::Mute,
            PlayerAct::Unmute => Self::Unmute,
            PlayerAct::ResetName => Self::ResetName,
            PlayerAct::UnlockName => Self::UnlockName,
            PlayerAct::ResetUsername => Self::ResetUsername,
            PlayerAct::NewRecoveryCode => Self::NewRecoveryCode,
        }
    }
}

impl From<&invites::Invite> for Invite {
    fn from(invite: &invites::Invite) -> Self {
        Self {
            code: invite.code.to_string(),
            uses_left: invite.uses_left,
            expires_at: Time(invite.expires_at),
        }
    }
}
