use super::*;
use crate::record::{Control, Verdict, otg, pgn, report};
use crate::rules::{Board, BySide, Side};

fn club_game() -> Record {
    let mut record = copenhagen(&MOVES[..6].join(" ")).unwrap();
    for (recorded, left_ms) in record.moves.iter_mut().zip([3_600_000, 299_500, 61_007]) {
        recorded.left_ms = Some(left_ms);
    }
    Record {
        round: None,
        names: BySide {
            white: Some("a \"b\" \\ [c|d]".into()),
            black: None,
        },
        result: Some(Verdict {
            winner: Some(Side::White),
            reason: Some("resigned".into()),
        }),
        event: Some("Club\nnight".into()),
        date: Some(jiff::civil::date(2025, 1, 2)),
        control: Some(Control::Fischer {
            initial_s: 300,
            increment_s: 3,
        }),
        ..record
    }
}

#[test]
fn pgn_has_the_seven_tags_then_ours_and_clock_comments() {
    let expected = r#"[Event "Club night"]
[Site "?"]
[Date "2025.01.02"]
[Round "-"]
[White "a \"b\" \\ [c|d]"]
[Black "?"]
[Result "1-0"]
[Variant "copenhagen"]
[Options "{\"repetition\":\"ignore\",\"first_side\":\"black\"}"]
[Start "3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3 b"]
[TimeControl "300+3"]
[Termination "resigned"]

1. e1-e4 {[%clk 1:00:00]} 1... d6-d4 {[%clk 0:04:59.5]}
2. k4-k3 {[%clk 0:01:01.007]} 2... e6-c6 3. k3-j3 f6-d6 1-0

"#;
    assert_eq!(pgn(&club_game()), expected);
    let control = Some(Control::PerMove { per_move_s: 86_400 });
    assert!(
        pgn(&Record {
            control,
            ..club_game()
        })
        .contains("[TimeControl \"1/86400\"]")
    );
}

#[test]
fn otg_marks_the_king_and_captures_and_replaces_what_it_cannot_write() {
    let expected = r#"[event:Club night]
[date:2025.01.02]
[defenders:a "b" \ (c/d)]
[result:-1]
[termination:resigned]
[time-control:300 0/0 3i]
[options:{"repetition":"ignore","first_side":"black"}]
[rules:dim:11 name:Copenhagen atkf:y tfr:i sw:s efe:y starti:/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/]

1. e1-e4 d6-d4xe4
2. k4-k3 e6-c6
3. k3-j3 Kf6-d6
"#;
    assert_eq!(otg(&club_game()).unwrap(), expected);
}

#[test]
fn otg_lists_at_most_four_captures() {
    let wall = "11/11/11/11/11/5K5/11/11/7t3/2ttttt4/1tTTTTT4 b\nh3-h1";
    let text = otg(&copenhagen(wall).unwrap()).unwrap();
    let (_, victims) = text.trim_end().rsplit_once("h3-h1x").unwrap();
    assert_eq!(victims.split('/').count(), 4, "{text}");
    assert_eq!(moves(&copenhagen(&text).unwrap()), ["h3-h1"]);
}

#[test]
fn otg_refuses_the_games_that_it_cannot_state() {
    for variant in [Variant::Encircle, Variant::Koningsbord, Variant::Brandubh] {
        let record = Record {
            start: Board::new(variant.into()),
            moves: vec![],
            ..club_game()
        };
        let why = otg(&record).unwrap_err().to_string();
        assert!(why.contains(variant.name()) && why.contains("pgn"), "{why}");
    }
}

#[test]
fn a_game_that_was_called_off_is_no_draw() {
    for (reason, score, result) in [
        ("aborted", "*", "?"),
        ("abandoned", "*", "?"),
        ("agreed", "1/2-1/2", "0"),
    ] {
        let verdict = Verdict {
            winner: None,
            reason: Some(reason.into()),
        };
        let record = Record {
            result: Some(verdict),
            ..club_game()
        };
        assert!(pgn(&record).contains(&format!("[Result \"{score}\"]")));
        assert!(
            otg(&record)
                .unwrap()
                .contains(&format!("[result:{result}]"))
        );
    }
}

#[test]
fn the_report_shows_the_last_board_and_the_result() {
    let record = read(b"Brandubh\n1. d2-b2 d3-f3\nBlack resigned", None).unwrap();
    let expected = "Brandubh

 7 . . . t . . .
 6 . . . t . . .
 5 . . . T . . .
 4 t t T K T t t
 3 . . . . . T .
 2 . t . . . . .
 1 . . . t . . .
   a b c d e f g

position: 3t3/3t3/3T3/ttTKTtt/5T1/1t5/3t3 b
plies: 2
result: white wins (recorded)
";
    assert_eq!(report(&record), expected);
}
