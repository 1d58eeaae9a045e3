use super::*;

#[test]
fn an_illegal_move_is_refused_with_its_ply_its_text_and_the_rule() {
    let cases = [
        ("K3–J4", "straight line"),
        ("f6-f5", "black is to move"),
        ("k3-k6", "in the way"),
        ("k3-k1", "only the king"),
        ("k3-k12", "k12"),
        ("z9-z1", "z9"),
        ("k3-j3/r@a1", "no pawns"),
        ("k3-j3xj4", "does not capture j4"),
        ("k3-j3x", "captures nothing"),
        ("k3xj3", "captures nothing"),
        ("Kk3-j3", "K marks the king"),
    ];
    for (text, rule) in cases {
        let record = copenhagen(&numbered().replace("k3-j3", text));
        assert_refused(record, Some(4), &["line 3", text, rule]);
    }
    let soldier = copenhagen("e1-e4 d6-d4xKe4");
    assert_refused(soldier, Some(1), &["e4 is a soldier"]);
}

#[test]
fn half_a_move_is_refused_wherever_it_stands() {
    let halves = [
        "d9", "d9-", "-k9", "d9-k", "d-k9", "d9-9", "9-k9", "d9k", "Kd9", "d9-kg", "dl-k9",
        "d9k99", "d9_k9", "d9-k9xj", "d9-k9z", "д9-к9", "dl-kl", "eb-cb", "d9–",
    ];
    for half in halves {
        for ply in [0, 4, 9] {
            let mut list = MOVES;
            list[ply] = half;
            for separator in [" ", "\n", ", "] {
                let error = copenhagen(&list.join(separator)).unwrap_err();
                assert_eq!(error.ply, Some(ply as u32), "{half} at {ply}: {error}");
            }
        }
        let last = copenhagen(&numbered().replace("d9-k9", half));
        assert_refused(last, Some(9), &["line 5", "half a move"]);
    }
}

#[test]
fn a_record_that_breaks_off_inside_a_move_is_refused() {
    for rest in ["6. j", "6. j2", "6. j2 resigned", "6. j2-j"] {
        assert_refused(copenhagen(&(numbered() + rest)), Some(10), &["half a move"]);
    }
    let encircle = |text: &str| read(text.as_bytes(), Some(Variant::Encircle));
    for text in ["d1-d2", "d1-d2/r", "d1-d2/r@"] {
        assert_refused(encircle(text), Some(0), &["places a pawn"]);
    }
}

#[test]
fn the_first_fault_is_the_one_reported() {
    assert_refused(copenhagen("e1-e4 d6-c5 k4"), Some(1), &["d6-c5"]);
}

#[test]
fn moves_that_may_or_may_not_have_been_played_are_refused_with_their_line() {
    for line in [
        "j2-j1 was better",
        "6. j2-j1 would have won",
        "6. j2-j1 or else a4-a2",
    ] {
        assert_refused(
            copenhagen(&(numbered() + line)),
            Some(10),
            &["line 6", line, "braces"],
        );
    }
}

#[test]
fn a_refusal_has_a_reason_and_values_and_counts_moves_as_players_do() {
    let refused = copenhagen(&numbered().replace("f6-d6", "f6-f9")).unwrap_err();
    assert_eq!(
        refused.to_string(),
        "line 3, `3. k3-j3 f6-f9`, move 3, by the defenders: the piece on f7 is in the way"
    );
    let expected = serde_json::json!({
        "reason": "blocked", "square": "f7",
        "move": 3, "by": "defenders", "line": 3, "text": "3. k3-j3 f6-f9",
    });
    assert_eq!(serde_json::json!(refused), expected);
}

#[test]
fn a_comment_left_open_hides_no_moves() {
    for (open, later) in [
        ("{oops", ""),
        ("(oops", "(fine)"),
        ("[oops", "[fine]"),
        ("{oops", "{fine}"),
        ("(oops", ":)"),
        ("(oops", ";-)"),
    ] {
        let text = format!("e1-e4 d6-d4 {open} k4-k3 e6-c6 {later}");
        assert_refused(copenhagen(&text), Some(2), &["never closed"]);
    }
}

