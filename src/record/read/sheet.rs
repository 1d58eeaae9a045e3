//! The layout of a record: what stands above the moves, the moves, and what stands below.

use super::boundary::boundary;
use crate::record::BadRecord;
use crate::record::error::quote;
use crate::record::scan::{Form, Key, Kind, Spelled, Tag, Token, holds_move, vocabulary};

pub(super) struct Sheet<'a> {
    tokens: &'a [Token<'a>],
    pub header: &'a [Token<'a>],
    pub entries: Vec<Entry<'a>>,
    pub trailer: &'a [Token<'a>],
}

/// A move, or something that stands in a move's place.
pub(super) struct Entry<'a> {
    pub token: &'a Token<'a>,
    /// The move, or why this is none.
    pub spelled: Result<&'a Spelled, &'static str>,
    pub number: Option<u32>,
    index: usize,
}

const HALF: &str = "this is half a move, or a mistyped one; a move names two squares, as in \
    d1-d3, and a remark goes in {braces}";
const REMARK: &str = "this move stands in a sentence, so it may not have been played; put the \
    remark in {braces}, or the move on a line of its own";
const UNCLOSED: &str = "this bracket is never closed, and would hide what follows; close it";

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
        match self.gaps().find_map(boundary) {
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

fn entries<'a>(tokens: &'a [Token<'a>]) -> Vec<Entry<'a>> {
    let mut entries: Vec<Entry<'a>> = Vec::new();
    let (mut offset, mut number) = (0, None);
    for line in tokens.split_inclusive(Token::ends_line) {
        let is_prose = is_prose(line, entries.is_empty());
        let first = line
            .iter()
            .position(|token| !matches!(token.kind, Kind::Pause | Kind::Comment(_)));
        let mut hedged = false;
        // A table copied from a web page may put each cell on its own line.
        let mut number_carries = true;
        for (at, token) in line.iter().enumerate() {
            let before = line[..at].last();
            let spelled = match &token.kind {
                Kind::Move(_) if hedged && !entries.is_empty() => Err(REMARK),
                Kind::Move(spelled) => Ok(spelled),
                Kind::Broken => Err(HALF),
                Kind::Unclosed => Err(UNCLOSED),
                Kind::Doubtful if !is_mention(&line[..at], is_prose) => Err(HALF),
                Kind::Word(_) if is_cut_off(before, token, &tokens[offset + at + 1..]) => Err(HALF),
                Kind::Word(word) => {
                    hedged |= vocabulary::is_hedge(word);
                    number_carries = false;
                    continue;
                }
                &Kind::Number { value, marked } => {
                    if !before.is_some_and(Token::is_prose) && (marked || first == Some(at)) {
                        number = Some(value).filter(|&value| value <= 1000);
                        (number_carries, hedged) = (marked && number_carries, hedged && !marked);
                    }
                    continue;
                }
                _ => continue,
            };
            entries.push(Entry {
                token,
                spelled,
                number: number.take(),
                index: offset + at,
            });
            (hedged, number_carries) = (false, true);
        }
        number = number.filter(|_| number_carries);
        offset += line.len();
    }
    entries
}

/// Whether a line is a title or a sentence, with no part in the list of moves.
fn is_prose(line: &[Token<'_>], above_moves: bool) -> bool {
    let numbered = matches!(
        line.first(),
        Some(Token {
            kind: Kind::Number { marked: true, .. },
            ..
        })
    );
    let moves = line.iter().any(|token| matches!(token.kind, Kind::Move(_)));
    let words = line.iter().filter(|token| token.is_prose()).count();
    !numbered && !moves && words >= if above_moves { 1 } else { 3 }
}

/// Whether the square that comes after `before` is merely mentioned.
fn is_mention(before: &[Token<'_>], in_prose: bool) -> bool {
    match before.last() {
        Some(Token {
            kind: Kind::Doubtful,
            ..
        }) => false,
        last => {
            in_prose
                || last
                    .and_then(Token::word)
                    .is_some_and(vocabulary::points_at_square)
        }
    }
}

/// Whether the text breaks off after the first letter of a move.
fn is_cut_off(before: Option<&Token<'_>>, token: &Token<'_>, after: &[Token<'_>]) -> bool {
    let in_list = |token: &Token<'_>| {
        matches!(
            token.kind,
            Kind::Move(_) | Kind::Number { marked: true, .. }
        )
    };
    token
        .word()
        .is_some_and(|word| matches!(word.as_bytes(), [b'a'..=b'k']))
        && before.is_some_and(in_list)
        && after.iter().all(Token::ends_line)
}
