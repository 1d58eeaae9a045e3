//! Leaderboards, and the history of a rating.

use std::sync::Arc;

use axum::Json;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::Ratings;
use super::json::{PastRating, Ranked, Rating};
use super::sql::{self, Place};
use crate::games::VariantName;
use crate::http::{ErrorCode, Page, PageQuery, Paging, Problem, Query, Segment, Time};
use crate::players::{Viewer, json::Player};
use crate::rules::Variant;

type State = axum::extract::State<Arc<Ratings>>;

pub(crate) fn routes(ratings: &Arc<Ratings>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(routes!(get_leaderboard))
        .routes(routes!(list_past_ratings))
        .with_state(Arc::clone(ratings))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct LeaderboardQuery {
    /// The programs' board, in place of the people's.
    bot: Option<bool>,
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<i64>,
    /// The `next` of the page before.
    cursor: Option<String>,
}

/// Read a game's leaderboard
///
/// The best first. Provisional ratings are left out.
#[utoipa::path(get, path = "/leaderboards/{variant}", tag = "ratings",
    params(("variant" = VariantName, Path), LeaderboardQuery),
    responses((status = 200, description = "A page of the leaderboard", body = Page<Ranked>)))]
async fn get_leaderboard(
    ratings: State,
    Segment(variant): Segment,
    Query(query): Query<LeaderboardQuery>,
) -> Result<Json<Page<Ranked>>, Problem> {
    let (variant, paging) = (
        named(&variant)?,
        Paging::<Place>::new(query.limit, query.cursor)?,
    );
    let (db, bot) = (&ratings.platform.db, query.bot.unwrap_or(false));
    let found = sql::leaderboard(db, variant, bot, paging.after, paging.rows()).await?;
    let names = ratings
        .players
        .names(found.iter().map(|(player, _)| *player).collect())
        .await?;
    let above = paging.after.map_or(0, |place| place.rank);
    let ranked = (1..)
        .map(|place| above.saturating_add(place))
        .zip(found)
        .collect();
    let page = paging.page(ranked, |&(rank, (player, rating))| Place {
        rank,
        rating: rating.glicko.rating,
        player,
    });
    Ok(Json(page.map(|(rank, (player, rating))| Ranked {
        rank,
        player: Player::named(player, &names),
        rating: Rating::now(variant, rating),
    })))
}

/// Read the history of a rating
#[utoipa::path(get, path = "/players/{player}/ratings/{variant}", tag = "ratings", security((), ("token" = [])),
    params(("player" = String, Path, description = "Their id or username"), ("variant" = VariantName, Path), PageQuery),
    responses((status = 200, description = "A page of ratings, newest first", body = Page<PastRating>)))]
async fn list_past_ratings(
    ratings: State,
    Viewer(viewer): Viewer,
    Segment(player): Segment,
    Segment(variant): Segment<1>,
    Query(query): Query<PageQuery>,
) -> Result<Json<Page<PastRating>>, Problem> {
    let (variant, paging) = (named(&variant)?, query.check::<i64>()?);
    let (player, before) = (
        ratings.players.find(&player).await?.id,
        paging.after.unwrap_or(i64::MAX),
    );
    let changes =
        sql::history(&ratings.platform.db, player, variant, before, paging.rows()).await?;
    Ok(Json(paging.page(changes, |change| change.number).map(
        |change| PastRating {
            game_id: (change.is_public || viewer == Some(player)).then_some(change.game.0),
            at: Time(change.ended_at),
            rating: change.new_rating,
            deviation: change.deviation,
        },
    )))
}

fn named(variant: &str) -> Result<Variant, Problem> {
    variant
        .parse()
        .map_err(|why| ErrorCode::NotFound.because(why))
}
