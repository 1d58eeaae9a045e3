//! OpenTafl judges a third repetition by who made it, and we by colour.

use super::*;
use crate::record::otg;
use crate::rules::Side;

const BY_WHITE: &str = "d1-d2 f8-f9 d2-d1 f9-f8 d1-d2 f8-f9 d2-d1 f9-f8";
const BY_BLACK: &str = "k4-k3 f8-f9 d1-d2 f9-f8 d2-d1 f8-f9 d1-d2 f9-f8 d2-d1";

fn played(repetition: &str, moves: &str) -> Record {
    copenhagen(&format!(
        "Options: {{\"repetition\": \"{repetition}\"}}\n{moves}"
    ))
    .unwrap()
}

fn winner(text: &str) -> Option<Side> {
    copenhagen(text).unwrap().result.unwrap().winner
}

#[test]
fn an_export_has_the_rule_that_gives_the_same_end() {
    for (moves, rule) in [(BY_WHITE, "tfr:w"), (BY_BLACK, "tfr:l")] {
        let record = played("white_loses", moves);
        let text = otg(&record).unwrap();
        assert!(text.contains(rule) && text.contains("[result:1]"), "{text}");
        assert_eq!(copenhagen(&text).unwrap(), record);
    }
    let why = otg(&played("ignore", BY_WHITE)).unwrap_err().to_string();
    assert!(
        why.contains("third repetition") && why.contains("pgn"),
        "{why}"
    );
}

#[test]
fn its_rule_decides_a_record_that_states_no_result() {
    for (rule, moves, side) in [
        ('w', BY_WHITE, Side::Black),
        ('w', BY_BLACK, Side::White),
        ('l', BY_BLACK, Side::Black),
    ] {
        assert_eq!(
            winner(&format!("[rules:dim:11 sw:s efe:y tfr:{rule}]\n{moves}")),
            Some(side)
        );
    }
}

#[test]
fn an_export_of_the_first_release_imports_also_once_opentafl_has_saved_it() {
    let file =
        |tags| format!("[site:Kingsboard]\n{tags}\n[rules:dim:11 tfr:w sw:s efe:y]\n{BY_BLACK}");
    let ours = copenhagen(&file("[result:1]")).unwrap();
    assert_eq!(ours.start.rules().options()["repetition"], "white_loses");
    assert_eq!(ours.result.unwrap().winner, Some(Side::Black));
    assert_eq!(
        winner(&file("[result:-1]\n[compiler:OpenTafl]")),
        Some(Side::White)
    );
}
