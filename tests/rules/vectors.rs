//! The worked cases and move counts in `tests/vectors`.

use kingsboard::rules::{Board, Captured};
use serde_json::{Value, json};

fn lines(text: &str) -> Vec<Value> {
    let parse = |line| serde_json::from_str(line).expect("a line of JSON");
    text.lines().map(parse).collect()
}

fn board(setup: &Value) -> Board {
    let variant = setup["variant"].as_str().expect("a variant");
    crate::board(variant, &setup["options"], setup["start"].as_str())
}

fn replay(setup: &Value) -> Value {
    let mut board = board(setup);
    let mut captured = Captured::default();
    let moves: Vec<String> = serde_json::from_value(setup["moves"].clone()).expect("moves");
    for (ply, text) in moves.iter().enumerate() {
        match text.parse().and_then(|parsed| board.play(parsed)) {
            Ok(taken) => captured = taken,
            Err(_) => return json!({ "refused_at_ply": ply }),
        }
    }
    json!({ "position": board.position(), "captured": captured, "outcome": board.outcome() })
}

#[test]
fn every_worked_case_ends_as_written() {
    let cases = lines(include_str!("../vectors/cases.jsonl"));
    assert_eq!(cases.len(), 88);
    for case in cases {
        assert_eq!(replay(&case["replay"]), case["expect"], "{}", case["name"]);
    }
}

#[test]
fn every_move_count_matches() {
    let setups = lines(include_str!("../vectors/perft.jsonl"));
    assert_eq!(setups.len(), 11);
    for setup in setups {
        let board = board(&setup);
        let expected: Vec<u64> = serde_json::from_value(setup["counts"].clone()).unwrap();
        let counted: Vec<u64> = (1..=expected.len() as u32)
            .map(|depth| board.perft(depth))
            .collect();
        assert_eq!(counted, expected, "{setup}");
        assert_eq!(board.moves().len() as u64, expected[0], "{setup}");
    }
}
