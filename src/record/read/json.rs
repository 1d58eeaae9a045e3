//! Our own export as JSON lines, with one Game of the API to a line.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::record::Fault;
use crate::rules::Move;

pub(super) fn is_json(text: &str) -> bool {
    regex::regex!(r#"^\s*\{\s*"[a-z_]+"\s*:"#).is_match(text)
}

/// The same games as PGN, each on one line, so that one reader checks them all.
pub(super) fn as_pgn(text: &str) -> Result<String, Fault> {
    let games = serde_json::Deserializer::from_str(text).into_iter();
    let games = (1..).zip(games.map(|game| pgn(&game.ok()?)));
    games
        .map(|(line, game)| game.ok_or(Fault::NotOurJson { line }))
        .collect()
}

fn pgn(game: &Value) -> Option<String> {
    let (outcome, players) = (&game["outcome"], &game["players"]);
    // An export without `result` is older, and has only one reason that is surely a draw.
    let is_draw = game["result"] == "draw" || outcome["reason"] == "agreed";
    let started = game["started_at"].as_str().and_then(|time| time.get(..10));
    let started = started.filter(|_| game["imported"] != true);
    let options = json!(game["options"].as_object()?).to_string();
    let draw = is_draw.then_some("1/2-1/2");
    let tags = [
        ("Variant", Some(game["variant"].as_str()?)),
        ("Options", Some(&*options)),
        ("Start", game["start"].as_str()),
        ("White", players["white"]["name"].as_str()),
        ("Black", players["black"]["name"].as_str()),
        ("Event", game["event"].as_str()),
        ("Date", game["date"].as_str().or(started)),
        ("Winner", outcome["winner"].as_str().or(draw)),
    ];
    let tags = tags.map(|(key, value)| format!("[{key} {}]", json!(value.unwrap_or("?"))));
    let mut text = tags.concat();
    for made in game["moves"].as_array()? {
        text += &format!("{} ", Move::deserialize(&made["move"]).ok()?);
    }
    Some(text + "\n")
}
