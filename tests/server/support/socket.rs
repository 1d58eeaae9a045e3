//! A user of the WebSocket.

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config, tungstenite::Message,
};

use super::PATIENCE;

pub struct Socket(pub WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    /// Says nothing yet.
    pub async fn connect(address: &str, room: &str) -> Self {
        Self::at(address, &format!("/rooms/{room}/ws")).await
    }

    /// `path` lies under `/api/v1`.
    pub async fn at(address: &str, path: &str) -> Self {
        let url = format!("ws://{address}/api/v1{path}");
        Self(connect_async_with_config(url, None, true).await.unwrap().0)
    }

    /// A failure shows at the next read.
    pub async fn send(&mut self, message: Value) {
        let _ = self.0.send(Message::text(message.to_string())).await;
    }

    /// The next message, or else the close code: 1006 if the connection just broke.
    pub async fn receive(&mut self) -> Result<Value, u16> {
        let reading = async {
            loop {
                match self.0.next().await {
                    Some(Ok(Message::Text(text))) => {
                        return Ok(serde_json::from_str(&text).unwrap());
                    }
                    Some(Ok(Message::Close(frame))) => {
                        return Err(frame.map_or(1005, |f| f.code.into()));
                    }
                    Some(Ok(_)) => {}
                    Some(Err(_)) | None => return Err(1006),
                }
            }
        };
        timeout(PATIENCE, reading)
            .await
            .expect("the socket stayed silent")
    }

    /// The next message but for presence, which may come at any time. It must be of this type.
    pub async fn expect(&mut self, kind: &str) -> Value {
        loop {
            let message = self
                .receive()
                .await
                .unwrap_or_else(|code| panic!("closed with {code} before {kind}"));
            if message["type"] == kind || message["type"] != "presence" {
                assert_eq!(message["type"], kind, "{message}");
                return message;
            }
        }
    }

    /// Skips messages up to one that matches.
    pub async fn until(&mut self, matches: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = self.receive().await.expect("the socket closed");
            if matches(&message) {
                return message;
            }
        }
    }

    /// Skips messages up to one of this type.
    pub async fn skip_to(&mut self, kind: &str) -> Value {
        self.until(|message| message["type"] == kind).await
    }

    /// Shows that nothing but presence has been sent so far.
    pub async fn expect_nothing(&mut self) {
        self.send(json!({"type": "ping"})).await;
        self.expect("pong").await;
    }

    /// Skips messages up to the close, and gives its code.
    pub async fn close_code(&mut self) -> u16 {
        loop {
            if let Err(code) = self.receive().await {
                return code;
            }
        }
    }
}
