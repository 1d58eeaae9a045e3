//! What moderators and the operator do, each recorded in the transaction that does it.
//!
//! This needs only the database, since the operator's commands run beside the server. What a ban must do
//! in a running server is left to it as a job.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::error::{Error, Refusal};
use super::sql::{self, acts::Recorded};
use crate::clock::Timestamp;
use crate::code::Code;
use crate::db::{self, Db, Tx};
use crate::jobs::Kind;
use crate::players::invites::{self, Invite};
use crate::players::{Player, PlayerId, admin, check_text};
use crate::random;

pub(super) const BANNED: Kind = Kind::outbox("player_banned");

pub(crate) const USUAL_USES: u32 = 1;
pub(crate) const USUAL_DAYS: u32 = 7;
const MOST_USES: u32 = 10_000;
const MOST_DAYS: u32 = 365;
const LONGEST_WHY: usize = 500;

/// The names are stored.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ActName)]
pub(crate) enum Act {
    Ban,
    Unban,
    Mute,
    Unmute,
    ResetName,
    UnlockName,
    ResetUsername,
    NewRecoveryCode,
    Grant,
    Revoke,
    CloseReport,
    Invite,
    RevokeInvite,
}

/// Who acts, and why.
pub(crate) struct Cause {
    /// `None` for the operator.
    moderator: Option<PlayerId>,
    why: String,
}

pub(crate) struct Done {
    pub(crate) player: Player,
    pub(crate) recovery_code: Option<String>,
}

impl Cause {
    pub(crate) fn new(moderator: Option<PlayerId>, why: Option<&str>) -> Result<Self, Error> {
        let why = why
            .map(|why| check_text("why", why, LONGEST_WHY))
            .transpose()?;
        Ok(Self {
            moderator,
            why: why.unwrap_or_default(),
        })
    }

    pub(super) async fn record(
        &self,
        tx: &mut Tx,
        act: Act,
        player: Option<PlayerId>,
    ) -> Result<(), db::Error> {
        let recorded = Recorded {
            id: random::id(),
            moderator: self.moderator,
            player,
            act,
            why: self.why.clone(),
            at: Timestamp::now(),
        };
        sql::acts::insert(tx, &recorded).await
    }
}

/// An act that changes nothing is not recorded.
pub(crate) async fn act_on(db: &Db, id: PlayerId, act: Act, cause: &Cause) -> Result<Done, Error> {
    if id.level().is_some() {
        return Err(Refusal::IsTheComputer.into());
    }
    let acting = async |tx: &mut Tx| {
        let before = admin::lock(tx, id).await?;
        if before.flags.moderator && cause.moderator.is_some() {
            return Err(Error::from(Refusal::IsAModerator));
        }
        let (mut player, mut recovery_code) = (before.clone(), None);
        match act {
            Act::Ban | Act::Unban => player.flags.banned = act == Act::Ban,
            Act::Mute | Act::Unmute => player.flags.muted = act == Act::Mute,
            Act::Grant | Act::Revoke => player.flags.moderator = act == Act::Grant,
            Act::ResetName => (player.name, player.flags.name_locked) = (String::new(), true),
            Act::UnlockName => player.flags.name_locked = false,
            Act::ResetUsername => {
                *player.username.as_mut().ok_or(Refusal::IsAGuest)? =
                    format!("player-{}", Code::new(rand::random()));
            }
            Act::NewRecoveryCode => {
                recovery_code = Some(
                    admin::new_recovery_code(tx, id)
                        .await?
                        .ok_or(Refusal::IsAGuest)?,
                )
            }
            Act::CloseReport | Act::Invite | Act::RevokeInvite => {}
        }
        if player != before || recovery_code.is_some() {
            admin::store(tx, &player).await?;
            cause.record(tx, act, Some(id)).await?;
        }
        if act == Act::Ban {
            tx.execute(BANNED.add(id.0)).await?;
        }
        Ok(Done {
            player,
            recovery_code,
        })
    };
    db.transaction(acting).await
}

pub(crate) async fn invite(db: &Db, uses: u32, days: u32, cause: &Cause) -> Result<Invite, Error> {
    if !(1..=MOST_USES).contains(&uses) || !(1..=MOST_DAYS).contains(&days) {
        return Err(Refusal::BadInvite {
            most_uses: MOST_USES,
            most_days: MOST_DAYS,
        }
        .into());
    }
    let inviting = async |tx: &mut Tx| {
        cause.record(tx, Act::Invite, None).await?;
        invites::create(tx, uses, days).await
    };
    Ok(db.transaction(inviting).await?)
}

pub(super) async fn revoke_invite(db: &Db, code: Code, cause: &Cause) -> Result<(), Error> {
    let revoking = async |tx: &mut Tx| {
        if !invites::revoke(tx, code).await? {
            return Err(Refusal::NoSuchInvite.into());
        }
        Ok(cause.record(tx, Act::RevokeInvite, None).await?)
    };
    db.transaction(revoking).await
}
