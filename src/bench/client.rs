//! The REST calls of a run.

use std::{sync::Arc, time::Duration};

use reqwest::{RequestBuilder, StatusCode, redirect::Policy};
use serde::{Deserialize, de::DeserializeOwned, de::IgnoredAny};
use serde_json::{Value, json};
use uuid::Uuid;

use super::{Error, PATIENCE};
use crate::rules::{Move, Rules};

/// Shorter than the server's own limit, so that no request meets a connection as it closes.
const IDLE_CONNECTION: Duration = Duration::from_secs(4);

pub(super) type Token = Arc<str>;

#[derive(Clone)]
pub(super) struct Client {
    http: reqwest::Client,
    /// With no slash at its end.
    pub(super) url: Arc<str>,
}

#[derive(Deserialize)]
pub(super) struct StoredGame {
    pub(super) moves: Vec<StoredMove>,
    pub(super) outcome: Option<IgnoredAny>,
}

#[derive(Deserialize)]
pub(super) struct StoredMove {
    pub(super) r#move: Move,
}

#[derive(Deserialize)]
struct Problem {
    code: String,
    detail: String,
}

impl StoredGame {
    pub(super) fn begins_with(&self, moves: &[Move]) -> bool {
        let stored = self.moves.iter().map(|stored| &stored.r#move);
        stored.take(moves.len()).eq(moves)
    }
}

impl Client {
    pub(super) fn new(url: &str) -> Result<Self, Error> {
        // It fails only where a provider is installed already.
        #[expect(deprecated, reason = "reqwest finds its provider in no other way")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let mut http = reqwest::Client::builder()
            .no_proxy()
            .redirect(Policy::none())
            .pool_idle_timeout(IDLE_CONNECTION)
            .timeout(PATIENCE);
        if url.starts_with("http:") {
            // Plain HTTP must work on a machine with no certificates.
            http = http.tls_certs_only([]);
        }
        Ok(Self {
            http: http.build().map_err(|why| Error::unreachable(url, &why))?,
            url: url.trim_end_matches('/').into(),
        })
    }

    pub(super) async fn sign_up(&self) -> Result<Token, Error> {
        #[derive(Deserialize)]
        struct SignedUp {
            token: Token,
        }
        let request = self.post("/players", &json!({"name": "bench", "bot": true}));
        Ok(self.send::<SignedUp>(request).await?.token)
    }

    /// A private room. The host moves first, unless the computer is the guest.
    pub(super) async fn host(
        &self,
        token: &str,
        rules: Rules,
        computer: Option<u8>,
    ) -> Result<Uuid, Error> {
        #[derive(Deserialize)]
        struct Room {
            id: Uuid,
        }
        let settings = json!({
            "variant": rules.variant(),
            "options": rules.options(),
            "visibility": "private",
            "first": if computer.is_some() { "guest" } else { "host" },
            "computer": computer,
        });
        let request = self.post("/rooms", &settings).bearer_auth(token);
        Ok(self.send::<Room>(request).await?.id)
    }

    pub(super) async fn join(&self, token: &str, room: Uuid) -> Result<(), Error> {
        let request = self.post(&format!("/rooms/{room}/join"), &json!({}));
        self.send::<IgnoredAny>(request.bearer_auth(token))
            .await
            .map(drop)
    }

    pub(super) async fn resign(&self, token: &str, game: Uuid) -> Result<(), Error> {
        let request = self.post(
            &format!("/games/{game}/actions"),
            &json!({"type": "resign"}),
        );
        self.send::<IgnoredAny>(request.bearer_auth(token))
            .await
            .map(drop)
    }

    pub(super) async fn game(&self, game: Uuid) -> Result<StoredGame, Error> {
        let url = format!("{}/api/v1/games/{game}", self.url);
        self.send(self.http.get(url)).await
    }

    fn post(&self, path: &str, body: &Value) -> RequestBuilder {
        self.http
            .post(format!("{}/api/v1{path}", self.url))
            .json(body)
    }

    async fn send<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T, Error> {
        let lost = |why| Error::unreachable(&self.url, &why);
        let response = request.send().await.map_err(lost)?;
        let (status, url) = (response.status(), response.url().clone());
        let body = response.bytes().await.map_err(lost)?;
        if !status.is_success() {
            return Err(refusal(status, &body, url.as_str()));
        }
        serde_json::from_slice(&body).map_err(|why| Error::Strange(format!("{why}, from {url}")))
    }
}

pub(super) fn refusal(status: StatusCode, body: &[u8], url: &str) -> Error {
    match serde_json::from_slice::<Problem>(body) {
        Ok(problem) => Error::refusal(&problem.code, &problem.detail),
        Err(_) if status == StatusCode::TOO_MANY_REQUESTS => Error::RateLimited(status.to_string()),
        Err(_) => Error::Strange(format!("{status}, from {url}")),
    }
}
