//! Errors, as both REST and the socket report them.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::game::Refusal;
use crate::rules::InvalidSetup;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ErrorCode {
    BadRequest,
    Unauthorized,
    NotAPlayer,
    NotTheHost,
    NotFound,
    WrongMethod,
    TooLarge,
    RateLimited,
    Unavailable,
    RoomFull,
    RoomClosed,
    OwnRoom,
    NotStarted,
    GameOver,
    Stale,
    NotYourTurn,
    NoOffer,
    NotAllowed,
    IllegalMove,
    BadRecord,
    Internal,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Problem {
    pub(crate) code: ErrorCode,
    pub(crate) detail: String,
    pub(crate) ply: Option<u32>,
    pub(crate) retry_after_s: Option<u64>,
}

/// An RFC 9457 problem.
#[derive(Serialize, ToSchema)]
#[schema(as = Problem)]
pub(crate) struct ProblemBody {
    pub(crate) title: &'static str,
    pub(crate) status: u16,
    pub(crate) code: ErrorCode,
    /// Tells a person what to change.
    pub(crate) detail: String,
    /// Only in an error about one move of a list: the number of moves before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) ply: Option<u32>,
}

impl ErrorCode {
    pub(crate) fn because(self, detail: impl ToString) -> Problem {
        Problem {
            code: self,
            detail: detail.to_string(),
            ply: None,
            retry_after_s: (self == Self::Unavailable).then_some(1),
        }
    }
}

impl Problem {
    pub(crate) fn at_ply(self, ply: Option<u32>) -> Self {
        Self { ply, ..self }
    }

    pub(crate) fn rate_limited(what: &str, wait: Duration) -> Self {
        let seconds = wait.as_secs() + 1;
        Self {
            retry_after_s: Some(seconds),
            ..ErrorCode::RateLimited.because(format!("{what}; try again in {seconds} s"))
        }
    }

    pub(crate) fn unavailable() -> Self {
        ErrorCode::Unavailable.because(
            "the server can't do this just now; try again in a moment \
             (a move with a version is always safe to send again)",
        )
    }

    /// A fault. Its cause is for the log, never for the client.
    pub(crate) fn internal() -> Self {
        ErrorCode::Internal.because("something went wrong in the server; its log has the cause")
    }

    pub(crate) fn no_such_room() -> Self {
        ErrorCode::NotFound.because("there is no room or game with this id or code")
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal {
            Refusal::NotAPlayer => ErrorCode::NotAPlayer,
            Refusal::NotTheHost => ErrorCode::NotTheHost,
            Refusal::RoomFull => ErrorCode::RoomFull,
            Refusal::RoomClosed => ErrorCode::RoomClosed,
            Refusal::OwnRoom => ErrorCode::OwnRoom,
            Refusal::NotStarted => ErrorCode::NotStarted,
            Refusal::GameOver => ErrorCode::GameOver,
            Refusal::Stale { .. } => ErrorCode::Stale,
            Refusal::NotYourTurn(_) => ErrorCode::NotYourTurn,
            Refusal::NoOffer(_) => ErrorCode::NoOffer,
            Refusal::NotAllowed(_) => ErrorCode::NotAllowed,
            Refusal::Illegal(_) => ErrorCode::IllegalMove,
        };
        code.because(refusal)
    }
}

impl From<InvalidSetup> for Problem {
    fn from(invalid: InvalidSetup) -> Self {
        ErrorCode::BadRequest.because(invalid)
    }
}
