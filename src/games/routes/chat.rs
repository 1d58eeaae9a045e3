//! Reading a game's chat, and turning it off. Lines are said over the room's socket.

use axum::{Json, http::StatusCode};
use serde::Serialize;
use utoipa::ToSchema;

use super::State;
use super::paths::GamePath;
use crate::games::chat::{ChatLine, ChatMode, PHRASES, Speaker, sql};
use crate::games::model::GameId;
use crate::games::{Error, Games};
use crate::http::{Address, NoFields, OptionalBody, Page, PageQuery, Problem, Query};
use crate::players::{PlayerId, SignedIn};

#[derive(Serialize, ToSchema)]
pub(super) struct ChatPage {
    items: Vec<ChatLine>,
    /// The `cursor` for the next page, or null at the end.
    #[schema(required)]
    next: Option<String>,
    mode: ChatMode,
    /// All that can be said in the mode `phrases`.
    phrases: &'static [&'static str],
    /// Whether you have turned off this game's chat.
    muted: bool,
    /// Whether nothing that you say would arrive, because of a mute or a block.
    silenced: bool,
}

/// Read a game's chat
///
/// For its two players, oldest first.
#[utoipa::path(get, path = "/games/{id}/chat", tag = "chat", security(("token" = [])),
    params(("id" = uuid::Uuid, Path), PageQuery),
    responses((status = 200, description = "A page of lines", body = ChatPage)))]
pub(super) async fn list_chat(
    games: State,
    address: Address,
    me: SignedIn,
    GamePath(id): GamePath,
    Query(query): Query<PageQuery>,
) -> Result<Json<ChatPage>, Problem> {
    let (paging, db) = (query.check::<u32>()?, &games.platform.db);
    let Speaker {
        player, opponent, ..
    } = speaker(&games, id, me.player.id, address).await?;
    let mut lines = sql::lines(db, id).await?;
    lines.retain(|line| Some(line.number) > paging.after);
    let Page { items, next } = paging.page(lines, |line| line.number);
    let mutes = db
        .read_as(sql::mutes(id), |row| row.get("player").map(PlayerId))
        .await?;
    let is_blocked = games.players.are_blocked(player, opponent).await?;
    Ok(Json(ChatPage {
        items,
        next,
        mode: games.chat.mode,
        phrases: &PHRASES,
        muted: mutes.contains(&player),
        silenced: is_blocked || me.player.flags.muted || !mutes.is_empty(),
    }))
}

/// Turn off a game's chat
///
/// Neither player can say anything until you turn it on again.
#[utoipa::path(put, path = "/games/{id}/chat/mute", tag = "chat", security(("token" = [])),
    params(("id" = uuid::Uuid, Path)), responses((status = 204, description = "It is off")))]
pub(super) async fn mute_chat(
    games: State,
    address: Address,
    me: SignedIn,
    GamePath(id): GamePath,
    _: OptionalBody<NoFields>,
) -> Result<StatusCode, Problem> {
    set_mute(
        &games,
        speaker(&games, id, me.player.id, address).await?,
        true,
    )
    .await
}

/// Turn a game's chat on again
#[utoipa::path(delete, path = "/games/{id}/chat/mute", tag = "chat", security(("token" = [])),
    params(("id" = uuid::Uuid, Path)), responses((status = 204, description = "You don't keep it off")))]
pub(super) async fn unmute_chat(
    games: State,
    address: Address,
    me: SignedIn,
    GamePath(id): GamePath,
) -> Result<StatusCode, Problem> {
    set_mute(
        &games,
        speaker(&games, id, me.player.id, address).await?,
        false,
    )
    .await
}

async fn set_mute(games: &Games, speaker: Speaker, is_muted: bool) -> Result<StatusCode, Problem> {
    games
        .platform
        .db
        .write(sql::set_mute(speaker.game, speaker.player, is_muted))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn speaker(
    games: &Games,
    id: GameId,
    player: PlayerId,
    reader: Address,
) -> Result<Speaker, Error> {
    Ok(Speaker::at(&games.load(id, reader).await?, player)?)
}
