//! Rooms: invitations to a game.

use axum::{Json, http::StatusCode, response::Response};
use serde_json::value::RawValue;

use super::State;
use super::paths::{RoomPath, note_in_log};
use crate::games::json::{Game, JoinRequest, Room, RoomRequest};
use crate::games::model::Command;
use crate::games::{Error, service::Guest};
use crate::http::{Address, JsonBody, NoFields, OptionalBody, Problem, QrQuery, Query};
use crate::players::{Names, Refusal, SignedIn};
use crate::threads::Queue;

/// Open a room
///
/// With `computer`, its game has started by the time of the answer.
#[utoipa::path(post, path = "/rooms", tag = "rooms", security(("token" = [])),
    request_body = RoomRequest, responses((status = 201, description = "The room", body = Room)))]
pub(super) async fn create_room(
    games: State,
    me: SignedIn,
    JsonBody(request): JsonBody<RoomRequest>,
) -> Result<(StatusCode, Json<Room>), Problem> {
    let (settings, first) = (request.settings()?, request.first.unwrap_or_default());
    if settings.rated {
        me.player.check_has_account()?;
    }
    let (host, mut names) = (me.player.id, Names::from([(me.player.id, me.player)]));
    let guest = match (&request.invitee, request.computer) {
        (None, None) => Guest::Anyone,
        (None, Some(_)) if settings.rated => return Err(Error::OpponentHasNoAccount.into()),
        (None, Some(level)) => Guest::Computer(level),
        (Some(invitee), None) => {
            let invitee = games.players.find(invitee).await?;
            if invitee.flags.banned {
                return Err(Refusal::NoSuchPlayer.into());
            }
            if settings.rated && invitee.username.is_none() {
                return Err(Error::OpponentHasNoAccount.into());
            }
            Guest::Invitee(names.entry(invitee.id).or_insert(invitee).id)
        }
        (Some(_), Some(_)) => return Err(Error::BadInvitee.into()),
    };
    let game = games
        .open_room(
            host,
            settings,
            first,
            guest,
            request.r#match.unwrap_or(false),
        )
        .await?;
    note_in_log(game.id());
    Ok((StatusCode::CREATED, Json(Room::new(&game, &names))))
}

/// Read a room
#[utoipa::path(get, path = "/rooms/{room}", tag = "rooms",
    params(("room" = String, Path, description = "Its id or code")),
    responses((status = 200, description = "The room", body = Room)))]
pub(super) async fn get_room(
    games: State,
    address: Address,
    RoomPath(id): RoomPath,
) -> Result<Json<Room>, Problem> {
    Ok(Json(
        games.room_view(&games.load(id, address).await?).await?,
    ))
}

/// Take the free seat
///
/// The game starts, and has the room's id. Joining again is harmless.
#[utoipa::path(post, path = "/rooms/{room}/join", tag = "rooms", security(("token" = [])),
    params(("room" = String, Path, description = "Its id or code")),
    request_body = Option<JoinRequest>,
    responses((status = 200, description = "The game", body = Game)))]
pub(super) async fn join_room(
    games: State,
    me: SignedIn,
    RoomPath(id): RoomPath,
    OptionalBody(request): OptionalBody<JoinRequest>,
) -> Result<Json<Box<RawValue>>, Problem> {
    let game = games
        .join(id, &me.player, request.nonce.unwrap_or_default())
        .await?;
    Ok(Json(games.game_view(&game, Queue::Play).await?))
}

/// Decline an invitation
#[utoipa::path(post, path = "/rooms/{room}/decline", tag = "rooms", security(("token" = [])),
    params(("room" = String, Path, description = "Its id or code")),
    responses((status = 204, description = "Closed")))]
pub(super) async fn decline_room(
    games: State,
    me: SignedIn,
    RoomPath(id): RoomPath,
    _: OptionalBody<NoFields>,
) -> Result<StatusCode, Problem> {
    let player = me.player.id;
    games.command(id, Command::Decline { player }).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Cancel my room
#[utoipa::path(delete, path = "/rooms/{room}", tag = "rooms", security(("token" = [])),
    params(("room" = String, Path, description = "Its id or code")),
    responses((status = 204, description = "Closed")))]
pub(super) async fn cancel_room(
    games: State,
    me: SignedIn,
    RoomPath(id): RoomPath,
) -> Result<StatusCode, Problem> {
    let player = me.player.id;
    games.command(id, Command::Cancel { player }).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// A QR code of a room's link
#[utoipa::path(get, path = "/rooms/{room}/qr", tag = "rooms",
    params(("room" = String, Path, description = "Its id or code"), QrQuery),
    responses((status = 200, description = "The code", body = String, content_type = "image/svg+xml")))]
pub(super) async fn get_qr_code(
    games: State,
    address: Address,
    RoomPath(id): RoomPath,
    Query(query): Query<QrQuery>,
) -> Result<Response, Problem> {
    query.image(&format!("/r/{}", games.load(id, address).await?.room.code))
}
