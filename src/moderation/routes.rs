//! `POST /reports`, and the moderators' routes.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::{StatusCode, request::Parts};
use axum::{Json, middleware, response::Response};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};
use uuid::Uuid;

use super::acts::{self, Cause, USUAL_DAYS, USUAL_USES};
use super::error::Refusal;
use super::json::{
    ActRequest, ActResult, CloseReportRequest, Invite, InviteRequest, Member, NewReport,
    RecordedAct, Report, ReportRequest,
};
use super::{Moderation, sql};
use crate::code::Code;
use crate::http::{
    Address, JsonBody, OptionalBody, Page, PageQuery, Paging, Problem, QrQuery, Query, Segment,
    refuse_query,
};
use crate::players::{PlayerId, SignedIn, admin, invites};

type State = axum::extract::State<Arc<Moderation>>;

pub(crate) fn routes(moderation: &Arc<Moderation>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(routes!(create_report))
        .routes(routes!(close_report))
        .routes(routes!(act_on_player))
        .routes(routes!(create_invite))
        .routes(routes!(revoke_invite))
        .route_layer(middleware::map_request(refuse_query))
        .routes(routes!(list_reports))
        .routes(routes!(list_members))
        .routes(routes!(list_acts))
        .routes(routes!(list_invites))
        .routes(routes!(get_invite_qr_code))
        .with_state(Arc::clone(moderation))
}

struct Moderator(PlayerId);

impl<S: Sync> FromRequestParts<S> for Moderator {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let me = SignedIn::from_request_parts(parts, state).await?.player;
        Ok(me
            .flags
            .moderator
            .then_some(Self(me.id))
            .ok_or(Refusal::NotAModerator)?)
    }
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct ReportsQuery {
    /// False gives the closed ones.
    #[param(default = true)]
    open: Option<bool>,
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<i64>,
    /// The `next` of the page before.
    cursor: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct MembersQuery {
    /// An id, or how a name or a username begins, in any letter case.
    q: Option<String>,
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<i64>,
    /// The `next` of the page before.
    cursor: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct ActsQuery {
    /// Only those about this player.
    player: Option<Uuid>,
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<i64>,
    /// The `next` of the page before.
    cursor: Option<String>,
}

/// Report a player to the moderators
#[utoipa::path(post, path = "/reports", tag = "moderation", security(("token" = [])), request_body = ReportRequest,
    responses((status = 201, description = "It is stored", body = NewReport)))]
async fn create_report(
    moderation: State,
    address: Address,
    me: SignedIn,
    JsonBody(request): JsonBody<ReportRequest>,
) -> Result<(StatusCode, Json<NewReport>), Problem> {
    let id = moderation.report(me.player.id, request, address).await?;
    Ok((StatusCode::CREATED, Json(NewReport { id })))
}

/// List reports
///
/// Newest first. Those about you are for the other moderators.
#[utoipa::path(get, path = "/admin/reports", tag = "moderation", security(("token" = [])), params(ReportsQuery),
    responses((status = 200, description = "A page of reports", body = Page<Report>)))]
async fn list_reports(
    moderation: State,
    Moderator(me): Moderator,
    Query(query): Query<ReportsQuery>,
) -> Result<Json<Page<Report>>, Problem> {
    let paging = Paging::new(query.limit, query.cursor)?;
    Ok(Json(
        moderation
            .reports(me, query.open.unwrap_or(true), paging)
            .await?,
    ))
}

/// Close a report
#[utoipa::path(post, path = "/admin/reports/{id}/close", tag = "moderation", security(("token" = [])),
    params(("id" = Uuid, Path)), request_body = Option<CloseReportRequest>, responses((status = 204, description = "Closed")))]
async fn close_report(
    moderation: State,
    Moderator(me): Moderator,
    Segment(id): Segment,
    OptionalBody(request): OptionalBody<CloseReportRequest>,
) -> Result<StatusCode, Problem> {
    let (id, cause) = (
        id.parse().map_err(|_| Refusal::NoSuchReport)?,
        Cause::new(Some(me), request.why.as_deref())?,
    );
    moderation.close_report(id, me, &cause).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Search all players, guests too
#[utoipa::path(get, path = "/admin/players", tag = "moderation", security(("token" = [])), params(MembersQuery),
    responses((status = 200, description = "A page of players, newest first", body = Page<Member>)))]
async fn list_members(
    moderation: State,
    _: Moderator,
    Query(query): Query<MembersQuery>,
) -> Result<Json<Page<Member>>, Problem> {
    let (paging, text) = (
        Paging::<Uuid>::new(query.limit, query.cursor)?,
        query.q.unwrap_or_default(),
    );
    let found = admin::search(
        &moderation.platform.db,
        &text,
        paging.before(),
        paging.rows(),
    )
    .await?;
    Ok(Json(
        paging.page(found, |player| player.id.0).map(Member::from),
    ))
}

