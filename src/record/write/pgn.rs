//! Portable Game Notation, for every game.

use super::one_line;
use crate::record::{Control, Record, Verdict};
use crate::rules::Side;

const LINE_WIDTH: usize = 79;

pub(crate) fn pgn(record: &Record) -> String {
    let or_unknown = |text: &Option<String>| text.clone().unwrap_or_else(|| "?".into());
    let date = record
        .date
        .map(|date| date.strftime("%Y.%m.%d").to_string());
    let rules = record.start.rules();
    let score = score(record.result.as_ref());
    let mut tags = vec![
        ("Event", or_unknown(&record.event)),
        ("Site", or_unknown(&record.site)),
        ("Date", date.unwrap_or_else(|| "????.??.??".into())),
        (
            "Round",
            record.round.map_or("-".into(), |round| round.to_string()),
        ),
        ("White", or_unknown(&record.names.white)),
        ("Black", or_unknown(&record.names.black)),
        ("Result", score.into()),
        ("Variant", rules.variant().to_string()),
        ("Options", rules.options().to_string()),
        ("Start", record.start.position()),
        ("TimeControl", time_control(record.control)),
    ];
    let reason = record
        .result
        .as_ref()
        .and_then(|verdict| verdict.reason.clone());
    tags.extend(reason.map(|reason| ("Termination", reason)));
    let tags: String = tags
        .iter()
        .map(|(key, value)| format!("[{key} \"{}\"]\n", escape(value)))
        .collect();
    // The empty line at the end lets games follow each other in one file.
    format!(
        "{tags}\n{}\n\n",
        wrap(move_text(record).chain([score.to_owned()]))
    )
}

fn score(result: Option<&Verdict>) -> &'static str {
    match result {
        Some(Verdict {
            winner: Some(Side::White),
            ..
        }) => "1-0",
        Some(Verdict {
            winner: Some(Side::Black),
            ..
        }) => "0-1",
        Some(verdict) if verdict.is_draw() => "1/2-1/2",
        _ => "*",
    }
}

fn time_control(control: Option<Control>) -> String {
    match control {
        Some(Control::Fischer {
            initial_s,
            increment_s,
        }) => format!("{initial_s}+{increment_s}"),
        Some(Control::PerMove { per_move_s }) => format!("1/{per_move_s}"),
        None => "-".into(),
    }
}

fn escape(text: &str) -> String {
    one_line(text).replace('\\', "\\\\").replace('"', "\\\"")
}

/// Each move with its number and clock. A turn begins with the side that began the game.
fn move_text(record: &Record) -> impl Iterator<Item = String> {
    record.moves.iter().enumerate().map(|(ply, recorded)| {
        let number = match ply % 2 {
            0 => format!("{}. ", ply / 2 + 1),
            _ if record.moves[ply - 1].left_ms.is_some() => format!("{}... ", ply / 2 + 1),
            _ => String::new(),
        };
        format!(
            "{number}{}{}",
            recorded.r#move,
            recorded.left_ms.map(clock).unwrap_or_default()
        )
    })
}

fn clock(left_ms: u64) -> String {
    let seconds = left_ms / 1000;
    let fraction = format!(".{:03}", left_ms % 1000);
    let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
    format!(
        " {{[%clk {}:{:02}:{:02}{fraction}]}}",
        seconds / 3600,
        seconds / 60 % 60,
        seconds % 60
    )
}

fn wrap(items: impl Iterator<Item = String>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if line.len() + item.len() < LINE_WIDTH => *line += &format!(" {item}"),
            _ => lines.push(item),
        }
    }
    lines.join("\n")
}
