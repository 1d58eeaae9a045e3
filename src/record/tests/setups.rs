use serde_json::json;

use super::*;
use crate::rules::Side;

const ELEVEN: &str = "/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/";
const NINE: &str = "/3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/";

/// Reads a head above a first move that every tafl game allows.
fn headed(head: &str, given: Option<Variant>) -> Result<Record, BadRecord> {
    read(format!("{head}\n1. d1-c1").as_bytes(), given)
}

#[test]
fn a_tag_or_a_title_names_the_game() {
    let heads = [
        ("[Variant \"Koningsbord\"]".into(), Variant::Koningsbord),
        (
            "[Variant fetlar]\n[Site \"Copenhagen\"]".into(),
            Variant::Fetlar,
        ),
        ("[variant:Saami Tablut 9x9]".into(), Variant::Tablut),
        (
            "Rules: Fetlar\nBetter than Copenhagen".into(),
            Variant::Fetlar,
        ),
        ("Game: BRANDUB".into(), Variant::Brandubh),
        (
            "# Copenhagen Hnefatafl 11×11, 2024".into(),
            Variant::Copenhagen,
        ),
        (
            "Club night in Copenhagen (Brandubh)".into(),
            Variant::Brandubh,
        ),
        (
            format!("[rules:dim:11 name:Club atkf:y sw:s\nefe:y start:{ELEVEN}]"),
            Variant::Copenhagen,
        ),
        (
            format!("[rules:dim:11 name:Fetlar ks:y nj:n cor:a1,a11,k1,k11, start:{ELEVEN}]"),
            Variant::Fetlar,
        ),
        (
            format!("dim:9 esc:e ks:c cor: cors: cenhe:tcnkTCNK start:{NINE}"),
            Variant::Tablut,
        ),
    ];
    for (head, variant) in heads {
        let head: String = head;
        for given in [None, Some(variant)] {
            let record = headed(&head, given).unwrap_or_else(|error| panic!("{head}: {error}"));
            assert_eq!(record.start.rules().variant(), variant, "{head}");
        }
        let contradicted = headed(&head, Some(Variant::Encircle));
        assert_refused(contradicted, None, &[variant.name(), "chosen is Encircle"]);
    }
}

#[test]
fn the_game_is_never_guessed() {
    for head in [
        "",
        "Hnefatafl 11x11",
        "[Variant \"Hnefatafl\"]",
        "[Event \"Copenhagen Open\"]",
    ] {
        assert_refused(
            headed(head, None),
            None,
            &["which game", "choose", "Brandubh"],
        );
        assert!(headed(head, Some(Variant::Fetlar)).is_ok(), "{head}");
    }
    let both = "Copenhagen or Fetlar";
    assert_refused(headed(both, None), None, &["both Copenhagen and Fetlar"]);
    assert!(headed(both, Some(Variant::Fetlar)).is_ok());
}

#[test]
fn a_pawn_in_the_first_move_tells_encircle() {
    let record = read(b"1. d1-d2/r@d6", None).unwrap();
    assert_eq!(record.start.rules(), Variant::Encircle.into());
}

#[test]
fn rules_that_are_not_ours_are_refused() {
    let cases = [
        ("[Variant \"Chess\"]".into(), "Chess"),
        ("[Variant \"Copenhagen Berserk\"]".into(), "Berserk"),
        ("Fetlar, Walker rules".into(), "Walker"),
        ("Ashton Tablut".into(), "Ashton"),
        ("Sea Battle tafl".into(), "Sea Battle"),
        ("Copenhagen 13x13".into(), "13x13"),
        (
            "[rules:dim:7 name:Brandub surf:n atkf:y ks:w cenh: cenhe: start:/7/]".into(),
            "two soldiers capture the king",
        ),
        (
            format!("[rules:dim:9 name:Tablut esc:e ks:c cor: cens: linc:y start:{NINE}]"),
            "king is captured in another way",
        ),
        (
            format!("[rules:dim:11 name:Fetlar ks:w start:{ELEVEN}]"),
            "two soldiers capture the king",
        ),
        (
            format!("[rules:dim:11 cen:b2, start:{ELEVEN}]"),
            "the throne or the corners",
        ),
        (
            format!("[rules:dim:11 fly:y start:{ELEVEN}]"),
            "in another way",
        ),
    ];
    for (head, cause) in cases {
        let head: String = head;
        assert_refused(headed(&head, None), None, &[cause]);
    }
}

