//! The bodies of requests. An unknown field is refused, and null means the default.

use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::control::ControlRequest;
use super::objects::Visibility;
use super::parse::word;
use super::{ErrorCode, Problem, VariantName};
use crate::computer::Level;
use crate::game::{self, Nonce, Settings};
use crate::rules::{Board, Captured, Move, Rules, Variant};

const MOST_MOVES: usize = 1000;

/// 1 to 32 characters once trimmed, in any script, with no control characters. Not unique.
#[derive(Deserialize, ToSchema)]
#[serde(try_from = "String")]
#[schema(pattern = "[^ ]", examples("Raven"))]
pub(crate) struct PlayerName(pub(crate) String);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlayerRequest {
    pub(crate) name: PlayerName,
    /// Say true if you are a program.
    pub(crate) bot: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct RenameRequest {
    pub(crate) name: PlayerName,
}

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FirstChoice {
    #[default]
    Lot,
    Host,
    Guest,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"variant": "encircle"})))]
pub(crate) struct RoomRequest {
    #[schema(value_type = VariantName)]
    variant: Variant,
    /// `/variants` lists each game's options.
    #[schema(value_type = Option<Object>)]
    options: Option<Value>,
    /// A position to begin from.
    start: Option<String>,
    time_control: Option<ControlRequest>,
    #[serde(default, deserialize_with = "word")]
    visibility: Option<Visibility>,
    #[serde(default, deserialize_with = "word")]
    pub(crate) first: Option<FirstChoice>,
    /// The level of the computer, which takes the guest's seat at once.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 5)]
    pub(crate) computer: Option<Level>,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct JoinRequest {
    /// Your half of the lot. Make it random, and the server can't choose who moves first.
    #[schema(value_type = Option<String>, max_length = 64, pattern = "^[ -~]*$")]
    pub(crate) nonce: Option<Nonce>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NoFields {}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"variant": "koningsbord", "moves": ["d1-d3"]})))]
pub(crate) struct ReplayRequest {
    #[schema(value_type = VariantName)]
    variant: Variant,
    #[schema(value_type = Option<Object>)]
    options: Option<Value>,
    start: Option<String>,
    #[schema(max_items = 1000)]
    moves: Option<Vec<String>>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"variant": "koningsbord", "moves": ["d1-d3"], "level": 3})))]
pub(crate) struct AnalysisRequest {
    #[schema(value_type = VariantName)]
    variant: Variant,
    #[schema(value_type = Option<Object>)]
    options: Option<Value>,
    start: Option<String>,
    #[schema(max_items = 1000)]
    moves: Option<Vec<String>>,
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 5)]
    pub(crate) level: Option<Level>,
}

/// A list of moves, played out.
pub(crate) struct Line {
    pub(crate) board: Board,
    pub(crate) moves: Vec<(Move, Captured)>,
}

impl TryFrom<String> for PlayerName {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let name = text.trim();
        if !(1..=32).contains(&name.chars().count()) {
            Err("a name has 1 to 32 characters, not counting spaces around it")
        } else if name.chars().any(char::is_control) {
            Err("a name can't hold control characters, such as a line break or a tab")
        } else {
            Ok(Self(name.to_owned()))
        }
    }
}

fn board(variant: Variant, options: Option<&Value>, start: Option<&str>) -> Result<Board, Problem> {
    let rules = Rules::new(variant, options.unwrap_or(&Value::Null))?;
    Ok(start.map_or_else(
        || Ok(Board::new(rules)),
        |start| Board::from_position(rules, start),
    )?)
}

impl RoomRequest {
    pub(crate) fn settings(&self) -> Result<Settings, Problem> {
        let board = board(self.variant, self.options.as_ref(), self.start.as_deref())?;
        if let Some(outcome) = board.outcome() {
            return Err(ErrorCode::BadRequest.because(format!(
                "start: this position is already decided ({}); choose one in which play can go on",
                outcome.reason
            )));
        }
        Ok(Settings {
            rules: board.rules(),
            start: board.position(),
            control: self.time_control.map(|control| control.0),
            visibility: match self.visibility.unwrap_or_default() {
                Visibility::Public => game::Visibility::Public,
                Visibility::Private => game::Visibility::Private,
            },
        })
    }
}

impl ReplayRequest {
    pub(crate) fn play(self) -> Result<Line, Problem> {
        let mut board = board(self.variant, self.options.as_ref(), self.start.as_deref())?;
        let texts = self.moves.unwrap_or_default();
        if texts.len() > MOST_MOVES {
            let detail = format!("moves: a list holds at most {MOST_MOVES} moves");
            return Err(ErrorCode::BadRequest.because(detail));
        }
        let mut play = |text: &String| {
            let played = text.parse().and_then(|m| Ok((m, board.play(m)?)));
            played.map_err(|why| {
                ErrorCode::IllegalMove
                    .because(why)
                    .at_ply(Some(board.ply()))
            })
        };
        let moves = texts.iter().map(&mut play).collect::<Result<_, _>>()?;
        Ok(Line { board, moves })
    }
}

impl From<AnalysisRequest> for ReplayRequest {
    fn from(request: AnalysisRequest) -> Self {
        let AnalysisRequest {
            variant,
            options,
            start,
            moves,
            ..
        } = request;
        Self {
            variant,
            options,
            start,
            moves,
        }
    }
}
