//! Games as clients see them: with today's names, and the clock as of now.

use super::App;
use crate::game::{Game, GameId, Play};
use crate::wire::{self, ErrorCode, Names, Problem};

impl App {
    pub(super) async fn load_room(&self, id: GameId) -> Result<Game, Problem> {
        self.store.load(id).await?.ok_or_else(Problem::no_such_room)
    }

    pub(super) async fn names(&self, game: &Game) -> Result<Names, Problem> {
        Ok(self.store.players(game.players()).await?)
    }

    pub(super) async fn room_view(&self, game: &Game) -> Result<wire::Room, Problem> {
        Ok(wire::Room::new(game, &self.names(game).await?))
    }

    pub(super) async fn game_view(&self, game: &Game) -> Result<wire::Game, Problem> {
        let names = self.names(game).await?;
        let summary = game.summary(self.store.uptime.tick()).ok_or_else(no_game)?;
        Ok(wire::Game::new(
            wire::GameItem::new(summary, &names),
            started(game)?,
        ))
    }
}

pub(super) fn started(game: &Game) -> Result<&Play, Problem> {
    game.play().ok_or_else(no_game)
}

fn no_game() -> Problem {
    ErrorCode::NotFound.because("nobody has joined this room, so it has no game; see /rooms/{id}")
}
