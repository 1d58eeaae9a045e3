use super::*;
use crate::record::Verdict;
use crate::rules::Side;

const NAMES: &str = "[White \"Heron\"]\n[Black \"Old Raven\"]\n";

#[track_caller]
fn assert_recorded(text: &str, winner: Option<Side>) {
    let record = copenhagen(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let reason = Some("recorded".into());
    assert_eq!(record.result, Some(Verdict { winner, reason }), "{text}");
}

fn assert_endings(endings: &[&str], winner: Option<Side>) {
    for ending in endings {
        for separator in [" ", "\n"] {
            assert_recorded(
                &format!("{NAMES}{}{separator}{ending}", MOVES.join(" ")),
                winner,
            );
        }
    }
}

#[test]
fn a_win_is_understood_in_many_words() {
    let black = [
        "0-1",
        "0 – 1",
        "0:1",
        "Black won.",
        "BLACK WINS!",
        "Black has won the game",
        "Attackers win",
        "The attackers won on time",
        "White resigned",
        "White resigns.",
        "white lost on time",
        "White timed out",
        "White's time ran out",
        "White ran out of time",
        "White gave up",
        "Black won by resignation",
        "White resigned - Black won",
        "Win for black",
        "Winner: Black",
        "Result: 0-1",
        "Result: black",
        ",3,0,Black",
        "3 0 Black",
        "timeout,3,0,Black",
        ",3,0,<b>Black</b>",
        "Raven won",
        "Heron resigned",
        "Heron (white) resigned",
        "{White resigns}",
        "(Black won)",
        "[Result \"0-1\"]",
        "Zwart wint",
        "Wit geeft op",
        "Wit gaf op",
        "Wit heeft opgegeven",
        "Wit heeft verloren",
        "Schwarz hat gewonnen",
        "Weiß gab auf",
        "Sort har vundet",
        "Hvit ga opp",
        "Vit gav upp",
        "Black defeated White",
        "0-1 for Black",
        "I won. 0-1",
        "6. White resigned",
    ];
    assert_endings(&black, Some(Side::Black));
    assert_endings(
        &[
            "1-0",
            "Defenders won",
            "Black resigned",
            "Heron beat Raven",
            "Lost by black",
        ],
        Some(Side::White),
    );
    assert_recorded(&(MOVES.join(" ") + " Black"), Some(Side::Black));
    assert_recorded("e1-e4;0;0;White", Some(Side::White));
}

#[test]
fn a_draw_is_understood_in_many_words() {
    let draws = [
        "1/2-1/2",
        "½–½",
        "0.5-0.5",
        "Draw",
        "Draw agreed.",
        "The game was drawn",
        ",0,1,Draw",
        "Remise",
        "Oavgjort",
        "Uavgjort",
        "1/2",
        "Result ½",
    ];
    assert_endings(&draws, None);
}

#[test]
fn a_resignation_without_a_name_is_that_of_the_side_to_move() {
    let endings = [
        "resigned",
        "Resigns.",
        "6. resign",
        "6. ---",
        "timeout",
        "lost on time",
        "(resigned)",
    ];
    assert_endings(&endings, Some(Side::White));
    for ending in ["resigned", "---", "timeout"] {
        assert_recorded(&format!("1. e1-e4 {ending}"), Some(Side::Black));
    }
}

#[test]
fn a_result_may_stand_above_the_moves() {
    let heads = [
        ("[Result \"1-0\"]", Some(Side::White)),
        ("[Result \"1/2-1/2\"]", None),
        ("[result:1]", Some(Side::Black)),
        ("[result:-1]", Some(Side::White)),
        ("[result:0]", None),
        ("[result:?]\n[termination:White resigns]", Some(Side::Black)),
        ("Copenhagen: black won in 5 moves", Some(Side::Black)),
        ("Heron (white) - Raven (black) 0-1", Some(Side::Black)),
        ("Black won.", Some(Side::Black)),
        ("White: Heron\nWinner: Heron", Some(Side::White)),
    ];
    for (head, winner) in heads {
        assert_recorded(&format!("{head}\n{}", numbered()), winner);
    }
}

#[test]
fn what_is_no_result_leaves_the_game_unfinished() {
    let endings = [
        "*",
        ",0,1,Ongoing",
        "Result: unfinished",
        "White offered a draw",
        "White proposed a draw",
        "Black asked for a draw, White declined",
        "Page 1/2",
        "Threat:\tj2-j1",
        "Black won when the club closed",
        "Black won, though White should have won",
        "Who wins?",
        "Did White win?",
        "Black wins if he plays well",
        "Black should have resigned",
        "White wins a piece",
        "Black lost 1 soldier",
        "{I think that White wins}",
        "(6. j2-j1 k9-k11 1-0)",
        "5a.1.1a. a4-a2\n[White wins|]",
    ];
    for ending in endings {
        assert_is_the_game(&(numbered() + ending));
    }
}

#[test]
fn the_rules_above_the_moves_are_no_result() {
    for rule in [
        "White wins if the king reaches a corner.",
        "The defenders win when the king escapes.",
        "White wins by reaching a corner.",
    ] {
        let text = format!("{rule}\n{}", numbered());
        assert_is_the_game(&text);
        assert_recorded(&(text + "White resigned"), Some(Side::Black));
    }
}

#[test]
fn a_result_that_names_no_side_is_refused() {
    for ending in [
        "I won",
        "Magnus resigned",
        "Regards,\nWhite",
        "Result: 2-0",
        "[Result \"1\"]",
        "King captured",
        "Black 1-0 White",
        "1-0 for Black",
        "1-0 to the attackers",
    ] {
        assert_refused(
            copenhagen(&(numbered() + ending)),
            None,
            &["which side won"],
        );
    }
}

#[test]
fn a_rows_unknown_result_is_refused() {
    assert_refused(
        copenhagen("e1-e4 d6-d4,0,1,Red"),
        None,
        &["red`", "which side won"],
    );
}

#[test]
fn two_different_results_are_refused() {
    let text = format!("[Result \"1-0\"]\n{}White resigned", numbered());
    assert_refused(copenhagen(&text), None, &["`1-0`", "`White resigned`"]);
}

#[test]
fn the_board_decides_whatever_the_record_says() {
    for ending in ["", "1-0", "0-1", "Draw", "I won", "resigned"] {
        let record = copenhagen(&format!("{}{ESCAPE} {ending}", numbered())).unwrap();
        let (winner, reason) = (Some(Side::White), Some("king_escaped".into()));
        assert_eq!(record.result, Some(Verdict { winner, reason }));
    }
}

#[test]
fn a_repetition_that_the_record_judges_otherwise_is_refused() {
    let moves = "d1-d2 f8-f9 d2-d1 f9-f8 ".repeat(2);
    let text = format!("Options: {{\"repetition\": \"white_loses\"}}\n{moves}");
    assert_eq!(
        copenhagen(&text).unwrap().result.unwrap().winner,
        Some(Side::Black)
    );
    assert_refused(copenhagen(&(text + "1-0")), None, &["repetition"]);
}
