//! Errors, as both REST and the socket report them.

use std::{fmt::Display, time::Duration};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::limits::RateLimited;
use crate::db;
use crate::random::NoRandomness;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ErrorCode {
    BadRequest,
    Unauthorized,
    NotAPlayer,
    NotTheHost,
    AccountNeeded,
    NotInvited,
    InviteNeeded,
    Forbidden,
    Banned,
    NameTaken,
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
    #[serde(default)]
    pub(crate) cause: Option<Box<Cause>>,
    /// What the log says of a fault or an outage, and the client is not told.
    #[serde(skip)]
    for_the_log: Option<Box<str>>,
}

/// What a page needs to word a refusal in its own language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub(crate) struct Cause {
    // A message has both fields or neither.
    #[schema(required = false)]
    pub(crate) reason: String,
    #[schema(required = false, value_type = BTreeMap<String, Value>)]
    pub(crate) values: Map<String, Value>,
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
    /// Where a page has words of its own for the refusal: a stable word for what `detail` says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) reason: Option<String>,
    /// With `reason`: the squares, numbers and quotations that `detail` holds, by name.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<ProblemValues>)]
    pub(crate) values: Option<Map<String, Value>>,
    /// Only in an error about one move of a list: the number of moves before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) ply: Option<u32>,
}

#[derive(ToSchema)]
#[expect(dead_code, reason = "it only names a schema")]
struct ProblemValues(std::collections::BTreeMap<String, Value>);

impl ErrorCode {
    /// As clients see it.
    pub(crate) fn name(self) -> String {
        serde_json::json!(self)
            .as_str()
            .unwrap_or_default()
            .to_owned()
    }

    pub(crate) fn because(self, detail: impl ToString) -> Problem {
        Problem {
            code: self,
            detail: detail.to_string(),
            ply: None,
            cause: None,
            for_the_log: None,
            retry_after_s: (self == Self::Unavailable).then_some(1),
        }
    }
}

impl Problem {
    /// `why` serialises as an object with a `reason`, as an enum does under `#[serde(tag = "reason")]`.
    /// Its other fields are the values.
    pub(crate) fn with_reason(self, why: impl Serialize) -> Self {
        let mut values = serde_json::json!(why)
            .as_object()
            .cloned()
            .unwrap_or_default();
        let reason = values.shift_remove("reason");
        let reason = reason.as_ref().and_then(Value::as_str).map(str::to_owned);
        let cause = reason.map(|reason| Box::new(Cause { reason, values }));
        Self { cause, ..self }
    }

    /// A refusal that a page words in its own language. `why` is as for [`Problem::with_reason`].
    pub(crate) fn refusal(code: ErrorCode, why: impl Display + Serialize) -> Self {
        code.because(&why).with_reason(why)
    }

    pub(crate) fn caused_by(self, cause: &dyn Display) -> Self {
        let for_the_log = Some(cause.to_string().into());
        Self {
            for_the_log,
            ..self
        }
    }

    /// For a cap, where waiting doesn't help and `what` says what does.
    pub(crate) fn over_cap(what: impl Display + Serialize) -> Self {
        Self {
            retry_after_s: Some(super::limits::CAP_WAIT.as_secs() + 1),
            ..Self::refusal(ErrorCode::RateLimited, what)
        }
    }

    pub(crate) fn at_ply(self, ply: Option<u32>) -> Self {
        Self { ply, ..self }
    }

    pub(crate) fn rate_limited(what: &dyn Display, wait: Duration) -> Self {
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

    /// Logs the cause of a fault.
    pub(crate) fn fault(cause: &dyn std::error::Error) -> Self {
        tracing::error!(error = %cause, "a request failed");
        Self::internal().caused_by(cause)
    }
}

/// As the log should have it.
impl Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.for_the_log.as_deref().unwrap_or(&self.detail))
    }
}

impl From<db::Error> for Problem {
    fn from(error: db::Error) -> Self {
        if error.is_transient() {
            return Self::unavailable().caused_by(&error);
        }
        Self::fault(&error)
    }
}

impl From<NoRandomness> for Problem {
    fn from(error: NoRandomness) -> Self {
        Self::fault(&error)
    }
}

impl From<RateLimited> for Problem {
    fn from(RateLimited { what, wait }: RateLimited) -> Self {
        Self::rate_limited(&what, wait)
    }
}

impl std::error::Error for Problem {}
