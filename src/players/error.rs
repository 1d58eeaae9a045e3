//! What can go wrong with a player, and the problem that a client gets for each.

use serde::Serialize;

use super::BadText;
use crate::db;
use crate::http::{ErrorCode, Problem, RateLimited};
use crate::random::NoRandomness;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("this token is unknown or signed out; POST /api/v1/players makes a new player")]
    UnknownToken,
    #[error("you have no token with this id; GET /api/v1/me/tokens lists them")]
    NoSuchToken,
    #[error("a guest has no password; POST /api/v1/me/account takes one")]
    AccountNeeded,
    #[error("you can't follow or block yourself, or the computer")]
    NotAnotherPerson,
    #[error("too many people are signing in just now; try again in a moment")]
    Busy,
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Limited(#[from] RateLimited),
    #[error(transparent)]
    Db(#[from] db::Error),
    #[error(transparent)]
    NoRandomness(#[from] NoRandomness),
    #[error("a password could not be hashed: {0}")]
    Hashing(#[from] argon2::password_hash::Error),
}

/// The refusals that a page words in its own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(crate) enum Refusal {
    #[error("there is no player with this id or username")]
    NoSuchPlayer,
    #[error("username: use 3 to 20 of A-Z, a-z, 0-9, _ and -, and not the computer's name")]
    BadUsername,
    #[error("a password has 8 to 128 characters")]
    BadPassword,
    #[error("someone has this username already; choose another")]
    NameTaken,
    #[error("you have an account already, and its username is fixed")]
    HasAccount,
    #[error("the username or the password is wrong")]
    WrongPassword,
    #[error("the username or the recovery code is wrong; a code works only once")]
    WrongRecoveryCode,
    #[error("this link was used already, or has expired; make a new one on your other device")]
    DeadLink,
    #[error("one of you has blocked the other")]
    Blocked,
    #[error("this list holds at most {most} players; remove one first")]
    ListFull { most: u32 },
    #[error("this server is closed; sign in, or become a player with an invite")]
    Closed,
    #[error("this server is closed; give an `invite` that has uses left and has not expired")]
    InviteNeeded,
    #[error("a moderator has banned you from this server")]
    Banned,
    #[error("a moderator has muted you")]
    Muted,
    #[error("a moderator has locked your name")]
    NameLocked,
    #[error("this needs an account; POST /api/v1/me/account takes one")]
    AccountNeeded,
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal {
            Refusal::NoSuchPlayer => ErrorCode::NotFound,
            Refusal::BadUsername | Refusal::BadPassword => ErrorCode::BadRequest,
            Refusal::NameTaken => ErrorCode::NameTaken,
            Refusal::HasAccount | Refusal::ListFull { .. } => ErrorCode::NotAllowed,
            Refusal::WrongPassword | Refusal::WrongRecoveryCode | Refusal::DeadLink => {
                ErrorCode::Unauthorized
            }
            Refusal::Blocked => ErrorCode::NotInvited,
            Refusal::Closed => ErrorCode::Unauthorized,
            Refusal::InviteNeeded => ErrorCode::InviteNeeded,
            Refusal::Banned => ErrorCode::Banned,
            Refusal::Muted | Refusal::NameLocked => ErrorCode::NotAllowed,
            Refusal::AccountNeeded => ErrorCode::AccountNeeded,
        };
        Self::refusal(code, refusal)
    }
}

impl From<BadText> for Problem {
    fn from(why: BadText) -> Self {
        Self::refusal(ErrorCode::BadRequest, why)
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let code = match error {
            Error::UnknownToken => ErrorCode::Unauthorized,
            Error::NoSuchToken => ErrorCode::NotFound,
            Error::AccountNeeded => ErrorCode::AccountNeeded,
            Error::NotAnotherPerson => ErrorCode::NotAllowed,
            Error::Busy => ErrorCode::Unavailable,
            Error::Refused(refusal) => return refusal.into(),
            Error::Limited(limited) => return limited.into(),
            Error::Db(error) => return error.into(),
            Error::NoRandomness(_) | Error::Hashing(_) => return Self::fault(&error),
        };
        code.because(error)
    }
}
