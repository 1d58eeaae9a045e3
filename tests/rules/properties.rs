//! What holds in every game, tried on seeded random rules and random play.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use kingsboard::rules::{Board, Move, Rules, Side, Square, Variant};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let encircle = (5..=9, 1..=16, any::<bool>()).prop_map(|(size, pawns, escape)| {
        (
            Variant::Encircle,
            json!({"size": size, "pawns_per_colour": pawns, "escape": escape}),
        )
    });
    let lines = subsequence((1..=10).collect::<Vec<_>>(), 0..4);
    let koningsbord = (
        lines,
        any::<[bool; 3]>(),
        select(&["three", "surround"][..]),
    )
        .prop_map(|(lines, [edge, cross, doors], capture)| {
            let options = json!({
                "lines": lines, "hostile_edge": edge, "cross_throne": cross,
                "king_only_doors": doors, "king_capture": capture,
            });
            (Variant::Koningsbord, options)
        });
    let repetition = select(&["draw", "white_loses", "ignore"][..]);
    let relative = (
        select(&Variant::ALL[2..]),
        repetition,
        select(&Side::ALL[..]),
    )
        .prop_map(|(variant, repetition, side)| {
            (
                variant,
                json!({"repetition": repetition, "first_side": side}),
            )
        });
    prop_oneof![encircle, koningsbord, relative]
        .prop_map(|(variant, options)| Rules::new(variant, &options).expect("valid options"))
}

/// Every board of a game of random moves, each with the move played from it; and the last board.
fn random_game(rules: Rules, seed: u64) -> (Vec<(Board, Move)>, Board) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut board, mut plies) = (Board::new(rules), Vec::new());
    while let Some(&chosen) = board.moves().choose(&mut rng) {
        assert!(board.ply() < 1000, "the game goes on past every limit");
        plies.push((board.clone(), chosen));
        board.play(chosen).expect("a generated move is legal");
    }
    (plies, board)
}

/// The pieces on the board and in the box, by letter.
fn census(board: &Board) -> BTreeMap<char, usize> {
    let boxed: Option<_> =
        serde_json::from_value(json!(board.pawns())).expect("letters and counts");
    let mut census: BTreeMap<char, usize> = boxed.unwrap_or_default();
    let position = board.position();
    for letter in position[..position.len() - 2]
        .chars()
        .filter(char::is_ascii_alphabetic)
    {
        *census.entry(letter).or_default() += 1;
    }
    census
}

/// Every slide on the board and just off it, and legal moves with one character changed.
fn plausible_moves(board: &Board, seed: u64) -> Vec<Move> {
    let side = 0..=board.rules().size();
    let squares: Vec<_> = side
        .clone()
        .flat_map(|file| side.clone().filter_map(move |rank| Square::new(file, rank)))
        .collect();
    let mut moves: Vec<_> = squares
        .iter()
        .flat_map(|&from| squares.iter().map(move |&to| Move::new(from, to)))
        .collect();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    for legal in board.moves() {
        let mut text = legal.to_string().into_bytes();
        let place = rng.random_range(0..text.len());
        let alike: &[u8] = if text[place].is_ascii_digit() {
            b"123456789"
        } else {
            b"abcdefghiryp"
        };
        text[place] = alike[rng.random_range(0..alike.len())];
        moves.extend(String::from_utf8_lossy(&text).parse::<Move>());
        moves.push(legal);
    }
    moves
}

proptest! {
    #![proptest_config(seeded(36))]

    #[test]
    fn rules_moves_and_positions_round_trip(rules in any_rules(), seed: u64) {
        prop_assert_eq!(serde_json::from_value::<Rules>(json!(rules))?, rules);
        for (board, played) in random_game(rules, seed).0.iter().step_by(3) {
            prop_assert_eq!(played.to_string().to_uppercase().parse::<Move>()?, *played);
            prop_assert_eq!(serde_json::from_value::<Move>(json!(played))?, *played);
            let copy = Board::from_position(rules, &board.position())?;
            prop_assert_eq!(copy.position(), board.position());
            prop_assert_eq!((copy.turn(), copy.pawns(), copy.steps()), (board.turn(), board.pawns(), board.steps()));
        }
    }

    #[test]
    fn a_move_is_accepted_exactly_when_it_is_generated(rules in any_rules(), seed: u64) {
        let (plies, last) = random_game(rules, seed);
        let late = plies.iter().rev().step_by(plies.len().div_ceil(2)).map(|(board, _)| board);
        for board in late.chain([&last]) {
            let generated: HashSet<_> = board.moves().into_iter().collect();
            prop_assert_eq!(generated.len() as u64, board.perft(1));
            prop_assert_eq!(generated.len(), board.moves().len());
            for candidate in plausible_moves(board, seed) {
                prop_assert_eq!(board.check(candidate).is_ok(), generated.contains(&candidate), "{}", candidate);
            }
            let mut steps = BTreeMap::<Square, BTreeSet<Square>>::new();
            for legal in generated {
                steps.entry(legal.from()).or_default().insert(legal.to());
            }
            prop_assert_eq!(json!(board.steps()), json!(steps));
        }
    }

    #[test]
    fn pieces_leave_only_by_capture_and_a_preview_is_true(rules in any_rules(), seed: u64) {
        for (before, played) in random_game(rules, seed).0 {
            let mut after = before.clone();
            let captured = after.play(played)?;
            let king_fell = before.king(Side::White).is_some_and(|king| captured.contains(king));
            let victims = if before.turn() == Side::White { 't' } else { 'T' };
            let mut restored = census(&after);
            for (letter, fallen) in [('K', usize::from(king_fell)), (victims, captured.len() - usize::from(king_fell))] {
                if fallen > 0 {
                    *restored.entry(letter).or_default() += fallen;
                }
            }
            prop_assert_eq!(restored, census(&before));
            prop_assert_eq!(before.preview(played)?, after.outcome());
        }
    }

    #[test]
    fn every_game_ends_and_has_moves_until_it_does(rules in any_rules(), seed: u64) {
        let (plies, last) = random_game(rules, seed);
        prop_assert!(last.outcome().is_some());
        prop_assert_eq!(last.ply() as usize, plies.len());
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_text_panics_a_parser(
        rules in any_rules(),
        text in prop_oneof![".{0,20}", "[a-lA-C][0-9]{0,3}-[a-z ][0-9]{1,2}(>[a-l][0-9]{1,2})?(/[rgx]@[a-l][0-9])?"],
        place: prop::sample::Index,
        splice in "[0-9KktTrg/ é]{0,3}",
    ) {
        let board = Board::new(rules);
        if let Ok(parsed) = text.parse::<Move>() {
            prop_assert_eq!(parsed.to_string(), text.to_lowercase().split_whitespace().collect::<String>());
            prop_assert_eq!(board.check(parsed).is_ok(), board.moves().contains(&parsed));
        }
        prop_assert!(Board::from_position(rules, &text).is_err());
        let unknown = json!({ text.clone() + "?": text });
        prop_assert!(Rules::new(rules.variant(), &unknown).is_err());

        let mut position = board.position();
        let place = place.index(position.len());
        position.replace_range(place..=place, &splice);
        if let Ok(read) = Board::from_position(rules, &position) {
            prop_assert_eq!(read.position(), position.split_whitespace().collect::<Vec<_>>().join(" "));
        }
    }
}
