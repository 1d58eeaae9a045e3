//! All games here are made up for the tests, except those that `real_games` reads from elsewhere.

mod any_bytes;
mod doubts;
mod exports;
mod layouts;
mod many;
mod misread;
mod opentafl;
mod prose;
mod real_games;
mod refusals;
mod results;
mod round_trip;
mod setups;
mod spellings;

use super::{BadRecord, Hints, Record, read_one};
use crate::rules::Variant;

/// Copenhagen, unfinished, with black to move. The second move captures e4; moves from file `k`
/// stand beside moves of the king.
const MOVES: [&str; 10] = [
    "e1-e4", "d6-d4", "k4-k3", "e6-c6", "k3-j3", "f6-d6", "k5-k4", "d6-d9", "j3-j2", "d9-k9",
];

/// The turn after `MOVES`, in which the king escapes.
const ESCAPE: &str = "j2-j1 k9-k11";

fn read(bytes: &[u8], variant: Option<Variant>) -> Result<Record, BadRecord> {
    let charset = None;
    read_one(bytes, Hints { variant, charset }).map(|reading| reading.record)
}

fn copenhagen(text: &str) -> Result<Record, BadRecord> {
    read(text.as_bytes(), Some(Variant::Copenhagen))
}

fn moves(record: &Record) -> Vec<String> {
    let moves = record.moves.iter();
    moves.map(|recorded| recorded.r#move.to_string()).collect()
}

/// `MOVES`, with each turn written by `turn` from its number and its two moves.
fn turns(turn: impl Fn(usize, &str, &str) -> String) -> String {
    let numbered = (1..).zip(MOVES.chunks(2));
    numbered
        .map(|(n, pair)| turn(n, pair[0], pair[1]))
        .collect()
}

fn numbered() -> String {
    turns(|n, black, white| format!("{n}. {black} {white}\n"))
}

#[track_caller]
fn assert_is_the_game(text: &str) {
    let record = copenhagen(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(moves(&record), MOVES, "{text}");
    assert_eq!(record.result, None, "{text}");
}

#[track_caller]
fn assert_refused(result: Result<Record, BadRecord>, ply: Option<u32>, words: &[&str]) {
    let error = match result {
        Ok(record) => panic!("expected {words:?}, read {:?}", moves(&record)),
        Err(error) => error,
    };
    let detail = error.to_string();
    assert!(
        words.iter().all(|word| detail.contains(word)),
        "{words:?} in {detail}"
    );
    assert_eq!(error.ply, ply, "{detail}");
}