/// Ban, mute, or otherwise act on a player
#[utoipa::path(post, path = "/admin/players/{player}/acts", tag = "moderation", security(("token" = [])),
    params(("player" = String, Path, description = "Their id or username")), request_body = ActRequest,
    responses((status = 200, description = "The player after the act", body = ActResult)))]
async fn act_on_player(
    moderation: State,
    Moderator(me): Moderator,
    Segment(player): Segment,
    JsonBody(request): JsonBody<ActRequest>,
) -> Result<Json<ActResult>, Problem> {
    let (player, cause) = (
        moderation.players.find(&player).await?,
        Cause::new(Some(me), Some(&request.why))?,
    );
    let done = moderation
        .act_on(player.id, request.act.into(), &cause)
        .await?;
    Ok(Json(ActResult {
        member: done.player.into(),
        recovery_code: done.recovery_code,
    }))
}

/// Read the record of acts
#[utoipa::path(get, path = "/admin/acts", tag = "moderation", security(("token" = [])), params(ActsQuery),
    responses((status = 200, description = "A page of acts, newest first", body = Page<RecordedAct>)))]
async fn list_acts(
    moderation: State,
    _: Moderator,
    Query(query): Query<ActsQuery>,
) -> Result<Json<Page<RecordedAct>>, Problem> {
    let (paging, player) = (
        Paging::<Uuid>::new(query.limit, query.cursor)?,
        query.player.map(PlayerId),
    );
    let found = sql::acts::list(
        &moderation.platform.db,
        player,
        paging.before(),
        paging.rows(),
    )
    .await?;
    let named = found
        .iter()
        .flat_map(|act| [act.moderator, act.player])
        .flatten()
        .collect();
    let names = moderation.players.names(named).await?;
    Ok(Json(
        paging
            .page(found, |act| act.id)
            .map(|act| RecordedAct::new(act, &names)),
    ))
}

/// Make an invite
#[utoipa::path(post, path = "/admin/invites", tag = "moderation", security(("token" = [])), request_body = Option<InviteRequest>,
    responses((status = 201, description = "The invite", body = Invite)))]
async fn create_invite(
    moderation: State,
    Moderator(me): Moderator,
    OptionalBody(request): OptionalBody<InviteRequest>,
) -> Result<(StatusCode, Json<Invite>), Problem> {
    let (uses, days) = (
        request.uses.unwrap_or(USUAL_USES),
        request.days.unwrap_or(USUAL_DAYS),
    );
    let cause = Cause::new(Some(me), request.why.as_deref())?;
    let invite = acts::invite(&moderation.platform.db, uses, days, &cause).await?;
    Ok((StatusCode::CREATED, Json(Invite::from(&invite))))
}

/// List the invites that still work
#[utoipa::path(get, path = "/admin/invites", tag = "moderation", security(("token" = [])), params(PageQuery),
    responses((status = 200, description = "A page of invites, the longest lasting first", body = Page<Invite>)))]
async fn list_invites(
    moderation: State,
    _: Moderator,
    Query(query): Query<PageQuery>,
) -> Result<Json<Page<Invite>>, Problem> {
    let paging = query.check::<usize>()?;
    let invites = invites::list(&moderation.platform.db).await?;
    Ok(Json(paging.slice(invites.iter()).map(Invite::from)))
}

/// Revoke an invite
#[utoipa::path(delete, path = "/admin/invites/{code}", tag = "moderation", security(("token" = [])), params(("code" = String, Path)),
    responses((status = 204, description = "It works no more")))]
async fn revoke_invite(
    moderation: State,
    Moderator(me): Moderator,
    code: Segment,
) -> Result<StatusCode, Problem> {
    acts::revoke_invite(
        &moderation.platform.db,
        invite_code(code)?,
        &Cause::new(Some(me), None)?,
    )
    .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// A QR code of an invite's link
#[utoipa::path(get, path = "/admin/invites/{code}/qr", tag = "moderation", security(("token" = [])), params(("code" = String, Path), QrQuery),
    responses((status = 200, description = "The code", body = String, content_type = "image/svg+xml")))]
async fn get_invite_qr_code(
    _: Moderator,
    code: Segment,
    Query(query): Query<QrQuery>,
) -> Result<Response, Problem> {
    query.image(&format!("/?invite={}", invite_code(code)?))
}

fn invite_code(Segment(text): Segment) -> Result<Code, Refusal> {
    text.parse().map_err(|_| Refusal::NoSuchInvite)
}
