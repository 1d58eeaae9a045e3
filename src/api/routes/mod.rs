//! The REST routes. Each handler's doc comment and attribute make its part of the OpenAPI document.

mod boards;
mod games;
mod lists;
mod operations;
mod players;
mod records;
mod reviews;
mod rooms;

use std::sync::Arc;

use axum::middleware;
use utoipa::OpenApi;
use utoipa_axum::{router::OpenApiRouter, routes};

pub(super) use operations::operations;
pub(crate) use reviews::Reviews;

use super::{App, docs, layers};

pub(super) fn router(app: &Arc<App>) -> OpenApiRouter<Arc<App>> {
    let without_query = OpenApiRouter::new()
        .routes(routes!(players::create_player))
        .routes(routes!(
            players::get_me,
            players::rename_me,
            players::delete_me
        ))
        .routes(routes!(players::create_token))
        .routes(routes!(players::sign_out))
        .routes(routes!(rooms::create_room))
        .routes(routes!(rooms::get_room, rooms::cancel_room))
        .routes(routes!(rooms::join_room))
        .routes(routes!(games::get_game))
        .routes(routes!(games::act))
        .routes(routes!(games::get_position))
        .routes(routes!(reviews::get_review))
        .routes(routes!(reviews::get_review_progress))
        .routes(routes!(boards::list_variants))
        .routes(routes!(boards::replay))
        .routes(routes!(boards::analyse))
        .route_layer(middleware::map_request(layers::refuse_query));
    let all = without_query
        .routes(routes!(lists::list_rooms))
        .routes(routes!(lists::list_games))
        .routes(routes!(rooms::get_qr_code))
        .routes(routes!(records::export_game))
        .routes(routes!(records::export_my_games))
        .routes(routes!(records::import_game))
        .route_layer(middleware::from_fn_with_state(
            Arc::clone(app),
            layers::admit,
        ));
    OpenApiRouter::with_openapi(docs::Base::openapi()).nest("/api/v1", all)
}
