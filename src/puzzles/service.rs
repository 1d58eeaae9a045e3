//! What can be done with puzzles.

use std::sync::Arc;

use super::error::Error;
use super::model::{Judgement, Line, Outcome, Progress, Puzzle, Tried};
use super::{json, sql};
use crate::games::Games;
use crate::platform::Platform;
use crate::players::{PersonalData, PlayerId};

pub(crate) const PERSONAL_DATA: PersonalData = PersonalData {
    name: "puzzles",
    erase: Some(sql::erase),
    export: |db, player| {
        Box::pin(async move {
            let progress = sql::progress(db, player).await?;
            Ok(serde_json::json!(json::results(&progress)))
        })
    },
};

pub(crate) struct Puzzles {
    pub(super) platform: Arc<Platform>,
    games: Arc<Games>,
}

impl Puzzles {
    pub(crate) fn new(platform: Arc<Platform>, games: Arc<Games>) -> Self {
        Self { platform, games }
    }

    /// Judges a line, and remembers how it ended if it is a player's.
    pub(super) async fn attempt(
        &self,
        puzzle: &Puzzle,
        moves: &[String],
        player: Option<PlayerId>,
    ) -> Result<Judgement, Error> {
        let line = Line::play(puzzle, moves)?;
        let judgement = self.games.think(move |stop| line.judge(stop)).await??;
        let outcome = match judgement {
            Judgement::Solved => Outcome::Solved,
            Judgement::Wrong => Outcome::Missed,
            Judgement::Continue(_) => return Ok(judgement),
        };
        let id = puzzle.id.clone();
        self.progress(player, vec![Tried { id, outcome }]).await?;
        Ok(judgement)
    }

    /// A player's progress with the `new` results stored. A visitor has only those.
    pub(super) async fn progress(
        &self,
        player: Option<PlayerId>,
        mut new: Vec<Tried>,
    ) -> Result<Progress, Error> {
        // This also bounds a player's rows.
        new.retain(|tried| Puzzle::find(&tried.id).is_some());
        let db = &self.platform.db;
        Ok(match player {
            None => new.iter().collect(),
            Some(player) if new.is_empty() => sql::progress(db, player).await?,
            Some(player) => {
                db.transaction(async |tx| sql::add(tx, player, &new).await)
                    .await?
            }
        })
    }
}
