//! What `kingsboard replay` prints.

use crate::record::{Record, Verdict};

/// The game's name, its last board, and its result.
pub(crate) fn report(record: &Record) -> String {
    let mut board = record.start.clone();
    let plies = record
        .moves
        .iter()
        .take_while(|recorded| board.play(recorded.r#move).is_ok())
        .count();
    let position = board.position();
    format!(
        "{}\n\n{}\nposition: {position}\nplies: {plies}\nresult: {}\n",
        board.rules().variant().name(),
        diagram(&position, board.rules().size()),
        record.result.as_ref().map_or_else(|| "none".into(), result),
    )
}

fn result(verdict: &Verdict) -> String {
    let who = match verdict.winner {
        Some(side) => format!("{side} wins"),
        None if verdict.is_draw() => "draw".into(),
        None => "no winner".into(),
    };
    match &verdict.reason {
        Some(reason) => format!("{who} ({reason})"),
        None => who,
    }
}

fn diagram(position: &str, size: u8) -> String {
    let ranks = (1..=size).rev().zip(position.split(['/', ' ']));
    let rows: String = ranks
        .map(|(number, rank)| format!("{number:>2}{}\n", row(rank)))
        .collect();
    let files: String = ('a'..)
        .take(size.into())
        .flat_map(|file| [' ', file])
        .collect();
    format!("{rows}  {files}\n")
}

fn row(rank: &str) -> String {
    let runs = rank.split_inclusive(char::is_alphabetic).map(|run| {
        let (empty, piece) = run.split_at(run.find(char::is_alphabetic).unwrap_or(run.len()));
        format!("{} {piece}", " .".repeat(empty.parse().unwrap_or(0)))
    });
    runs.collect::<String>().trim_end().to_owned()
}
