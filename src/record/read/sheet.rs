//! The layout of a record: what stands above the moves, the moves, and what stands below.

use super::boundary::boundary;
use super::entries::{Entry, entries};
use crate::record::BadRecord;
use crate::record::error::quote;
use crate::record::scan::{Form, Key, Kind, Tag, Token, holds_move, vocabulary};

pub(super) struct Sheet<'a> {
    tokens: &'a [Token<'a>],
    pub header: &'a [Token<'a>],
    pub entries: Vec<Entry<'a>>,
    pub trailer: &'a [Token<'a>],
}

impl<'a> Sheet<'a> {
    pub fn new(tokens: &'a [Token<'a>]) -> Result<Self, BadRecord> {
        let entries = entries(tokens);
        let header = &tokens[..entries.first().map_or(tokens.len(), |entry| entry.index)];
        let trailer = &tokens[entries.last().map_or(tokens.len(), |entry| entry.index + 1)..];
        let sheet = Self {
            tokens,
            header,
            entries,
            trailer,
        };
        sheet.check_one_game()?;
        if sheet.entries.is_empty() && !sheet.is_unplayed_export() {
            return Err(BadRecord::new(
                "the record holds no moves; a move looks like d1-d3, and whatever stands in \
                 brackets is taken for a comment",
            ));
        }
        Ok(sheet)
    }

    pub fn tags(&self, key: Key) -> impl Iterator<Item = &'a Tag> {
        self.all_tags()
            .map(|(_, tag)| tag)
            .filter(move |tag| tag.key == key)
    }

    fn all_tags(&self) -> impl Iterator<Item = (&'a Token<'a>, &'a Tag)> {
        self.tokens.iter().filter_map(|token| match &token.kind {
            Kind::Tag(tag) => Some((token, tag)),
            _ => None,
        })
    }

    /// The export of a game that never began has tags, and no trace of moves that we failed to read.
    fn is_unplayed_export(&self) -> bool {
        let hides_moves = |token: &Token<'_>| match token.kind {
            Kind::Comment(_)
            | Kind::Tag(Tag {
                key: Key::Other, ..
            }) => holds_move(token.text),
            Kind::Tag(_) | Kind::Score(_) | Kind::Newline | Kind::Pause => false,
            _ => true,
        };
        self.all_tags()
            .any(|(_, tag)| tag.form != Form::Line && tag.key != Key::Other)
            && !self.tokens.iter().any(hides_moves)
    }

    /// Whether the first move is in Encircle's notation, which no other game shares.
    pub fn places_pawns(&self) -> bool {
        let first = self.entries.first().and_then(|entry| entry.spelled.ok());
        first.is_some_and(|spelled| spelled.notation.contains('@'))
    }

    /// What stands between each move and the next.
    fn gaps(&self) -> impl Iterator<Item = &'a [Token<'a>]> {
        self.entries
            .windows(2)
            .map(|pair| &self.tokens[pair[0].index + 1..pair[1].index])
    }

    /// Whether sides are named beside the moves, so that one after the last move is no result.
    pub fn labels_moves(&self) -> bool {
        self.gaps()
            .flatten()
            .filter_map(Token::word)
            .any(|word| vocabulary::side(word).is_some())
    }

    pub fn is_one_row(&self) -> bool {
        !self.gaps().flatten().any(Token::ends_line)
    }

    fn check_one_game(&self) -> Result<(), BadRecord> {
        let mut seen = Vec::new();
        for (token, tag) in self.all_tags() {
            if tag.form == Form::Line || matches!(tag.key, Key::Other | Key::Result) {
                continue;
            }
            if seen.contains(&tag.key) && tag.key != Key::Termination {
                let sign = format!("{} repeats an earlier tag", quote(token.text));
                return Err(BadRecord::several_games(token.line, &sign));
            }
            if !seen.contains(&tag.key) {
                seen.push(tag.key);
            }
        }
        // What follows a damaged move proves nothing, and the damage is what to report.
        let sound = self
            .entries
            .iter()
            .take_while(|e| e.spelled.is_ok())
            .count();
        match self.gaps().take(sound).find_map(boundary) {
            Some(token) => {
                let sign = format!(
                    "{} ends a game or begins one, between moves",
                    quote(token.text)
                );
                Err(BadRecord::several_games(token.line, &sign))
            }
            None => Ok(()),
        }
    }
}
