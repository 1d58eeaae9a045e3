//! Finds the name of a game, and the size of its board, in a title or a tag.

use crate::record::scan::vocabulary::among;
use crate::record::scan::{self, Kind, Token};
use crate::rules::Variant;

/// A word of the name of each tafl game that we don't have.
const FOREIGN: &str = "berserk tawlbwrdd tawl-bwrdd alea evangelii ard ard-ri magpie seabattle \
    sea-battle gwddbwyll";

#[derive(Default)]
pub(super) struct Naming {
    pub variants: Vec<Variant>,
    pub foreign: Option<String>,
    /// The text says "tafl" or "hnefatafl", which could be any of several games.
    pub family: bool,
    pub size: Option<u32>,
}

impl Naming {
    /// Of the text above the moves, its comments included.
    pub fn of_title(header: &[Token<'_>]) -> Self {
        let mut naming = Self::default();
        naming.add(header);
        for token in header {
            if let Kind::Comment(text) = token.kind {
                naming.add(&scan::tokens(text));
            }
        }
        naming
    }

    pub fn of_text(text: &str) -> Self {
        let mut naming = Self::default();
        naming.add(&scan::tokens(text));
        naming
    }

    fn add(&mut self, tokens: &[Token<'_>]) {
        let mut before = "";
        for token in tokens {
            if let Kind::Size(size) = token.kind {
                self.size = Some(size);
            }
            let word = token.word().unwrap_or_default();
            if among(word, FOREIGN) || (before, word) == ("sea", "battle") {
                self.foreign = Some(if word == "battle" { "sea battle" } else { word }.to_owned());
            }
            self.family |= among(word, "tafl hnefatafl");
            // Copenhagen and Fetlar are places too.
            let is_place = among(before, "in at from near") && among(word, "copenhagen fetlar");
            let named = word.split('-').find_map(variant).filter(|_| !is_place);
            self.variants
                .extend(named.filter(|variant| !self.variants.contains(variant)));
            before = word;
        }
    }
}

fn variant(word: &str) -> Option<Variant> {
    match word.trim_end_matches(|c: char| c.is_ascii_digit()) {
        "brandub" | "brannumh" => Some(Variant::Brandubh),
        word => Variant::ALL
            .iter()
            .copied()
            .find(|variant| variant.id() == word),
    }
}
