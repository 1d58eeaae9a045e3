//! The games on offer.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::setup::{InvalidSetup, quoted};

/// A game, without its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
#[non_exhaustive]
pub enum Variant {
    Encircle,
    Koningsbord,
    Copenhagen,
    Fetlar,
    Brandubh,
    Tablut,
}

impl Variant {
    /// Every variant, in the order in which to show them.
    pub const ALL: &[Variant] = &[
        Variant::Encircle,
        Variant::Koningsbord,
        Variant::Copenhagen,
        Variant::Fetlar,
        Variant::Brandubh,
        Variant::Tablut,
    ];

    /// The name that programs use, such as `koningsbord`.
    pub const fn id(self) -> &'static str {
        self.names().0
    }

    /// The name that people read, such as `Koningsbord`.
    pub const fn name(self) -> &'static str {
        self.names().1
    }

    const fn names(self) -> (&'static str, &'static str) {
        match self {
            Variant::Encircle => ("encircle", "Encircle"),
            Variant::Koningsbord => ("koningsbord", "Koningsbord"),
            Variant::Copenhagen => ("copenhagen", "Copenhagen"),
            Variant::Fetlar => ("fetlar", "Fetlar"),
            Variant::Brandubh => ("brandubh", "Brandubh"),
            Variant::Tablut => ("tablut", "Tablut"),
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Variant {
    type Err = InvalidSetup;

    fn from_str(id: &str) -> Result<Variant, InvalidSetup> {
        let all = Variant::ALL.iter().copied();
        all.clone()
            .find(|variant| variant.id() == id)
            .ok_or_else(|| {
                let known = all.map(Variant::id).collect::<Vec<_>>().join(", ");
                InvalidSetup::new(format!(
                    "there is no variant {}; choose one of {known}",
                    quoted(id)
                ))
            })
    }
}

impl TryFrom<String> for Variant {
    type Error = InvalidSetup;

    fn try_from(id: String) -> Result<Variant, InvalidSetup> {
        id.parse()
    }
}
