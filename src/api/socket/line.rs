//! A socket's frames: reading, writing with a time limit, and closing with a reason.

use std::{error::Error, time::Duration};

use axum::extract::ws::{CloseFrame, Message as WsMessage, Utf8Bytes, WebSocket};
use bytes::Bytes;
use futures_util::SinkExt;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite;

use crate::wire::{ErrorCode, Message, Problem};

/// A write waits only once the peer has left the kernel's buffers full.
const WRITE_TIMEOUT: Duration = Duration::from_secs(10);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

pub(super) struct Line(WebSocket);

pub(super) enum Frame {
    Text(Utf8Bytes),
    Binary,
    /// A ping or a pong, which the library has dealt with.
    Control,
}

/// Why a socket ends.
#[derive(Debug)]
pub(super) enum Close {
    PeerLeft,
    TooLarge,
    Fault,
    Restarting,
    TooSlow,
    Silent,
    TryLater(Box<str>),
    NoHello,
    WrongToken,
    NoSuchRoom,
    RoomClosed,
}

impl Close {
    fn frame(&self) -> Option<CloseFrame> {
        let (code, reason) = match self {
            Self::PeerLeft => return None,
            Self::TooLarge => (1009, "a message is at most 16 KiB"),
            Self::Fault => (1011, "something went wrong in the server"),
            Self::Restarting => (1012, "the server is restarting; connect again"),
            Self::TooSlow => (1013, "you are reading too slowly; connect again"),
            Self::Silent => (1013, "no answer to pings; connect again"),
            // A close frame has room for 123 bytes.
            Self::TryLater(why) => (1013, &why[..why.floor_char_boundary(123)]),
            Self::NoHello => (
                4400,
                r#"first send {"type": "hello", "token": "…"}, within 10 s"#,
            ),
            Self::WrongToken => (4401, "this token is unknown or signed out"),
            Self::NoSuchRoom => (4404, "there is no room with this id or code"),
            Self::RoomClosed => (4410, "this room was closed"),
        };
        Some(CloseFrame {
            code,
            reason: reason.into(),
        })
    }
}

impl From<Problem> for Close {
    fn from(problem: Problem) -> Self {
        match problem.code {
            ErrorCode::Unauthorized => Self::WrongToken,
            ErrorCode::NotFound => Self::NoSuchRoom,
            ErrorCode::Unavailable | ErrorCode::RateLimited => {
                Self::TryLater(problem.detail.into())
            }
            _ => Self::Fault,
        }
    }
}

impl Line {
    pub(super) fn new(socket: WebSocket) -> Self {
        Self(socket)
    }

    pub(super) async fn receive(&mut self) -> Result<Frame, Close> {
        match self.0.recv().await {
            Some(Ok(WsMessage::Text(text))) => Ok(Frame::Text(text)),
            Some(Ok(WsMessage::Binary(_))) => Ok(Frame::Binary),
            Some(Ok(WsMessage::Ping(_) | WsMessage::Pong(_))) => Ok(Frame::Control),
            Some(Ok(WsMessage::Close(_))) | None => Err(Close::PeerLeft),
            Some(Err(error)) => match error.source().and_then(|source| source.downcast_ref()) {
                Some(tungstenite::Error::Capacity(_)) => Err(Close::TooLarge),
                _ => Err(Close::PeerLeft),
            },
        }
    }

    /// Queues JSON for the next flush, so that messages that belong together take one system call.
    pub(super) async fn queue(&mut self, json: Bytes) -> Result<(), Close> {
        let text = Utf8Bytes::try_from(json).map_err(|_| Close::Fault)?;
        written(self.0.feed(WsMessage::Text(text))).await
    }

    pub(super) async fn queue_message(&mut self, message: &Message<'_>) -> Result<(), Close> {
        self.queue(message.to_json().into()).await
    }

    pub(super) async fn queue_ping(&mut self) -> Result<(), Close> {
        written(self.0.feed(WsMessage::Ping(Bytes::new()))).await
    }

    pub(super) async fn flush(&mut self) -> Result<(), Close> {
        written(self.0.flush()).await
    }

    /// Waits a moment for the peer's own close: hanging up on unread data resets the connection,
    /// and the reason could be lost with it.
    pub(super) async fn close(&mut self, why: Close) {
        tracing::debug!(?why, "the socket closes");
        let farewell = async {
            let Some(frame) = why.frame() else {
                return self.0.flush().await;
            };
            self.0.send(WsMessage::Close(Some(frame))).await?;
            if let Close::TooLarge = why {
                sleep(CLOSE_TIMEOUT).await; // Nothing more can be read.
            }
            while self.receive().await.is_ok() {}
            Ok(())
        };
        let _ = timeout(CLOSE_TIMEOUT, farewell).await;
    }
}

async fn written(write: impl Future<Output = Result<(), axum::Error>>) -> Result<(), Close> {
    tokio::select! {
        biased;
        result = write => result.map_err(|_| Close::PeerLeft),
        // Nearly every write is done at once, and then no timer is made.
        () = async { Box::pin(sleep(WRITE_TIMEOUT)).await } => Err(Close::TooSlow),
    }
}
