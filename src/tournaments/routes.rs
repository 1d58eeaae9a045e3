//! The routes for tournaments.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::{StatusCode, request::Parts};
use axum::response::{IntoResponse, Response};
use axum::{Json, body::Body, middleware};
use futures_util::TryStreamExt;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::{router::OpenApiRouter, routes};
use uuid::Uuid;

use super::Tournaments;
use super::error::Refusal;
use super::export::{self, SheetLanguage};
use super::json::{CorrectionRequest, Pairing, Standing, Tournament, TournamentRequest};
use super::model::{self, Status};
use crate::http::{
    Address, JsonBody, NoFields, OptionalBody, PGN, Page, PageQuery, Paging, Problem, QrQuery,
    Query, Segment, download, refuse_query,
};
use crate::players::{PlayerId, SignedIn, Viewer};

type State = axum::extract::State<Arc<Tournaments>>;

pub(crate) fn routes(tournaments: &Arc<Tournaments>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(routes!(create_tournament))
        .routes(routes!(get_tournament, cancel_tournament))
        .routes(routes!(join_tournament))
        .routes(routes!(leave_tournament))
        .routes(routes!(start_tournament))
        .routes(routes!(remove_entrant))
        .routes(routes!(correct_pairing))
        .route_layer(middleware::map_request(refuse_query))
        .routes(routes!(list_tournaments))
        .routes(routes!(list_standings))
        .routes(routes!(list_pairings))
        .routes(routes!(export_tournament))
        .routes(routes!(get_tournament_qr_code))
        .with_state(Arc::clone(tournaments))
}

/// The tournament that the path names.
struct Named(model::Tournament);

/// The same, if the sender is its organiser or a moderator.
struct Organised(model::Tournament, PlayerId);

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "it only describes the parameter")]
struct TournamentPath {
    /// Its id or code.
    t: String,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct TournamentsQuery {
    status: Option<Status>,
    /// Only those that this player has entered or organises.
    player: Option<Uuid>,
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<i64>,
    /// The `next` of the page before.
    cursor: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct PairingsQuery {
    #[param(maximum = 65535)]
    round: Option<u16>,
    /// Only this player's.
    player: Option<Uuid>,
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<i64>,
    /// The `next` of the page before.
    cursor: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct ExportQuery {
    #[param(inline)]
    format: Option<ExportFormat>,
    /// For `csv`: `nl` gives semicolons and decimal commas.
    #[param(inline)]
    lang: Option<SheetLanguage>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum ExportFormat {
    Pgn,
    Csv,
}

impl FromRequestParts<Arc<Tournaments>> for Named {
    type Rejection = Problem;

    async fn from_request_parts(
        parts: &mut Parts,
        tournaments: &Arc<Tournaments>,
    ) -> Result<Self, Problem> {
        let text: Segment = Segment::from_request_parts(parts, tournaments).await?;
        let Ok(address) = Address::from_request_parts(parts, tournaments).await;
        Ok(Self(tournaments.named(&text.0, address).await?))
    }
}

impl FromRequestParts<Arc<Tournaments>> for Organised {
    type Rejection = Problem;

    async fn from_request_parts(
        parts: &mut Parts,
        tournaments: &Arc<Tournaments>,
    ) -> Result<Self, Problem> {
        let me = SignedIn::from_request_parts(parts, tournaments)
            .await?
            .player;
        let Named(tournament) = Named::from_request_parts(parts, tournaments).await?;
        if me.id != tournament.organiser && !me.flags.moderator {
            return Err(Refusal::NotTheOrganiser.into());
        }
        Ok(Self(tournament, me.id))
    }
}

/// Make a tournament
///
/// It needs an account. The organiser plays only by joining.
#[utoipa::path(post, path = "/tournaments", tag = "tournaments", security(("token" = [])), request_body = TournamentRequest,
    responses((status = 201, description = "The tournament", body = Tournament)))]
async fn create_tournament(
    tournaments: State,
    me: SignedIn,
    JsonBody(request): JsonBody<TournamentRequest>,
) -> Result<(StatusCode, Json<Tournament>), Problem> {
    me.player.check_has_account()?;
    let tournament = request.check(me.player.id)?;
    tournaments.create(&me.player, &tournament).await?;
    Ok((
        StatusCode::CREATED,
        show(&tournaments, tournament, None).await?,
    ))
}

/// List tournaments
///
/// Newest first: the public ones, and with a token your own private ones.
#[utoipa::path(get, path = "/tournaments", tag = "tournaments", params(TournamentsQuery), security((), ("token" = [])),
    responses((status = 200, description = "A page of tournaments", body = Page<Tournament>)))]
