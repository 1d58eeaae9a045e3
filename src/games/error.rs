//! What can go wrong with a game, and the problem that a client gets for each.

use serde::Serialize;
use serde_json::json;

use super::chat::ChatRefusal;
use super::model::{BadLog, Refusal};
use super::searches::SearchError;
use crate::db;
use crate::http::{ErrorCode, Problem, RateLimited};
use crate::players;
use crate::random::NoRandomness;
use crate::record::{BadRecord, Inexpressible};
use crate::rules::InvalidSetup;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The answer of the game's owner on another node.
    #[error("{}", .0.detail)]
    Forwarded(Problem),
    #[error("there is no room or game with this id or code")]
    NoSuchRoom,
    #[error("nobody has joined this room, so it has no game; see /rooms/{{id}}")]
    NoGameYet,
    #[error("this game's plies run from 0 to {0}")]
    NoSuchPly(usize),
    #[error("ply: the game's moves count from 1, and it has {0}")]
    NoSuchMove(usize),
    #[error("a game can be reviewed only once it is over")]
    NotOverYet,
    #[error("the game is over in this position, so there is no move")]
    NothingToAnalyse,
    #[error(transparent)]
    BadRecord(#[from] BadRecord),
    #[error(transparent)]
    Inexpressible(#[from] Inexpressible),
    #[error("only an imported game can be deleted")]
    NotAnImport,
    #[error("only the player who imported a game can delete it")]
    NotTheImporter,
    #[error("there is no match with this id; a game names its own in `match_id`")]
    NoSuchMatch,
    #[error("a rated game needs two accounts, and the other player has none")]
    OpponentHasNoAccount,
    #[error(transparent)]
    OverCap(#[from] OverCap),
    #[error(transparent)]
    Chat(#[from] ChatRefusal),
    #[error(transparent)]
    BadText(#[from] players::BadText),
    #[error("invitee: name another player, or leave it out and give `computer` to play that")]
    BadInvitee,
    #[error(transparent)]
    Player(players::Error),
    #[error(transparent)]
    Limited(#[from] RateLimited),
    #[error(transparent)]
    Search(#[from] SearchError),
    /// A command may or may not have been carried out.
    #[error("the game can't be reached just now")]
    Unavailable,
    /// Its cause is in the log already.
    #[error("the game has a fault")]
    Faulty,
    #[error(transparent)]
    Db(#[from] db::Error),
    #[error(transparent)]
    NoRandomness(#[from] NoRandomness),
}

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(crate) enum OverCap {
    #[error("you have {most} rooms waiting, so cancel one first")]
    TooManyRooms { most: u32 },
    #[error("{most} of your invitations are waiting for this player, so cancel one first")]
    TooManyInvitations { most: u32 },
}

impl Error {
    /// Whether the same request may well succeed in a moment.
    pub(crate) fn is_transient(&self) -> bool {
        match self {
            Self::Unavailable => true,
            Self::Db(error) => error.is_transient(),
            Self::Forwarded(problem) => problem.code == ErrorCode::Unavailable,
            _ => false,
        }
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let code = match error {
            Error::Refused(Refusal::Illegal(why)) => {
                return ErrorCode::IllegalMove
                    .because(&why)
                    .with_reason(why.reason());
            }
            Error::Refused(refusal @ Refusal::OfferedTooOften) => {
                return code_of(&refusal)
                    .because(&refusal)
                    .with_reason(json!({"reason": "offered_too_often"}));
            }
            Error::Refused(ref refusal) => code_of(refusal),
            Error::NoSuchRoom | Error::NoGameYet | Error::NoSuchPly(_) | Error::NoSuchMatch => {
                ErrorCode::NotFound
            }
            Error::NotOverYet | Error::NotAnImport => ErrorCode::NotAllowed,
            Error::NothingToAnalyse => ErrorCode::GameOver,
            Error::Search(SearchError::Busy) => ErrorCode::Unavailable,
            Error::BadRecord(why) => {
                return ErrorCode::BadRecord
                    .because(&why)
                    .at_ply(why.ply)
                    .with_reason(why);
            }
            Error::Inexpressible(_) | Error::NoSuchMove(_) | Error::BadInvitee => {
                ErrorCode::BadRequest
            }
            Error::NotTheImporter => ErrorCode::NotTheHost,
            Error::Forwarded(problem) => return problem,
            Error::OpponentHasNoAccount => {
                let why = json!({"reason": "opponent_has_no_account"});
                return ErrorCode::AccountNeeded.because(error).with_reason(why);
            }
            Error::OverCap(cap) => return Self::over_cap(cap),
            Error::Chat(refusal) => return Self::refusal(ErrorCode::NotAllowed, refusal),
            Error::BadText(why) => return why.into(),
            Error::Player(error) => return error.into(),
            Error::Limited(limited) => return limited.into(),
            Error::Unavailable => return Self::unavailable().caused_by(&error),
            Error::Faulty | Error::Search(SearchError::Panicked) => {
                return Self::internal().caused_by(&error);
            }
            Error::Db(error) => return error.into(),
            Error::NoRandomness(error) => return Self::fault(&error),
        };
        code.because(error)
    }
}

impl From<InvalidSetup> for Problem {
    fn from(invalid: InvalidSetup) -> Self {
        ErrorCode::BadRequest
            .because(&invalid)
            .with_reason(invalid.reason())
    }
}

fn code_of(refusal: &Refusal) -> ErrorCode {
    match refusal {
        Refusal::NotAPlayer => ErrorCode::NotAPlayer,
        Refusal::NotTheHost => ErrorCode::NotTheHost,
        Refusal::NotInvited => ErrorCode::NotInvited,
        Refusal::RoomFull => ErrorCode::RoomFull,
        Refusal::RoomClosed => ErrorCode::RoomClosed,
        Refusal::OwnRoom => ErrorCode::OwnRoom,
        Refusal::NotStarted => ErrorCode::NotStarted,
        Refusal::GameOver => ErrorCode::GameOver,
        Refusal::Stale { .. } => ErrorCode::Stale,
        Refusal::NotYourTurn(_) => ErrorCode::NotYourTurn,
        Refusal::NoOffer(_) | Refusal::NoOwnOffer(_) => ErrorCode::NoOffer,
        Refusal::NotAllowed(_) | Refusal::OfferedTooOften => ErrorCode::NotAllowed,
        Refusal::Illegal(_) => ErrorCode::IllegalMove,
    }
}

impl From<players::Error> for Error {
    /// The database's errors keep their one form, by which a game's task knows an uncertain write.
    fn from(error: players::Error) -> Self {
        match error {
            players::Error::Db(error) => Self::Db(error),
            other => Self::Player(other),
        }
    }
}

impl From<players::Refusal> for Error {
    fn from(refusal: players::Refusal) -> Self {
        Self::Player(refusal.into())
    }
}

impl From<serde_json::Error> for Error {
    fn from(cause: serde_json::Error) -> Self {
        Self::Db(cause.into())
    }
}

impl From<BadLog> for db::Error {
    fn from(cause: BadLog) -> Self {
        Self::unreadable(cause)
    }
}

impl From<BadLog> for Error {
    fn from(cause: BadLog) -> Self {
        Self::Db(cause.into())
    }
}
