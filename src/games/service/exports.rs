//! Games as text to take away: one, or all of a player's.

use std::sync::Arc;

use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use serde::Deserialize;
use utoipa::ToSchema;

use super::Games;
use super::views::started;
use crate::db;
use crate::games::model::{Control, Game, GameId, Reason, Seats, Status};
use crate::games::sql::Filter;
use crate::games::{Error, sql};
use crate::http::Address;
use crate::players::PlayerId;
use crate::record::{self, Record, RecordedMove, Verdict};
use crate::rules::BySide;
use crate::threads::{self, Queue};

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(in crate::games) enum ArchiveFormat {
    #[default]
    Pgn,
    Ndjson,
}

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(in crate::games) enum GameFormat {
    #[default]
    Pgn,
    Otg,
}

impl Games {
    /// The game's text, and the words that tell it from others: its variant and its players.
    pub(in crate::games) async fn export(
        &self,
        id: GameId,
        format: GameFormat,
        reader: Address,
    ) -> Result<(String, Vec<String>), Error> {
        let record = self.record(&self.load(id, reader).await?).await?;
        threads::off_runtime(move || {
            let text = match format {
                GameFormat::Pgn => record::pgn(&record),
                GameFormat::Otg => record::otg(&record)?,
            };
            let variant = Some(record.start.rules().variant().to_string());
            let words = [variant, record.names.white, record.names.black];
            Ok((text, words.into_iter().flatten().collect()))
        })
        .await
    }

    async fn record(&self, game: &Game) -> Result<Record, Error> {
        let (play, names) = (started(game)?, self.names(game).await?);
        let name = |side| play.seats.name(side, game.room.host, &names).to_owned();
        let moves = play.moves.iter().map(|m| RecordedMove {
            r#move: m.r#move,
            left_ms: m.left_ms,
        });
        let started_at = jiff::Timestamp::from_millisecond(play.started_at.0).ok();
        let (occasion, tournament) = (&game.room.occasion, game.room.tournament.as_ref());
        let played_here = matches!(play.seats, Seats::Players(_));
        Ok(Record {
            start: game.first_board()?,
            moves: moves.collect(),
            names: BySide::from_fn(|side| Some(name(side)).filter(|name| !name.is_empty())),
            result: play
                .outcome()
                .filter(|outcome| outcome.reason != Reason::Unstated)
                .map(|outcome| Verdict {
                    winner: outcome.winner,
                    reason: serde_json::json!(outcome.reason.public())
                        .as_str()
                        .map(str::to_owned),
                }),
            event: tournament.map(|part| part.name.clone()).or_else(|| {
                occasion
                    .event
                    .clone()
                    .filter(|_| Seats::importer_exists(game.room.host, &names))
            }),
            round: tournament.map(|part| part.round),
            site: played_here.then(|| "Kingsboard".to_owned()),
            date: started_at
                .filter(|_| played_here)
                .map(|at| jiff::tz::Offset::UTC.to_datetime(at).date())
                .or_else(|| occasion.date.as_ref()?.parse().ok()),
            control: game.room.settings.control.map(|control| match control {
                Control::Fischer {
                    initial_s,
                    increment_s,
                }
                | Control::Bank {
                    bank_s: initial_s,
                    increment_s,
                } => record::Control::Fischer {
                    initial_s,
                    increment_s,
                },
                Control::Correspondence { per_move_s } => record::Control::PerMove { per_move_s },
            }),
        })
    }

    /// All the player's games, newest first, one text for each.
    pub(in crate::games) fn archive(
        self: Arc<Self>,
        player: PlayerId,
        format: ArchiveFormat,
        reader: Address,
    ) -> impl Stream<Item = Result<String, Error>> {
        let filter = Filter::own(player, &[Status::Playing, Status::Finished]);
        let ids = sql::all_ids(Arc::clone(&self.platform.db), filter);
        ids.err_into().and_then(move |id| {
            let games = Arc::clone(&self);
            async move { games.archive_entry(id, format, reader).await }
        })
    }

    /// These games as PGN, one text for each.
    pub(crate) fn pgn_of(
        self: Arc<Self>,
        ids: Vec<GameId>,
        reader: Address,
    ) -> impl Stream<Item = Result<String, Error>> {
        stream::iter(ids).then(move |id| {
            let games = Arc::clone(&self);
            async move { games.archive_entry(id, ArchiveFormat::Pgn, reader).await }
        })
    }

    /// A game that can't be read is left out, as it is from lists.
    async fn archive_entry(
        &self,
        id: GameId,
        format: ArchiveFormat,
        reader: Address,
    ) -> Result<String, Error> {
        let game = loop {
            match self.load(id, reader).await {
                // The answer has begun, so it is slowed down and not refused.
                Err(Error::Limited(limited)) => tokio::time::sleep(limited.wait).await,
                loaded => break loaded,
            }
        };
        let game = match game {
            Err(Error::Db(error @ db::Error::Unreadable(_))) => {
                tracing::error!(game = %id, %error, "a game is left out of an export");
                return Ok(String::new());
            }
            game => game?,
        };
        let text = match format {
            ArchiveFormat::Pgn => {
                let record = self.record(&game).await?;
                threads::off_runtime(move || record::pgn(&record)).await
            }
            ArchiveFormat::Ndjson => self.game_view(&game, Queue::Reads).await?.to_string(),
        };
        Ok(text + "\n")
    }
}