async fn list_tournaments(
    tournaments: State,
    Viewer(viewer): Viewer,
    Query(query): Query<TournamentsQuery>,
) -> Result<Json<Page<Tournament>>, Problem> {
    let paging = Paging::new(query.limit, query.cursor)?;
    let Page { items, next } = tournaments
        .list(query.status, query.player.map(PlayerId), viewer, paging)
        .await?;
    let items = tournaments.views(&items, viewer).await?;
    Ok(Json(Page { items, next }))
}

/// Read a tournament
#[utoipa::path(get, path = "/tournaments/{t}", tag = "tournaments", params(TournamentPath), security((), ("token" = [])),
    responses((status = 200, description = "The tournament", body = Tournament)))]
async fn get_tournament(
    tournaments: State,
    Viewer(viewer): Viewer,
    Named(tournament): Named,
) -> Result<Json<Tournament>, Problem> {
    show(&tournaments, tournament, viewer).await
}

/// Enter a tournament, or come back to it
#[utoipa::path(post, path = "/tournaments/{t}/join", tag = "tournaments", params(TournamentPath), security(("token" = [])),
    responses((status = 200, description = "The tournament", body = Tournament)))]
async fn join_tournament(
    tournaments: State,
    me: SignedIn,
    Named(tournament): Named,
    _: OptionalBody<NoFields>,
) -> Result<Json<Tournament>, Problem> {
    let tournament = tournaments.join(&tournament, &me.player).await?;
    show(&tournaments, tournament, Some(me.player.id)).await
}

/// Leave a tournament
///
/// Your results stay, and your running games are lost.
#[utoipa::path(post, path = "/tournaments/{t}/leave", tag = "tournaments", params(TournamentPath), security(("token" = [])),
    responses((status = 200, description = "The tournament", body = Tournament)))]
async fn leave_tournament(
    tournaments: State,
    me: SignedIn,
    Named(tournament): Named,
    _: OptionalBody<NoFields>,
) -> Result<Json<Tournament>, Problem> {
    let tournament = tournaments
        .withdraw(tournament.id, me.player.id, false)
        .await?;
    show(&tournaments, tournament, Some(me.player.id)).await
}

/// Start my tournament now
#[utoipa::path(post, path = "/tournaments/{t}/start", tag = "tournaments", params(TournamentPath), security(("token" = [])),
    responses((status = 200, description = "The tournament", body = Tournament)))]
async fn start_tournament(
    tournaments: State,
    Organised(tournament, me): Organised,
    _: OptionalBody<NoFields>,
) -> Result<Json<Tournament>, Problem> {
    let starting = Arc::clone(&tournaments);
    let tournament = tournaments
        .platform
        .run_to_the_end(async move { starting.start(tournament.id).await })
        .await?;
    show(&tournaments, tournament, Some(me)).await
}

/// Cancel my tournament
///
/// Its running games end with no result.
#[utoipa::path(delete, path = "/tournaments/{t}", tag = "tournaments", params(TournamentPath), security(("token" = [])),
    responses((status = 204, description = "Cancelled")))]
async fn cancel_tournament(
    tournaments: State,
    Organised(tournament, _): Organised,
) -> Result<StatusCode, Problem> {
    tournaments.cancel(tournament.id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Remove a player from my tournament
///
/// They can't enter it again.
#[utoipa::path(delete, path = "/tournaments/{t}/players/{player}", tag = "tournaments", security(("token" = [])),
    params(TournamentPath, ("player" = String, Path, description = "Their id or username")),
    responses((status = 204, description = "Removed")))]
async fn remove_entrant(
    tournaments: State,
    Organised(tournament, _): Organised,
    Segment(player): Segment<1>,
) -> Result<StatusCode, Problem> {
    let player = tournaments.players.find(&player).await?;
    tournaments.withdraw(tournament.id, player.id, true).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Set a pairing's points
///
/// Its running games end with no result. No rating changes.
#[utoipa::path(put, path = "/tournaments/{t}/pairings/{id}", tag = "tournaments", security(("token" = [])),
    params(TournamentPath, ("id" = Uuid, Path)), request_body = CorrectionRequest,
    responses((status = 200, description = "The pairing", body = Pairing)))]
