//! A refusal names the rule in a player's words.

use kingsboard::rules::{Board, Move, Square};
use serde_json::json;

use crate::board;

#[track_caller]
fn assert_refuses(board: &Board, cases: &[(&str, &str)]) {
    for (text, reason) in cases {
        let mut tried = board.clone();
        let refusal = text
            .parse()
            .and_then(|parsed| tried.play(parsed))
            .expect_err(text);
        assert_eq!(refusal.to_string(), *reason, "{text}");
        assert_eq!(&tried, board);
    }
}

#[test]
fn text_that_is_no_move_is_shown_how_to_write_one() {
    let how = "a move is written like d1-d3, or in Encircle like d1-d2/r@d6";
    for text in [
        "",
        "d1",
        "d1d2",
        "d1-d2-d3",
        "d01-d2",
        "d1-d100",
        "d1-d2/r",
        "d1-d2/r@a1>b2",
        "é1-d2",
    ] {
        assert_eq!(text.parse::<Move>().unwrap_err().to_string(), how, "{text}");
    }
    let refusal = "11".parse::<Square>().unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "a square is a file letter and a rank number, like d1"
    );
}

#[test]
fn an_encircle_turn_is_refused_for_its_step_or_its_pawn() {
    let start = "3k3/7/7/7/7/2r4/3K3 w";
    assert_refuses(
        &board("encircle", &json!({"pawns_per_colour": 1}), Some(start)),
        &[
            ("z1-d2", "there is no square z1"),
            ("d1-d0", "there is no square d0"),
            (
                "d1-d2/x@a1",
                "there is no colour x: the pawns are r, g, b, y and p",
            ),
            ("d1-d2/g@h1", "h1 is off the board, which ends at g7"),
            (
                "d7-d6/g@a1",
                "white is to move, and the white king stands on d1, not on d7",
            ),
            ("d1-d1/g@a1", "nobody may pass: the piece must leave d1"),
            (
                "d1-d3/g@a1",
                "a king takes one step, to a neighbouring square",
            ),
            ("d1-c2/g@a1", "c2 is not empty"),
            (
                "d1-c2>a2/g@a1",
                "this game is played without the escape: a king never shifts a pawn",
            ),
            (
                "d1-d2",
                "a turn also places a pawn from the box: add its colour and square, like /g@d1",
            ),
            ("d1-d2/r@a1", "there are no red pawns left"),
            (
                "d1-d2/g@d2",
                "a pawn needs an empty square, and d2 is not empty",
            ),
        ],
    );
    assert_refuses(
        &board(
            "encircle",
            &json!({"pawns_per_colour": 1}),
            Some("3k3/7/7/rgbyp2/7/7/3K3 w"),
        ),
        &[("d1-d2/r@a1", "the box is empty, so a turn places no pawn")],
    );
}

#[test]
fn an_escape_is_refused_for_its_pair_or_its_shifted_pawn() {
    let escape = json!({"escape": true});
    assert_refuses(
        &board("encircle", &escape, Some("6k/7/7/7/2b4/rb5/Kg5 w")),
        &[
            ("a1-b2/g@a1", "say where the pawn on b2 goes, like a1-b2>a3"),
            (
                "a1-a2>f5/g@a1",
                "to break out through a2, it and the next square beyond must hold pawns of one colour",
            ),
            (
                "a1-b2>a1/g@f5",
                "the shifted pawn needs an empty square, and the king has not yet left a1",
            ),
            (
                "a1-b2>c3/g@f5",
                "the shifted pawn needs an empty square, and c3 is not empty",
            ),
            (
                "a1-b2>f5/g@f5",
                "a pawn needs an empty square, and f5 is not empty",
            ),
        ],
    );
    assert_refuses(
        &board("encircle", &escape, Some("6k/7/7/7/2b4/rb5/K6 w")),
        &[(
            "a1-b2>f5/g@a1",
            "a king may break out only when he has no ordinary step",
        )],
    );
}

#[test]
fn a_tafl_move_is_refused_for_the_first_thing_in_its_way() {
    assert_refuses(
        &board("koningsbord", &json!(null), None),
        &[
            ("d1-d2/r@a1", "this game has no pawns: write only d1-d2"),
            ("b2-b3", "there is no piece on b2"),
            ("f4-f3", "the piece on f4 is white's, and black is to move"),
            ("d1-d1", "nobody may pass: the piece must leave d1"),
            (
                "d1-c2",
                "a piece moves in a straight line, along its rank or its file",
            ),
            ("d1-e1", "e1 is not empty"),
            ("d1-i1", "the piece on e1 is in the way"),
            ("d1-b1", "the line after file c stops this piece on c1"),
            ("h1-k1", "the line after file h stops this piece on i1"),
            ("d1-d5", "the line after rank 3 stops this piece on d4"),
            ("d11-d7", "the line after rank 8 stops this piece on d8"),
        ],
    );
}

#[test]
fn soldiers_are_told_which_squares_are_the_kings() {
    let start = Some("11/11/11/11/11/3t7/11/11/11/1K9/2t8 b");
    assert_refuses(
        &board("koningsbord", &json!({"king_only_doors": true}), start),
        &[
            ("d6-f6", "only the king may stop on the throne"),
            ("d6-g6", "only the king may pass over the throne"),
            ("c1-a1", "only the king may enter a door"),
        ],
    );
    assert_refuses(
        &board(
            "koningsbord",
            &json!({"lines": [5], "cross_throne": true}),
            start,
        ),
        &[(
            "d6-g6",
            "the line after file e would stop this piece on the throne, where only the king may stand",
        )],
    );
    assert_refuses(
        &board("fetlar", &json!(null), start),
        &[("c1-a1", "only the king may stop on a corner")],
    );
}

#[test]
fn a_finished_game_takes_no_move() {
    let won = board("brandubh", &json!(null), Some("K6/7/7/7/7/7/3t3 b"));
    assert_refuses(&won, &[("d1-d2", "the game is over")]);
}
