use std::cell::RefCell;

use serde_json::json;

use super::{after, board, many_rules, moves, self_play};
use crate::computer::review::{Verdict, review_with};
use crate::computer::{Reviewed, review};
use crate::rules::{Board, Variant};

const FEW_NODES: u64 = 1_000;

#[test]
fn a_review_finds_a_planted_blunder_and_the_move_that_was_missed() {
    // Black could take the king, and opens the way to two corners instead.
    let start = board(Variant::Brandubh, json!(null), "7/7/7/7/1t5/1K5/3t3 b");
    let played = moves("d1-d2 b2-b1 d2-c2 b1-a1");
    let items = review(&start, &played, &|_| true).unwrap();
    assert_eq!(
        json!(items[0]),
        json!({"ply": 1, "move": "d1-d2", "score": 1.0, "best": "d1-b1", "verdict": "blunder"})
    );
    let verdicts: Vec<_> = items.iter().map(|item| item.verdict).collect();
    assert_eq!(verdicts, [Some(Verdict::Blunder), None, None, None]);
    assert_eq!(
        serde_json::from_value::<Vec<Reviewed>>(json!(items)).unwrap(),
        items
    );
}

#[test]
fn a_review_repeats_and_gives_legal_advice_in_every_variant() {
    for rules in many_rules() {
        let start = Board::new(rules);
        let played = self_play(&start, 3, 4);
        let items = review_with(FEW_NODES, &start, &played, &|_| true).unwrap();
        assert_eq!(
            review_with(FEW_NODES, &start, &played, &|_| true).unwrap(),
            items
        );
        assert_eq!(items.len(), played.len());
        for (index, item) in items.iter().enumerate() {
            assert_eq!((item.ply as usize, item.r#move), (index + 1, played[index]));
            after(&start, &played[..index]).check(item.best).unwrap();
            assert!(item.best != item.r#move || item.verdict.is_none());
        }
    }
}

#[test]
fn the_colour_of_a_pawn_is_no_reason_for_other_advice() {
    let start = board(Variant::Encircle, json!(null), "k6/rg5/7/7/7/7/K6 w");
    let advised = review(&start, &moves("a1-a2/r@b7"), &|_| true).unwrap()[0].best;
    let red = moves(&format!("a1-{}/r@b7", advised.to()));
    assert_eq!(review(&start, &red, &|_| true).unwrap()[0].best, red[0]);
}

#[test]
fn a_review_reports_its_progress_and_can_be_cancelled() {
    let start = Board::new(Variant::Brandubh.into());
    let played = self_play(&start, 0, 5);
    let heard = RefCell::new(Vec::new());
    let until_three = |done| {
        heard.borrow_mut().push(done);
        done < 3
    };
    assert_eq!(review_with(FEW_NODES, &start, &played, &until_three), None);
    heard.borrow_mut().dedup();
    assert!(heard.borrow().ends_with(&[1, 2, 3]));
    assert_eq!(review(&start, &played, &|_| false), None);
}

#[test]
fn a_game_with_no_moves_has_an_empty_review() {
    let start = Board::new(Variant::Encircle.into());
    assert_eq!(review(&start, &[], &|_| true), Some(Vec::new()));
}