async fn correct_pairing(
    tournaments: State,
    Organised(tournament, _): Organised,
    Segment(id): Segment<1>,
    JsonBody(request): JsonBody<CorrectionRequest>,
) -> Result<Json<Pairing>, Problem> {
    let (id, points) = (
        id.parse().map_err(|_| Refusal::NoSuchPairing)?,
        request.check(tournament.games_per_pairing)?,
    );
    Ok(Json(Pairing::from(
        &tournaments.correct(tournament.id, id, points).await?,
    )))
}

/// Read the standings
#[utoipa::path(get, path = "/tournaments/{t}/standings", tag = "tournaments", params(TournamentPath, PageQuery),
    responses((status = 200, description = "A page of standings, the best first", body = Page<Standing>)))]
async fn list_standings(
    tournaments: State,
    Query(query): Query<PageQuery>,
    Named(tournament): Named,
) -> Result<Json<Page<Standing>>, Problem> {
    let paging = query.check::<usize>()?;
    let table = tournaments
        .tables
        .of(&tournament, &tournaments.platform)
        .await?;
    let page = paging.slice(table.standings.iter());
    let names = tournaments
        .players
        .names(page.items.iter().map(|row| row.entrant.player).collect())
        .await?;
    Ok(Json(page.map(|row| Standing::new(row, &names))))
}

/// List the pairings
#[utoipa::path(get, path = "/tournaments/{t}/pairings", tag = "tournaments", params(TournamentPath, PairingsQuery),
    responses((status = 200, description = "A page of pairings, by round and board", body = Page<Pairing>)))]
async fn list_pairings(
    tournaments: State,
    Query(query): Query<PairingsQuery>,
    Named(tournament): Named,
) -> Result<Json<Page<Pairing>>, Problem> {
    let paging = Paging::<usize>::new(query.limit, query.cursor)?;
    let table = tournaments
        .tables
        .of(&tournament, &tournaments.platform)
        .await?;
    let is_asked = |pairing: &&model::Pairing| {
        query
            .round
            .is_none_or(|round| u32::from(round) == pairing.round)
            && query
                .player
                .is_none_or(|id| pairing.players().any(|player| player.0 == id))
    };
    Ok(Json(
        paging
            .slice(table.pairings.iter().filter(is_asked))
            .map(Pairing::from),
    ))
}

/// Export the games or the standings
#[utoipa::path(get, path = "/tournaments/{t}/export", tag = "tournaments", params(TournamentPath, ExportQuery),
    responses((status = 200, description = "The games as PGN, or the standings as CSV",
        content((String = "application/x-chess-pgn"), (String = "text/csv")))))]
async fn export_tournament(
    tournaments: State,
    address: Address,
    Query(query): Query<ExportQuery>,
    Named(tournament): Named,
) -> Result<Response, Problem> {
    tournaments.platform.limits.costly.check(&address)?;
    let (table, words) = (
        tournaments
            .tables
            .of(&tournament, &tournaments.platform)
            .await?,
        ["tournament", &tournament.name],
    );
    if let Some(ExportFormat::Csv) = query.format {
        let names = tournaments
            .players
            .names(
                table
                    .standings
                    .iter()
                    .map(|row| row.entrant.player)
                    .collect(),
            )
            .await?;
        let file = export::csv(&table.standings, &names, query.lang.unwrap_or_default())
            .map_err(|error| Problem::fault(&error))?;
        return Ok((download("text/csv; charset=utf-8", &words, "csv"), file).into_response());
    }
    let games = table
        .pairings
        .iter()
        .flat_map(|pairing| &pairing.games)
        .map(|game| game.id)
        .collect();
    let texts = Arc::clone(&tournaments.games).pgn_of(games, address);
    let body = Body::from_stream(texts.map_err(|error| Problem::from(error).detail));
    Ok((download(PGN, &words, "pgn"), body).into_response())
}

/// A QR code of a tournament's link
#[utoipa::path(get, path = "/tournaments/{t}/qr", tag = "tournaments", params(TournamentPath, QrQuery),
    responses((status = 200, description = "The code", body = String, content_type = "image/svg+xml")))]
async fn get_tournament_qr_code(
    Query(query): Query<QrQuery>,
    Named(tournament): Named,
) -> Result<Response, Problem> {
    query.image(&format!("/t/{}", tournament.code))
}

async fn show(
    tournaments: &Tournaments,
    tournament: model::Tournament,
    viewer: Option<PlayerId>,
) -> Result<Json<Tournament>, Problem> {
    let view = tournaments.views(&[tournament], viewer).await?.pop();
    view.map(Json).ok_or_else(Problem::internal)
}
