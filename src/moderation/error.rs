//! What can go wrong with a report or an act, and the problem that a client gets for each.

use serde::Serialize;

use crate::http::{ErrorCode, Problem, RateLimited};
use crate::players::{self, BadText};
use crate::{db, games, tournaments};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Text(#[from] BadText),
    #[error(transparent)]
    Players(#[from] players::Error),
    #[error(transparent)]
    Games(#[from] games::Error),
    #[error(transparent)]
    Tournaments(#[from] tournaments::Error),
    #[error(transparent)]
    Limited(#[from] RateLimited),
    #[error(transparent)]
    Db(#[from] db::Error),
}

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(crate) enum Refusal {
    #[error("this is for moderators; the operator makes one with `kingsboard admin grant`")]
    NotAModerator,
    #[error("only the operator can do this to a moderator")]
    IsAModerator,
    #[error("the computer can't be reported or moderated")]
    IsTheComputer,
    #[error("this player is a guest, and has no username or recovery code")]
    IsAGuest,
    #[error("you can't report yourself")]
    OwnReport,
    #[error("game: this player had no seat in that game")]
    NotTheirGame,
    #[error("{most} of your reports are still open; wait until a moderator has read them")]
    TooManyReports { most: u32 },
    #[error("there is no report with this id")]
    NoSuchReport,
    #[error("there is no invite with this code")]
    NoSuchInvite,
    #[error("an invite has 1 to {most_uses} uses, and lasts 1 to {most_days} days")]
    BadInvite { most_uses: u32, most_days: u32 },
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal {
            Refusal::NotAModerator | Refusal::IsAModerator => ErrorCode::Forbidden,
            Refusal::IsTheComputer | Refusal::IsAGuest | Refusal::OwnReport => {
                ErrorCode::NotAllowed
            }
            Refusal::NotTheirGame | Refusal::BadInvite { .. } => ErrorCode::BadRequest,
            Refusal::NoSuchReport | Refusal::NoSuchInvite => ErrorCode::NotFound,
            Refusal::TooManyReports { .. } => return Self::over_cap(refusal),
        };
        Self::refusal(code, refusal)
    }
}

impl From<players::Refusal> for Error {
    fn from(refusal: players::Refusal) -> Self {
        Self::Players(refusal.into())
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        match error {
            Error::Refused(refusal) => refusal.into(),
            Error::Text(error) => error.into(),
            Error::Players(error) => error.into(),
            Error::Games(error) => error.into(),
            Error::Tournaments(error) => error.into(),
            Error::Limited(error) => error.into(),
            Error::Db(error) => error.into(),
        }
    }
}
