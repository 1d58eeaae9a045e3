//! Named values: PGN's `[Key "value"]`, OpenTafl's `[key:value]`, and a line of `Key: value`.

use regex::regex;

use super::moves::holds_move;
use super::result::{Claim, statement};
use super::text::{among, plain, side};

/// Each key, and its other names.
const KEYS: [&str; 12] = [
    "white",
    "black",
    "event",
    "site place",
    "date",
    "compiler",
    "result outcome uitslag winner",
    "termination reason",
    "variant",
    "rules ruleset",
    "options",
    "start starting position fen",
];

pub(super) struct Tag {
    /// One of `KEYS`.
    pub key: &'static str,
    pub value: String,
    pub is_bracketed: bool,
    /// Whether it names a player as an attacker or defender, and by no colour.
    pub is_by_role: bool,
}

impl Tag {
    /// `None` for a key that means nothing to us.
    pub fn new(name: &str, value: &str, is_bracketed: bool) -> Option<Self> {
        let name = name.to_lowercase();
        let word = name.split([' ', '(']).next()?;
        let word = side(word).map_or(word.to_owned(), |side| side.to_string());
        let names = KEYS.iter().find(|names| among(&word, names))?;
        Some(Self {
            key: names.split(' ').next()?,
            value: value.trim().to_owned(),
            is_bracketed,
            is_by_role: regex!("^(?:attacker|defender|aanvaller|verdediger)s?$").is_match(&name),
        })
    }
}

/// PGN's quotes may be curly or single. With a bar, it is OpenTafl's note on a turn's two moves.
pub(super) fn bracketed(written: &str) -> Option<Tag> {
    let pattern =
        regex!(r#"(?s)^\[ *([a-zA-Z]+)\s*(?::([^|]*)|["'“”„‘’«»](.*)["'“”„‘’«»] *| (\w+))\]$"#);
    let (_, [name, value]) = pattern.captures(written)?.extract();
    let is_pgn = !regex!(r"^\[ *[a-zA-Z]+\s*:").is_match(written);
    let value = match (is_pgn, name, value.trim()) {
        (true, ..) => &regex!(r#"\\([\\"])"#).replace_all(value, "$1"),
        (_, "result", "1") => "black won",
        (_, "result", "-1" | "−1" | "–1") => "white won",
        (_, "result", "0") => "draw",
        _ => value,
    };
    let tag = Tag::new(name, value, true)?;
    (written.contains([':', '"', '\'', '”', '’', '“']) || tag.key == "variant").then_some(tag)
}

/// The fields of a line such as `**Black:** Raven, **White:** Heron`.
pub(super) fn fields(written: &str) -> Vec<Tag> {
    let line = regex!("</?[a-zA-Z][^<>@]*>").replace_all(written, "");
    if line.starts_with("dim:") {
        return Vec::from_iter(Tag::new("rules", &line, false));
    }
    let keys = regex!(r"(?i)(\w+(?: player| position| ?\(\w+\))?)[*\s]*[:=][*\s]*");
    let keys: Vec<_> = keys.captures_iter(&line).collect();
    let (mut tags, mut rest) = (Vec::new(), &*line);
    // From the right, for each value runs up to the next key.
    for key in keys.iter().rev() {
        let value = rest[key.get_match().end()..].trim_end_matches([',', ';', '|', '*', '"', ' ']);
        if let Some(tag) = Tag::new(&key[1], value, false) {
            tags.push(tag);
            rest = &rest[..key.get_match().start()];
        }
    }
    tags.reverse();
    let is_field = |tag: &Tag| match (tag.key, plain(&tag.value)) {
        // `White: d6-d4` is a labelled move, and `White: resigns` stands in the place of one.
        ("white" | "black", name) => {
            !holds_move(&name)
                && !regex!(r"^[a-k][0-9](?:\W|$)").is_match(&name)
                && statement(&name, &Default::default()) != [Claim::MoverLoses]
        }
        (key, value) => key != "start" || is_position(&value),
    };
    let is_fields = !rest.contains(char::is_alphanumeric) && tags.iter().all(is_field);
    if is_fields { tags } else { Vec::new() }
}

/// Five ranks or more, and perhaps the side to move.
pub(super) fn is_position(plain: &str) -> bool {
    regex!("^/?(?:[0-9tkrgbyp]+/){4,}[0-9tkrgbyp]*(?: [wb])? *$").is_match(plain)
}
