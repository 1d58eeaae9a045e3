//! A WebSocket: the upgrade, reading, writing with a time limit, and closing with a reason.

use std::{error::Error, sync::Arc, time::Duration};

use axum::{
    extract::{
        FromRequestParts,
        ws::{CloseFrame, Message as WsMessage, Utf8Bytes, WebSocket, WebSocketUpgrade},
    },
    http::{header::SEC_WEBSOCKET_VERSION, request::Parts},
    response::{IntoResponse, Response},
};
use bytes::Bytes;
use futures_util::SinkExt;
use tokio::time::{Instant, sleep, timeout};
use tokio_tungstenite::tungstenite::{self, error::ProtocolError};
use tokio_util::sync::CancellationToken;

use super::{Admission, ErrorCode, Problem, Usage};

/// How often a socket is pinged. After `MOST_SILENT` pings in a row with no sign of life it is closed,
/// which finds a dead peer within a minute.
pub(crate) const HEARTBEAT: Duration = Duration::from_secs(11);
pub(crate) const MOST_SILENT: u8 = 4;
const HELLO_TIMEOUT: Duration = Duration::from_secs(10);
/// A write waits only once the peer has left the kernel's buffers full.
const WRITE_TIMEOUT: Duration = Duration::from_secs(10);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
const LARGEST_MESSAGE: usize = 16 * 1024;
/// The library's default costs 128 KiB a socket, and clears it all for each read.
const READ_BUFFER: usize = 512;

/// A request for a socket.
pub(crate) struct Upgrade {
    /// The refusal waits for `accept`, so that a bad handshake counts against the limits too.
    handshake: Result<WebSocketUpgrade, Problem>,
    admission: Arc<Admission>,
}

pub(crate) struct Connection {
    socket: WebSocket,
    admission: Arc<Admission>,
    /// Most wake-ups are of players' sockets, which then need not look.
    may_be_shed: bool,
    has_queued: bool,
    /// The last ping's payload, and when it was sent if it has yet to be answered.
    ping: (u8, Option<Instant>),
}

pub(crate) enum Frame {
    Text(Utf8Bytes),
    Binary,
    /// The answer to our last ping, with the time that it took.
    Pong(Duration),
    /// Any other ping or pong, which the library has dealt with.
    Control,
}

/// Why a socket ends.
#[derive(Debug)]
pub(crate) enum Close {
    PeerLeft,
    BrokenFrame,
    NotUtf8,
    TooLarge,
    Fault,
    Restarting,
    TooSlow,
    Silent,
    NoRoom,
    Stranded,
    TryLater(Box<str>),
    NoHello,
    WrongToken,
    Banned,
    NoSuchRoom,
    RoomClosed,
}

impl<S: Send + Sync> FromRequestParts<S> for Upgrade {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let handshake = WebSocketUpgrade::from_request_parts(parts, state).await;
        Ok(Self {
            handshake: handshake.map_err(|why| {
                ErrorCode::BadRequest
                    .because(format!("this route is a WebSocket: {}", why.body_text()))
            }),
            admission: parts.extensions.remove().ok_or_else(Problem::internal)?,
        })
    }
}

/// Answers the request, and then runs `serve` in a task of its own.
pub(crate) fn accept<F: Future<Output = ()> + Send + 'static>(
    Upgrade {
        handshake,
        admission,
    }: Upgrade,
    serve: impl FnOnce(Box<Connection>) -> F + Send + 'static,
) -> Response {
    let upgrade = match handshake {
        Ok(upgrade) => upgrade,
        // RFC 6455 has the refusal name the version that the server speaks.
        Err(problem) => return ([(SEC_WEBSOCKET_VERSION, "13")], problem).into_response(),
    };
    upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(LARGEST_MESSAGE)
        .max_message_size(LARGEST_MESSAGE)
        .max_frame_size(LARGEST_MESSAGE)
        .on_upgrade(|socket| {
            serve(Box::new(Connection {
                socket,
                admission,
                may_be_shed: true,
                has_queued: false,
                ping: (0, None),
            }))
        })
}

impl Close {
    fn frame(&self) -> Option<CloseFrame> {
        let (code, reason) = match self {
            Self::PeerLeft => return None,
            Self::BrokenFrame => (1002, "this frame breaks the WebSocket protocol"),
            Self::NotUtf8 => (1007, "text must be UTF-8"),
            Self::TooLarge => (1009, "a message is at most 16 KiB"),
            Self::Fault => (1011, "something went wrong in the server"),
            Self::Restarting => (1012, "the server is restarting; connect again"),
            Self::TooSlow => (1013, "you are reading too slowly; connect again"),
            Self::Silent => (1013, "no answer to pings; connect again"),
            Self::NoRoom => (1013, "too many connections; connect again later"),
            Self::Stranded => (1013, "this node is cut off from the others; connect again"),
            // A close frame has room for 123 bytes.
            Self::TryLater(why) => (1013, &why[..why.floor_char_boundary(123)]),
            Self::NoHello => (
                4400,
                r#"first send {"type": "hello", "token": "…"}, within 10 s"#,
            ),
            Self::WrongToken => (4401, "this token is unknown or signed out"),
            Self::Banned => (4403, "you are banned from this server"),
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
            ErrorCode::Banned => Self::Banned,
            ErrorCode::NotFound => Self::NoSuchRoom,
            ErrorCode::Unavailable | ErrorCode::RateLimited => {
                Self::TryLater(problem.detail.into())
            }
            _ => Self::Fault,
        }
    }
}

