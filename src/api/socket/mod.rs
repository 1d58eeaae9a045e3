//! The WebSocket of a room: the upgrade and the hello.

mod line;
mod seat;

use std::{sync::Arc, time::Duration};

use axum::{
    extract::ws::{WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    response::Response,
};
use tokio::time::timeout;
use tracing::{Instrument, Level, Span};

use super::address::Address;
use super::extract::Segment;
use super::{App, State};
use crate::metrics::Counted;
use crate::store::TokenHash;
use crate::wire::{ErrorCode, Incoming, Problem};
use line::{Close, Frame, Line};
use seat::{Seat, Visitor};

const HELLO_TIMEOUT: Duration = Duration::from_secs(10);
const LARGEST_MESSAGE: usize = 16 * 1024;
/// The library's default costs 128 KiB a socket, and clears it all for each read.
const READ_BUFFER: usize = 512;

/// The upgrade succeeds whatever the room, since a browser can't read a refusal.
pub(super) async fn upgrade(
    axum::extract::State(app): State,
    address: Address,
    Segment(room): Segment,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Problem> {
    app.limits.requests.check(&address)?;
    let upgrade = upgrade.map_err(|why| {
        ErrorCode::BadRequest.because(format!("this route is a WebSocket: {}", why.body_text()))
    })?;
    let place = app.limits.sockets_by_address.enter(address)?;
    let (span, tracked) = (Span::current(), app.tasks.token());
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(LARGEST_MESSAGE)
        .max_message_size(LARGEST_MESSAGE)
        .max_frame_size(LARGEST_MESSAGE);
    Ok(upgrade.on_upgrade(move |socket| {
        let mut line = Box::new(Line::new(socket));
        // As in a game's task, the span is not entered at every wake-up.
        let for_close = if tracing::enabled!(Level::DEBUG) {
            span.clone()
        } else {
            Span::none()
        };
        async move {
            let _held = (place, tracked, Counted::new(&app.metrics.sockets));
            let close =
                match Box::pin(greet(&app, &mut line, &room, address).instrument(span)).await {
                    Ok(visitor) => Seat::new(&app, &mut line, &visitor).serve().await,
                    Err(close) => close,
                };
            if let Close::TooSlow = close {
                app.metrics.slow_readers.increment(1);
            }
            Box::pin(line.close(close).instrument(for_close)).await;
        }
    }))
}

async fn greet(
    app: &Arc<App>,
    line: &mut Line,
    room: &str,
    address: Address,
) -> Result<Box<Visitor>, Close> {
    let hello = app
        .stopping
        .run_until_cancelled(timeout(HELLO_TIMEOUT, read_hello(line)));
    let token = hello
        .await
        .ok_or(Close::Restarting)?
        .map_err(|_| Close::NoHello)??;
    let (signed_in, closing) = match token.as_deref().map(TokenHash::of) {
        None => (None, app.stopping.child_token()),
        Some(token) => {
            let (session, closing) = app.sessions.open(token, &app.stopping);
            let player = app.authenticate(token).await?.id;
            (
                Some((player, session, app.limits.sockets_by_player.enter(player)?)),
                closing,
            )
        }
    };
    let game = app.find_room(room, address).await?;
    Ok(Box::new(Visitor {
        game,
        address,
        signed_in,
        closing,
    }))
}

async fn read_hello(line: &mut Line) -> Result<Option<String>, Close> {
    loop {
        return match line.receive().await? {
            Frame::Control => continue,
            Frame::Binary => Err(Close::NoHello),
            Frame::Text(text) => match Incoming::read(text.as_bytes()).0 {
                Ok(Incoming::Hello { token }) => Ok(token),
                _ => Err(Close::NoHello),
            },
        };
    }
}
