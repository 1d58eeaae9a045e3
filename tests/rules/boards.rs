//! What a board tells of itself, and the corners of the rules that the worked cases leave out.

use kingsboard::rules::{Board, Ending, Move, Outcome, Side, Square};
use serde_json::json;

use crate::board;

fn play(board: &mut Board, moves: &str) {
    for text in moves.split_whitespace() {
        board.play(text.parse().expect(text)).expect(text);
    }
}

#[test]
fn every_square_has_its_own_name() {
    for (file, letter) in ('a'..='k').enumerate() {
        for rank in 0..11 {
            let (square, name) = (
                Square::new(file as u8, rank).unwrap(),
                format!("{letter}{}", rank + 1),
            );
            assert_eq!((square.file(), square.rank()), (file as u8, rank));
            assert_eq!((json!(square), name.parse()), (json!(name), Ok(square)));
        }
    }
    assert_eq!((Square::new(11, 0), Square::new(0, 11)), (None, None));
}

#[test]
fn a_move_is_read_in_any_case_and_with_any_spaces() {
    let parsed: Move = " K 1 0 -\tJ11 > a10 /\u{a0}P @ B11\n".parse().unwrap();
    assert_eq!(json!(parsed), json!("k10-j11>a10/p@b11"));
}

#[test]
fn steps_show_an_escape_and_the_box_shows_what_is_left() {
    let shut_in = board(
        "encircle",
        &json!({"escape": true}),
        Some("6k/7/7/7/2b4/rb5/Kg5 w"),
    );
    assert_eq!(json!(shut_in.steps()), json!({"a1": ["b2"]}));
    assert_eq!(
        json!(shut_in.pawns()).to_string(),
        r#"{"r":5,"g":5,"b":4,"y":6,"p":6}"#
    );
    assert_eq!(board("tablut", &json!(null), None).pawns(), None);
}

#[test]
fn a_king_on_a_full_board_has_nowhere_to_shift_a_pawn() {
    let full = "ggggk/ggggg/rrrrr/rrrrr/Krrrr w";
    let board = board(
        "encircle",
        &json!({"size": 5, "pawns_per_colour": 16, "escape": true}),
        Some(full),
    );
    assert_eq!(
        board.outcome(),
        Some(Outcome {
            winner: Some(Side::Black),
            reason: Ending::Encircled
        })
    );
}

#[test]
fn a_soldier_whose_only_way_is_over_the_throne_can_still_move() {
    let start = Some("7/7/2T4/1Tt4/2T4/7/3K3 b");
    let brandubh = board("brandubh", &json!(null), start);
    assert_eq!(json!(brandubh.steps()), json!({"c4": ["e4", "f4", "g4"]}));
}

#[test]
fn a_start_position_is_not_tested_for_a_ring() {
    let mut ringed = board(
        "brandubh",
        &json!(null),
        Some("7/7/3t3/2tKt2/2t1t2/3t3/1t5 b"),
    );
    assert_eq!(ringed.outcome(), None);
    play(&mut ringed, "b1-b2");
    assert_eq!(ringed.outcome().unwrap().reason.to_string(), "ring");
}

#[test]
fn repetition_counts_from_the_position_that_a_capture_made() {
    let mut board = board(
        "brandubh",
        &json!({"repetition": "draw"}),
        Some("7/5K1/7/7/2t4/7/1T5 b"),
    );
    play(
        &mut board,
        "c3-c1 f6-f5 c1-c2 f5-f6 c2-c1 f6-f5 c1-c2 f5-f6",
    );
    assert_eq!(board.outcome(), None);
    play(&mut board, "c2-c1");
    assert_eq!(
        board.outcome(),
        Some(Outcome {
            winner: None,
            reason: Ending::Repetition
        })
    );
}

#[test]
fn a_king_and_a_defender_who_change_places_repeat_nothing() {
    let mut board = board("tablut", &json!(null), Some("9/9/9/9/9/9/9/1KT6/7t1 w"));
    let swap = "b2-b3 h1-h2 c2-b2 h2-h1 b3-c3 h1-h2 c3-c2 h2-h1 ";
    play(&mut board, &swap.repeat(3));
    assert_eq!(board.outcome(), None);
    play(&mut board, swap);
    assert_eq!(board.outcome().unwrap().reason, Ending::Repetition);
}
