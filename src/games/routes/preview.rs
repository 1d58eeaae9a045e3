//! The page of a room, with what a chat program shows for its link.

use axum::response::Response;

use super::State;
use super::paths::find_room;
use crate::games::Games;
use crate::games::model::Status;
use crate::http::client::{Preview, page};
use crate::http::{Address, Problem, Segment};
use crate::rules::Side;

/// The page comes even for a wrong code; its script says what is wrong.
pub(super) async fn room_page(games: State, address: Address, Segment(room): Segment) -> Response {
    page(&preview(&games, &room, address).await.unwrap_or_default())
}

async fn preview(games: &Games, room: &str, address: Address) -> Result<Preview, Problem> {
    if games.players.is_closed {
        return Ok(Preview::default());
    }
    games.platform.limits.requests.check(&address)?;
    let game = games
        .load(find_room(games, room, address).await?, address)
        .await?;
    let names = games.names(&game).await?;
    let or_someone = |name: &str| if name.is_empty() { "Someone" } else { name }.to_owned();
    let name_of = |id| or_someone(names.get(&id).map_or("", |player| &player.name));
    let variant = game.room.settings.rules.variant().name();
    let (title, description) = match game.play().map(|play| &play.seats) {
        Some(seats) => {
            let [white, black] =
                Side::ALL.map(|side| or_someone(seats.name(side, game.room.host, &names)));
            (
                format!("{white} and {black} at {variant}"),
                "Follow this game move by move on Kingsboard.",
            )
        }
        None if game.status() == Status::Waiting => (
            format!("{} invites you to {variant}", name_of(game.room.host)),
            "Open the link and take your seat on Kingsboard. No sign-up.",
        ),
        None => return Ok(Preview::default()),
    };
    Ok(Preview {
        title,
        description: description.to_owned(),
    })
}
