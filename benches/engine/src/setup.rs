//! A game's rules and start, as the command line names them.

use std::fmt;
use std::str::FromStr;

use kingsboard::rules::{Board, Rules};
use kingsboard::unstable::preset;
use serde_json::{Map, Value};

use crate::Fallible;

/// Written `VARIANT[:PRESET[:OPTIONS]]`. The options, as JSON, change those of the preset.
pub struct Setup {
    name: String,
    pub start: Board,
}

impl FromStr for Setup {
    type Err = Box<dyn std::error::Error>;

    fn from_str(name: &str) -> Fallible<Setup> {
        let mut parts = name.splitn(3, ':');
        let variant = parts.next().unwrap_or_default().parse()?;
        let base = preset(variant, parts.next().unwrap_or("classic"))?;
        let changes: Map<String, Value> = serde_json::from_str(parts.next().unwrap_or("{}"))?;
        let mut options = base.rules().options();
        for (option, value) in changes {
            options[option] = value;
        }
        let rules = Rules::new(variant, &options)?;
        // The usual start depends on the options, as on the size of Encircle's board.
        let start = if base == Board::new(base.rules()) {
            Board::new(rules)
        } else {
            Board::from_position(rules, &base.position())?
        };
        let name = name.to_owned();
        Ok(Setup { name, start })
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}
