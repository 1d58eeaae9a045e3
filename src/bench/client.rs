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

/// Any object, read for its id.
#[derive(Deserialize)]
pub(super) struct Identified {
    pub(super) id: Uuid,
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
        let settings = json!({
            "variant": rules.variant(),
            "options": rules.options(),
            "visibility": "private",
            "first": if computer.is_some() { "guest" } else { "host" },
            "computer": computer,
        });
        Ok(self.ask::<Identified>(token, "/rooms", &settings).await?.id)
    }

    pub(super) async fn join(&self, token: &str, room: Uuid) -> Result<(), Error> {
        let path = format!("/rooms/{room}/join");
        self.ask::<IgnoredAny>(token, &path, &json!({}))
            .await
            .map(drop)
    }

    pub(super) async fn resign(&self, token: &str, game: Uuid) -> Result<(), Error> {
        let (path, action) = (format!("/games/{game}/actions"), json!({"type": "resign"}));
        self.ask::<IgnoredAny>(token, &path, &action)
            .await
            .map(drop)
    }

    pub(super) async fn game(&self, game: Uuid) -> Result<StoredGame, Error> {
        self.get(&format!("/games/{game}")).await
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Error> {
        self.send(self.http.get(format!("{}/api/v1{path}", self.url)))
            .await
    }

    /// The items of all the pages of a list, whose path has a query.
    pub(super) async fn all<T: DeserializeOwned>(&self, path: &str) -> Result<Vec<T>, Error> {
        #[derive(Deserialize)]
        struct Page<T> {
            items: Vec<T>,
            next: Option<String>,
        }
        let mut all: Page<T> = self.get(path).await?;
        while let Some(cursor) = &all.next {
            let page: Page<T> = self.get(&format!("{path}&cursor={cursor}")).await?;
            all.items.extend(page.items);
            all.next = page.next;
        }
        Ok(all.items)
    }

    pub(super) async fn ask<T: DeserializeOwned>(
        &self,
        token: &str,
        path: &str,
        body: &Value,
    ) -> Result<T, Error> {
        self.send(self.post(path, body).bearer_auth(token)).await
    }

    /// The text of `/metrics`, if the server shows it.
    pub(super) async fn metrics(&self) -> Option<String> {
        let response = self.http.get(format!("{}/metrics", self.url)).send().await;
        response.ok()?.text().await.ok()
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
