//! The WebSocket of a room, up to its hello. `game_socket` takes over from there.

use std::time::Duration;

use axum::response::Response;
use tokio::time::timeout;
use tracing::{Instrument, Level, Span};

use super::State;
use super::game_socket::{GameSocket, Visitor};
use super::paths::find_room;
use crate::games::Games;
use crate::games::json::{Hello, Incoming};
use crate::http::socket::{self, Close, Connection, Frame, Upgrade};
use crate::http::{Address, Problem, Segment, Usage};
use crate::metrics::Counted;

const HELLO_TIMEOUT: Duration = Duration::from_secs(10);

/// The upgrade succeeds whatever the room, since a browser can't read a refusal.
pub(super) async fn upgrade(
    axum::extract::State(games): State,
    address: Address,
    Segment(room): Segment,
    upgrade: Upgrade,
) -> Result<Response, Problem> {
    let platform = &games.platform;
    platform.limits.requests.check(&address)?;
    let place = platform.limits.sockets.enter(address)?;
    let (span, tracked) = (Span::current(), platform.tasks.token());
    // As in a game's task, the span is not entered at every wake-up.
    let for_close = if tracing::enabled!(Level::DEBUG) {
        span.clone()
    } else {
        Span::none()
    };
    Ok(socket::accept(upgrade, move |mut connection| async move {
        let metrics = &games.platform.metrics;
        let _held = (place, tracked, Counted::new(&metrics.sockets));
        let close =
            match Box::pin(greet(&games, &mut connection, &room, address).instrument(span)).await {
                Ok(visitor) => {
                    GameSocket::new(&games, &mut connection, &visitor)
                        .serve()
                        .await
                }
                Err(close) => close,
            };
        if let Close::TooSlow = close {
            metrics.slow_readers.increment(1);
        }
        Box::pin(connection.close(close).instrument(for_close)).await;
    }))
}

async fn greet(
    games: &Games,
    connection: &mut Connection,
    room: &str,
    address: Address,
) -> Result<Box<Visitor>, Close> {
    let hello = timeout(HELLO_TIMEOUT, read_hello(connection));
    let hello = games.platform.stopping.run_until_cancelled(hello).await;
    let Hello { token, watch_host } = hello
        .ok_or(Close::Restarting)?
        .map_err(|_| Close::NoHello)??;
    connection.set_usage(Usage::Busy);
    let user = games.players.identify_socket(token.as_deref()).await?;
    // A player who returns to their game is not kept out for what others at their address have read.
    if user.player.is_none() {
        games.may_read(address).map_err(Problem::from)?;
    }
    Ok(Box::new(Visitor {
        user,
        watch_host,
        game: find_room(games, room, address).await?,
        address,
    }))
}

async fn read_hello(connection: &mut Connection) -> Result<Hello, Close> {
    loop {
        connection.flush().await?;
        return match connection.receive().await? {
            Frame::Control | Frame::Pong(_) => continue,
            Frame::Binary => Err(Close::NoHello),
            Frame::Text(text) => match Incoming::read(text.as_bytes()).0 {
                Ok(Incoming::Hello(hello)) => Ok(hello),
                _ => Err(Close::NoHello),
            },
        };
    }
}
