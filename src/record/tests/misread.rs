//! Kinds of record that invite a wrong reading. The files lie in `misread/`.

use super::*;
use crate::rules::Side::{self, Black, White};

fn file(name: &str, given: Option<Variant>) -> Result<Record, BadRecord> {
    let path = format!(
        "{}/src/record/tests/misread/{name}",
        env!("CARGO_MANIFEST_DIR")
    );
    read(&std::fs::read(path).unwrap(), given)
}

fn plies_and_winner(record: Result<Record, BadRecord>) -> (usize, Option<Option<Side>>) {
    let record = record.unwrap();
    (
        record.moves.len(),
        record.result.map(|verdict| verdict.winner),
    )
}

#[test]
fn what_has_one_reading_is_read() {
    let given = Some(Variant::Copenhagen);
    let cases = [
        ("1a-score-against-termination.pgn", None, 4, Some(Black)),
        ("2a-draw-in-a-log-line.txt", None, 2, None),
        ("2b-draw-as-a-verb.txt", None, 4, None),
        ("2c-timeout-setting.txt", None, 4, None),
        ("4-game-named-in-passing.txt", given, 4, None),
        ("5-tablut-w.txt", None, 2, Some(White)),
        ("6a-capture-count.txt", None, 5, None),
        ("6b-engine-commands.txt", given, 2, Some(White)),
    ];
    for (name, given, plies, winner) in cases {
        assert_eq!(
            plies_and_winner(file(name, given)),
            (plies, winner.map(Some)),
            "{name}"
        );
    }
}

#[test]
fn what_has_two_readings_or_other_rules_is_refused_in_words() {
    let cases = [
        ("1b-score-without-colours.pgn", None, "which side won"),
        ("1c-termination-in-words.pgn", None, "two results"),
        (
            "3a-walker-title.txt",
            None,
            "(Walker)` seems to name other rules",
        ),
        (
            "3b-ashton-tag.pgn",
            None,
            "`Ashton Tablut` seems to name other rules",
        ),
        ("4-game-named-in-passing.txt", None, "which game"),
        (
            "7a-brandubh-rules-message.otg",
            None,
            "king is captured in another way than in our Brandubh",
        ),
        (
            "7b-weak-king-message.otg",
            None,
            "two soldiers capture the king",
        ),
        (
            "8-white-column-first.csv",
            Some(0),
            "if the columns stand in the other order",
        ),
    ];
    for (name, ply, words) in cases {
        assert_refused(file(name, None), ply, &[words]);
    }
    assert_refused(
        file("3a-walker-title.txt", Some(Variant::Brandubh)),
        None,
        &["Walker"],
    );
}

#[test]
fn a_sentence_adds_no_move_and_names_no_winner() {
    let moves = "1. d1-c1 f8-i8\n2. k8-j8 f7-f9\n3. h11-h8xi8 f6-f8\n4. c1-c2 f8-c8";
    let cases = [
        (
            "",
            "After 5. c2-b2 the king just walks out.\nWhite won",
            Some(Some(White)),
        ),
        (
            "Last time black won, so this was the return game.",
            "",
            None,
        ),
        ("", "Black lost ground", None),
        (
            "Sigurd (white) - Hagbard (black) 0-1",
            "",
            Some(Some(Black)),
        ),
        (
            "",
            "Black resigned.\nAfter 5. c2-b2 it is over.",
            Some(Some(White)),
        ),
        ("", "I think 3. h11-h8 was the mistake.", None),
        ("", "Draw", Some(None)),
    ];
    for (above, below, result) in cases {
        let text = format!("Copenhagen\n{above}\n{moves}\n{below}");
        assert_eq!(
            plies_and_winner(read(text.as_bytes(), None)),
            (8, result),
            "{text}"
        );
    }
}
