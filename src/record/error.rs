//! Why a record can't be read or written.

use std::fmt::Display;

use crate::rules::Variant;

/// The most characters of a record that a message repeats.
const QUOTE_LIMIT: usize = 48;

/// A record that can't be imported. It displays as what a person should change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub(crate) struct BadRecord {
    detail: String,
    ply: Option<u32>,
}

impl BadRecord {
    pub(super) fn new(detail: impl Display) -> Self {
        Self {
            detail: detail.to_string(),
            ply: None,
        }
    }

    pub(super) fn at_ply(self, ply: u32) -> Self {
        Self {
            ply: Some(ply),
            ..self
        }
    }

    pub(super) fn several_games(line: usize, sign: &str) -> Self {
        Self::new(format!(
            "the text seems to hold several games: on line {line} {sign}; import one game at a time"
        ))
    }

    /// The number of moves before the bad one, if one move is at fault.
    pub(crate) fn ply(&self) -> Option<u32> {
        self.ply
    }
}

/// A game whose rules OpenTafl's format has no way to state.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("OpenTafl's otg format can't state the rules of {}; export this game as pgn", .0.name())]
pub(crate) struct Inexpressible(pub(super) Variant);

/// A piece of the record, made short and harmless enough for a message or a terminal.
pub(super) fn quote(text: &str) -> String {
    let mut chars = text
        .trim()
        .chars()
        .map(|c| if c.is_control() { ' ' } else { c });
    let start: String = chars.by_ref().take(QUOTE_LIMIT).collect();
    let more = if chars.next().is_some() { "…" } else { "" };
    format!("`{start}{more}`")
}
