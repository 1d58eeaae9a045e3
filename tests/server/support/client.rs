//! A user of the REST interface.

use std::time::Duration;

use reqwest::{Method, RequestBuilder, header::HeaderMap};
use serde_json::{Value, json};

use super::{PATIENCE, Server, Socket};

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
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        Self {
            token: Some(text(&made["token"])),
            id: text(&made["player"]["id"]),
            ..self.clone()
        }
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

    pub async fn delete(&self, path: &str) -> Answer {
        Answer::to(self.request(Method::DELETE, path)).await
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
}
