//! Named values: PGN's `[Key "value"]`, OpenTafl's `[key:value]`, and a line of `Key: value`.

use super::cursor::Cursor;
use super::spelling::{holds_move, starts_square};
use super::vocabulary;
use crate::rules::Side;

#[derive(Debug)]
pub(in crate::record) struct Tag {
    pub key: Key,
    pub value: String,
    pub form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::record) enum Form {
    Pgn,
    Otg,
    Line,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::record) enum Key {
    Player(Side),
    Event,
    Site,
    Date,
    Result,
    Winner,
    Termination,
    Variant,
    Rules,
    Options,
    Start,
    Other,
}

impl Key {
    fn named(name: &str) -> Self {
        match name {
            "event" => Self::Event,
            "site" | "place" => Self::Site,
            "date" => Self::Date,
            "result" | "outcome" | "uitslag" => Self::Result,
            "winner" => Self::Winner,
            "termination" | "reason" => Self::Termination,
            "variant" => Self::Variant,
            "rules" | "ruleset" => Self::Rules,
            "options" => Self::Options,
            "start" | "position" | "fen" => Self::Start,
            _ => vocabulary::side(name).map_or(Self::Other, Self::Player),
        }
    }
}

/// Reads the name that opens a tag.
pub(super) fn key(cursor: &mut Cursor<'_>) -> Option<Key> {
    cursor.skip(" ");
    let name = name(cursor);
    cursor.skip(" \t");
    name.starts_with(char::is_alphabetic)
        .then(|| Key::named(&name))
}

fn name(cursor: &mut Cursor<'_>) -> String {
    cursor.run(|c| c.is_alphanumeric() || c == '-' || c == '_')
}

/// Reads `"value"]` within one line. A quote that no bracket follows is part of the value, for
/// people forget to escape them.
pub(super) fn quoted(cursor: &mut Cursor<'_>) -> Option<String> {
    let text = cursor.rest().strip_prefix('"')?;
    let mut chars = text.char_indices().take_while(|&(_, c)| c != '\n');
    while let Some((at, c)) = chars.next() {
        if c == '\\' {
            chars.next();
        } else if c == '"'
            && let Some(rest) = text[at + 1..].trim_start_matches(' ').strip_prefix(']')
        {
            *cursor = Cursor::new(rest);
            return Some(unescape(&text[..at]));
        }
    }
    None
}

/// The value of a PGN tag whose quotes are curly, single or missing, or which mail has wrapped.
pub(super) fn loosely_quoted(text: &str) -> String {
    let is_quote = |c| "\"'“”„‘’«»".contains(c);
    let text = text.trim();
    let text = text.strip_prefix(is_quote).unwrap_or(text);
    unescape(text.strip_suffix(is_quote).unwrap_or(text))
}

fn unescape(text: &str) -> String {
    let parts: Vec<_> = text
        .split("\\\\")
        .map(|part| part.replace("\\\"", "\""))
        .collect();
    parts.join("\\")
}

/// Reads `Key: value`. Once play has begun, `White: …` labels a move or a remark instead.
pub(super) fn field(cursor: &mut Cursor<'_>, playing: bool) -> Option<Tag> {
    let tag = |key, value: &str| Tag {
        key,
        value: value.to_owned(),
        form: Form::Line,
    };
    if cursor.rest().starts_with("dim:") {
        return Some(tag(Key::Rules, cursor.take_line()));
    }
    let key = field_key(cursor)?;
    match key {
        Key::Other | Key::Start => return None,
        Key::Player(_) | Key::Event | Key::Site | Key::Date if playing => return None,
        _ => {}
    }
    let start = *cursor;
    // The value ends with its line, at markup, or where the next field begins.
    let is_field =
        |mut ahead: Cursor<'_>| field_key(&mut ahead).is_some_and(|key| key != Key::Other);
    while cursor.sees(|c| c != '\n' && c != '<') && !is_field(*cursor) {
        if name(cursor).is_empty() && cursor.skip(" \t") == 0 {
            cursor.bump();
        }
    }
    let value = cursor
        .since(start)
        .trim()
        .trim_end_matches([',', ';', '|', '*', '"', ' ']);
    let moves = holds_move(value) || starts_square(start);
    (!value.is_empty() && !moves).then(|| tag(key, value))
}

fn field_key(cursor: &mut Cursor<'_>) -> Option<Key> {
    let key = key(cursor)?;
    if matches!(key, Key::Player(_)) {
        cursor.any_literal(&["player", "(black)", "(white)", "(attackers)", "(defenders)"]);
    }
    cursor.skip("* ");
    cursor.one_of(":=")?;
    cursor.skip("* \t");
    Some(key)
}
