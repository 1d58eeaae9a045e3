//! What an import answers.

use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::Game;
use super::options::Options;
use super::schema::{ResultName, VariantName};
use crate::players::json::Player;
use crate::record::Reading;
use crate::rules::{Move, Variant};

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub(crate) enum Imported {
    #[schema(value_type = Game)]
    One(Box<RawValue>),
    /// With `many`, in the order of the text.
    #[schema(title = "ImportedGames")]
    Many {
        #[schema(value_type = Vec<Game>)]
        items: Vec<Box<RawValue>>,
    },
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Previews {
    /// One for each game in the text.
    pub(crate) items: Vec<Preview>,
}

/// A game as an import would store it.
#[derive(Serialize, ToSchema)]
pub(crate) struct Preview {
    #[schema(value_type = VariantName)]
    variant: Variant,
    #[schema(value_type = Options)]
    options: serde_json::Value,
    start: String,
    #[schema(value_type = Vec<String>)]
    moves: Vec<Move>,
    /// After the last move.
    position: String,
    /// Null if neither the board nor the record gives one.
    #[schema(required, value_type = Option<ResultName>)]
    result: Option<String>,
    players: PreviewPlayers,
    #[schema(required)]
    event: Option<String>,
    #[schema(required, format = Date)]
    date: Option<String>,
    /// The lines that were passed over as prose.
    ignored: Vec<IgnoredLine>,
}

#[derive(Serialize, ToSchema)]
struct PreviewPlayers {
    white: Player,
    black: Player,
}

#[derive(Serialize, ToSchema)]
struct IgnoredLine {
    /// From 1.
    line: usize,
    text: String,
}

impl From<Reading> for Preview {
    fn from(
        Reading {
            record,
            end,
            ignored,
        }: Reading,
    ) -> Self {
        let names = record
            .names
            .map(|name| Player::recorded(&name.unwrap_or_default()));
        let result = record.result.map(|verdict| verdict.winner);
        Self {
            variant: end.rules().variant(),
            options: end.rules().options(),
            start: record.start.position(),
            moves: record.moves.iter().map(|made| made.r#move).collect(),
            position: end.position(),
            result: result.map(|winner| winner.map_or("draw".into(), |side| side.to_string())),
            players: PreviewPlayers {
                white: names.white,
                black: names.black,
            },
            event: record.event,
            date: record.date.map(|date| date.to_string()),
            ignored: ignored
                .into_iter()
                .map(|(line, text)| IgnoredLine { line, text })
                .collect(),
        }
    }
}
