//! The WebSocket of a room, up to its hello. `game_socket` takes over from there.

use axum::response::Response;
use tracing::{Instrument, Level, Span};

use super::State;
use super::game_socket::{GameSocket, Visitor};
use super::paths::find_room;
use crate::games::Games;
use crate::games::json::{Hello, Incoming};
use crate::http::socket::{self, Close, Connection, Upgrade};
use crate::http::{Address, Problem, Segment, Usage};
use crate::metrics::Counted;
use crate::players::Attention;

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
    let hello = connection.receive_first(&games.platform.stopping).await?;
    let Ok(Incoming::Hello(Hello { token, watch_host })) = Incoming::read(hello.as_bytes()).0
    else {
        return Err(Close::NoHello);
    };
    connection.set_usage(Usage::Busy);
    let user = games
        .players
        .identify_socket(token.as_deref(), Attention::InRoom)
        .await?;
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
