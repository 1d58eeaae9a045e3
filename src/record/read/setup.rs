//! Which game a record is of, with which options, and from which position.

use regex::regex;
use serde_json::{Map, Value};

use super::sheet::Sheet;
use super::tags::is_position;
use super::title::Naming;
use crate::record::Fault;
use crate::record::error::quote;
use crate::record::opentafl::{self, Stated};
use crate::rules::{Board, Rules, Side, Variant};

type Options = Map<String, Value>;

/// OpenTafl's statement of rules, if the record has one.
pub(super) fn stated_rules(sheet: &Sheet<'_>) -> Result<Option<Stated>, Fault> {
    let mut texts = sheet.values("rules").chain(sheet.values("variant"));
    let text = texts.find(|text| text.contains("dim:"));
    text.map(opentafl::understand).transpose()
}

pub(super) fn start(
    sheet: &Sheet<'_>,
    stated: Option<&Stated>,
    given: Option<Variant>,
) -> Result<Board, Fault> {
    let naming = naming(sheet, stated, given)?;
    let variant = choose(&naming.variants, given)?;
    let first = stated
        .and_then(|stated| stated.first)
        .or(naming.white_first.then_some(Side::White));
    let mut options = Map::new();
    options.extend(first.map(|side| ("first_side".into(), side.to_string().into())));
    for text in sheet.values("options") {
        let straight = text.replace(['“', '”', '„'], "\"").replace("\\\"", "\"");
        let parsed = serde_json::from_str::<Map<_, _>>(&straight.replace(char::is_whitespace, " "));
        options.extend(parsed.map_err(|_| Fault::OptionsNotJson {
            options: quote(text),
        })?);
    }
    if let Some(stated) = stated {
        let says = |key, value| sheet.text(key).as_deref() == Some(value);
        let (is_saved, is_ours) = (says("compiler", "OpenTafl"), says("site", "Kingsboard"));
        stated.settle_repetition(&mut options, is_saved, is_ours);
    }
    let rules = rules(variant, options, naming.size)?;
    let position = sheet
        .values("start")
        .next()
        .or_else(|| untagged_position(sheet));
    let Some(position) = position.or(stated.and_then(|stated| stated.start.as_deref())) else {
        return Ok(Board::new(rules));
    };
    let mut words = position.split_whitespace();
    let ranks = match words.next().unwrap_or_default() {
        ranks if ranks.starts_with('/') => opentafl::top_first(ranks),
        ranks => ranks.to_owned(),
    };
    let first = first.unwrap_or(Board::new(rules).turn());
    let turn = words
        .next()
        .unwrap_or(if first == Side::White { "w" } else { "b" });
    let start = Board::from_position(rules, &format!("{ranks} {turn}"));
    start.map_err(|why| Fault::BadStart {
        cause: why.to_string(),
    })
}

/// Tags come first, then titles.
fn naming(
    sheet: &Sheet<'_>,
    stated: Option<&Stated>,
    given: Option<Variant>,
) -> Result<Naming, Fault> {
    let mut naming = Naming::default();
    naming.variants.extend(stated.map(|stated| stated.variant));
    for text in sheet.values("rules").chain(sheet.values("variant")) {
        // Beside OpenTafl's rules, the name of the game is free text.
        naming
            .add_tag(text)
            .or_else(|it| stated.map(drop).ok_or(it))?;
    }
    if !naming.variants.is_empty() {
        return Ok(naming);
    }
    for line in sheet.lines.iter().take(sheet.header.len() + 1) {
        let known = (naming.variants.len(), naming.size);
        naming.add_title(&line.title(), line.written)?;
        line.used
            .update(|used| used || known != (naming.variants.len(), naming.size));
    }
    let body = sheet.lines[sheet.header.len()..].iter();
    let first = body.flat_map(|line| &line.moves.entries).next();
    let places_pawn = first.is_some_and(|entry| entry.text.contains('@'));
    match given {
        Some(given) if naming.variants.contains(&given) => naming.variants = vec![given],
        // No other game has pawns.
        None if naming.variants.is_empty() && places_pawn => {
            naming.variants.push(Variant::Encircle)
        }
        _ => {}
    }
    Ok(naming)
}

fn choose(named: &[Variant], given: Option<Variant>) -> Result<Variant, Fault> {
    match (named, given) {
        ([], given) => given.ok_or(Fault::GameNotNamed),
        (&[game], Some(chosen)) if game != chosen => Err(Fault::NotTheChosenGame { game, chosen }),
        (&[game], _) => Ok(game),
        (&[game, other, ..], _) => Err(Fault::TwoGamesNamed { game, other }),
    }
}

fn rules(game: Variant, mut options: Options, size: Option<u32>) -> Result<Rules, Fault> {
    let defaults = Rules::from(game).options();
    // Real games play on past a repetition, so no rule is assumed where none is stated.
    for (name, value) in [("repetition", "ignore".into()), ("size", Value::from(size))] {
        if defaults.get(name).is_some() && options.get(name).is_none_or(Value::is_null) {
            options.insert(name.into(), value);
        }
    }
    let rules = Rules::new(game, &options.into()).map_err(|why| Fault::BadOptions {
        cause: why.to_string(),
    })?;
    match (size, rules.size()) {
        (Some(size), ours) if size != u32::from(ours) => Err(Fault::OtherSize { size, game, ours }),
        _ => Ok(rules),
    }
}

/// A position on a line of its own is the start, unless its heading calls it the end.
fn untagged_position<'a>(sheet: &Sheet<'a>) -> Option<&'a str> {
    let calls_it_the_end =
        regex!("(?:final|end|last) (?:position|board)|(?:position|board) at the end");
    let mut under_end = false;
    for line in sheet.header {
        if is_position(&line.plain) && !under_end {
            line.used.set(true);
            return Some(line.written);
        }
        under_end = calls_it_the_end.is_match(&line.plain) && !line.plain.contains('/');
    }
    None
}
