//! Rooms: invitations to a game.

use axum::{
    Json,
    http::{StatusCode, Uri, header},
    response::IntoResponse,
};
use qrcode::{QrCode, render::svg};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::api::extract::{JsonBody, OptionalBody, Query, RoomPath, SignedIn, traced};
use crate::api::{App, Limits, State};
use crate::chance;
use crate::game::{self, Command, First, PlayerId, Secret, Settings};
use crate::wire::{ErrorCode, FirstChoice, Game, JoinRequest, Names, Problem, Room, RoomRequest};

pub(super) fn new_room(
    app: &App,
    host: PlayerId,
    settings: Settings,
    first: First,
) -> Result<game::Room, Problem> {
    app.limits.new_games.check(&host)?;
    let (id, code) = (traced(chance::game_id()), chance::code());
    Ok(game::Room {
        id,
        code,
        host,
        settings,
        first,
        rematch_of: None,
    })
}

/// Open a room
///
/// With `computer`, its game has started by the time of the answer.
#[utoipa::path(post, path = "/rooms", tag = "rooms", security(("token" = [])),
    request_body = RoomRequest, responses((status = 201, description = "The room", body = Room)))]
pub(super) async fn create_room(
    app: State,
    me: SignedIn,
    JsonBody(request): JsonBody<RoomRequest>,
) -> Result<(StatusCode, Json<Room>), Problem> {
    let first = match request.first.unwrap_or_default() {
        FirstChoice::Lot => First::Lot(Secret::new(chance::secret()?)),
        FirstChoice::Host => First::Host,
        FirstChoice::Guest => First::Guest,
    };
    let room = new_room(&app, me.player.id, request.settings()?, first)?;
    let guest = request.computer.map(PlayerId::computer);
    if guest.is_some() {
        app.searches.check_room_for_a_game()?;
    }
    let most_waiting = app.limits.most_waiting_rooms.filter(|_| guest.is_none());
    let founding = room.open(guest, app.store.uptime.now().await?);
    let game = app.games.create(founding, most_waiting).await?;
    let game = game.ok_or_else(Limits::too_many_waiting_rooms)?;
    let names = Names::from([(me.player.id, me.player)]);
    Ok((StatusCode::CREATED, Json(Room::new(&game, &names))))
}

/// Read a room
#[utoipa::path(get, path = "/rooms/{room}", tag = "rooms",
    params(("room" = String, Path, description = "Its id or code")),
    responses((status = 200, description = "The room", body = Room)))]
pub(super) async fn get_room(app: State, RoomPath(id): RoomPath) -> Result<Json<Room>, Problem> {
    app.room_view(&app.load_room(id).await?).await.map(Json)
}

/// Take the free seat
///
/// The game starts, and has the room's id. Joining again is harmless.
#[utoipa::path(post, path = "/rooms/{room}/join", tag = "rooms", security(("token" = [])),
    params(("room" = String, Path, description = "Its id or code")),
    request_body = Option<JoinRequest>,
    responses((status = 200, description = "The game", body = Game)))]
pub(super) async fn join_room(
    app: State,
    me: SignedIn,
    RoomPath(id): RoomPath,
    OptionalBody(request): OptionalBody<JoinRequest>,
) -> Result<Json<Game>, Problem> {
    let join = Command::Join {
        player: me.player.id,
        nonce: request.nonce.unwrap_or_default(),
    };
    app.game_view(&app.games.command(id, join).await?)
        .await
        .map(Json)
}

/// Cancel my room
#[utoipa::path(delete, path = "/rooms/{room}", tag = "rooms", security(("token" = [])),
    params(("room" = String, Path, description = "Its id or code")),
    responses((status = 204, description = "Closed")))]
pub(super) async fn cancel_room(
    app: State,
    me: SignedIn,
    RoomPath(id): RoomPath,
) -> Result<StatusCode, Problem> {
    app.games
        .command(
            id,
            Command::Cancel {
                player: me.player.id,
            },
        )
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct QrQuery {
    /// Where players reach this server, which behind a proxy it can't know itself.
    #[param(example = "https://play.example.org", max_length = 200)]
    origin: String,
}

/// A QR code of a room's link
#[utoipa::path(get, path = "/rooms/{room}/qr", tag = "rooms",
    params(("room" = String, Path, description = "Its id or code"), QrQuery),
    responses((status = 200, description = "The code", body = String, content_type = "image/svg+xml")))]
pub(super) async fn get_qr_code(
    app: State,
    RoomPath(id): RoomPath,
    Query(QrQuery { origin }): Query<QrQuery>,
) -> Result<impl IntoResponse, Problem> {
    let wrong = || {
        ErrorCode::BadRequest
            .because("origin: give a scheme and a host, as in https://play.example.org")
    };
    let uri: Uri = origin.parse().map_err(|_| wrong())?;
    let (Some(scheme @ ("http" | "https")), Some(host), "/", ..=200) =
        (uri.scheme_str(), uri.authority(), uri.path(), origin.len())
    else {
        return Err(wrong());
    };
    let link = format!("{scheme}://{host}/r/{}", app.load_room(id).await?.room.code);
    let image = QrCode::new(link)
        .map_err(|_| wrong())?
        .render::<svg::Color<'_>>()
        .build();
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], image))
}
