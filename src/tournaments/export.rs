//! The standings as a file for a spreadsheet.

use serde::Deserialize;
use utoipa::ToSchema;

use super::model::Standing;
use crate::games::json::points;
use crate::players::Names;

/// A spreadsheet reads a file by its own language, and the Dutch one takes a comma for the decimal point.
#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum SheetLanguage {
    #[default]
    En,
    Nl,
}

pub(super) fn csv(
    table: &[Standing],
    names: &Names,
    language: SheetLanguage,
) -> Result<Vec<u8>, csv::Error> {
    let (separator, decimal, headings, yes) = match language {
        SheetLanguage::En => (
            b',',
            ".",
            [
                "rank",
                "name",
                "username",
                "points",
                "tiebreak",
                "withdrawn",
            ],
            "yes",
        ),
        SheetLanguage::Nl => (
            b';',
            ",",
            [
                "plaats",
                "naam",
                "gebruikersnaam",
                "punten",
                "tiebreak",
                "teruggetrokken",
            ],
            "ja",
        ),
    };
    // Without the byte-order mark Excel takes UTF-8 for its own code page.
    let mut file = Vec::from("\u{feff}");
    let mut writer = csv::WriterBuilder::new()
        .delimiter(separator)
        .terminator(csv::Terminator::CRLF)
        .from_writer(&mut file);
    writer.write_record(headings)?;
    let number = |value: f64| value.to_string().replace('.', decimal);
    for row in table {
        let player = names.get(&row.entrant.player);
        writer.write_record([
            row.rank.to_string(),
            as_text(player.map_or("", |player| &player.name)),
            as_text(
                player
                    .and_then(|player| player.username.as_deref())
                    .unwrap_or(""),
            ),
            number(points(row.points)),
            number(points(row.tiebreak) / 2.0),
            if row.entrant.is_playing() { "" } else { yes }.to_owned(),
        ])?;
    }
    writer.flush()?;
    drop(writer);
    Ok(file)
}

/// Keeps a spreadsheet from running a name as a formula. One that splits at another separator than ours
/// begins a cell there, so that place is guarded too.
fn as_text(name: &str) -> String {
    let (mut text, mut may_begin_a_cell) = (String::new(), true);
    for c in name.chars() {
        if may_begin_a_cell && matches!(c, '=' | '+' | '-' | '@') {
            text.push('\'');
        }
        may_begin_a_cell = matches!(c, ',' | ';') || (may_begin_a_cell && matches!(c, '"' | ' '));
        text.push(c);
    }
    text
}
