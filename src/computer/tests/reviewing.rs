use std::cell::RefCell;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use serde_json::json;

use super::{after, board, many_rules, moves, self_play, think};
use crate::computer::review::{Verdict, review_with};
use crate::computer::{Fault, Prover, Reason, Review, Reviewed, attempt, review};
use crate::rules::{Board, Move, Side, Variant};

const FEW_NODES: u64 = 1_000;

fn quick_review(start: &Board, played: &[Move], winner: Option<Side>) -> Review {
    review_with(FEW_NODES, start, played, winner, &|_| true).unwrap()
}

fn loses_within(board: &Board, play: Move, plies: u8) -> bool {
    let (next, winner) = (after(board, &[play]), board.turn().other());
    let mut prover = Prover::new(u64::MAX, &|| false);
    prover.wins(&next, winner, plies).unwrap()
}

#[test]
fn a_review_finds_a_planted_blunder_and_the_move_that_was_missed() {
    // Black could take the king, and opens the way to two corners instead.
    let start = board(Variant::Brandubh, json!(null), "7/7/7/7/1t5/1K5/3t3 b");
    let played = moves("d1-d2 b2-b1 d2-c2 b1-a1");
    let review = quick_review(&start, &played, Some(Side::White));
    let items = review.items;
    assert_eq!(
        json!(items[0]),
        json!({
            "ply": 1, "move": "d1-d2", "score": 1.0, "best": "d1-b1", "verdict": "blunder",
            "reason": {"kind": "missed_win", "count": 1},
        })
    );
    let verdicts: Vec<_> = items.iter().map(|item| item.verdict).collect();
    assert_eq!(verdicts, [Some(Verdict::Blunder), None, None, None]);
    assert_eq!(review.turning_point, Some(1));
    assert_eq!(
        serde_json::from_value::<Vec<Reviewed>>(json!(items)).unwrap(),
        items
    );
}

/// White's king is taken within five plies after any move but c10-c5, and the search overlooks it.
fn quiet_threat() -> Board {
    let position = "11/2T8/3T7/4t1t1T2/5t5/1T1tt1T2tt/4tKtt3/5t5/5t5/3T7/11 w";
    board(Variant::Koningsbord, json!({"lines": []}), position)
}

#[test]
fn advice_does_not_walk_into_a_quiet_threat() {
    let (start, played) = (quiet_threat(), moves("d9-d7"));
    assert!(loses_within(&start, played[0], 3));
    let review = review(&start, &played, Some(Side::Black), &|_| true).unwrap();
    let item = review.items[0];
    assert_eq!(
        json!(item),
        json!({
            "ply": 1, "move": "d9-d7", "score": -1.0, "best": "c10-c5", "verdict": "blunder",
            "reason": {"kind": "king_captured", "count": 2},
        })
    );
    assert!(!loses_within(&start, item.best, 5));
    let as_bad = attempt(&start, &item, moves("d9-d8")[0], &|| false);
    assert_eq!((as_bad.good, as_bad.reason), (false, item.reason));
}

#[test]
fn where_all_moves_lose_the_move_that_led_there_is_blamed() {
    let (start, mut played) = (quiet_threat(), moves("d9-d7"));
    let mut prover = Prover::new(u64::MAX, &|| false);
    played.extend(prover.line(&after(&start, &played), 3).unwrap());
    let review = review(&start, &played, Some(Side::Black), &|_| true).unwrap();
    let verdicts: Vec<_> = review.items.iter().map(|item| item.verdict).collect();
    assert_eq!(verdicts, [Some(Verdict::Blunder), None, None, None]);
    assert_eq!(review.turning_point, Some(1));
}

#[test]
fn whoever_moves_at_random_from_a_bad_start_is_shown_mistakes() {
    for seed in 0..2 {
        let start = Board::new(Variant::Koningsbord.into());
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut board, mut played) = (start.clone(), Vec::new());
        while board.outcome().is_none() {
            let play = match board.turn() {
                Side::White => think(&board, 2, seed).best,
                Side::Black => *board.moves().choose(&mut rng).unwrap(),
            };
            board.play(play).unwrap();
            played.push(play);
        }
        assert_eq!(board.outcome().unwrap().winner, Some(Side::White));
        let review = quick_review(&start, &played, Some(Side::White));
        let attackers = review.items.iter().step_by(2);
        let explained = attackers.filter(|item| item.verdict.is_some() && item.reason.is_some());
        assert!(explained.count() >= 2, "{review:?}");
        let turning_point = review.items[review.turning_point.unwrap() as usize - 1];
        assert!(turning_point.verdict.is_some());
    }
}

#[test]
fn a_review_repeats_gives_legal_advice_and_blames_the_loser_in_every_variant() {
    for (index, rules) in many_rules().into_iter().enumerate() {
        let (start, loser) = (Board::new(rules), Side::ALL[index % 2]);
        let played = self_play(&start, 3, 4);
        let review = quick_review(&start, &played, Some(loser.other()));
        assert_eq!(quick_review(&start, &played, Some(loser.other())), review);
        assert_eq!(review.items.len(), played.len());
        for (index, item) in review.items.iter().enumerate() {
            assert_eq!((item.ply as usize, item.r#move), (index + 1, played[index]));
            after(&start, &played[..index]).check(item.best).unwrap();
            assert!(item.best != item.r#move || item.verdict.is_none());
        }
        let before = review.turning_point.unwrap() as usize - 1;
        assert_eq!(after(&start, &played[..before]).turn(), loser);
    }
}

#[test]
fn there_is_a_turning_point_if_the_loser_moved_at_all() {
    let start = Board::new(Variant::Brandubh.into());
    let played = self_play(&start, 0, 1);
    let turning_point = |winner| quick_review(&start, &played, winner).turning_point;
    assert_eq!(turning_point(Some(Side::White)), Some(1));
    assert_eq!(turning_point(Some(Side::Black)), None);
    assert_eq!(turning_point(None), None);
}

#[test]
fn any_move_as_good_as_the_advice_is_accepted() {
    // The king has a corner on either hand.
    let start = board(Variant::Brandubh, json!(null), "7/7/7/7/1t5/5t1/2K4 w");
    let item = quick_review(&start, &moves("c1-c2"), None).items[0];
    let judged = |tried| attempt(&start, &item, moves(tried)[0], &|| false);
    assert!(judged("c1-a1").good && judged("c1-g1").good);
    let missed = Reason {
        kind: Fault::MissedWin,
        count: 1,
    };
    for slower in ["c1-c2", "c1-b1"] {
        let judged = judged(slower);
        assert_eq!((judged.good, judged.reason), (false, Some(missed)));
    }
}

#[test]
fn the_colour_of_a_pawn_is_no_reason_for_other_advice() {
    let start = board(Variant::Encircle, json!(null), "k6/rg5/7/7/7/7/K6 w");
    let advice = |played: &str| quick_review(&start, &moves(played), None).items[0].best;
    let red = format!("a1-{}/r@b7", advice("a1-a2/r@g1").to());
    assert_eq!(advice(&red).to_string(), red);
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
    let cancelled = review_with(FEW_NODES, &start, &played, None, &until_three);
    assert_eq!(cancelled, None);
    heard.borrow_mut().dedup();
    assert!(heard.borrow().ends_with(&[1, 2, 3]));
    assert_eq!(review(&start, &played, None, &|_| false), None);
}

#[test]
fn a_game_with_no_moves_has_an_empty_review() {
    let start = Board::new(Variant::Encircle.into());
    assert_eq!(review(&start, &[], None, &|_| true).unwrap().items, []);
}
