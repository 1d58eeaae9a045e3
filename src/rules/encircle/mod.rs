//! Encircle: step with the king, place a pawn, and shut the other king in.

mod check;
mod pawns;
mod position;
mod turns;

use serde::Serialize;

use super::InvalidSetup;
use super::options::Given;

pub(crate) use pawns::Colour;
pub use pawns::Pawns;
pub(crate) use position::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Options {
    pub(crate) size: u8,
    pawns_per_colour: u8,
    pub(crate) escape: bool,
}

impl Options {
    pub(super) const DEFAULT: Options = Options {
        size: 7,
        pawns_per_colour: 6,
        escape: false,
    };

    pub(super) fn read(&mut self, given: &mut Given) -> Result<(), InvalidSetup> {
        given.number("size", &mut self.size, 5..=9)?;
        given.number("pawns_per_colour", &mut self.pawns_per_colour, 1..=16)?;
        given.flag("escape", &mut self.escape)
    }
}
