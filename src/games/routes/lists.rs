//! Lists of rooms and games.

use axum::Json;
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::State;
use crate::games::json::{GameItem, GameStatus, Room, VariantName};
use crate::games::model::Status;
use crate::games::sql::{Filter, Role};
use crate::http::{Address, ErrorCode, Page, PageQuery, Problem, Query, cursor, page_limit};
use crate::players::{PlayerId, SignedIn, Viewer};
use crate::rules::Variant;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct RoomsQuery {
    /// Only this host's.
    player: Option<Uuid>,
    /// Leaves the rooms of hosts who aren't online out of each page, which may then be short.
    present: Option<bool>,
    #[param(value_type = Option<VariantName>)]
    variant: Option<Variant>,
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<i64>,
    /// The `next` of the page before.
    cursor: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct GamesQuery {
    /// Only this player's.
    player: Option<Uuid>,
    /// With `player`: only the games between the two.
    opponent: Option<Uuid>,
    rated: Option<bool>,
    /// Only this tournament's, also if it is private.
    tournament: Option<Uuid>,
    #[param(value_type = Option<VariantName>)]
    variant: Option<Variant>,
    #[param(inline)]
    status: Option<GameStatus>,
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<i64>,
    /// The `next` of the page before.
    cursor: Option<String>,
}

/// List waiting rooms
///
/// Newest first: the public ones, and with a token your own private ones and your invitations.
#[utoipa::path(get, path = "/rooms", tag = "rooms", params(RoomsQuery), security((), ("token" = [])),
    responses((status = 200, description = "A page of rooms", body = Page<Room>)))]
pub(super) async fn list_rooms(
    games: State,
    address: Address,
    viewer: Viewer,
    Query(query): Query<RoomsQuery>,
) -> Result<Json<Page<Room>>, Problem> {
    let filter = Filter {
        statuses: &[Status::Waiting],
        variant: query.variant,
        player: query.player.map(PlayerId),
        role: Role::Host,
        rated: None,
        tournament: None,
        viewer: viewer.0,
        after: cursor(query.cursor)?,
        limit: page_limit(query.limit)?,
    };
    Ok(Json(
        games
            .list_rooms(&filter, query.present == Some(true), address)
            .await?,
    ))
}

/// List the invitations that wait for me
#[utoipa::path(get, path = "/me/invitations", tag = "rooms", params(PageQuery), security(("token" = [])),
    responses((status = 200, description = "A page of rooms, newest first", body = Page<Room>)))]
pub(super) async fn list_invitations(
    games: State,
    address: Address,
    me: SignedIn,
    Query(query): Query<PageQuery>,
) -> Result<Json<Page<Room>>, Problem> {
    let filter = Filter {
        role: Role::Guest,
        after: cursor(query.cursor)?,
        limit: page_limit(query.limit)?,
        ..Filter::own(me.player.id, &[Status::Waiting])
    };
    Ok(Json(games.list_rooms(&filter, false, address).await?))
}

/// List games
///
/// Newest first: the public ones, and with a token your own private ones.
#[utoipa::path(get, path = "/games", tag = "games", params(GamesQuery), security((), ("token" = [])),
    responses((status = 200, description = "A page of games", body = Page<GameItem>)))]
pub(super) async fn list_games(
    games: State,
    address: Address,
    viewer: Viewer,
    Query(query): Query<GamesQuery>,
) -> Result<Json<Page<GameItem>>, Problem> {
    let role = match (query.player, query.opponent) {
        (_, None) => Role::Either,
        (Some(_), Some(opponent)) => Role::Against(PlayerId(opponent)),
        (None, Some(_)) => return Err(ErrorCode::BadRequest.because("opponent: give `player` too")),
    };
    let filter = Filter {
        statuses: match query.status {
            None => &[Status::Playing, Status::Finished],
            Some(GameStatus::Playing) => &[Status::Playing],
            Some(GameStatus::Finished) => &[Status::Finished],
        },
        variant: query.variant,
        player: query.player.map(PlayerId),
        role,
        rated: query.rated,
        tournament: query.tournament,
        viewer: viewer.0,
        after: cursor(query.cursor)?,
        limit: page_limit(query.limit)?,
    };
    Ok(Json(games.list_games(&filter, address).await?))
}
