//! Whether the server stored what it told the players.

use futures_util::{StreamExt, TryStreamExt, stream};
use indicatif::ProgressBar;
use uuid::Uuid;

use super::client::{Client, StoredGame, Token};
use super::{Error, WIDTH};
use crate::rules::Move;

/// What the players of one game heard.
pub(super) struct Told {
    pub(super) id: Uuid,
    pub(super) player: Token,
    pub(super) moves: Vec<Move>,
    pub(super) over: bool,
}

/// Gives the games that are not stored as told. With `tidy` it resigns those that are unfinished.
pub(super) async fn mismatches(
    client: &Client,
    games: &[Told],
    tidy: bool,
    progress: &ProgressBar,
) -> Result<Vec<Uuid>, Error> {
    let check = async |game: &Told| {
        let holds = match client.game(game.id).await {
            Err(Error::Refused { code, .. }) if code == "not_found" => false,
            stored => game.agrees_with(&stored?),
        };
        if tidy && holds && !game.over {
            match client.resign(&game.player, game.id).await {
                Err(Error::Refused { code, .. }) if code == "game_over" => {}
                resigned => resigned?,
            }
        }
        progress.inc(1);
        Ok((!holds).then_some(game.id))
    };
    let checks = stream::iter(games).map(check).buffer_unordered(WIDTH);
    checks.try_filter_map(async |id| Ok(id)).try_collect().await
}

impl Told {
    fn agrees_with(&self, stored: &StoredGame) -> bool {
        // An unfinished game may hold moves that were on their way when we hung up.
        let ended = stored.outcome.is_some() && stored.moves.len() == self.moves.len();
        stored.begins_with(&self.moves) && (ended || !self.over)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn agrees(over: bool, stored: &[&str], ended: bool) -> bool {
        let told = Told {
            id: Uuid::nil(),
            player: "".into(),
            moves: ["a1-a2", "b1-b2"].map(|text| text.parse().unwrap()).into(),
            over,
        };
        let moves: Vec<_> = stored.iter().map(|text| json!({"move": text})).collect();
        let game = json!({"moves": moves, "outcome": ended.then_some(json!({}))});
        told.agrees_with(&serde_json::from_value(game).unwrap())
    }

    #[test]
    fn a_lost_move_a_changed_move_and_a_lost_ending_are_mismatches() {
        assert!(agrees(true, &["a1-a2", "b1-b2"], true));
        assert!(agrees(false, &["a1-a2", "b1-b2", "c1-c2"], false));
        assert!(!agrees(false, &["a1-a2"], false));
        assert!(!agrees(false, &["a1-a2", "b1-b3"], false));
        assert!(!agrees(true, &["a1-a2", "b1-b2"], false));
        assert!(!agrees(true, &["a1-a2", "b1-b2", "c1-c2"], true));
    }
}