impl Connection {
    /// Decides how soon this socket is closed when the server is full.
    pub(crate) fn set_usage(&mut self, usage: Usage) {
        self.may_be_shed = !self.admission.set_usage(usage) || usage != Usage::Playing;
    }

    pub(crate) async fn receive(&mut self) -> Result<Frame, Close> {
        let received = tokio::select! {
            biased;
            () = self.admission.shed(), if self.may_be_shed => return Err(Close::NoRoom),
            received = self.socket.recv() => received,
        };
        match received {
            Some(Ok(WsMessage::Text(text))) => Ok(Frame::Text(text)),
            Some(Ok(WsMessage::Binary(_))) => Ok(Frame::Binary),
            Some(Ok(WsMessage::Pong(payload))) if payload[..] == [self.ping.0] => Ok(self
                .ping
                .1
                .take()
                .map_or(Frame::Control, |sent| Frame::Pong(sent.elapsed()))),
            Some(Ok(WsMessage::Ping(_))) => {
                // The library has queued a pong. Unless we wait for it, they pile up for a peer that never reads.
                self.has_queued = true;
                Ok(Frame::Control)
            }
            Some(Ok(WsMessage::Pong(_))) => Ok(Frame::Control),
            Some(Ok(WsMessage::Close(_))) | None => Err(Close::PeerLeft),
            Some(Err(error)) => match error.source().and_then(|source| source.downcast_ref()) {
                Some(tungstenite::Error::Capacity(_)) => Err(Close::TooLarge),
                Some(tungstenite::Error::Utf8(_)) => Err(Close::NotUtf8),
                Some(tungstenite::Error::Protocol(error))
                    if *error != ProtocolError::ResetWithoutClosingHandshake =>
                {
                    Err(Close::BrokenFrame)
                }
                _ => Err(Close::PeerLeft),
            },
        }
    }

    /// The first message, which should be the hello.
    pub(crate) async fn receive_first(
        &mut self,
        stopping: &CancellationToken,
    ) -> Result<Utf8Bytes, Close> {
        let first = timeout(HELLO_TIMEOUT, async {
            loop {
                self.flush().await?;
                match self.receive().await? {
                    Frame::Control | Frame::Pong(_) => {}
                    Frame::Binary => return Err(Close::NoHello),
                    Frame::Text(text) => return Ok(text),
                }
            }
        });
        let first = stopping.run_until_cancelled(first).await;
        first
            .ok_or(Close::Restarting)?
            .map_err(|_| Close::NoHello)?
    }

    /// Queues JSON for the next flush, so that messages that belong together take one system call.
    pub(crate) async fn queue(&mut self, json: Bytes) -> Result<(), Close> {
        let text = Utf8Bytes::try_from(json).map_err(|_| Close::Fault)?;
        self.feed(WsMessage::Text(text)).await
    }

    pub(crate) async fn queue_ping(&mut self) -> Result<(), Close> {
        self.ping = (self.ping.0.wrapping_add(1), Some(Instant::now()));
        self.feed(WsMessage::Ping(vec![self.ping.0].into())).await
    }

    fn feed(&mut self, message: WsMessage) -> impl Future<Output = Result<(), Close>> {
        self.has_queued = true;
        written(self.socket.feed(message), &self.admission)
    }

    pub(crate) async fn flush(&mut self) -> Result<(), Close> {
        if std::mem::take(&mut self.has_queued) {
            written(self.socket.flush(), &self.admission).await?;
        }
        Ok(())
    }

    /// Waits a moment for the peer's own close: hanging up on unread data resets the connection,
    /// and the reason could be lost with it. One that is shed can't wait, for its file is needed.
    pub(crate) async fn close(&mut self, why: Close) {
        tracing::debug!(?why, "the socket closes");
        let admission = Arc::clone(&self.admission);
        let closing = async {
            let Some(frame) = why.frame() else {
                return self.socket.flush().await;
            };
            self.socket.send(WsMessage::Close(Some(frame))).await?;
            if let Close::BrokenFrame | Close::NotUtf8 | Close::TooLarge = why {
                sleep(CLOSE_TIMEOUT).await; // Nothing more can be read.
            }
            while self.receive().await.is_ok() {}
            Ok(())
        };
        tokio::select! {
            biased;
            _ = timeout(CLOSE_TIMEOUT, closing) => {}
            () = admission.shed() => {}
        }
    }
}

async fn written(
    write: impl Future<Output = Result<(), axum::Error>>,
    admission: &Admission,
) -> Result<(), Close> {
    tokio::select! {
        biased;
        result = write => result.map_err(|_| Close::PeerLeft),
        () = admission.shed() => Err(Close::NoRoom),
        // Nearly every write is done at once, and then no timer is made.
        () = async { Box::pin(sleep(WRITE_TIMEOUT)).await } => Err(Close::TooSlow),
    }
}
