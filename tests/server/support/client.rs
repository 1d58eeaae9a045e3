//! A user of the REST interface.

use std::time::Duration;

use reqwest::{Method, RequestBuilder, header::HeaderMap};
use serde_json::{Value, json};

use super::{PATIENCE, Server, Socket, eventually, text};

/// Of every account that `take_account` makes.
pub const PASSWORD: &str = "raven on the throne";

#[derive(Clone)]
pub struct Client {
    http: reqwest::Client,
    pub address: String,
    pub token: Option<String>,
    /// The player's id; empty for a visitor.
    pub id: String,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Client {
    pub fn new(address: &str) -> Self {
        #[expect(
            deprecated,
            reason = "reqwest wants a provider, though no test speaks TLS"
        )]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let http = reqwest::Client::builder()
            .no_proxy()
            // Loading the system's certificates would take most of a test's time.
            .tls_certs_only([])
            .pool_idle_timeout(Duration::from_secs(4))
            .timeout(PATIENCE);
        Self {
            http: http.build().unwrap(),
            address: address.to_owned(),
            token: None,
            id: String::new(),
        }
    }

    pub async fn sign_up(&self, name: &str) -> Self {
        let made = self
            .post("/players", json!({"name": name}))
            .await
            .expect(201);
        self.signed_in(&made)
    }

    /// The device that was answered `{player, token}`.
    pub fn signed_in(&self, session: &Value) -> Self {
        Self {
            token: Some(text(&session["token"]).to_owned()),
            id: text(&session["player"]["id"]).to_owned(),
            ..self.clone()
        }
    }

    pub fn with_token(mut self, token: &str) -> Self {
        self.token = Some(token.to_owned());
        self
    }

    /// Gives the recovery code.
    pub async fn take_account(&self, username: &str) -> String {
        let body = json!({"username": username, "password": PASSWORD});
        let made = self.post("/me/account", body).await.expect(201);
        text(&made["recovery_code"]).to_owned()
    }

    /// The same player, with a token of its own.
    pub async fn other_device(&self) -> Self {
        let made = self.post("/me/tokens", json!({})).await.expect(201);
        self.clone().with_token(text(&made["token"]))
    }

    /// The same user at another node, or after a restart.
    pub fn at(&self, server: &Server) -> Self {
        Self {
            address: server.address.clone(),
            ..self.clone()
        }
    }

    /// `path` lies under `/api/v1`, unless it begins with two slashes.
    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let url = match path.strip_prefix("//") {
            Some(path) => format!("http://{}/{path}", self.address),
            None => format!("http://{}/api/v1{path}", self.address),
        };
        let request = self.http.request(method, url);
        self.token.iter().fold(request, RequestBuilder::bearer_auth)
    }

    pub async fn get(&self, path: &str) -> Answer {
        Answer::to(self.request(Method::GET, path)).await
    }

    pub async fn post(&self, path: &str, body: Value) -> Answer {
        Answer::to(self.request(Method::POST, path).json(&body)).await
    }

    pub async fn put(&self, path: &str, body: Value) -> Answer {
        Answer::to(self.request(Method::PUT, path).json(&body)).await
    }

    pub async fn delete(&self, path: &str) -> Answer {
        Answer::to(self.request(Method::DELETE, path)).await
    }

    /// The items of all the pages of a list.
    pub async fn all(&self, path: &str) -> Vec<Value> {
        let joiner = if path.contains('?') { '&' } else { '?' };
        let (mut items, mut cursor) = (Vec::new(), String::new());
        loop {
            let mut page = self
                .get(&format!("{path}{joiner}limit=7{cursor}"))
                .await
                .expect(200);
            items.append(page["items"].as_array_mut().unwrap());
            match page["next"].as_str() {
                Some(next) => cursor = format!("&cursor={next}"),
                None => return items,
            }
        }
    }

    /// Reads `path` until it has these fields.
    pub async fn until_has(&self, path: &str, fields: Value) -> Value {
        let mut seen = Value::Null;
        let holds = async || {
            seen = self.get(path).await.json();
            fields
                .as_object()
                .unwrap()
                .iter()
                .all(|(name, value)| seen.get(name) == Some(value))
        };
        eventually(&format!("{path} has {fields}"), holds).await;
        seen
    }

    pub async fn resign(&self, game: &str) -> Value {
        self.act(game, json!({"type": "resign"})).await.expect(200)
    }

    /// Opens a room, and gives its id.
    pub async fn host(&self, settings: Value) -> String {
        self.post("/rooms", settings).await.expect(201)["id"]
            .as_str()
            .unwrap()
            .to_owned()
    }

    pub async fn join(&self, room: &str) -> Answer {
        self.post(&format!("/rooms/{room}/join"), json!({})).await
    }

    pub async fn act(&self, game: &str, action: Value) -> Answer {
        self.post(&format!("/games/{game}/actions"), action).await
    }

    pub async fn game(&self, id: &str) -> Value {
        self.get(&format!("/games/{id}")).await.expect(200)
    }

    /// Connects and says hello. The first message is still to be read.
    pub async fn socket(&self, room: &str) -> Socket {
        let mut socket = Socket::connect(&self.address, room).await;
        socket
            .send(json!({"type": "hello", "token": self.token}))
            .await;
        socket
    }

    /// The player's socket, and the `inbox` that it begins with.
    pub async fn inbox(&self) -> (Socket, Value) {
        let mut socket = Socket::at(&self.address, "/me/ws").await;
        socket
            .send(json!({"type": "hello", "token": self.token}))
            .await;
        let inbox = socket.expect("inbox").await;
        (socket, inbox)
    }

    /// Invites a player to a game in which they move first, and gives the room's id.
    pub async fn invite(&self, invitee: &str) -> String {
        let settings = json!({"variant": "brandubh", "first": "guest", "invitee": invitee});
        self.host(settings).await
    }
}

impl Answer {
    pub async fn to(request: RequestBuilder) -> Self {
        let response = request.send().await.unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        Self {
            status,
            headers,
            text: response.text().await.unwrap(),
        }
    }

    /// The body as JSON, or null if it is none.
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_default()
    }

    #[track_caller]
    pub fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        self.json()
    }

    /// Checks that this is a whole problem with this code, and gives its detail.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> String {
        let problem = self.expect(status);
        assert_eq!(self.headers["content-type"], "application/problem+json");
        assert_eq!(
            (&problem["code"], &problem["status"]),
            (&json!(code), &json!(status)),
            "{problem}"
        );
        assert!(problem["title"].is_string());
        problem["detail"].as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn refused_for(&self, status: u16, code: &str, reason: &str) {
        self.refused(status, code);
        assert_eq!(self.json()["reason"], reason, "{}", self.text);
    }
}
