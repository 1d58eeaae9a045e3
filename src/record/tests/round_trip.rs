use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::*;
use crate::record::{Control, RecordedMove, Verdict, otg, pgn};
use crate::rules::{Board, BySide, Rules, Side};

const NAMES: [&str; 14] = [
    "\"] [Result \"0-1\"]",
    "back\\slash\\",
    "\\\"",
    "{brace",
    "} d1-d3 {",
    "(1. a4-a2",
    "a|b]",
    "[rules:dim:7]",
    "Fetlar",
    "White resigned",
    "; % # //",
    "<b>&nbsp;</b>",
    "“王” – é\u{200D}",
    "1-0",
];

fn rules(variant: Variant, rng: &mut StdRng) -> Rules {
    let options = match variant {
        Variant::Encircle => json!({
            "size": rng.random_range(5..=9),
            "pawns_per_colour": rng.random_range(1..=16),
            "escape": rng.random_bool(0.7),
        }),
        Variant::Koningsbord => json!({
            "lines": ([&[][..], &[3, 8], &[2, 5, 10]].choose(rng)),
            "hostile_edge": rng.random_bool(0.5),
            "cross_throne": rng.random_bool(0.5),
            "king_only_doors": rng.random_bool(0.5),
            "king_capture": (["three", "surround"].choose(rng)),
        }),
        _ => json!({
            "repetition": (["draw", "white_loses", "ignore"].choose(rng)),
            "first_side": (["white", "black"].choose(rng)),
        }),
    };
    Rules::new(variant, &options).unwrap()
}

fn play(board: &mut Board, plies: usize, rng: &mut StdRng) -> Vec<RecordedMove> {
    let timed = rng.random_bool(0.5);
    let next = || {
        let r#move = *board.moves().choose(rng)?;
        board.play(r#move).unwrap();
        let left_ms = timed.then(|| rng.random_range(0..100_000_000));
        Some(RecordedMove { r#move, left_ms })
    };
    std::iter::from_fn(next).take(plies).collect()
}

pub(super) fn random_record(variant: Variant, rng: &mut StdRng) -> Record {
    let rules = rules(variant, rng);
    let mut board = Board::new(rules);
    play(&mut board, *[0, 0, 1, 6].choose(rng).unwrap(), rng);
    let start = Board::from_position(rules, &board.position()).unwrap();
    let mut board = start.clone();
    let moves = play(&mut board, *[0, 1, 9, 40, 150].choose(rng).unwrap(), rng);
    let results = [
        None,
        Some((None, "agreed")),
        Some((None, "aborted")),
        Some((Some(Side::White), "timeout")),
        Some((Some(Side::Black), "resigned")),
    ];
    let result = match board.outcome() {
        Some(outcome) => Some((outcome.winner, outcome.reason.to_string())),
        None => results
            .choose(rng)
            .unwrap()
            .map(|(winner, reason)| (winner, reason.into())),
    };
    let mut name = || NAMES.choose(rng).map(|&name| name.to_owned());
    Record {
        round: None,
        start,
        moves,
        names: BySide {
            white: name(),
            black: name(),
        },
        result: result.map(|(winner, reason)| Verdict {
            winner,
            reason: Some(reason),
        }),
        event: name(),
        site: name(),
        date: Some(jiff::civil::date(2025, 1, 1)),
        control: Some(Control::Fischer {
            initial_s: 1,
            increment_s: 0,
        }),
    }
}

fn assert_same_game(text: &str, written: &Record) -> Record {
    let again = read(text.as_bytes(), None).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let winner = |record: &Record| {
        let counts = |verdict: &&Verdict| verdict.reason.as_deref() != Some("aborted");
        record
            .result
            .as_ref()
            .filter(counts)
            .map(|verdict| verdict.winner)
    };
    assert_eq!(again.start, written.start, "{text}");
    assert_eq!(moves(&again), moves(written), "{text}");
    assert_eq!(winner(&again), winner(written), "{text}");
    assert_eq!(again.date, written.date, "{text}");
    again
}

#[test]
fn every_export_imports_again_as_the_same_game() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut otg_files = 0;
    for &variant in Variant::ALL {
        for _ in 0..50 {
            let record = random_record(variant, &mut rng);
            let again = assert_same_game(&pgn(&record), &record);
            assert_eq!(
                (&again.names, &again.event, &again.site),
                (&record.names, &record.event, &record.site)
            );
            if let Ok(text) = otg(&record) {
                let replaced =
                    |name: String| name.replace('[', "(").replace(']', ")").replace('|', "/");
                let names = record.names.clone().map(|name| name.map(replaced));
                assert_eq!(assert_same_game(&text, &record).names, names);
                otg_files += 1;
            }
        }
    }
    assert_eq!(otg_files, 150);
}
