//! A variant with its options: all that players agree on before a game.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::encircle::Colour;
use super::options::Given;
use super::{Square, Variant, encircle, tafl};

/// A variant, options or a start position that no game can have. Its text says what to change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct InvalidSetup(#[from] Flaw);

/// What someone who sets up pieces by hand can get wrong has a name and fields, which the API shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(crate) enum Flaw {
    #[error("the position needs exactly one king {letter}, but has {found}")]
    KingCount { letter: char, found: u32 },
    #[error("the position has a soldier on {square}, where only the king may stand")]
    SoldierOnKingsSquare { square: Square },
    #[error(
        "the position has {found} {colour} pawns, but the box holds only {most} of each colour"
    )]
    TooManyPawns {
        colour: Colour,
        found: u32,
        most: u8,
    },
    #[error("{0}")]
    #[serde(untagged)]
    Other(String),
}

impl InvalidSetup {
    pub(super) fn new(text: String) -> Self {
        Flaw::Other(text).into()
    }

    /// For a program: it serialises as a `reason` and the values in the text, or as the text alone.
    pub(crate) fn reason(&self) -> &impl Serialize {
        &self.0
    }
}

/// Someone's own text, made short and printable enough to stand in a message.
pub(super) fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// A variant with every option filled in, serialised as `{"variant": …, "options": {…}}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub struct Rules {
    variant: Variant,
    pub(super) family: Family,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Family {
    Encircle(encircle::Options),
    Tafl(tafl::Row),
}

impl Rules {
    /// Reads `options`, which is `null` or an object. An option that is absent or `null` has its
    /// default.
    ///
    /// # Errors
    /// Names the option that is unknown, of the wrong type or out of range.
    pub fn new(variant: Variant, options: &Value) -> Result<Rules, InvalidSetup> {
        let mut rules = Rules::from(variant);
        let mut given = Given::new(options)?;
        match &mut rules.family {
            Family::Encircle(options) => options.read(&mut given)?,
            Family::Tafl(row) if variant == Variant::Koningsbord => {
                row.read_koningsbord(&mut given)?
            }
            Family::Tafl(row) => row.read_relative(&mut given)?,
        }
        given.refuse_the_rest(variant)?;
        Ok(rules)
    }

    /// The game that these rules are for.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Every option of the variant, defaults too.
    pub fn options(&self) -> Value {
        match self.family {
            Family::Encircle(options) => json!(options),
            Family::Tafl(row) if self.variant == Variant::Koningsbord => row.koningsbord_options(),
            Family::Tafl(row) => row.relative_options(),
        }
    }

    /// The number of squares along a side of the board.
    pub fn size(&self) -> u8 {
        match self.family {
            Family::Encircle(options) => options.size,
            Family::Tafl(row) => row.start.size(),
        }
    }
}

impl From<Variant> for Rules {
    /// The variant with its default options.
    fn from(variant: Variant) -> Rules {
        let family = match variant {
            Variant::Encircle => Family::Encircle(encircle::Options::DEFAULT),
            Variant::Koningsbord => Family::Tafl(tafl::Row::KONINGSBORD),
            Variant::Copenhagen => Family::Tafl(tafl::Row::COPENHAGEN),
            Variant::Fetlar => Family::Tafl(tafl::Row::FETLAR),
            Variant::Brandubh => Family::Tafl(tafl::Row::BRANDUBH),
            Variant::Tablut => Family::Tafl(tafl::Row::TABLUT),
        };
        Rules { variant, family }
    }
}

#[derive(Serialize, Deserialize)]
struct Written {
    variant: Variant,
    #[serde(default)]
    options: Value,
}

impl From<Rules> for Written {
    fn from(rules: Rules) -> Written {
        Written {
            variant: rules.variant,
            options: rules.options(),
        }
    }
}

impl TryFrom<Written> for Rules {
    type Error = InvalidSetup;

    fn try_from(written: Written) -> Result<Rules, InvalidSetup> {
        Rules::new(written.variant, &written.options)
    }
}
