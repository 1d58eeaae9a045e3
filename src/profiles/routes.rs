//! The routes for profiles, follows and blocks.

use std::sync::Arc;

use axum::{Json, http::StatusCode, middleware};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Profiles, json::Profile};
use crate::http::{
    NoFields, OptionalBody, Page, PageQuery, Problem, Query, Segment, cursor, page_limit,
    refuse_query,
};
use crate::players::{PlayerId, Relation, Search, SignedIn, Viewer};

type State = axum::extract::State<Arc<Profiles>>;

pub(crate) fn routes(profiles: Profiles) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(routes!(get_profile))
        .routes(routes!(follow_player, unfollow_player))
        .routes(routes!(block_player, unblock_player))
        .route_layer(middleware::map_request(refuse_query))
        .routes(routes!(list_players))
        .routes(routes!(list_follows))
        .routes(routes!(list_blocks))
        .with_state(Arc::new(profiles))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct PlayersQuery {
    /// How the username begins, in any letter case.
    q: Option<String>,
    bot: Option<bool>,
    online: Option<bool>,
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<i64>,
    /// The `next` of the page before.
    cursor: Option<String>,
}

/// List accounts
///
/// In the order of their usernames.
#[utoipa::path(get, path = "/players", tag = "profiles", params(PlayersQuery), security((), ("token" = [])),
    responses((status = 200, description = "A page of profiles", body = Page<Profile>)))]
async fn list_players(
    profiles: State,
    Viewer(viewer): Viewer,
    Query(query): Query<PlayersQuery>,
) -> Result<Json<Page<Profile>>, Problem> {
    let search = Search {
        prefix: query.q.unwrap_or_default(),
        bot: query.bot,
        online: query.online,
        after: cursor(query.cursor)?,
        limit: page_limit(query.limit)?,
    };
    let found = profiles.players.search(&search).await?;
    Ok(Json(profiles.of(found, viewer).await?))
}

/// Read a profile
#[utoipa::path(get, path = "/players/{player}", tag = "profiles", security((), ("token" = [])),
    params(("player" = String, Path, description = "Their id or username")),
    responses((status = 200, description = "The profile", body = Profile)))]
async fn get_profile(
    profiles: State,
    Viewer(viewer): Viewer,
    Segment(player): Segment,
) -> Result<Json<Profile>, Problem> {
    let (items, next) = (vec![profiles.players.find(&player).await?], None);
    let mut page = profiles.of(Page { items, next }, viewer).await?;
    page.items.pop().map(Json).ok_or_else(Problem::internal)
}

/// Follow a player
#[utoipa::path(put, path = "/me/follows/{player}", tag = "profiles", security(("token" = [])),
    params(("player" = String, Path, description = "Their id or username")),
    responses((status = 204, description = "You follow them")))]
async fn follow_player(
    profiles: State,
    me: SignedIn,
    Segment(player): Segment,
    _: OptionalBody<NoFields>,
) -> Result<StatusCode, Problem> {
    let (me, other) = (me.player.id, profiles.players.find(&player).await?.id);
    profiles.players.relate(me, Relation::Follow, other).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Stop following a player
#[utoipa::path(delete, path = "/me/follows/{player}", tag = "profiles", security(("token" = [])),
    params(("player" = String, Path, description = "Their id or username")),
    responses((status = 204, description = "You don't follow them")))]
async fn unfollow_player(
    profiles: State,
    me: SignedIn,
    Segment(player): Segment,
) -> Result<StatusCode, Problem> {
    let (me, other) = (me.player.id, profiles.players.find(&player).await?.id);
    profiles
        .players
        .unrelate(me, Relation::Follow, other)
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// List those I follow
#[utoipa::path(get, path = "/me/follows", tag = "profiles", params(PageQuery), security(("token" = [])),
    responses((status = 200, description = "A page of profiles", body = Page<Profile>)))]
async fn list_follows(
    profiles: State,
    me: SignedIn,
    Query(query): Query<PageQuery>,
) -> Result<Json<Page<Profile>>, Problem> {
    list_related(&profiles, me.player.id, Relation::Follow, query).await
}

/// Block a player
///
/// Neither of you can then invite or follow the other, or join their room.
#[utoipa::path(put, path = "/me/blocks/{player}", tag = "profiles", security(("token" = [])),
    params(("player" = String, Path, description = "Their id or username")),
    responses((status = 204, description = "They are blocked")))]
async fn block_player(
    profiles: State,
    me: SignedIn,
    Segment(player): Segment,
    _: OptionalBody<NoFields>,
) -> Result<StatusCode, Problem> {
    let (me, other) = (me.player.id, profiles.players.find(&player).await?.id);
    let platform = Arc::clone(&profiles.platform);
    platform
        .run_to_the_end(async move { profiles.block(me, other).await })
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Unblock a player
#[utoipa::path(delete, path = "/me/blocks/{player}", tag = "profiles", security(("token" = [])),
    params(("player" = String, Path, description = "Their id or username")),
    responses((status = 204, description = "They aren't blocked")))]
async fn unblock_player(
    profiles: State,
    me: SignedIn,
    Segment(player): Segment,
) -> Result<StatusCode, Problem> {
    let (me, other) = (me.player.id, profiles.players.find(&player).await?.id);
    profiles
        .players
        .unrelate(me, Relation::Block, other)
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// List those I blocked
#[utoipa::path(get, path = "/me/blocks", tag = "profiles", params(PageQuery), security(("token" = [])),
    responses((status = 200, description = "A page of profiles", body = Page<Profile>)))]
async fn list_blocks(
    profiles: State,
    me: SignedIn,
    Query(query): Query<PageQuery>,
) -> Result<Json<Page<Profile>>, Problem> {
    list_related(&profiles, me.player.id, Relation::Block, query).await
}

async fn list_related(
    profiles: &Profiles,
    me: PlayerId,
    relation: Relation,
    query: PageQuery,
) -> Result<Json<Page<Profile>>, Problem> {
    let (after, limit) = (
        cursor(query.cursor)?.map(PlayerId),
        page_limit(query.limit)?,
    );
    let found = profiles.players.related(me, relation, after, limit).await?;
    Ok(Json(profiles.of(found, Some(me)).await?))
}
