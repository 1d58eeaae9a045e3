//! A copy of the browser's token in a cookie. Safari erases what a script has stored after a week
//! without a visit, but keeps a cookie that the server set.
//!
//! The cookie is sent to one route, which only gives the token back. No other origin can read that
//! answer, since CORS here never allows credentials.

use axum::Json;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use cookie::{Cookie, SameSite, time::Duration};

use super::State;
use crate::http::{NoFields, OptionalBody, Problem};
use crate::players::auth::bearer;
use crate::players::json::NewPlayer;
use crate::players::{Error, SignedIn, TokenHash};

const NAME: &str = "kingsboard_token";
/// The longest that browsers allow.
const LIFETIME: Duration = Duration::days(400);

/// Keep my token in a cookie too
///
/// For a page at this server's own origin. The cookie serves `POST /sessions/restore` alone.
#[utoipa::path(put, path = "/me/cookie", tag = "accounts", security(("token" = [])),
    responses((status = 204, description = "The cookie is set")))]
pub(super) async fn set_cookie(
    _: SignedIn,
    headers: HeaderMap,
    _: OptionalBody<NoFields>,
) -> Result<Response, Problem> {
    let origin = headers.get(header::ORIGIN);
    let cookie = Cookie::build((NAME, bearer(&headers)?.unwrap_or_default()))
        .path("/api/v1/sessions/restore")
        .http_only(true)
        .same_site(SameSite::Strict)
        .secure(origin.is_some_and(|origin| origin.as_bytes().starts_with(b"https:")))
        .max_age(LIFETIME);
    let set = [(header::SET_COOKIE, cookie.to_string())];
    Ok((StatusCode::NO_CONTENT, set).into_response())
}

/// Get my token back from its cookie
#[utoipa::path(post, path = "/sessions/restore", tag = "accounts",
    responses((status = 200, description = "You, and your token", body = NewPlayer),
        (status = 204, description = "There is nothing to restore")))]
pub(super) async fn restore_session(
    players: State,
    headers: HeaderMap,
    _: OptionalBody<NoFields>,
) -> Result<Response, Problem> {
    let Some(token) = kept_token(&headers) else {
        return Ok(StatusCode::NO_CONTENT.into_response());
    };
    let player = match players.authenticate(TokenHash::of(&token)).await {
        Err(Error::UnknownToken) => return Ok(StatusCode::NO_CONTENT.into_response()),
        found => found?.into(),
    };
    Ok(Json(NewPlayer { player, token }).into_response())
}

fn kept_token(headers: &HeaderMap) -> Option<String> {
    // Browsers leave this header out over plain HTTP.
    let site = headers.get("sec-fetch-site");
    if site.is_some_and(|site| site != "same-origin") {
        return None;
    }
    let lines = headers.get_all(header::COOKIE).iter();
    // Another program on this host may have set a cookie that is not ASCII.
    let mut cookies = lines
        .flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())))
        .flatten();
    Some(cookies.find(|c| c.name() == NAME)?.value().to_owned())
}
