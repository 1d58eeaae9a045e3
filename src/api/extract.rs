//! Parsing at the edge: each extractor gives a value that can't be wrong, or a problem.

use std::{sync::Arc, time::Duration};

use axum::{
    extract::{FromRequest, FromRequestParts, RawPathParams, Request},
    http::request::Parts,
};
use futures_util::StreamExt;
use serde::de::DeserializeOwned;
use tracing::{Span, field::display};

use super::App;
use super::address::Address;
use crate::game::{Code, GameId, Player};
use crate::store::TokenHash;
use crate::wire::{self, ErrorCode, Problem};

const LARGEST_BODY: usize = 256 * 1024;
/// A client that is still sending when we hang up may never see why, so this much is read in vain.
const LARGEST_REFUSED_BODY: usize = 16 * 1024 * 1024;
const BODY_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) struct Body(pub(super) Vec<u8>);

/// A JSON body, whatever its content type says.
pub(super) struct JsonBody<T>(pub(super) T);

/// A JSON body that may be left out.
pub(super) struct OptionalBody<T>(pub(super) T);

pub(super) struct Query<T>(pub(super) T);

/// The holder of the request's token, whom the `admit` layer has looked up.
#[derive(Clone)]
pub(super) struct SignedIn {
    pub(super) player: Player,
    pub(super) token: TokenHash,
}

pub(super) struct Viewer(pub(super) Option<Player>);

/// The text of a path parameter: the first, or with `N` a later one.
pub(super) struct Segment<const N: usize = 0>(pub(super) String);

pub(super) struct GamePath(pub(super) GameId);

/// An id, or the id for a code.
pub(super) struct RoomPath(pub(super) GameId);

impl<S: Sync> FromRequest<S> for Body {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self, Problem> {
        let (mut chunks, mut body, mut size) =
            (request.into_body().into_data_stream(), Vec::new(), 0);
        let reading = async {
            while size <= LARGEST_REFUSED_BODY
                && let Some(chunk) = chunks.next().await
            {
                let chunk = chunk?;
                size += chunk.len();
                if size <= LARGEST_BODY {
                    body.extend_from_slice(&chunk);
                }
            }
            Ok::<_, axum::Error>(())
        };
        let whole = matches!(
            tokio::time::timeout(BODY_TIMEOUT, reading).await,
            Ok(Ok(()))
        );
        if size > LARGEST_BODY {
            Err(ErrorCode::TooLarge.because("a request body is at most 256 KiB"))
        } else if whole {
            Ok(Self(body))
        } else {
            Err(ErrorCode::BadRequest.because("the body broke off; send all of it within 10 s"))
        }
    }
}

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for JsonBody<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self, Problem> {
        wire::from_json(&Body::from_request(request, state).await?.0).map(Self)
    }
}

impl<S: Sync, T: DeserializeOwned + Default> FromRequest<S> for OptionalBody<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self, Problem> {
        match Body::from_request(request, state).await?.0.trim_ascii() {
            b"" | b"null" => Ok(Self(T::default())),
            json => wire::from_json(json).map(Self),
        }
    }
}

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        wire::from_query(parts.uri.query().unwrap_or_default()).map(Self)
    }
}

impl<S: Sync> FromRequestParts<S> for SignedIn {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        parts.extensions.remove().ok_or_else(|| {
            ErrorCode::Unauthorized.because(
                "send `Authorization: Bearer TOKEN`; POST /api/v1/players gives you a token",
            )
        })
    }
}

impl<S: Sync> FromRequestParts<S> for Viewer {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        Ok(Self(
            parts.extensions.remove::<SignedIn>().map(|me| me.player),
        ))
    }
}

impl<S: Send + Sync, const N: usize> FromRequestParts<S> for Segment<N> {
    type Rejection = Problem;

    /// A segment that is not UTF-8 comes out empty, and so names nothing.
    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let params = RawPathParams::from_request_parts(parts, state).await.ok();
        let text = params.as_ref().and_then(|params| params.iter().nth(N));
        Ok(Self(
            text.map(|(_, text)| text.to_owned()).unwrap_or_default(),
        ))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for GamePath {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let text: Segment = Segment::from_request_parts(parts, state).await?;
        let id = text.0.parse().map_err(|_| {
            ErrorCode::NotFound
                .because("a game's id is a UUID; GET /rooms/{code} finds it by a code")
        })?;
        Ok(Self(traced(GameId(id))))
    }
}

impl FromRequestParts<Arc<App>> for RoomPath {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let text: Segment = Segment::from_request_parts(parts, app).await?;
        let Ok(address) = Address::from_request_parts(parts, app).await;
        app.find_room(&text.0, address).await.map(Self)
    }
}

pub(super) fn traced(id: GameId) -> GameId {
    Span::current().record("game", display(id));
    id
}

impl App {
    pub(super) async fn find_room(&self, text: &str, address: Address) -> Result<GameId, Problem> {
        if let Ok(id) = text.trim().parse() {
            return Ok(traced(GameId(id)));
        }
        let code = text
            .parse::<Code>()
            .map_err(|why| ErrorCode::NotFound.because(why))?;
        self.limits.may_try_code(address)?;
        self.store
            .find_code(code)
            .await?
            .map(traced)
            .ok_or_else(|| {
                self.limits.count_wrong_code(address);
                Problem::no_such_room()
            })
    }

    pub(super) async fn authenticate(&self, token: TokenHash) -> Result<Player, Problem> {
        self.store.token_holder(token).await?.ok_or_else(|| {
            ErrorCode::Unauthorized.because(
                "this token is unknown or signed out; POST /api/v1/players makes a new player",
            )
        })
    }
}
