//! Records in which a line could be taken for something that it isn't.

use serde_json::json;

use super::*;
use crate::record::read_all;

/// In `text`, ` / ` ends a line and `<M>` is two turns. The answer has each game's plies, winner and
/// white player, or else the reason of the refusal and what it quotes.
fn seen(text: &str, variant: Option<Variant>) -> String {
    let text = text.replace("<M>", "1. d2-b2 d3-f3 / 2. b2-b3 d5-f5");
    let charset = None;
    match read_all(
        text.replace(" / ", "\n").as_bytes(),
        Hints { variant, charset },
    ) {
        Ok(games) => {
            let games = games.into_iter().map(|game| {
                let Record {
                    moves,
                    result,
                    names,
                    ..
                } = game.record;
                let winner = result.map_or("*".into(), |verdict| {
                    verdict
                        .winner
                        .map_or("draw".into(), |side| side.to_string())
                });
                let name = names.white.unwrap_or_default();
                format!("{} {winner} {name}", moves.len()).trim().to_owned()
            });
            games.collect::<Vec<_>>().join(", ")
        }
        Err(refused) => {
            let refused = json!(refused);
            let parts = ["reason", "text", "result"].map(|key| refused[key].as_str());
            parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
        }
    }
}

#[track_caller]
fn assert_seen(cases: &[(&str, &str)]) {
    let read = |&(text, _): &(&str, &str)| (text.to_owned(), seen(text, Some(Variant::Brandubh)));
    let wrong = cases
        .iter()
        .map(read)
        .zip(cases)
        .filter(|(read, case)| read.1 != case.1);
    assert_eq!(wrong.collect::<Vec<_>>(), []);
}

#[test]
fn a_record_in_which_white_attacks_is_refused() {
    assert_seen(&[
        (
            "White (attackers): Anna / Black (defenders): Bob / <M> / Attackers won",
            "wrong_side White (attackers): Anna",
        ),
        (
            "Attackers (white): Anna / Defenders (black): Bob / <M> / White won",
            "wrong_side Attackers (white): Anna",
        ),
        (
            "White: Anna (attackers) / <M>",
            "wrong_side White: Anna (attackers)",
        ),
        (
            "White: d2-b2 / Black: d3-f3 / White resigned",
            "wrong_side White: d2-b2",
        ),
        (
            "Defenders: d2-b2 / Attackers: d3-f3",
            "wrong_side Defenders: d2-b2",
        ),
        (
            "Move,White,Black / 1,d2-b2,d3-f3 / White won",
            "wrong_side 1,d2-b2,d3-f3",
        ),
        (
            "White (defenders): Anna / <M> / Attackers won",
            "4 black Anna",
        ),
    ]);
}

#[test]
fn a_table_may_have_a_game_in_each_row() {
    assert_seen(&[
        (
            "Moves,Winner / d2-b2 d3-f3,Black / d6-b6 d5-f5,White",
            "2 black, 2 white",
        ),
        ("d2-b2 d3-f3,Black / d6-b6 d5-f5,White", "2 black, 2 white"),
        (
            "Date,Result,Moves / 2024-03-09,0-1,d2-b2 d3-f3 / 2024-03-10,1-0,d6-b6 d5-f5",
            "2 black, 2 white",
        ),
        (
            "#;White;Moves;Winner / 1;Anna;\"d2-b2 d3-f3\";Anna / 2;Carl;d6-b6 d5-f5;",
            "2 white Anna, 2 * Carl",
        ),
        (
            "Opponent,Moves / Anna,d2-b2 d3-f3 / Bob,d6-b6 d5-f5",
            "2 *, 2 *",
        ),
        (
            "Turn,Moves,Result / 1,d2-b2 d3-f3, / 2,b2-b3 d5-f5,0-1",
            "4 black",
        ),
        ("\tBlack\tWhite / 1\td2-b2\td3-f3 / 2\tb2-b3", "3 *"),
        ("No,Moves / 1,d2-b2 d3-f3 / 2,b2-b3 d5-f5", "4 *"),
    ]);
}

#[test]
fn only_the_column_of_the_result_names_the_winner() {
    assert_seen(&[
        (
            "Opponent,Moves,Result,I played / Anna,d2-b2 d3-f3 b2-b3 d5-f5,lost,Black",
            "unclear_result lost",
        ),
        (
            "Moves,Loser / d2-b2 d3-f3 b2-b3 d5-f5,Black",
            "unclear_result loser: Black",
        ),
        ("Moves,Winner,I / d2-b2 d3-f3,White,Black", "2 white"),
        ("d2-b2 d3-f3,White,Black", "unclear_result ,white,black"),
    ]);
}

#[test]
fn what_stands_between_two_games_goes_with_its_paragraph() {
    assert_seen(&[
        (
            "<M> / White won / White: Anna / Black: Bob /  / <M> / Black won / White: Carl / Black: Dora",
            "4 white, 4 black",
        ),
        (
            "<M> / White won /  / White: Carl / <M>",
            "4 white, 4 * Carl",
        ),
        (
            "White: Anna / <M> / White won / White: Carl /  / <M>",
            "4 white Anna, 4 * Carl",
        ),
        (
            "<M> / White won / White: Anna / <M>",
            "between_games White: Anna",
        ),
        (
            "First game (unfinished): / <M> /  / Second game: / Black won / <M>",
            "4 *, 4 black",
        ),
        ("<M> /  / White won / Game 2 / <M>", "4 white, 4 *"),
    ]);
}

