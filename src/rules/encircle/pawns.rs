//! The pawns' colours, and the box that both sides take from.

use std::fmt;

use serde::{Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Colour {
    Red,
    Green,
    Blue,
    Yellow,
    Purple,
}

impl Colour {
    pub(crate) const ALL: [Colour; 5] = [
        Self::Red,
        Self::Green,
        Self::Blue,
        Self::Yellow,
        Self::Purple,
    ];

    pub(crate) const fn letter(self) -> char {
        ['r', 'g', 'b', 'y', 'p'][self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Colour> {
        Colour::ALL
            .into_iter()
            .find(|colour| colour.letter() == letter)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["red", "green", "blue", "yellow", "purple"][*self as usize])
    }
}

/// The pawns left in Encircle's box, serialised as `{"r": 6, "g": 6, …}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pawns(pub(super) [u8; 5]);

impl Pawns {
    pub(crate) fn of(self, colour: Colour) -> u8 {
        self.0[colour as usize]
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == [0; 5]
    }

    /// The colours of which a pawn is left.
    pub(crate) fn colours(self) -> impl Iterator<Item = Colour> {
        Colour::ALL
            .into_iter()
            .filter(move |&colour| self.of(colour) > 0)
    }
}

impl Serialize for Pawns {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Colour::ALL.map(|colour| (colour.letter(), self.of(colour))))
    }
}
