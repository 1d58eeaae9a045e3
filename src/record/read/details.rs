//! Who played, where and when. None of it changes the game, so what is unclear is left out.

use jiff::civil::Date;

use super::sheet::Sheet;
use crate::record::scan::{Key, Kind, Token, vocabulary};
use crate::rules::{BySide, Side};

const MAX_CHARS: usize = 64;

/// Only forms in which day and month can't be mistaken for each other.
const DATE_FORMATS: [&str; 7] = [
    "%Y.%m.%d",
    "%Y-%m-%d",
    "%Y/%m/%d",
    "%d %B %Y",
    "%d %b %Y",
    "%B %d, %Y",
    "%b %d, %Y",
];

pub(super) fn names(sheet: &Sheet<'_>) -> BySide<Option<String>> {
    BySide::from_fn(|side| text(sheet, Key::Player(side)).or_else(|| titled(sheet.header, side)))
}

pub(super) fn text(sheet: &Sheet<'_>, key: Key) -> Option<String> {
    sheet.tags(key).find_map(|tag| clean(&tag.value))
}

pub(super) fn date(sheet: &Sheet<'_>) -> Option<Date> {
    let text = text(sheet, Key::Date)?;
    let mut dates = DATE_FORMATS
        .iter()
        .filter_map(|format| Date::strptime(format, &text).ok());
    dates.find(|date| date.year() >= 1000)
}

fn clean(text: &str) -> Option<String> {
    let spaced = text.replace(char::is_control, " ");
    let short: String = spaced.trim().chars().take(MAX_CHARS).collect();
    Some(short.trim_end().to_owned()).filter(|text| !matches!(text.as_str(), "" | "?"))
}

/// The name in a title such as `Raven (black) vs Heron (white)`.
fn titled(header: &[Token<'_>], side: Side) -> Option<String> {
    let at = header.iter().position(|token| {
        matches!(token.kind, Kind::Comment(text) if vocabulary::side(&text.to_lowercase()) == Some(side))
    })?;
    let in_name = |token: &&Token<'_>| {
        matches!(token.kind, Kind::Doubtful)
            || token
                .word()
                .is_some_and(|word| !vocabulary::among(word, "v vs versus against and"))
    };
    let mut words: Vec<_> = header[..at]
        .iter()
        .rev()
        .take_while(in_name)
        .map(|t| t.text)
        .collect();
    words.reverse();
    // More words than that are a title that runs into the name.
    clean(&words.join(" ")).filter(|_| words.len() <= 2)
}