#[test]
fn a_place_names_no_rules() {
    let game = |head| seen(&format!("{head} / 1. d1-d3 f4-c4"), None);
    for head in [
        "Location: Copenhagen",
        "Plaats: Copenhagen",
        "Copenhagen, 9 March 2024 / We played Fetlar rules.",
    ] {
        assert_eq!(game(head), "game_not_named", "{head}");
    }
    for head in [
        "Game: Copenhagen",
        "Copenhagen, round 3",
        "Location: Copenhagen / Fetlar",
    ] {
        assert_eq!(game(head), "2 *", "{head}");
    }
}

#[test]
fn moves_below_a_heading_are_not_taken_to_go_on() {
    assert_seen(&[
        (
            "Partij 1 / d2-b2 d3-f3 /  / Partij 2 / d6-b6 d5-f5 / Wit wint",
            "2 *, 2 white",
        ),
        (
            "Round 1 / d2-b2 d3-f3 /  / Round 2 / d6-b6 d5-f5",
            "unclear_heading Round 2",
        ),
        (
            "First game: / d2-b2 d3-f3 /  / Second game: / d6-b6 d5-f5",
            "unclear_heading Second game:",
        ),
        (
            "<M> / Black resigned. It might have continued: / 3. b3-b2 f5-f6",
            "unclear_heading Black resigned. It might have continued:",
        ),
        (
            "<M> / Variation: / 3. b3-b2 f5-f6",
            "unclear_heading Variation:",
        ),
        ("<M> / Page 2 / 3. b3-b2 f5-f6", "6 *"),
        (
            "<M> / After a long think the game went on: / 3. b3-b2 f5-f6",
            "6 *",
        ),
        ("Turn 1 / d2-b2 d3-f3 / Turn 2 / b2-b3 d5-f5", "4 *"),
    ]);
}

#[test]
fn the_end_of_a_wrapped_sentence_is_not_taken_for_the_result() {
    let text = "<M> / The game was adjourned. Sven thinks that with best play";
    assert_seen(&[
        (
            &format!("{text} / White wins. / I disagree."),
            "result_among_words White wins.",
        ),
        (&format!("{text} White wins."), "4 *"),
        (&format!("{text} /  / White wins."), "4 white"),
        ("<M> / A fine game / White wins.", "4 white"),
    ]);
}

#[test]
fn a_resignation_may_be_labelled_like_a_move() {
    assert_seen(&[("Black: d2-b2 / White: d3-f3 / Black: resigns", "2 white")]);
}

#[test]
fn a_number_is_no_draw() {
    assert_seen(&[
        ("1,d2-b2,0.3 / 2,d3-f3,1.2 / 3,d6-b6,0.5", "3 *"),
        ("1. d2-b2 {0.3} d3-f3 {0.5}", "2 *"),
        ("Brandubh 1/2 / <M>", "4 *"),
        ("<M> / (1/2)", "4 *"),
        ("1. d2-b2 d3-f3 0.5 / 2. d6-b6 d5-f5 0.5", "4 *"),
        ("<M> / 1/2", "4 draw"),
    ]);
}

#[test]
fn only_the_other_player_can_be_beaten() {
    assert_seen(&[
        ("<M> / Black beat a retreat", "4 *"),
        ("<M> / Black defeated the plan with a quiet move", "4 *"),
        (
            "<M> / White beat me last week but this one is adjourned",
            "4 *",
        ),
        ("<M> / White beat Black on time", "4 white"),
    ]);
}

#[test]
fn a_draw_is_no_win_for_a_player_of_that_name() {
    let exported = json!({
        "variant": "brandubh", "options": {}, "moves": [{"move": "d2-b2"}], "result": "draw",
        "players": {"white": {"name": "Quick Draw"}},
    });
    assert_seen(&[
        (&exported.to_string(), "1 draw Quick Draw"),
        ("White: Quick Draw / <M> / Draw", "4 draw Quick Draw"),
    ]);
}

#[test]
fn a_rider_is_noticed_on_either_side_of_the_name() {
    assert_seen(&[
        ("Brandubh (Walker 7x7) / <M>", "other_game"),
        ("Walker rules: Brandubh / <M>", "other_game"),
        ("Walker, Brandubh / <M>", "other_game"),
        (
            "Brandubh - Walker rules - Raven (black) vs Heron (white) / <M>",
            "other_game",
        ),
        ("Walker Brandubh competition / <M>", "other_game"),
        (
            "Brandubh - Raven (black) vs Heron (white) / <M>",
            "4 * Heron",
        ),
        ("Spel: Brandubh / <M>", "4 *"),
    ]);
}

#[test]
fn a_comment_does_not_finish_a_game_that_is_marked_unfinished() {
    assert_seen(&[
        ("[Result \"*\"] / <M> (3. d6-b6 f5-f6) {Black loses}", "4 *"),
        ("<M> {white wins} / *", "4 *"),
        ("<M> {white wins}", "4 white"),
    ]);
}

#[test]
fn words_after_the_only_line_of_moves_are_not_dropped() {
    assert_seen(&[
        (
            "1. d2-b2 d3-f3 is how most games open",
            "moves_among_words 1. d2-b2 d3-f3 is how most games open",
        ),
        (
            "1. d2-b2 d3-f3 and then black resigned",
            "moves_among_words 1. d2-b2 d3-f3 and then black resigned",
        ),
    ]);
}
