//! A game's WebSocket, read for its moves alone.

use std::borrow::Cow;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::json;
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{self, Message, Utf8Bytes, protocol::WebSocketConfig},
};
use uuid::Uuid;

use super::client::{self, Client, StoredGame};
use super::{Error, PATIENCE};
use crate::rules::Move;

/// The library's default is 128 KiB a socket, all of it cleared for each read.
const READ_BUFFER: usize = 2048;

pub(super) type Stream = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub(super) struct Socket {
    stream: Stream,
    /// Every move that this socket has been told of.
    pub(super) told: Vec<Move>,
}

#[derive(Deserialize)]
struct Heard<'a> {
    r#type: &'a str,
    #[serde(default)]
    ply: usize,
    r#move: Option<Move>,
    game: Option<StoredGame>,
    #[serde(default)]
    code: &'a str,
    #[serde(default, borrow)]
    detail: Cow<'a, str>,
}

/// Says hello at a socket's path under the API.
pub(super) async fn connect(
    client: &Client,
    path: &str,
    token: Option<&str>,
) -> Result<Stream, Error> {
    let url = format!("{}/api/v1{path}", client.url.replacen("http", "ws", 1));
    let config = WebSocketConfig::default()
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0);
    let connected = connect_async_with_config(&url, Some(config), true).await;
    let (mut stream, _) = connected.map_err(|why| match why {
        tungstenite::Error::Http(answer) => client::refusal(
            answer.status(),
            answer.body().as_deref().unwrap_or_default(),
            &url,
        ),
        why => Error::unreachable(&client.url, &why),
    })?;
    send(
        &mut stream,
        json!({"type": "hello", "token": token}).to_string(),
    )
    .await?;
    Ok(stream)
}

/// Answers pings meanwhile. It is safe to cancel.
pub(super) async fn next_text(stream: &mut Stream) -> Result<Utf8Bytes, Error> {
    loop {
        match stream.next().await {
            Some(Ok(Message::Text(text))) => return Ok(text),
            Some(Ok(Message::Close(Some(frame)))) => {
                let reason = frame.reason.escape_debug();
                return Err(Error::Closed(format!("{}, {reason}", frame.code)));
            }
            Some(Ok(_)) => {}
            Some(Err(why)) => return Err(Error::Closed(why.to_string())),
            None => return Err(Error::Closed("no reason was given".into())),
        }
    }
}

async fn send(stream: &mut Stream, text: String) -> Result<(), Error> {
    let sent = stream.send(Message::text(text)).await;
    sent.map_err(|why| Error::Closed(why.to_string()))
}

impl Socket {
    /// Says hello, as a spectator if there is no token, and waits for the game's state.
    pub(super) async fn open(
        client: &Client,
        game: Uuid,
        token: Option<&str>,
    ) -> Result<Self, Error> {
        let opening = async {
            let stream = connect(client, &format!("/rooms/{game}/ws"), token).await?;
            let mut socket = Self {
                stream,
                told: Vec::new(),
            };
            socket.listen().await?;
            Ok(socket)
        };
        timeout(PATIENCE, opening)
            .await
            .map_err(|_| Error::Silent)?
    }

    /// Makes the move that follows those that this socket was told of.
    pub(super) async fn play(&mut self, next: Move) -> Result<(), Error> {
        let version = self.told.len();
        let action = format!(r#"{{"type":"move","move":"{next}","version":{version}}}"#);
        send(&mut self.stream, action).await
    }

    /// Waits for the next `moved` or `state`. It is safe to cancel.
    pub(super) async fn listen(&mut self) -> Result<(), Error> {
        loop {
            let text = next_text(&mut self.stream).await?;
            if self.hear(&text)? {
                return Ok(());
            }
        }
    }

    /// Waits until this socket has been told of so many moves.
    pub(super) async fn reach(&mut self, ply: usize) -> Result<(), Error> {
        while self.told.len() < ply {
            self.listen().await?;
        }
        Ok(())
    }

    fn hear(&mut self, text: &str) -> Result<bool, Error> {
        let heard: Heard =
            serde_json::from_str(text).map_err(|why| Error::Strange(why.to_string()))?;
        match (heard.r#type, heard.r#move, heard.game) {
            ("moved", Some(made), _) if heard.ply == self.told.len() + 1 => self.told.push(made),
            ("state", _, Some(game)) if game.begins_with(&self.told) => {
                self.told = game.moves.iter().map(|stored| stored.r#move).collect();
            }
            ("moved" | "state", ..) => return Err(Error::WrongMove),
            ("error", ..) => return Err(Error::refusal(heard.code, &heard.detail)),
            _ => return Ok(false),
        }
        Ok(true)
    }
}
