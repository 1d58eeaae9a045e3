//! The one place that turns a problem into a status.

use std::any::Any;

use axum::{
    Json,
    http::{HeaderValue, Method, StatusCode, header},
    response::{IntoResponse, Response},
};

use super::problem::{ErrorCode, Problem, ProblemBody};

fn status(code: ErrorCode) -> StatusCode {
    match code {
        ErrorCode::BadRequest => StatusCode::BAD_REQUEST,
        ErrorCode::Unauthorized => StatusCode::UNAUTHORIZED,
        ErrorCode::NotAPlayer
        | ErrorCode::NotTheHost
        | ErrorCode::AccountNeeded
        | ErrorCode::NotInvited
        | ErrorCode::InviteNeeded
        | ErrorCode::Forbidden
        | ErrorCode::Banned => StatusCode::FORBIDDEN,
        ErrorCode::NotFound => StatusCode::NOT_FOUND,
        ErrorCode::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
        ErrorCode::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        ErrorCode::RateLimited => StatusCode::TOO_MANY_REQUESTS,
        ErrorCode::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        ErrorCode::NameTaken
        | ErrorCode::RoomFull
        | ErrorCode::RoomClosed
        | ErrorCode::OwnRoom
        | ErrorCode::NotStarted
        | ErrorCode::GameOver
        | ErrorCode::Stale
        | ErrorCode::NotYourTurn
        | ErrorCode::NoOffer
        | ErrorCode::NotAllowed => StatusCode::CONFLICT,
        ErrorCode::IllegalMove | ErrorCode::BadRecord => StatusCode::UNPROCESSABLE_ENTITY,
        ErrorCode::Internal => StatusCode::INTERNAL_SERVER_ERROR,
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = status(self.code);
        // This runs in the request's span, which has its id and route.
        if status.is_server_error() {
            tracing::warn!(status = status.as_u16(), cause = %self, "a request was not served");
        }
        let (reason, values) = self.cause.map(|cause| (cause.reason, cause.values)).unzip();
        let body = ProblemBody {
            title: status.canonical_reason().unwrap_or("Error"),
            status: status.as_u16(),
            code: self.code,
            detail: self.detail,
            reason,
            values,
            ply: self.ply,
        };
        let content_type = [(header::CONTENT_TYPE, "application/problem+json")];
        let mut response = (status, content_type, Json(body)).into_response();
        let headers = response.headers_mut();
        if let Some(seconds) = self.retry_after_s {
            headers.insert(header::RETRY_AFTER, seconds.into());
        }
        if self.code == ErrorCode::Unauthorized {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

pub(super) async fn no_such_route() -> Problem {
    ErrorCode::NotFound.because("there is no such route; /api/docs lists them")
}

pub(super) async fn wrong_method(method: Method) -> Problem {
    ErrorCode::WrongMethod.because(format!(
        "this route does not take {method}; the Allow header says what it takes"
    ))
}

pub(super) fn panicked(_: Box<dyn Any + Send>) -> Response {
    tracing::error!("a handler panicked");
    Problem::internal().into_response()
}