#[test]
fn repetition_is_ignored_unless_the_record_states_it() {
    let cases = [
        ("Copenhagen", "ignore"),
        (
            "[Variant \"brandubh\"]\n[Options \"{\"repetition\":null}\"]",
            "ignore",
        ),
        (
            "[Variant “fetlar”]\n[Options “{\\“repetition\\”:\\“draw\\”}”]",
            "draw",
        ),
        ("[rules:dim:11]", "ignore"),
        ("[rules:dim:11 tfr:d]", "draw"),
        ("[rules:dim:11 tfr:w]", "ignore"),
        ("[compiler:OpenTafl][rules:dim:11]", "draw"),
        ("[site:Kingsboard][rules:dim:11 tfr:w]", "white_loses"),
    ];
    for (head, repetition) in cases {
        let options = headed(head, None).unwrap().start.rules().options();
        assert_eq!(options["repetition"], json!(repetition), "{head}");
    }
}

#[test]
fn white_moves_first_only_if_the_record_says_so() {
    assert_refused(copenhagen("d6-d4 e1-e3"), Some(0), &["first_side"]);
    for head in [
        "Options: {\"first_side\": \"white\"}",
        "[rules:dim:11 atkf:n sw:s efe:y]",
    ] {
        let start = copenhagen(&format!("{head}\nd6-d4 e1-e3")).unwrap().start;
        assert_eq!(start.turn(), Side::White);
    }
}

#[test]
fn a_start_is_read_the_right_way_up_and_may_begin_at_any_number() {
    let (top_first, bottom_first) = ("9/9/2K6/9/9/9/9/9/3t5", "3t5/9/9/9/9/9/2K6/9/9");
    let rules = "dim:9 esc:e ks:c cor:";
    let heads = [
        format!("[Variant \"tablut\"]\n[FEN \"{top_first} b\"]"),
        format!("Tablut\nStart: {top_first}"),
        format!("[rules:{rules} starti:/{top_first}/]"),
        format!("[rules:{rules} start:/{bottom_first}/]"),
        format!("[rules:{rules} start:{NINE}]\n[position:/{bottom_first}/]"),
    ];
    for head in heads {
        let record = read(
            format!("{head}\n31. d1-d2 c7-c6 32. d2-d3").as_bytes(),
            None,
        )
        .unwrap();
        assert_eq!(record.start.position(), format!("{top_first} b"), "{head}");
    }
}

#[test]
fn a_final_position_above_the_moves_is_not_their_start() {
    let position = "3t3/3t3/3T3/ttTKTtt/5T1/1t5/3t3 b";
    let start = |head: &str| {
        let text = format!("Brandubh\n{head}{position}\n1. d6-c6");
        read(text.as_bytes(), None).unwrap().start.position()
    };
    for head in [
        "Final position: ",
        "Final position:\n",
        "The board at the end\n\n",
    ] {
        assert_ne!(start(head), position, "{head}");
    }
    for head in ["", "Cup final\n", "Start position: "] {
        assert_eq!(start(head), position, "{head}");
    }
}

#[test]
fn bad_options_and_starts_are_refused_by_name() {
    let cases = [
        ("[Options \"{\\\"colour\\\":1}\"]", "colour"),
        ("[Options \"size=7\"]", "JSON"),
        ("[Start \"7/7/7/3K3/7/7/3t3 b\"]", "start position"),
    ];
    for (head, cause) in cases {
        assert_refused(headed(head, Some(Variant::Fetlar)), None, &[cause]);
    }
}
