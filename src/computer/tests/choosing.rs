use std::cell::Cell;
use std::collections::HashSet;

use serde_json::json;

use super::{after, board, level, many_rules, moves, self_play, think};
use crate::computer::meter::Meter;
use crate::computer::search::{self, Effort};
use crate::computer::{Level, accepts_draw, choose};
use crate::rules::{Board, Ending, Rules, Side, Variant};

#[test]
fn levels_run_from_one_to_five() {
    assert_eq!(json!(Level::ALL), json!([1, 2, 3, 4, 5]));
    assert_eq!(
        serde_json::from_str::<Level>("5").unwrap(),
        Level::STRONGEST
    );
    for number in ["0", "6"] {
        let refusal = serde_json::from_str::<Level>(number)
            .unwrap_err()
            .to_string();
        assert!(
            refusal.starts_with("the computer's levels are 1 to 5"),
            "{refusal}"
        );
    }
}

#[test]
fn every_variant_and_option_gets_legal_moves_and_lines() {
    for rules in many_rules() {
        let start = Board::new(rules);
        let played = self_play(&start, 1, 60);
        for ply in (0..played.len()).rev().step_by(9) {
            let board = after(&start, &played[..ply]);
            let choice = think(&board, 2, 0);
            assert_eq!(choice.line[0], choice.best);
            assert!((-1.0..=1.0).contains(&choice.score));
            after(&board, &choice.line);
        }
    }
}

#[test]
fn a_seed_repeats_its_choice_and_other_seeds_vary() {
    for variant in [Variant::Encircle, Variant::Koningsbord] {
        let start = Board::new(variant.into());
        assert_eq!(think(&start, 3, 7), think(&start, 3, 7));
        let games: HashSet<_> = (0..8).map(|seed| self_play(&start, seed, 6)).collect();
        assert_eq!(games.len(), 8);
        let first_moves: HashSet<_> = (0..4).map(|seed| think(&start, 3, seed).best).collect();
        assert!(first_moves.len() > 1);
    }
}

#[test]
fn a_search_that_is_stopped_ends_at_once_with_a_legal_move() {
    for rules in many_rules() {
        let (start, asked) = (Board::new(rules), Cell::new(0));
        let stop = || asked.replace(asked.get() + 1) == 0;
        let choice = choose(&start, Level::STRONGEST, 0, &stop).unwrap();
        assert_eq!(asked.get(), 1);
        after(&start, &choice.line);
    }
}

#[test]
fn a_finished_game_has_no_choice() {
    let won = board(Variant::Brandubh, json!(null), "K6/7/7/7/7/7/3t3 b");
    assert_eq!(choose(&won, level(3), 0, &|| false), None);
}

#[test]
fn even_level_one_stops_a_king_who_is_about_to_escape() {
    let threatened = board(Variant::Brandubh, json!(null), "7/t6/7/K6/7/4t2/7 b");
    for seed in 0..10 {
        assert_eq!(think(&threatened, 1, seed).best.to_string(), "e2-a2");
    }
}

#[test]
fn a_shut_in_king_breaks_out() {
    let shut_in = board(
        Variant::Encircle,
        json!({"escape": true}),
        "6k/7/7/7/2b4/rb5/Kg5 w",
    );
    let best = think(&shut_in, 2, 0).best;
    assert!(best.to_string().starts_with("a1-b2>"));
    shut_in.check(best).unwrap();
}

/// White is far behind. `b5-a5` brings back the start for the third time.
fn about_to_repeat(repetition: &str) -> Board {
    let position = "3ttttt3/5t5/11/t9t/t9t/tt3K3tt/T9t/t9t/11/5t5/3ttttt3 b";
    let start = board(
        Variant::Fetlar,
        json!({ "repetition": repetition }),
        position,
    );
    after(&start, &moves("d1-d2 a5-b5 d2-d1 b5-a5 d1-d2 a5-b5 d2-d1"))
}

#[test]
fn a_side_that_is_behind_repeats_for_a_draw_but_not_for_a_loss() {
    let drawn = think(&about_to_repeat("draw"), 2, 0);
    assert_eq!(
        (drawn.best.to_string().as_str(), drawn.score),
        ("b5-a5", 0.0)
    );
    for seed in 0..4 {
        assert_ne!(
            think(&about_to_repeat("white_loses"), 2, seed).best,
            drawn.best
        );
    }
}

#[test]
fn a_side_plays_on_unless_it_is_further_behind_than_its_contempt() {
    let board = about_to_repeat("draw");
    let repeats = |contempt| {
        let effort = Effort {
            contempt,
            ..Effort::exact(1_000)
        };
        let found = search::run(&board, effort, &mut Meter::new(&|| false)).unwrap();
        after(&board, &[found.choice.best]).outcome().is_some()
    };
    assert!(repeats(10));
    assert!(!repeats(10_000));
}

#[test]
fn black_repeats_when_that_wins() {
    let rules = Rules::new(Variant::Copenhagen, &json!({"first_side": "white"})).unwrap();
    let board = after(
        &Board::new(rules),
        &moves("f4-f3 d1-d2 f3-f4 d2-d1 f4-f3 d1-d2 f3-f4"),
    );
    let choice = think(&board, 1, 0);
    assert_eq!(
        (choice.best.to_string().as_str(), choice.score),
        ("d2-d1", -1.0)
    );
}

#[test]
fn the_move_limit_and_the_empty_box_make_a_lead_worthless() {
    let limit = (
        board(
            Variant::Brandubh,
            json!({"repetition": "ignore"}),
            "7/2TTT2/7/3K3/7/7/3t3 b",
        ),
        moves("d1-d2 d4-d5 d2-d1 d5-d4").repeat(250),
        Ending::MoveLimit,
    );
    let empty_box = (
        board(
            Variant::Encircle,
            json!({"pawns_per_colour": 1}),
            "k1r4/2g4/byp4/7/4K2/7/7 w",
        ),
        moves("e3-e4 a7-a6 e4-e3 a6-a7").repeat(5),
        Ending::BoxEmpty,
    );
    for (start, shuffle, ending) in [limit, empty_box] {
        assert_eq!(after(&start, &shuffle).outcome().unwrap().reason, ending);
        assert!(think(&after(&start, &shuffle[..3]), 2, 0).score > 0.0);
        assert_eq!(
            think(&after(&start, &shuffle[..shuffle.len() - 1]), 2, 0).score,
            0.0
        );
    }
}

#[test]
fn a_draw_is_taken_by_the_side_that_is_losing_whoever_is_to_move() {
    for turn in ["w", "b"] {
        let board = board(
            Variant::Brandubh,
            json!(null),
            &format!("7/7/7/K6/7/7/3t3 {turn}"),
        );
        assert!(accepts_draw(&board, Side::Black, &|| false));
        assert!(!accepts_draw(&board, Side::White, &|| false));
    }
}
