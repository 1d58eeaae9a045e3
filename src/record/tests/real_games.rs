//! Other people's games, which are not part of this project: `copenhagen.csv`, `brandubh.csv` and
//! `pasted/`, in the folder that `KINGSBOARD_RECORDS` names.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use super::*;
use crate::rules::Side;

#[test]
#[ignore = "needs the folder of real games that KINGSBOARD_RECORDS names"]
fn real_games_replay() {
    let folder = std::env::var_os("KINGSBOARD_RECORDS").expect("KINGSBOARD_RECORDS is not set");
    let folder = PathBuf::from(folder);
    for variant in [Variant::Copenhagen, Variant::Brandubh] {
        let table = fs::read_to_string(folder.join(format!("{variant}.csv"))).unwrap();
        let decided = table.lines().filter(|row| check_row(row, variant)).count();
        assert!(decided > 0);
        println!(
            "{variant}: {} games, {decided} decided on the board",
            table.lines().count()
        );
        assert_refused(
            read(table.as_bytes(), Some(variant)),
            None,
            &["several games"],
        );
        let rows: Vec<_> = table.lines().take(200).collect();
        let hints = Hints {
            variant: Some(variant),
            charset: None,
        };
        let together = crate::record::read_all(rows.join("\n").as_bytes(), hints).unwrap();
        let apart = rows
            .iter()
            .map(|row| read(row.as_bytes(), Some(variant)).unwrap());
        assert!(together.into_iter().map(|reading| reading.record).eq(apart));
    }

    let reports: Vec<_> = fs::read_dir(folder.join("pasted"))
        .unwrap()
        .map(|file| {
            let path = file.unwrap().path();
            let record = read(&fs::read(&path).unwrap(), Some(Variant::Copenhagen));
            crate::record::report(&record.unwrap_or_else(|error| panic!("{path:?}: {error}")))
        })
        .collect();
    assert!(reports[0].ends_with("plies: 10\nresult: white wins (king_escaped)\n"));
    assert!(reports.iter().all(|report| *report == reports[0]));
    println!("pasted: {} spellings of one game", reports.len());
}

/// Checks a row of `moves,captures,captures,result` against a reading of its own, and says whether
/// the board decided the game.
fn check_row(row: &str, variant: Variant) -> bool {
    let record =
        read(row.as_bytes(), Some(variant)).unwrap_or_else(|error| panic!("{error}\n{row}"));
    let fields: Vec<_> = row.split(',').collect();
    let written: Vec<_> = fields[0]
        .split_whitespace()
        .filter(|word| *word != "timeout")
        .collect();
    assert_eq!(record.moves.len(), written.len(), "{row}");

    let mut board = record.start.clone();
    for (recorded, text) in record.moves.iter().zip(written) {
        let mut parts = text.split('x').map(str::to_owned);
        assert_eq!(Some(recorded.r#move.to_string()), parts.next(), "{row}");
        let king = board.king(Side::White);
        let captured = board.play(recorded.r#move).unwrap();
        let soldiers = captured.iter().filter(|&square| Some(square) != king);
        let soldiers: BTreeSet<_> = soldiers.map(|square| square.to_string()).collect();
        assert_eq!(soldiers, parts.collect(), "{text} in {row}");
    }

    let winner = match fields[3] {
        "White" => Some(Some(Side::White)),
        "Black" => Some(Some(Side::Black)),
        "Draw" => Some(None),
        "Ongoing" => None,
        other => panic!("unknown result {other}"),
    };
    assert_eq!(record.result.map(|verdict| verdict.winner), winner, "{row}");
    board.outcome().is_some()
}