#[test]
fn a_lost_line_is_noticed_though_the_other_moves_are_legal() {
    let lost = copenhagen("1. e1-e4 d6-d4\n3. k4-k3 e6-c6");
    assert_refused(lost, Some(2), &["number is 3 where 2 is due"]);
    assert_refused(
        copenhagen("2. k4-k3 f8-f9"),
        Some(0),
        &["number is 2 where 1 is due"],
    );
}

#[test]
fn moves_after_the_end_are_refused() {
    let text = format!("{} {ESCAPE} j1-j2", MOVES.join(" "));
    assert_refused(copenhagen(&text), Some(12), &["already over"]);
}

#[test]
fn a_thousand_moves_are_the_most() {
    let thousand = "d1-d2 f8-f9 d2-d1 f9-f8 ".repeat(250);
    assert_eq!(copenhagen(&thousand).unwrap().moves.len(), 1000);
    assert_refused(copenhagen(&(thousand + "d1-d2")), Some(1000), &["1,000"]);
}

#[test]
fn several_games_are_refused_even_where_they_would_play_on() {
    let texts = [
        "[Event \"a\"]\n1. e1-e4 d6-d4 *\n\n[Event \"b\"]\n1. k4-k3 f8-f9 *",
        "[White \"a\"]\n*\n[White \"b\"]\n1. k4-k3",
        "[result:?]\ne1-e4 d6-d4\n[result:?]\nk4-k3",
        "1. e1-e4 d6-d4\n\n1. k4-k3 f8-f9",
        "e1-e4 d6-d4 1-0 k4-k3 f8-f9",
        "e1-e4 d6-d4\nBlack resigned.\nk4-k3",
        "Game 1\ne1-e4 d6-d4\nGame 2\nk4-k3",
        "e1-e4 d6-d4xe4,0,1,Ongoing\nk4-k3 f8-f9,0,0,Ongoing",
        "e1-e4 d6-d4xe4;0;1;White\nk4-k3 f8-f9;0;0;Black",
        "e1-e4 d6-d4\n\ne1-e4 d6-d4",
    ];
    for text in texts {
        let detail = copenhagen(text).unwrap_err().to_string();
        assert!(detail.contains("several games"), "{text}: {detail}");
    }
}

#[test]
fn a_text_without_moves_is_refused() {
    for text in [
        "",
        " \n",
        "Copenhagen, a fine game",
        "[b]hello[/b]",
        "[Event \"?\"]\n1. 11-15 22-18",
        "[Event \"?\"][Moves \"e1-e4\"]",
    ] {
        assert_refused(copenhagen(text), None, &["no moves"]);
    }
}

#[test]
fn a_file_that_is_not_text_is_named_for_what_it_is() {
    assert_refused(
        copenhagen("PK\x03\x04 e1-e4"),
        None,
        &["Word or Excel", "save it as UTF-8"],
    );
    assert_refused(copenhagen("{\\rtf1 e1-e4}"), None, &["rich text"]);
}

#[test]
fn a_message_repeats_little_of_the_record_and_no_control_characters() {
    let long = "a".repeat(10_000);
    for text in [
        format!("e1-e4 {{\x07{long} d6-d4"),
        format!("Options: \"{long}\" x\ne1-e4"),
        format!("Options: {{\"\\u001b{long}\": 1}}\ne1-e4"),
        format!("Options: {{\"repetition\": \"\\u001b{long}\"}}\ne1-e4"),
        format!("Variant: \x07{long}\ne1-e4"),
        format!("[Start \"\x1b{long}\"]\ne1-e4"),
        format!("[rules:dim:11 \x1b{long}:{long}]\ne1-e4"),
    ] {
        let detail = copenhagen(&text).unwrap_err().to_string();
        assert!(
            detail.len() < 200 && !detail.contains(char::is_control),
            "{detail}"
        );
    }
}
