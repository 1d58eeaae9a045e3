//! From tokens to a checked game. Where a text can be taken two ways, it is refused.

mod boundary;
mod details;
mod entries;
mod naming;
mod numbering;
mod phrases;
mod replay;
mod setup;
mod sheet;
mod verdict;

use super::{BadRecord, Record, scan};
use crate::rules::Variant;
use sheet::Sheet;

/// Reads one game of at most 1,000 moves. `variant` serves where the record names none.
pub(crate) fn read(bytes: &[u8], variant: Option<Variant>) -> Result<Record, BadRecord> {
    let text = scan::decode(bytes)?;
    let tokens = scan::tokens(&text);
    let sheet = Sheet::new(&tokens)?;
    let start = setup::start(&sheet, variant)?;
    let (moves, end) = replay::replay(&sheet, &start)?;
    let names = details::names(&sheet);
    Ok(Record {
        result: verdict::verdict(&sheet, &names, &end)?,
        start,
        moves,
        names,
        event: details::text(&sheet, scan::Key::Event),
        site: details::text(&sheet, scan::Key::Site),
        date: details::date(&sheet),
        control: None,
    })
}
