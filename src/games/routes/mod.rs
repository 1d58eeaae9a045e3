//! The routes for rooms and games. Each REST handler's doc comment and attribute make its part of the
//! OpenAPI document.

mod boards;
mod chat;
mod game_socket;
mod games;
mod hello;
mod lists;
mod paths;
mod preview;
mod records;
mod reviews;
mod rooms;

use std::sync::Arc;

use axum::{
    Router, middleware,
    routing::{MethodRouter, get},
};
use utoipa::OpenApi;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::Games;
use super::json::{ClientMessage, ServerMessage, VariantName};
use crate::http::refuse_query;

type State = axum::extract::State<Arc<Games>>;

/// Schemas that no body refers to, and that would otherwise be left out of the document.
#[derive(OpenApi)]
#[openapi(components(schemas(VariantName, ClientMessage, ServerMessage)))]
struct Schemas;

pub(crate) fn routes(games: &Arc<Games>) -> OpenApiRouter {
    let without_query = OpenApiRouter::with_openapi(Schemas::openapi())
        .routes(routes!(rooms::create_room))
        .routes(routes!(rooms::get_room, rooms::cancel_room))
        .routes(routes!(rooms::join_room))
        .routes(routes!(rooms::decline_room))
        .routes(routes!(games::get_game, records::delete_game))
        .routes(routes!(games::get_match))
        .routes(routes!(chat::mute_chat, chat::unmute_chat))
        .routes(routes!(games::act))
        .routes(routes!(games::get_position))
        .routes(routes!(games::delete_me))
        .routes(routes!(reviews::get_review))
        .routes(routes!(reviews::get_review_progress))
        .routes(routes!(reviews::attempt_better_move))
        .routes(routes!(boards::list_variants))
        .routes(routes!(boards::replay))
        .routes(routes!(boards::analyse))
        .route_layer(middleware::map_request(refuse_query));
    without_query
        .routes(routes!(lists::list_rooms))
        .routes(routes!(lists::list_invitations))
        .routes(routes!(lists::list_games))
        .routes(routes!(chat::list_chat))
        .routes(routes!(rooms::get_qr_code))
        .routes(routes!(records::export_game))
        .routes(routes!(records::export_my_games))
        .routes(routes!(records::import_game))
        .with_state(Arc::clone(games))
}

pub(crate) fn socket_route(games: &Arc<Games>) -> Router {
    let router = Router::new().route("/api/v1/rooms/{room}/ws", get(hello::upgrade));
    router.with_state(Arc::clone(games))
}

pub(crate) fn room_page(games: &Arc<Games>) -> MethodRouter {
    get(preview::room_page).with_state(Arc::clone(games))
}
