//! What can go wrong with a seek, and the problem that a client gets for each.

use serde::Serialize;

use crate::http::{ErrorCode, Problem, RateLimited};
use crate::{db, games, players};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Players(#[from] players::Error),
    #[error(transparent)]
    Games(#[from] games::Error),
    #[error(transparent)]
    Limited(#[from] RateLimited),
    #[error(transparent)]
    Db(#[from] db::Error),
}

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(crate) enum Refusal {
    #[error("there is no seek with this id")]
    NoSuchSeek,
    #[error("only its player can cancel a seek")]
    NotYourSeek,
    #[error("this seek has its game already; see its game_id")]
    SeekPaired,
    #[error("this seek can't be accepted: it waits no longer, or one of you is in a live game")]
    SeekGone,
    #[error("this seek is not for you: it is your own, or meets no programs, or there is a block")]
    SeekDoesNotFit,
    #[error("you have {most} seeks waiting, so cancel one first")]
    TooManySeeks { most: usize },
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal {
            Refusal::NoSuchSeek => ErrorCode::NotFound,
            Refusal::NotYourSeek => ErrorCode::NotTheHost,
            Refusal::SeekPaired | Refusal::SeekGone | Refusal::SeekDoesNotFit => {
                ErrorCode::NotAllowed
            }
            Refusal::TooManySeeks { .. } => return Self::over_cap(refusal),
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
            Error::Players(error) => error.into(),
            Error::Games(error) => error.into(),
            Error::Limited(error) => error.into(),
            Error::Db(error) => error.into(),
        }
    }
}
