//! Which game a record is of, with which options, and from which position.

use serde_json::{Map, Value};

use super::naming::Naming;
use super::sheet::Sheet;
use crate::record::BadRecord;
use crate::record::error::quote;
use crate::record::opentafl::{self, Stated};
use crate::record::scan::{Key, Kind, Token, vocabulary};
use crate::rules::{Board, Rules, Side, Variant};

pub(super) fn start(sheet: &Sheet<'_>, given: Option<Variant>) -> Result<Board, BadRecord> {
    let (mut stated, size) = game(sheet, given)?;
    let first = stated.options.get("first_side").cloned();
    for tag in sheet.tags(Key::Options) {
        stated.options.extend(options(&tag.value)?);
    }
    let rules = rules(stated.variant, stated.options, size)?;
    let tagged = sheet
        .tags(Key::Start)
        .map(|tag| tag.value.as_str())
        .find(|value| !is_blank(value));
    let Some(position) = tagged
        .or_else(|| untagged_position(sheet.header))
        .or(stated.start.as_deref())
    else {
        return Ok(Board::new(rules));
    };
    let mut words = position.split_whitespace();
    let ranks = words.next().unwrap_or_default();
    let ranks = if ranks.starts_with('/') {
        opentafl::top_first(ranks)
    } else {
        ranks.to_owned()
    };
    let usual = Board::new(rules).turn();
    let first = first
        .and_then(|side| serde_json::from_value(side).ok())
        .unwrap_or(usual);
    let turn = words
        .next()
        .unwrap_or(if first == Side::White { "w" } else { "b" });
    Board::from_position(rules, &format!("{ranks} {turn}")).map_err(|invalid| {
        BadRecord::new(format!("the record's start position is invalid: {invalid}"))
    })
}

/// The game, and the size of board that the record claims for it. Tags come first, then the title.
fn game(sheet: &Sheet<'_>, given: Option<Variant>) -> Result<(Stated, Option<u32>), BadRecord> {
    let (mut stated, mut named, mut size) = (None, Vec::new(), None);
    for tag in sheet.tags(Key::Rules).chain(sheet.tags(Key::Variant)) {
        if tag.value.contains("dim:") {
            named.push(stated.insert(opentafl::understand(&tag.value)?).variant);
            continue;
        }
        let naming = Naming::of_text(&tag.value);
        let vague =
            naming.family || is_blank(&tag.value) || tag.value.eq_ignore_ascii_case("standard");
        if naming.foreign.is_some() || naming.variants.is_empty() && !vague && stated.is_none() {
            return Err(not_ours(&tag.value));
        }
        named.extend(naming.variants);
        size = size.or(naming.size);
    }
    named.dedup();
    if named.is_empty() {
        let title = Naming::of_title(sheet.header);
        if let (Some(foreign), None) = (&title.foreign, given) {
            return Err(not_ours(foreign));
        }
        size = size.or(title.size);
        named = match given {
            Some(given) if title.variants.contains(&given) => vec![given],
            _ => title.variants,
        };
    }
    if named.is_empty() && given.is_none() && sheet.places_pawns() {
        named.push(Variant::Encircle);
    }
    let variant = choose(&named, given)?;
    Ok((
        stated.unwrap_or(Stated {
            variant,
            options: Map::new(),
            start: None,
        }),
        size,
    ))
}

fn choose(named: &[Variant], given: Option<Variant>) -> Result<Variant, BadRecord> {
    match (named, given) {
        ([], Some(given)) => Ok(given),
        ([], None) => Err(BadRecord::new(format!(
            "the record doesn't say which game it is; give the variant, or put its name on a \
             line above the moves: one of {}",
            ids()
        ))),
        (&[named], Some(given)) if named != given => Err(BadRecord::new(format!(
            "the record says that it is {}, but the variant given is {given}; leave the variant \
             out, or correct the record",
            named.name()
        ))),
        (&[named], _) => Ok(named),
        ([one, other, ..], _) => Err(BadRecord::new(format!(
            "the record names both {} and {}; keep only the variant that was played",
            one.name(),
            other.name()
        ))),
    }
}

fn not_ours(name: &str) -> BadRecord {
    BadRecord::new(format!(
        "the record is of {}, whose rules are not ours; the variants here are {}",
        quote(name),
        ids()
    ))
}

fn ids() -> String {
    Variant::ALL
        .iter()
        .map(|variant| variant.id())
        .collect::<Vec<_>>()
        .join(", ")
}

fn is_blank(value: &str) -> bool {
    matches!(value.trim(), "" | "?" | "-")
}

fn options(text: &str) -> Result<Map<String, Value>, BadRecord> {
    if is_blank(text) {
        return Ok(Map::new());
    }
    let straight = text.replace(['“', '”', '„'], "\"").replace("\\\"", "\"");
    let straight = straight.replace(char::is_whitespace, " ");
    // Asked for a map, serde would repeat a string in full in its complaint.
    let cause = match serde_json::from_str(&straight) {
        Ok(Value::Object(options)) => return Ok(options),
        Ok(_) => "write them as {\"name\": value}".to_owned(),
        Err(error) => error.to_string(),
    };
    Err(BadRecord::new(format!(
        "the record's options {} are not a JSON object: {cause}",
        quote(text)
    )))
}

fn rules(
    variant: Variant,
    mut options: Map<String, Value>,
    size: Option<u32>,
) -> Result<Rules, BadRecord> {
    let defaults = Rules::from(variant).options();
    // Real games play on past a repetition, so no rule is assumed where none is stated.
    for (name, value) in [("repetition", "ignore".into()), ("size", Value::from(size))] {
        if defaults.get(name).is_some() && options.get(name).is_none_or(Value::is_null) {
            options.insert(name.into(), value);
        }
    }
    let rules = Rules::new(variant, &options.into()).map_err(|invalid| {
        BadRecord::new(format!("the record's options are invalid: {invalid}"))
    })?;
    match size {
        Some(size) if size != u32::from(rules.size()) => Err(BadRecord::new(format!(
            "the record is of a {size}x{size} board, but {} is played on {ours}x{ours}; check \
             the variant",
            variant.name(),
            ours = rules.size()
        ))),
        _ => Ok(rules),
    }
}

/// A position above the moves is their start, unless its line or its heading calls it their end.
fn untagged_position<'a>(header: &[Token<'a>]) -> Option<&'a str> {
    let is_end = |token: &Token<'_>| {
        token
            .word()
            .is_some_and(|word| vocabulary::among(word, "final end last"))
    };
    let mut under_end = false;
    for line in header.split(Token::ends_line).filter(|l| !l.is_empty()) {
        let says = |wanted| line.iter().any(|token| token.word() == Some(wanted));
        let position = line.iter().find(|t| matches!(t.kind, Kind::Position));
        let ends = line.iter().any(is_end) || under_end && line.len() == 1;
        if let Some(position) = position.filter(|_| !ends) {
            return Some(position.text);
        }
        under_end = ends && position.is_none() && (says("position") || says("board"));
    }
    None
}
