//! OpenTafl's game record, kept to what OpenTafl's own reader accepts.

use super::one_line;
use crate::record::{Control, Inexpressible, Record, Verdict, opentafl};
use crate::rules::{Board, Move, Side};

/// OpenTafl refuses a longer list, which only a shieldwall can make.
const MAX_LISTED_CAPTURES: usize = 4;

pub(crate) fn otg(record: &Record) -> Result<String, Inexpressible> {
    let rules = record.start.rules();
    let stated = opentafl::state(&record.start, &record.moves)?;
    let time_control = match record.control {
        Some(Control::Fischer {
            initial_s,
            increment_s,
        }) => Some(format!("{initial_s} 0/0 {increment_s}i")),
        Some(Control::PerMove { .. }) | None => None,
    };
    let tags = [
        ("event", record.event.clone()),
        ("site", record.site.clone()),
        (
            "date",
            record
                .date
                .map(|date| date.strftime("%Y.%m.%d").to_string()),
        ),
        ("attackers", record.names.black.clone()),
        ("defenders", record.names.white.clone()),
        ("result", Some(result(record.result.as_ref()).into())),
        (
            "termination",
            record
                .result
                .as_ref()
                .and_then(|verdict| verdict.reason.clone()),
        ),
        ("time-control", time_control),
        // OpenTafl passes over this tag, which says what `atkf` and `tfr` can't.
        ("options", Some(rules.options().to_string())),
        ("rules", Some(stated)),
    ];
    let tags: String = tags
        .into_iter()
        .filter_map(|(key, value)| Some(format!("[{key}:{}]\n", writable(&value?))))
        .collect();
    let mut board = record.start.clone();
    let moves: Vec<_> = record
        .moves
        .iter()
        .map(|recorded| play(&mut board, recorded.r#move))
        .collect();
    let turns: String = (1..)
        .zip(moves.chunks(2))
        .map(|(number, turn)| format!("{number}. {}\n", turn.join(" ")))
        .collect();
    Ok(format!("{tags}\n{turns}"))
}

fn result(result: Option<&Verdict>) -> &'static str {
    match result {
        Some(Verdict {
            winner: Some(Side::Black),
            ..
        }) => "1",
        Some(Verdict {
            winner: Some(Side::White),
            ..
        }) => "-1",
        Some(verdict) if verdict.is_draw() => "0",
        _ => "?",
    }
}

/// The format has no escapes.
fn writable(text: &str) -> String {
    one_line(text)
        .replace('[', "(")
        .replace(']', ")")
        .replace('|', "/")
}

/// Plays a move, and spells it as `Ke5-e8xe9/d8`.
fn play(board: &mut Board, r#move: Move) -> String {
    let king = board.king(Side::White);
    let mark = |square| if king == Some(square) { "K" } else { "" };
    let captured = board.play(r#move).unwrap_or_default();
    let victims = captured.iter().take(MAX_LISTED_CAPTURES);
    let victims: Vec<_> = victims
        .map(|square| format!("{}{square}", mark(square)))
        .collect();
    let cross = if victims.is_empty() { "" } else { "x" };
    format!(
        "{}{}{cross}{}",
        mark(r#move.from()),
        r#move,
        victims.join("/")
    )
}
