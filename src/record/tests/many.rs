use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::json;

use super::round_trip::random_record;
use super::*;
use crate::record::{otg, pgn, read_all};
use crate::rules::Side;

fn all(text: &str, variant: Option<Variant>) -> Result<Vec<Record>, BadRecord> {
    let readings = read_all(
        text.as_bytes(),
        Hints {
            variant,
            charset: None,
        },
    )?;
    Ok(readings.into_iter().map(|reading| reading.record).collect())
}

#[test]
fn exports_in_a_row_are_read_as_each_is_alone() {
    let mut rng = StdRng::seed_from_u64(4);
    let records = Variant::ALL
        .iter()
        .cycle()
        .take(36)
        .map(|&variant| random_record(variant, &mut rng));
    let records: Vec<_> = records.collect();
    let as_otg = records
        .iter()
        .filter_map(|record| otg(record).ok())
        .collect();
    for texts in [records.iter().map(pgn).collect::<Vec<_>>(), as_otg] {
        let alone: Vec<_> = texts
            .iter()
            .map(|text| read(text.as_bytes(), None).unwrap())
            .collect();
        assert_eq!(all(&texts.concat(), None).unwrap(), alone);
    }
}

#[test]
fn a_game_keeps_its_own_title_and_result() {
    let text = "Brandubh\n1. d2-b2 d3-f3\nBlack resigned\n\nFetlar\nWhite: Heron\n1. e1-e4 d6-d4\n\nTablut\n1. d1-c1\nDraw";
    let games = all(text, None).unwrap();
    let seen = games.iter().map(|game| {
        let winner = game.result.as_ref().map(|verdict| verdict.winner);
        (
            game.start.rules().variant(),
            game.names.white.as_deref(),
            winner,
        )
    });
    let expected = [
        (Variant::Brandubh, None, Some(Some(Side::White))),
        (Variant::Fetlar, Some("Heron"), None),
        (Variant::Tablut, None, Some(None)),
    ];
    assert_eq!(seen.collect::<Vec<_>>(), expected);
}

#[test]
fn a_refusal_names_the_game_and_past_the_limit_says_where_to_cut() {
    let given = Some(Variant::Fetlar);
    let refused = all("e1-e4 1-0\ne1-e4 d6-c5", given).unwrap_err();
    assert!(
        refused.to_string().starts_with("game 2, line 2, "),
        "{refused}"
    );
    assert_eq!(json!(refused)["nth_game"], 2);

    assert_eq!(all(&"e1-e4 1-0\n".repeat(500), given).unwrap().len(), 500);
    let refused = all(&"e1-e4 1-0\n".repeat(501), given)
        .unwrap_err()
        .to_string();
    assert!(
        refused.starts_with("line 501") && refused.contains("at most 500 games"),
        "{refused}"
    );
}

#[test]
fn our_json_lines_are_read_with_names_dates_and_results() {
    let game = |outcome, result| {
        json!({
            "id": "1", "variant": "brandubh", "options": {"repetition": "draw"},
            "start": "3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3 b", "started_at": "2025-01-02T03:04:05Z",
            "players": {"white": {"name": "a \"b\" \\ ø"}, "black": {"name": ""}},
            "moves": [{"move": "d2-b2"}], "outcome": outcome, "result": result,
        })
    };
    let lines = [
        game(
            json!({"winner": "black", "reason": "timeout"}),
            json!("black"),
        ),
        game(json!({"winner": null, "reason": "recorded"}), json!("draw")),
        game(json!({"winner": null, "reason": "recorded"}), json!(null)),
        game(json!(null), json!(null)),
    ];
    let games = all(&lines.map(|game| game.to_string()).join("\n"), None).unwrap();
    let winners: Vec<_> = games
        .iter()
        .map(|game| game.result.as_ref().map(|verdict| verdict.winner))
        .collect();
    assert_eq!(winners, [Some(Some(Side::Black)), Some(None), None, None]);
    assert_eq!(games[0].names.white.as_deref(), Some("a \"b\" \\ ø"));
    assert_eq!(
        (&games[0].names.black, games[0].date),
        (&None, Some(jiff::civil::date(2025, 1, 2)))
    );
    assert_eq!(games[0].start.rules().options()["repetition"], "draw");
    assert_refused(
        copenhagen(r#"{"moves": ["e1-e4"]}"#),
        None,
        &["line 1", "JSON"],
    );
}
