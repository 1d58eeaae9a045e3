//! Lists of rooms and games.

use axum::Json;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use crate::api::State;
use crate::api::extract::{Query, Viewer};
use crate::game::{PlayerId, Status};
use crate::rules::{Side, Variant};
use crate::store::Filter;
use crate::wire::{ErrorCode, GameItem, Page, Problem, Room, VariantName};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct RoomsQuery {
    /// Only this host's.
    player: Option<Uuid>,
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
    #[param(value_type = Option<VariantName>)]
    variant: Option<Variant>,
    #[param(inline)]
    status: Option<GameStatus>,
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<i64>,
    /// The `next` of the page before.
    cursor: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum GameStatus {
    Playing,
    Finished,
}

impl RoomsQuery {
    fn filter(self, statuses: &'static [Status], viewer: Viewer) -> Result<Filter, Problem> {
        let limit = u8::try_from(self.limit.unwrap_or(20))
            .ok()
            .filter(|n| (1..=100).contains(n));
        let after = self.cursor.map(|cursor| cursor.parse()).transpose();
        Ok(Filter {
            statuses,
            variant: self.variant,
            player: self.player.map(PlayerId),
            viewer: viewer.0.map(|player| player.id),
            after: after.map_err(|why| ErrorCode::BadRequest.because(format!("cursor: {why}")))?,
            limit: limit.ok_or_else(|| {
                ErrorCode::BadRequest.because("limit: give a number from 1 to 100")
            })?,
        })
    }
}

/// List waiting rooms
///
/// Newest first: the public ones, and with a token your own private ones.
#[utoipa::path(get, path = "/rooms", tag = "rooms", params(RoomsQuery), security((), ("token" = [])),
    responses((status = 200, description = "A page of rooms", body = Page<Room>)))]
pub(super) async fn list_rooms(
    app: State,
    viewer: Viewer,
    Query(query): Query<RoomsQuery>,
) -> Result<Json<Page<Room>>, Problem> {
    let page = app
        .store
        .list_rooms(&query.filter(&[Status::Waiting], viewer)?)
        .await?;
    let hosts: Vec<_> = page.items.iter().map(|game| game.room.host).collect();
    let names = app.store.players(hosts).await?;
    Ok(Json(Page {
        items: page
            .items
            .iter()
            .map(|game| Room::new(game, &names))
            .collect(),
        next: page.next.map(|cursor| cursor.to_string()),
    }))
}

/// List games
///
/// Newest first: the public ones, and with a token your own private ones.
#[utoipa::path(get, path = "/games", tag = "games", params(GamesQuery), security((), ("token" = [])),
    responses((status = 200, description = "A page of games", body = Page<GameItem>)))]
pub(super) async fn list_games(
    app: State,
    viewer: Viewer,
    Query(query): Query<GamesQuery>,
) -> Result<Json<Page<GameItem>>, Problem> {
    let GamesQuery {
        player,
        variant,
        status,
        limit,
        cursor,
    } = query;
    let statuses: &[_] = match status {
        None => &[Status::Playing, Status::Finished],
        Some(GameStatus::Playing) => &[Status::Playing],
        Some(GameStatus::Finished) => &[Status::Finished],
    };
    let filter = RoomsQuery {
        player,
        variant,
        limit,
        cursor,
    }
    .filter(statuses, viewer)?;
    let page = app.store.list_games(&filter).await?;
    let seats = page
        .items
        .iter()
        .flat_map(|game| Side::ALL.map(|side| game.seats.player(side).unwrap_or(game.room.host)));
    let names = app.store.players(seats.collect::<Vec<_>>()).await?;
    Ok(Json(Page {
        items: page
            .items
            .into_iter()
            .map(|game| GameItem::new(game, &names))
            .collect(),
        next: page.next.map(|cursor| cursor.to_string()),
    }))
}
