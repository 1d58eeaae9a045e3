//! What begins with a digit: move numbers, scores, board sizes, dates and times, positions.

use super::Kind;
use super::cursor::Cursor;
use super::spelling::starts_move;
use crate::rules::Side;

pub(super) fn numeral(cursor: &mut Cursor<'_>) -> Option<Kind<'static>> {
    [score, size, variation, compound, number]
        .into_iter()
        .find_map(|read| cursor.attempt(read))
}

fn score(cursor: &mut Cursor<'_>) -> Option<Kind<'static>> {
    const POINTS: [&str; 6] = ["1/2", "½", "0.5", "0,5", "1", "0"];
    let white = cursor.any_literal(&POINTS)?;
    let black = cursor.attempt(|ahead| {
        ahead.skip(" ");
        ahead.one_of("-:")?;
        ahead.skip(" ");
        ahead.any_literal(&POINTS)
    });
    cursor.word_end()?;
    if goes_on(cursor).is_some() {
        return None;
    }
    match (white, black) {
        ("1", Some("0")) => Some(Kind::Score(Some(Side::White))),
        ("0", Some("1")) => Some(Kind::Score(Some(Side::Black))),
        ("1/2" | "½", None) => Some(Kind::Score(None)),
        ("0" | "1", _) | (_, Some("0" | "1") | None) => None,
        _ => Some(Kind::Score(None)),
    }
}

fn size(cursor: &mut Cursor<'_>) -> Option<Kind<'static>> {
    let files = cursor.number()?;
    cursor.any_literal(&["x", " x "])?;
    cursor.number().filter(|&ranks| ranks == files)?;
    cursor.word_end().map(|()| Kind::Size(files))
}

/// OpenTafl's `12b.1.1a. ..... d2-c2`.
fn variation(cursor: &mut Cursor<'_>) -> Option<Kind<'static>> {
    cursor.number()?;
    cursor.next_if(|c| c.is_ascii_lowercase())?;
    cursor.one_of(".")?;
    cursor.number()?;
    cursor.one_of(".")?;
    cursor.number()?;
    let rest = cursor.rest();
    // Its note may begin on the same line and end on another.
    cursor.take(rest.find(['\n', '[']).unwrap_or(rest.len()));
    Some(Kind::Variation)
}

/// A date, a time or a decimal.
fn compound(cursor: &mut Cursor<'_>) -> Option<Kind<'static>> {
    let start = *cursor;
    cursor.number()?;
    goes_on(cursor)?;
    while goes_on(cursor).is_some() {}
    // The `T` between a date and its time is not a file.
    cursor.attempt(|ahead| ahead.one_of("t").and_then(|_| ahead.number()));
    Some(Kind::Word(cursor.since(start).to_owned()))
}

fn goes_on(cursor: &mut Cursor<'_>) -> Option<u32> {
    cursor.attempt(|ahead| ahead.one_of(".:/-").and_then(|_| ahead.number()))
}

/// `12`, `12.`, `12...`, `12)`, `12:` or `12b.`, perhaps with a move glued to it.
fn number(cursor: &mut Cursor<'_>) -> Option<Kind<'static>> {
    let value = cursor.number()?;
    let mark = cursor.attempt(|ahead| {
        ahead.one_of("abw ");
        ahead.one_of(".):")?;
        Some(ahead.skip(".)"))
    });
    if mark.is_none() && !starts_move(*cursor, false) {
        cursor.word_end()?;
    }
    Some(Kind::Number {
        value,
        marked: mark.is_some(),
    })
}

/// A position: five ranks or more, and perhaps the side to move.
pub(super) fn position(cursor: &mut Cursor<'_>) -> Option<Kind<'static>> {
    let ranks = cursor.run(|c| c.is_ascii_digit() || "/tkrgbyp".contains(c));
    if ranks.split('/').filter(|rank| !rank.is_empty()).count() < 5 || !ranks.contains('k') {
        return None;
    }
    cursor.attempt(|ahead| {
        ahead
            .any_literal(&[" w", " b"])
            .and_then(|_| ahead.word_end())
    });
    Some(Kind::Position)
}
