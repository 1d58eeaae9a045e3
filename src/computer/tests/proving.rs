//! The prover leaves moves out. These tests hold it against a search that tries them all.

use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::winning::wins_within;
use super::{after, board, many_rules, moves, self_play};
use crate::computer::forced::{Prover, Unfinished, distinct_moves};
use crate::rules::{Board, Ending, Side, Variant};

fn prover() -> Prover<'static> {
    Prover::new(u64::MAX, &|| false)
}

/// Gives the ways in which the side to move can win at once.
fn assert_finds_every_win_at_once(board: &Board) -> Vec<Ending> {
    let wins = distinct_moves(board).into_iter().filter_map(|play| {
        let outcome = board.preview(play).unwrap()?;
        (outcome.winner == Some(board.turn())).then_some((play, outcome.reason))
    });
    let (expected, endings): (HashSet<_>, _) = wins.unzip();
    let found = prover().winning_moves(board, 1, usize::MAX).unwrap();
    assert_eq!(HashSet::from_iter(found), expected, "{}", board.position());
    endings
}

#[test]
fn every_win_at_once_is_found_in_games_under_any_rules() {
    for rules in many_rules() {
        let mut board = Board::new(rules);
        for play in self_play(&board, 1, 120) {
            assert_finds_every_win_at_once(&board);
            board.play(play).unwrap();
        }
    }
}

#[test]
fn every_win_at_once_is_found_a_few_moves_from_the_rare_endings() {
    let starts = [
        "11/11/11/11/11/11/6T3t/t7t2/1t3T3t1/t3T1T4/4TKT2t1 w",
        "11/11/11/11/11/11/6T3t/t7t2/1t7t1/t4T5/4TK1T1t1 w",
        // Taking the attacker inside completes the fort.
        "11/t9t/1t7t1/11/t9t/11/11/11/3TTT5/2T3T4/2T1KtT4 w",
        "11/11/4ttt4/3t1T1t3/2t1T1T1t2/2t1TKT1t2/2t2T2t2/3t3t3/4t1t4/11/5t5 b",
        // Taking the defender outside completes the ring.
        "11/11/4ttt4/3t1T1t3/2t1T1T1t2/2t1TKT1t2/2t2T2t2/3t3t3/4ttt4/1tT8/3t7 b",
        "11/11/11/11/11/5K5/tT9/11/11/2T8/11 w",
        // A shieldwall takes the last attackers.
        "11/11/11/11/11/5K5/11/8T2/11/3TTTTT3/2Tttttt3 w",
    ];
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut endings = Vec::new();
    for start in starts {
        for _ in 0..40 {
            let mut board = board(Variant::Copenhagen, json!(null), start);
            for _ in 0..rng.random_range(1..6) {
                endings.extend(assert_finds_every_win_at_once(&board));
                if let Some(&play) = board.moves().choose(&mut rng) {
                    board.play(play).unwrap();
                }
            }
        }
    }
    for ending in [Ending::ExitFort, Ending::Ring, Ending::NoMoves] {
        assert!(endings.contains(&ending), "{ending:?}");
    }
}

#[test]
fn a_repetition_wins_whichever_side_makes_it() {
    let start = Board::new(Variant::Copenhagen.into());
    let shuffle = moves("d1-d2 f4-f3 d2-d3 f3-f4 d3-d2 f4-f3 d2-d3 f3-f4");
    let endings = assert_finds_every_win_at_once(&after(&start, &shuffle));
    assert_eq!(endings, [Ending::Repetition]);

    // The king has two squares, so it is his own move that repeats the position.
    let cage = "11/11/11/11/11/11/11/11/4t6/4tt5/3tK1t4 b";
    let caged = board(Variant::Copenhagen, json!(null), cage);
    let caged = after(&caged, &moves("e3-e4 e1-f1 e4-e3 f1-e1 e3-e4 e1-f1 e4-e3"));
    assert_eq!(prover().quickest(&caged, Side::Black, 3), Ok(Some(1)));
}

#[test]
fn the_prover_agrees_with_trying_every_move_near_the_end_of_games() {
    let small = many_rules().into_iter().filter(|rules| {
        rules.size() == 5 || (rules.size() == 7 && rules.variant() != Variant::Encircle)
    });
    let mut answers = HashSet::new();
    for (rules, seed) in small.flat_map(|rules| [(rules, 1), (rules, 2)]) {
        let start = Board::new(rules);
        let played = self_play(&start, seed, 120);
        for before_end in 1..=4 {
            let board = after(&start, &played[..played.len() - before_end]);
            for side in [Side::White, Side::Black] {
                let expected = (1..=3).find(|&plies| wins_within(&board, side, plies.into()));
                let proved = prover().quickest(&board, side, 3);
                assert_eq!(proved, Ok(expected), "{rules:?} {}", board.position());
                answers.insert(expected);
            }
        }
    }
    assert_eq!(answers.len(), 4, "{answers:?}");
}

#[test]
fn a_line_wins_soonest_against_the_defence_that_lasts_longest() {
    let board = board(Variant::Brandubh, json!(null), "7/7/7/1K5/7/7/3t3 w");
    let line = prover().line(&board, 5).unwrap();
    assert_eq!(line.len(), 3, "{line:?}");
    assert!(wins_within(&after(&board, &line[..1]), Side::White, 2));
    let outcome = after(&board, &line).outcome().unwrap();
    assert_eq!(outcome.winner, Some(Side::White));
    assert_eq!(prover().line(&board, 1), Ok(Vec::new()));

    // The king threatens a1, and all moves but the block lose at once.
    let threat = super::board(Variant::Brandubh, json!(null), "7/7/7/7/1t5/7/2KT3 b");
    assert_eq!(prover().best_defence(&threat, 4), Ok(moves("b3-b1").pop()));
}

#[test]
fn a_proof_that_is_cut_short_gives_no_answer() {
    let board = Board::new(Variant::Copenhagen.into());
    let out_of_nodes = Prover::new(100, &|| false).wins(&board, Side::Black, 5);
    let stopped = Prover::new(u64::MAX, &|| true).wins(&board, Side::Black, 5);
    assert_eq!([out_of_nodes, stopped], [Err(Unfinished); 2]);
}
