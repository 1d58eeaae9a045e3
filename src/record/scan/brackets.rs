//! What stands between brackets: tags, comments, variations and a web page's markup.

use super::Kind;
use super::cursor::Cursor;
use super::spelling::holds_move;
use super::tag::{self, Form, Key, Tag};

const LINE_ELEMENTS: [&str; 9] = ["br", "p", "div", "tr", "li", "h1", "h2", "h3", "h4"];
const OTHER_ELEMENTS: [&str; 17] = [
    "table", "tbody", "thead", "ol", "ul", "pre", "code", "span", "font", "a", "b", "i", "u", "em",
    "strong", "body", "html",
];

/// Reads from after `{` to its `}`.
pub(super) fn braces<'a>(cursor: &mut Cursor<'a>) -> Kind<'a> {
    flat(cursor, '{', '}')
}

/// Reads from after `[` to its `]`: a tag, or a note.
pub(super) fn square<'a>(cursor: &mut Cursor<'a>, playing: bool) -> Kind<'a> {
    let inside = match flat(cursor, '[', ']') {
        Kind::Comment(inside) => inside,
        unclosed => return unclosed,
    };
    let mut value = Cursor::new(inside);
    let Some(key) = tag::key(&mut value) else {
        return Kind::Comment(inside);
    };
    let quoted = value.sees(|c| c == '"' || c == '\'');
    let colon = value.one_of(":").is_some();
    let known = key != Key::Other;
    let is_tag = if playing {
        known
            && (colon || quoted)
            && !inside.contains('|')
            && (quoted || !matches!(key, Key::Player(_)))
    } else {
        colon || quoted || known && !matches!(key, Key::Player(_))
    };
    if !is_tag {
        Kind::Comment(inside)
    } else if known && inside.contains("\n[") {
        Kind::Unclosed
    } else if colon {
        Kind::Tag(Tag {
            key,
            value: value.rest().trim().to_owned(),
            form: Form::Otg,
        })
    } else {
        Kind::Tag(Tag {
            key,
            value: tag::loosely_quoted(value.rest()),
            form: Form::Pgn,
        })
    }
}

/// These comments don't nest, so a second opening after a move shows that the first was left open.
fn flat<'a>(cursor: &mut Cursor<'a>, open: char, close: char) -> Kind<'a> {
    let Some(end) = cursor.rest().find(close) else {
        return unclosed(cursor);
    };
    let inside = cursor.take(end);
    cursor.take(close.len_utf8());
    let reopened = inside
        .match_indices(open)
        .find(|(at, _)| !inside[at + 1..].starts_with('%'));
    match reopened {
        Some((at, _)) if holds_move(&inside[..at]) => Kind::Unclosed,
        _ => Kind::Comment(inside),
    }
}

/// Reads from after `(` to its `)`. Variations nest, and hold comments with any brackets.
pub(super) fn round<'a>(cursor: &mut Cursor<'a>) -> Kind<'a> {
    let start = *cursor;
    let (mut depth, mut in_braces) = (1_usize, false);
    loop {
        let inside = cursor.since(start);
        match cursor.bump() {
            None => {
                *cursor = start;
                return unclosed(cursor);
            }
            Some(brace @ ('{' | '}')) => in_braces = brace == '{',
            Some('(') if !in_braces => depth += 1,
            Some(')') if !in_braces && depth == 1 => {
                let smiles = inside.trim_end_matches('-').ends_with([':', ';']);
                return if smiles {
                    left_open(inside)
                } else {
                    Kind::Comment(inside)
                };
            }
            Some(')') if !in_braces => depth -= 1,
            Some(_) => {}
        }
    }
}

fn unclosed<'a>(cursor: &mut Cursor<'a>) -> Kind<'a> {
    left_open(cursor.take(cursor.rest().len()))
}

fn left_open(inside: &str) -> Kind<'_> {
    if holds_move(inside) {
        Kind::Unclosed
    } else {
        Kind::Comment(inside)
    }
}

/// Reads an HTML element's tag, as the break that it makes on the page.
pub(super) fn markup(cursor: &mut Cursor<'_>) -> Option<Kind<'static>> {
    cursor.one_of("<")?;
    cursor.one_of("/");
    let name = cursor.run(|c| c.is_ascii_alphanumeric());
    let kind = match name.as_str() {
        name if LINE_ELEMENTS.contains(&name) => Kind::Newline,
        "td" | "th" => Kind::Pause,
        name if OTHER_ELEMENTS.contains(&name) => Kind::Comment(""),
        _ => return None,
    };
    cursor.run(|c| !"<>\n".contains(c));
    cursor.one_of(">").map(|_| kind)
}
