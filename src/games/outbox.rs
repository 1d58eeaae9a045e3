//! The facts that a game's end leaves for higher features. The subject of each is the game.

use super::model::{Game, Outcome, Play};
use crate::jobs::Kind;

pub(crate) const RATED_GAME_ENDED: Kind = Kind::outbox("rated_game_ended");
pub(crate) const TOURNAMENT_GAME_ENDED: Kind = Kind::outbox("tournament_game_ended");

/// For a game that has just ended.
pub(super) fn after_end(game: &Game) -> impl Iterator<Item = Kind> + use<> {
    let was_played = game
        .play()
        .and_then(Play::outcome)
        .is_some_and(Outcome::was_played);
    let rated = (game.room.settings.rated && was_played).then_some(RATED_GAME_ENDED);
    let in_tournament = game
        .room
        .tournament
        .is_some()
        .then_some(TOURNAMENT_GAME_ENDED);
    rated.into_iter().chain(in_tournament)
}
