use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::round_trip::random_record;
use super::*;
use crate::record::{otg, pgn};

const OPENINGS: &str = "After|I think|Last time|Perhaps|Nobody saw that|Unlike in Fetlar,|Better was|INFO: engine says|Na";

/// All that would mean something on a line of its own. `MOVE` is one that is legal at some point.
const PARTS: &str = "MOVE|5. MOVE|1. MOVE MOVE|black won|Black beat a retreat|0.5|White resigned|wit wint|draw|timeout|1-0|0-1|1/2-1/2|k11|d9-|the king walks out|Brandubh|9x9|(MOVE)|{draw}|:(|Result: 1-0|game 2|---|,|.|!";

const ENDINGS: &str = "was the mistake.|and so on|would have been fine.|or not?|MOVE";

fn pick(list: &'static str, rng: &mut StdRng) -> &'static str {
    list.split('|').collect::<Vec<_>>().choose(rng).unwrap()
}

fn sentence(moves: &[String], rng: &mut StdRng) -> String {
    let mut parts = vec![pick(OPENINGS, rng), "surely now"];
    parts.extend((0..rng.random_range(1..4)).map(|_| pick(PARTS, rng)));
    parts.push(pick(ENDINGS, rng));
    parts.join(" ").replace("MOVE", moves.choose(rng).unwrap())
}

#[test]
fn prose_between_the_lines_never_changes_the_moves_or_the_result() {
    let mut rng = StdRng::seed_from_u64(3);
    let mut checked = 0;
    for &variant in Variant::ALL.iter().cycle().take(90) {
        let mut record = random_record(variant, &mut rng);
        record.moves.truncate(12);
        let played = moves(&record);
        if played.is_empty() {
            continue;
        }
        let exports = [Some(pgn(&record)), otg(&record).ok()];
        for text in exports.into_iter().flatten() {
            let clean = read(text.as_bytes(), None).unwrap();
            let (mut lines, mut prose) = (Vec::new(), Vec::new());
            for line in text.lines() {
                lines.push(line.to_owned());
                if rng.random_bool(0.5) {
                    lines.push(sentence(&played, &mut rng));
                    prose.push((lines.len(), lines[lines.len() - 1].clone()));
                }
            }
            let text = lines.join("\n");
            let reading = read_one(text.as_bytes(), Hints::default())
                .unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!(reading.record, clean, "{text}");
            assert_eq!(reading.ignored, prose, "{text}");
            checked += 1;
        }
    }
    assert!(checked > 80, "{checked}");
}

#[test]
fn the_numbers_tell_a_move_with_a_remark_from_a_remark_on_a_move() {
    for (from, to) in [
        ("e6-c6", "e6-c6 a quiet move"),
        ("2. k4", "2. a4-a2 was better\n2. k4"),
        ("2. k4", "a4-a2 f8-f9 is the usual line\n2. k4"),
        ("d9-k9", "d9-k9\n2. k4-k3 was the mistake"),
        ("1. e1", "Our game: 1. e1"),
    ] {
        assert_is_the_game(&numbered().replace(from, to));
    }
}

#[test]
fn what_was_used_is_not_reported_as_passed_over() {
    let text = format!(
        "Copenhagen\nWhite: Heron\n\nA fine game.\n{}{{a comment}}\nDraw\nRegards, Raven",
        numbered()
    );
    let ignored = read_one(text.as_bytes(), Hints::default()).unwrap().ignored;
    assert_eq!(
        ignored,
        [(4, "A fine game.".into()), (12, "Regards, Raven".into())]
    );
}
