use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::round_trip::random_record;
use super::*;
use crate::record::{otg, pgn, report};

const FRAGMENTS: [&str; 36] = [
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "\"",
    "\\",
    "\n",
    " ",
    "-",
    "x",
    "K",
    "/",
    "@",
    ">",
    ":",
    ";",
    "#",
    "<td",
    "&nbsp;",
    "\u{200B}",
    "é",
    "İ",
    "½",
    "\x1b[",
    "\0",
    "4294967296",
    "1.",
    "1-0",
    "a1",
    "d1-d3",
    "won",
    "White:",
    "[a \"",
    "1a.1.1",
];

#[test]
fn a_damaged_record_is_refused_or_read_as_a_game_that_exports() {
    let mut rng = StdRng::seed_from_u64(2);
    let (mut accepted, mut refused) = (0, 0);
    for &variant in Variant::ALL.iter().cycle().take(30) {
        let mut record = random_record(variant, &mut rng);
        record.moves.truncate(8);
        let text = otg(&record).unwrap_or_else(|_| pgn(&record));
        for _ in 0..60 {
            let mut bytes = text.clone().into_bytes();
            for _ in 0..rng.random_range(1..4) {
                let at = rng.random_range(0..=bytes.len());
                let end = bytes.len().min(at + rng.random_range(0..4));
                let noise = [rng.random()];
                let fragment = FRAGMENTS.choose(&mut rng).unwrap().as_bytes();
                bytes.splice(
                    at..end,
                    if rng.random_bool(0.1) {
                        &noise
                    } else {
                        fragment
                    }
                    .to_vec(),
                );
            }
            let Ok(damaged) = read(&bytes, None) else {
                refused += 1;
                continue;
            };
            let again = read(pgn(&damaged).as_bytes(), None).unwrap();
            assert_eq!(report(&again), report(&damaged));
            accepted += 1;
        }
    }
    assert!(
        accepted > 100 && refused > 100,
        "{accepted} accepted, {refused} refused"
    );
}

#[test]
fn no_two_fragments_in_a_row_panic_or_invent_a_move() {
    for one in FRAGMENTS {
        for other in FRAGMENTS {
            if let Ok(record) = copenhagen(&format!("{one}{other}").repeat(3)) {
                assert!(
                    moves(&record).iter().all(|text| text == "d1-d3"),
                    "{one}{other}"
                );
            }
        }
    }
}

#[test]
fn deep_brackets_need_no_stack() {
    let depth = 100_000;
    assert_is_the_game(&format!(
        "{}{}{}",
        numbered(),
        "(".repeat(depth),
        ")".repeat(depth)
    ));
}
