//! How the side that moves first fares against an equal opponent, option by option.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::Fallible;
use crate::player::self_play;
use crate::rules::{Board, Rules, Variant};
use crate::tally::Tally;

const GAMES: u64 = 200;

fn rows() -> Vec<(Variant, Value, u8)> {
    let koningsbord = [
        json!({}),
        json!({"lines": []}),
        json!({"lines": [4, 7]}),
        json!({"king_capture": "surround"}),
        json!({"hostile_edge": false}),
        json!({"hostile_edge": false, "king_capture": "surround"}),
    ];
    let encircle = [
        json!({}),
        json!({"size": 5}),
        json!({"size": 6}),
        json!({"size": 8}),
        json!({"size": 9}),
    ];
    let koningsbord = koningsbord.map(|options| (Variant::Koningsbord, options, 3));
    let encircle = encircle.map(|options| (Variant::Encircle, options, 3));
    let defaults = [Variant::Koningsbord, Variant::Encircle].map(|variant| (variant, json!({}), 4));
    koningsbord
        .into_iter()
        .chain(encircle)
        .chain(defaults)
        .collect()
}

pub fn run() -> Fallible {
    measure(rows())
}

pub fn measure(rows: Vec<(Variant, Value, u8)>) -> Fallible {
    println!(
        "| game | options | level | {} | different games |",
        Tally::HEADINGS
    );
    for (variant, options, level) in rows {
        // Games start as players' do. The levels' own noise makes them differ.
        let start = Board::new(Rules::new(variant, &options)?);
        let (mut tally, mut games) = (Tally::default(), HashSet::new());
        for seed in 0..GAMES {
            let (finished, moves) = self_play(&start, level.try_into()?, seed)?;
            tally.add(&finished, start.turn());
            games.insert(moves);
        }
        println!(
            "| {} | `{options}` | {level} | {tally} | {} |",
            variant.name(),
            games.len()
        );
    }
    Ok(())
}
