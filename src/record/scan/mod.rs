//! From bytes to tokens. Every step looks a bounded way ahead or consumes what it looked at, so
//! time grows in step with the text.

mod brackets;
mod cursor;
mod decode;
mod lexer;
mod lookalike;
mod numerals;
mod spelling;
mod tag;
pub(super) mod vocabulary;

use crate::rules::Side;

pub(super) use decode::decode;
pub(super) use lexer::tokens;
pub(super) use spelling::{Spelled, holds_move};
pub(super) use tag::{Form, Key, Tag};

#[derive(Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind<'a>,
    /// As the record has it.
    pub text: &'a str,
    pub line: usize,
}

#[derive(Debug)]
pub(super) enum Kind<'a> {
    Move(Spelled),
    /// What can only be a damaged move, such as `g6-` or `gl-g3`.
    Broken,
    /// Half a move or a word of prose, such as `g6`: its neighbours tell which.
    Doubtful,
    /// A comment that is never closed, and would hide moves.
    Unclosed,
    /// `marked` if a dot, bracket or colon follows, as after a move number.
    Number {
        value: u32,
        marked: bool,
    },
    /// `1-0` and its kin, with the winner.
    Score(Option<Side>),
    /// `11x11`.
    Size(u32),
    /// OpenTafl's `---`.
    Resignation,
    Position,
    Tag(Tag),
    Comment(&'a str),
    /// A line of an OpenTafl variation.
    Variation,
    /// In lower case.
    Word(String),
    /// The end of a clause or of a table's cell.
    Pause,
    Newline,
}

impl Token<'_> {
    pub fn word(&self) -> Option<&str> {
        match &self.kind {
            Kind::Word(word) => Some(word),
            _ => None,
        }
    }

    /// Whether this is a word, and more than the label that lists put before a move.
    pub fn is_prose(&self) -> bool {
        self.word().is_some_and(|word| !vocabulary::is_label(word))
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number { .. })
    }

    /// Whether this is a number such as `12.`, which may be a move's.
    pub fn is_marked_number(&self) -> bool {
        matches!(self.kind, Kind::Number { marked: true, .. })
    }

    pub fn ends_line(&self) -> bool {
        matches!(self.kind, Kind::Newline)
    }
}
