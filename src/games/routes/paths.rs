//! The room or game that a path names.

use std::sync::Arc;

use axum::{extract::FromRequestParts, http::request::Parts};
use tracing::{Span, field::display};

use crate::games::Games;
use crate::games::model::{Code, GameId};
use crate::http::{Address, ErrorCode, Problem, Segment};

pub(super) struct GamePath(pub(super) GameId);

/// An id, or the id for a code.
pub(super) struct RoomPath(pub(super) GameId);

impl<S: Send + Sync> FromRequestParts<S> for GamePath {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let text: Segment = Segment::from_request_parts(parts, state).await?;
        let id = text.0.parse().map_err(|_| {
            ErrorCode::NotFound
                .because("a game's id is a UUID; GET /rooms/{code} finds it by a code")
        })?;
        Ok(Self(note_in_log(GameId(id))))
    }
}

impl FromRequestParts<Arc<Games>> for RoomPath {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, games: &Arc<Games>) -> Result<Self, Problem> {
        let text: Segment = Segment::from_request_parts(parts, games).await?;
        let Ok(address) = Address::from_request_parts(parts, games).await;
        find_room(games, &text.0, address).await.map(Self)
    }
}

pub(super) async fn find_room(
    games: &Games,
    text: &str,
    asker: Address,
) -> Result<GameId, Problem> {
    if let Ok(id) = text.trim().parse() {
        return Ok(note_in_log(GameId(id)));
    }
    let code = text
        .parse::<Code>()
        .map_err(|why| ErrorCode::NotFound.because(why))?;
    Ok(note_in_log(games.find_code(code, asker).await?))
}

/// Adds the game to whatever the request logs from now on.
pub(super) fn note_in_log(id: GameId) -> GameId {
    Span::current().record("game", display(id));
    id
}
