//! From a file to checked games. A line is tags, moves, a result, or prose, and prose changes
//! nothing. Where a text can be taken two ways, it is refused.
//!
//! `text` decodes, `lines`, `tags`, `moves` and `table` sort out each line, and `sheet` parts the
//! games. Then `setup`, `replay` and `result` find each game's start, moves and result.

mod json;
mod lines;
mod moves;
mod replay;
mod result;
mod setup;
mod sheet;
mod table;
mod tags;
mod text;
mod title;

use encoding_rs::Encoding;
use jiff::civil::Date;

use super::{BadRecord, Fault, Record};
use crate::rules::{Board, Variant};
use lines::Line;
use sheet::Sheet;

/// The most games in one text.
pub(crate) const MAX_GAMES: usize = 500;

/// Only forms in which day and month can't be mistaken for each other.
const DATE_FORMATS: &str = "%Y.%m.%d|%Y-%m-%d|%Y/%m/%d|%d %B %Y|%d %b %Y|%B %d, %Y|%b %d, %Y";

/// What the sender says about a text.
#[derive(Clone, Copy, Default)]
pub(crate) struct Hints {
    /// For a record that names no game.
    pub variant: Option<Variant>,
    /// For a text without a byte-order mark.
    pub charset: Option<&'static Encoding>,
}

#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub record: Record,
    /// The board after the moves.
    pub end: Board,
    /// The number and text of each line that was passed over as prose.
    pub ignored: Vec<(usize, String)>,
}

/// Reads a text that holds one game.
pub(crate) fn read_one(bytes: &[u8], hints: Hints) -> Result<Reading, BadRecord> {
    read(bytes, hints, 1, Fault::SeveralGames).map(|mut games| games.remove(0))
}

/// Reads every game of a text. There is at least one.
pub(crate) fn read_all(bytes: &[u8], hints: Hints) -> Result<Vec<Reading>, BadRecord> {
    let most = MAX_GAMES;
    read(bytes, hints, most, Fault::TooManyGames { most })
}

fn read(bytes: &[u8], hints: Hints, most: usize, past: Fault) -> Result<Vec<Reading>, BadRecord> {
    let mut text = text::decode(bytes, hints.charset)? + "\n";
    if json::is_json(&text) {
        text = json::as_pgn(&text)?;
    }
    let mut lines = table::read_rows(lines::lines(&text)?);
    sheet::accept_labels(&mut lines);
    let games = sheet::games(&lines)?;
    if let Some(first) = games.get(most).and_then(|game| game.first()) {
        return Err(first.refusal(past));
    }
    let read =
        |(nth, lines)| game(lines, hints.variant).map_err(|bad| bad.in_game(nth, games.len()));
    (1..).zip(games.iter().copied()).map(read).collect()
}

fn game(lines: &[Line<'_>], given: Option<Variant>) -> Result<Reading, BadRecord> {
    let sheet = Sheet::new(lines);
    let is_rules = |tag: &&tags::Tag| tag.is_bracketed && matches!(tag.key, "variant" | "rules");
    // The export of a game that never began names its rules, and has no more than a score below.
    let is_unplayed = sheet.tags.iter().any(is_rules)
        && lines.iter().all(|line| {
            !line.moves.has_words_after
                && line.plain.trim().len() <= "1/2-1/2".len()
                && !moves::holds_move(&line.comment)
        });
    if sheet.header.len() == lines.len() && !is_unplayed {
        return Err(Fault::NoMoves.into());
    }
    if let Some(line) = sheet.header.iter().find(|line| line.crosses_sides()) {
        return Err(line.refusal(Fault::WrongSide));
    }
    let stated = setup::stated_rules(&sheet)?;
    let start = setup::start(&sheet, stated.as_ref(), given)?;
    let replay::Replay { board, moves, .. } = replay::replay(&sheet, &start)?;
    let result = result::verdict(&sheet, &board)?;
    let date = sheet.text("date").unwrap_or_default();
    let mut dates = DATE_FORMATS
        .split('|')
        .flat_map(|format| Date::strptime(format, &date));
    let ignored = lines.iter().filter_map(Line::ignored).collect();
    Ok(Reading {
        end: board,
        ignored,
        record: Record {
            round: None,
            result: result.or_else(|| stated?.judge_repetition(&start, &moves)),
            start,
            moves,
            event: sheet.text("event"),
            site: sheet.text("site"),
            date: dates.find(|date| date.year() >= 1000),
            control: None,
            names: sheet.names,
        },
    })
}
