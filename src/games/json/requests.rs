//! The bodies of requests. An unknown field is refused, and null means the default.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::VariantName;
use super::control::ControlRequest;
use super::objects::Visibility;
use super::options::OptionsRequest;
use crate::computer::Level;
use crate::games::model::{self, Nonce, Settings};
use crate::http::{ErrorCode, Problem, word};
use crate::rules::{Board, Captured, Move, SetupRequest, Variant};

const MOST_MOVES: usize = 1000;

#[derive(Clone, Copy, Default, Serialize, Deserialize, ToSchema)]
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
    /// The id of one of the game's presets in `/variants`, in place of `options` and `start`.
    preset: Option<String>,
    /// `/variants` lists each game's options.
    #[schema(value_type = Option<OptionsRequest>)]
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
    /// The id or username of the one player who may take the seat.
    pub(crate) invitee: Option<String>,
    /// It needs two accounts, a preset's setup and a clock.
    rated: Option<bool>,
    /// Two games, the second with the sides swapped.
    pub(crate) r#match: Option<bool>,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct JoinRequest {
    /// Your half of the lot. Make it random, and the server can't choose who moves first.
    #[schema(value_type = Option<String>, max_length = 64, pattern = "^[ -~]*$")]
    pub(crate) nonce: Option<Nonce>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"variant": "koningsbord", "moves": ["d1-d3"]})))]
pub(crate) struct ReplayRequest {
    #[schema(value_type = VariantName)]
    variant: Variant,
    /// The id of one of the game's presets in `/variants`, in place of `options` and `start`.
    preset: Option<String>,
    #[schema(value_type = Option<OptionsRequest>)]
    options: Option<Value>,
    start: Option<String>,
    #[schema(max_items = 1000)]
    moves: Option<Vec<String>>,
    /// Adds `legal` to the answer.
    legal: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"variant": "koningsbord", "moves": ["d1-d3"], "level": 3})))]
pub(crate) struct AnalysisRequest {
    #[schema(value_type = VariantName)]
    variant: Variant,
    /// The id of one of the game's presets in `/variants`, in place of `options` and `start`.
    preset: Option<String>,
    #[schema(value_type = Option<OptionsRequest>)]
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

impl RoomRequest {
    pub(crate) fn settings(&self) -> Result<Settings, Problem> {
        let setup = SetupRequest {
            variant: self.variant,
            preset: self.preset.as_deref(),
            options: self.options.as_ref(),
            start: self.start.as_deref(),
        };
        settings(&setup, self.time_control, self.visibility, self.rated)
    }
}

/// For any request that makes games.
pub(crate) fn settings(
    setup: &SetupRequest<'_>,
    control: Option<ControlRequest>,
    visibility: Option<Visibility>,
    rated: Option<bool>,
) -> Result<Settings, Problem> {
    let board = setup.board()?;
    if let Some(outcome) = board.outcome() {
        return Err(ErrorCode::BadRequest.because(format!(
            "start: this position is already decided ({}); choose one in which play can go on",
            outcome.reason
        )));
    }
    let settings = Settings {
        rules: board.rules(),
        start: board.position(),
        control: control.map(|control| control.0),
        visibility: match visibility.unwrap_or_default() {
            Visibility::Public => model::Visibility::Public,
            Visibility::Private => model::Visibility::Private,
        },
        rated: rated.unwrap_or(false),
    };
    let (reason, detail) = match (settings.rated, settings.control, settings.preset()) {
        (true, None, _) => (
            "rated_needs_clock",
            "rated: a rated game needs a time_control",
        ),
        (true, _, None) => (
            "rated_needs_preset",
            "rated: a rated game needs the options and start of a preset",
        ),
        _ => return Ok(settings),
    };
    Err(ErrorCode::BadRequest
        .because(detail)
        .with_reason(json!({"reason": reason})))
}

impl ReplayRequest {
    pub(crate) fn length(&self) -> usize {
        self.moves.as_ref().map_or(0, Vec::len)
    }

    pub(crate) fn wants_legal(&self) -> bool {
        self.legal.unwrap_or_default()
    }

    pub(crate) fn play(self) -> Result<Line, Problem> {
        let setup = SetupRequest {
            variant: self.variant,
            preset: self.preset.as_deref(),
            options: self.options.as_ref(),
            start: self.start.as_deref(),
        };
        let mut board = setup.board()?;
        let texts = self.moves.unwrap_or_default();
        if texts.len() > MOST_MOVES {
            let detail = format!("moves: a list holds at most {MOST_MOVES} moves");
            return Err(ErrorCode::BadRequest.because(detail));
        }
        let mut play = |text: &String| {
            let played = text.parse().and_then(|m| Ok((m, board.play(m)?)));
            played.map_err(|why: crate::rules::IllegalMove| {
                ErrorCode::IllegalMove
                    .because(&why)
                    .with_reason(why.reason())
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
            preset,
            options,
            start,
            moves,
            ..
        } = request;
        Self {
            variant,
            preset,
            options,
            start,
            moves,
            legal: None,
        }
    }
}
