mod choosing;
mod judging;
mod proving;
mod reviewing;
mod winning;

use serde_json::{Value, json};

use super::{Choice, Level, choose};
use crate::rules::{Board, Move, Rules, Variant};

fn level(number: u8) -> Level {
    Level::try_from(number).unwrap()
}

fn think(board: &Board, number: u8, seed: u64) -> Choice {
    choose(board, level(number), seed, &|| false).unwrap()
}

fn board(variant: Variant, options: Value, position: &str) -> Board {
    Board::from_position(Rules::new(variant, &options).unwrap(), position).unwrap()
}

fn moves(text: &str) -> Vec<Move> {
    text.split_whitespace()
        .map(|word| word.parse().unwrap())
        .collect()
}

fn after(board: &Board, moves: &[Move]) -> Board {
    let mut board = board.clone();
    for &play in moves {
        board.play(play).unwrap();
    }
    board
}

/// Every variant, and every option away from its default.
fn many_rules() -> Vec<Rules> {
    let changed = [
        (Variant::Encircle, json!({"size": 5, "pawns_per_colour": 1})),
        (
            Variant::Encircle,
            json!({"size": 5, "pawns_per_colour": 2, "escape": true}),
        ),
        (
            Variant::Encircle,
            json!({"size": 9, "pawns_per_colour": 16, "escape": true}),
        ),
        (
            Variant::Koningsbord,
            json!({"lines": [], "hostile_edge": false, "king_only_doors": true}),
        ),
        (
            Variant::Koningsbord,
            json!({"lines": [1, 5, 6], "cross_throne": true, "king_capture": "surround"}),
        ),
        (
            Variant::Brandubh,
            json!({"repetition": "ignore", "first_side": "white"}),
        ),
        (Variant::Tablut, json!({"repetition": "draw"})),
    ];
    let changed = changed
        .iter()
        .map(|(variant, options)| Rules::new(*variant, options).unwrap());
    Variant::ALL
        .iter()
        .copied()
        .map(Rules::from)
        .chain(changed)
        .collect()
}

/// Level 1 against itself, for at most `plies`.
fn self_play(start: &Board, seed: u64, plies: usize) -> Vec<Move> {
    let (mut board, mut played) = (start.clone(), Vec::new());
    while board.outcome().is_none() && played.len() < plies {
        let choice = think(&board, 1, seed * 1000 + played.len() as u64);
        board.play(choice.best).unwrap();
        played.push(choice.best);
    }
    played
}
