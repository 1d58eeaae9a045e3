//! Parsing at the edge: each extractor gives a value that can't be wrong, or a problem.

use std::time::Duration;

use axum::{
    extract::{FromRequest, FromRequestParts, RawPathParams, Request},
    http::request::Parts,
};
use futures_util::StreamExt;
use serde::{Deserialize, de::DeserializeOwned};

use super::parse::{from_json, from_query};
use super::{ErrorCode, Problem};

const LARGEST_BODY: usize = 256 * 1024;
/// A client that is still sending when we hang up may never see why, so this much is read in vain.
const LARGEST_REFUSED_BODY: usize = 16 * 1024 * 1024;
const BODY_TIMEOUT: Duration = Duration::from_secs(10);

pub(crate) struct Body(pub(crate) Vec<u8>);

/// A JSON body, whatever its content type says.
pub(crate) struct JsonBody<T>(pub(crate) T);

/// A JSON body that may be left out.
pub(crate) struct OptionalBody<T>(pub(crate) T);

pub(crate) struct Query<T>(pub(crate) T);

/// For a body or a query that must be empty.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NoFields {}

/// The text of a path parameter: the first, or with `N` a later one.
pub(crate) struct Segment<const N: usize = 0>(pub(crate) String);

impl<S: Sync> FromRequest<S> for Body {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self, Problem> {
        Self::read(request, LARGEST_BODY, "a request body is at most 256 KiB").await
    }
}

impl Body {
    /// For a route with a limit of its own. `past` is the refusal's text.
    pub(crate) async fn read(
        request: Request,
        largest: usize,
        past: &str,
    ) -> Result<Self, Problem> {
        let (mut chunks, mut body, mut size) =
            (request.into_body().into_data_stream(), Vec::new(), 0);
        let reading = async {
            while size <= LARGEST_REFUSED_BODY
                && let Some(chunk) = chunks.next().await
            {
                let chunk = chunk?;
                size += chunk.len();
                if size <= largest {
                    body.extend_from_slice(&chunk);
                }
            }
            Ok::<_, axum::Error>(())
        };
        let whole = matches!(
            tokio::time::timeout(BODY_TIMEOUT, reading).await,
            Ok(Ok(()))
        );
        if size > largest {
            Err(ErrorCode::TooLarge.because(past))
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
        from_json(&Body::from_request(request, state).await?.0).map(Self)
    }
}

impl<S: Sync, T: DeserializeOwned + Default> FromRequest<S> for OptionalBody<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self, Problem> {
        match Body::from_request(request, state).await?.0.trim_ascii() {
            b"" | b"null" => Ok(Self(T::default())),
            json => from_json(json).map(Self),
        }
    }
}

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        from_query(parts.uri.query().unwrap_or_default()).map(Self)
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
