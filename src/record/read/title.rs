//! What a title tells: the game, the size of its board, and the players.

use regex::regex;

use super::text::{among, plain, side};
use crate::record::Fault;
use crate::record::error::quote;
use crate::rules::{BySide, Variant};

/// A word of the name of each tafl game that we don't have.
const FOREIGN: &str =
    "berserk tawlbwrdd tawl bwrdd alea evangelii ard ri magpie sea battle seabattle gwddbwyll";

/// Words that leave a game what it is. Any other beside its name may be the name of other rules.
const HARMLESS: &str = "tafl hnefatafl saami sami historical standard classic rules ruleset variant \
    board game games partij record moves match round final tournament championship cup league open \
    world club night online friendly rated casual a an the my our of or and re fwd subject";

#[derive(Default)]
pub(super) struct Naming {
    pub variants: Vec<Variant>,
    pub size: Option<u32>,
    /// aagenielsen.dk writes `Tablut-w` for Tablut with white first.
    pub white_first: bool,
}

impl Naming {
    /// Takes in a tag's value, every word of which must be known.
    pub fn add_tag(&mut self, written: &str) -> Result<(), Fault> {
        let plain = plain(written);
        if unknown(&plain) > 0 {
            return Err(other_game(written));
        }
        self.add(&plain, written)
    }

    /// Takes in a line above the moves. A sentence names no game, whatever it mentions.
    pub fn add_title(&mut self, plain: &str, written: &str) -> Result<(), Fault> {
        // Copenhagen and Fetlar are places too: after "in", before a date, or in a field not ours.
        let places = regex!(
            "(?:^| )(?:in|at|from|near) (?:copenhagen|fetlar)|^(?:copenhagen|fetlar)(,.*[0-9]{4})"
        );
        let plain = places.replace_all(plain, "$1");
        let field = regex!(r"^\W*(\w+)\W*:\W*(?:copenhagen|fetlar) *(?:[^\w ]|$)").captures(&plain);
        let is_place = field.is_some_and(|field| unknown(&field[1]) > 0);
        let strange = unknown(&plain);
        if is_place || strange > 0 && regex!("^(?:i|we|my|our) |[.!?] *$").is_match(&plain) {
            return Ok(());
        }
        let parts = regex!(r"\([^()]*\)|(?:[^-,:;|\t()]|-[^ ])+:?").find_iter(&plain);
        let parts: Vec<_> = parts.map(|part| part.as_str()).take(20).collect();
        for (at, part) in parts.iter().enumerate() {
            // In "Brandubh (Walker)" and "Walker rules: Brandubh" the rider stands apart.
            let rides = |(place, other): (usize, &&str)| match unknown(other) {
                _ if regex!(r"\b[0-9]+(?:[^0-9x]|$)").is_match(other) => false,
                1 | 2 if other.starts_with('(') => place == at + 1,
                1 => other.contains("rules") || strange == 1 && !other.ends_with(':'),
                _ => false,
            };
            let name = split(part).position(|word| variant(word).is_some());
            let is_ridden = name.is_some() && parts.iter().enumerate().any(rides);
            match (unknown(part), name) {
                (0, _) if !is_ridden => self.add(part, written)?,
                (0 | 1, Some(_)) | (2, Some(1)) => return Err(other_game(written)),
                _ => {}
            }
        }
        Ok(())
    }

    fn add(&mut self, plain: &str, written: &str) -> Result<(), Fault> {
        for word in split(plain) {
            if among(word, FOREIGN) {
                return Err(other_game(written));
            }
            self.variants
                .extend(variant(word).filter(|named| !self.variants.contains(named)));
        }
        let size = regex!("([0-9]{1,2}) ?x ?[0-9]").captures(plain);
        self.size = self.size.or(size.and_then(|size| size[1].parse().ok()));
        self.white_first |= plain.contains("tablut-w");
        Ok(())
    }
}

fn other_game(written: &str) -> Fault {
    let name = quote(written);
    Fault::OtherGame { name }
}

fn split(plain: &str) -> impl Iterator<Item = &str> {
    plain
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| word.chars().nth(1).is_some())
}

fn unknown(plain: &str) -> usize {
    let is_known = |word| variant(word).is_some() || among(word, HARMLESS) || among(word, FOREIGN);
    split(plain).filter(|word| !is_known(word)).count()
}

fn variant(word: &str) -> Option<Variant> {
    let is_brandubh = among(word, "brandub brannumh");
    is_brandubh
        .then_some(Variant::Brandubh)
        .or_else(|| word.parse().ok())
}

pub(super) fn names_game(word: &str) -> bool {
    variant(word).is_some() || among(word, "tafl hnefatafl")
}

/// The names in a title such as `Raven (black) vs Heron (white)`.
pub(super) fn players(written: &str) -> Option<BySide<Option<String>>> {
    let pattern = regex!(
        r"(?i)([^():,#*>]+)\((\w+)\)\s*(?:[-–—,]|vs?\.?\s|versus|against|and|tegen)([^():,]+)\((\w+)\)"
    );
    let (_, [one, one_side, other, other_side]) = pattern.captures(written)?.extract();
    let mut names = BySide::<Option<String>>::default();
    for (name, colour) in [(one, one_side), (other, other_side)] {
        // More words than that are a sentence that runs into the name.
        let name = Some(name.trim().to_owned()).filter(|name| name.split(' ').count() <= 2);
        names[side(&plain(colour))?] = name;
    }
    Some(names)
}
