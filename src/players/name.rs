//! What a player may be called. Only a new name is checked: one that is stored is shown as it is.

use icu_normalizer::ComposingNormalizerBorrowed;
use icu_properties::{
    CodePointMapData, CodePointSetData,
    props::{BidiClass, DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup},
};
use serde::Serialize;
use unicode_security::skeleton;

const LONGEST: usize = 32;

/// Unicode counts these as symbols or letters, but they are drawn as empty space: the braille
/// blank, the object replacement character, two hieroglyphic blanks and the null notehead.
const BLANKS: [char; 5] = [
    '\u{2800}',
    '\u{FFFC}',
    '\u{13441}',
    '\u{13442}',
    '\u{1D159}',
];

/// A name that a player may choose now.
pub(crate) struct Name(pub(super) String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason")]
pub(crate) enum BadName {
    #[error("a name has 1 to {most} characters, not counting spaces around it")]
    #[serde(rename = "name_length")]
    Length { most: usize },
    #[error("a name can't hold control characters, such as a line break or a tab")]
    #[serde(rename = "name_control")]
    Control,
    #[error("a name can't hold hidden characters that change the direction of text; type it anew")]
    #[serde(rename = "name_direction")]
    Direction,
    #[error("a name must show something, and this one has only invisible characters")]
    #[serde(rename = "name_invisible")]
    Invisible,
    #[error("this name looks like the computer's; choose another")]
    #[serde(rename = "name_computer")]
    Computer,
}

impl TryFrom<String> for Name {
    type Error = BadName;

    fn try_from(text: String) -> Result<Self, BadName> {
        check(&text).map(|name| Self(name.to_owned()))
    }
}

/// The name to store: `text` without the spaces around it.
fn check(text: &str) -> Result<&str, BadName> {
    let name = text.trim();
    if !(1..=LONGEST).contains(&name.chars().count()) {
        Err(BadName::Length { most: LONGEST })
    } else if name.chars().any(is_control) {
        Err(BadName::Control)
    } else if name.chars().any(changes_direction) {
        Err(BadName::Direction)
    } else if !name.chars().any(is_visible) {
        Err(BadName::Invisible)
    } else if passes_for_computer(name) {
        Err(BadName::Computer)
    } else {
        Ok(name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason")]
pub(crate) enum BadText {
    #[error("{field}: write 1 to {most} characters")]
    #[serde(rename = "text_length")]
    Length { field: &'static str, most: usize },
    #[error("{field}: leave out line breaks, and hidden characters that control the text")]
    #[serde(rename = "text_control")]
    Control { field: &'static str },
}

/// One line that a player writes for others to read, without the spaces around it.
pub(crate) fn check_text(field: &'static str, text: &str, most: usize) -> Result<String, BadText> {
    let text = text.trim();
    if text.chars().count() > most || !text.chars().any(is_visible) {
        Err(BadText::Length { field, most })
    } else if text.chars().any(|c| is_control(c) || changes_direction(c)) {
        Err(BadText::Control { field })
    } else {
        Ok(text.to_owned())
    }
}

fn category(c: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(c)
}

fn is_control(c: char) -> bool {
    use GeneralCategory::{Control, LineSeparator, ParagraphSeparator};
    matches!(category(c), Control | LineSeparator | ParagraphSeparator)
}

/// Overrides, embeddings and isolates, which also reorder the text that follows the name. The
/// left-to-right and right-to-left marks act as letters do, and real names have them.
fn changes_direction(c: char) -> bool {
    matches!(
        CodePointMapData::<BidiClass>::new().get(c),
        BidiClass::LeftToRightOverride
            | BidiClass::RightToLeftOverride
            | BidiClass::LeftToRightEmbedding
            | BidiClass::RightToLeftEmbedding
            | BidiClass::PopDirectionalFormat
            | BidiClass::LeftToRightIsolate
            | BidiClass::RightToLeftIsolate
            | BidiClass::FirstStrongIsolate
            | BidiClass::PopDirectionalIsolate
    )
}

/// Whether it shows by itself. An accent needs a letter to sit on.
fn is_visible(c: char) -> bool {
    let unseen = GeneralCategoryGroup::Separator
        .union(GeneralCategoryGroup::Format)
        .union(GeneralCategoryGroup::NonspacingMark)
        .union(GeneralCategoryGroup::EnclosingMark);
    !unseen.contains(category(c))
        && !CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
        && !BLANKS.contains(&c)
}

/// The page calls the computer "Computer 3", "the computer" and "de computer", and gives it a
/// "level" or a "niveau".
pub(super) fn passes_for_computer(name: &str) -> bool {
    let name = appearance(name);
    let Some((before, after)) = name.split_once(&appearance("computer")) else {
        return false;
    };
    let level = ["level", "niveau"]
        .iter()
        .find_map(|word| after.strip_prefix(&appearance(word)))
        .unwrap_or(after);
    let is_digit = ('1'..='9').any(|digit| appearance(&digit.to_string()) == level);
    ["", "the", "de"]
        .map(appearance)
        .iter()
        .any(|a| a == before)
        && (level.is_empty() || is_digit)
}

/// The same for texts that differ only in case, accents, spacing, punctuation, or letters that
/// look alike (Unicode's UTS #39).
fn appearance(text: &str) -> String {
    let plain = ComposingNormalizerBorrowed::new_nfkc().normalize(text);
    // Capitals have other lookalikes than small letters, so both get a turn.
    let lower = skeleton(&plain).collect::<String>().to_lowercase();
    skeleton(&lower)
        .filter(|&c| c.is_alphanumeric() && is_visible(c))
        .flat_map(char::to_lowercase)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_refused(why: BadName, names: &[&str]) {
        for name in names {
            assert_eq!(check(name), Err(why), "{name:?}");
        }
    }

    #[test]
    fn real_names_keep_their_joiners_marks_and_selectors() {
        for name in [
            "علی\u{200C}رضا",
            "ශ්\u{200D}රී",
            "👩\u{200D}👩\u{200D}👧",
            "❤\u{FE0F}",
            "🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}",
            "דוד (2)\u{200F}",
            "Zoe\u{308}",
            "葛\u{E0100}城",
            "⠁\u{2800}⠃",
            "?",
            "Computer Club",
            "Computer 2000",
            "Computers",
            "My computer",
            "Commuter 1",
        ] {
            assert_eq!(check(name), Ok(name));
        }
    }

    #[test]
    fn a_name_must_show_something() {
        let unseen = "\u{200B}\u{AD}\u{3164}\u{2800}\u{115F}\u{1160}\u{FFA0}\u{200C}\u{200D}\u{200E}\
            \u{2060}\u{FEFF}\u{34F}\u{180E}\u{17B4}\u{FE0F}\u{E0041}\u{301}\u{FFF9}\u{1D159}";
        for c in unseen.chars() {
            assert_refused(
                BadName::Invisible,
                &[&format!("{c}"), &format!("{c}\u{A0}{c}")],
            );
        }
        assert_refused(BadName::Invisible, &[unseen]);
    }

    #[test]
    fn a_name_cannot_reorder_or_break_the_text_around_it() {
        for c in ('\u{202A}'..='\u{202E}').chain('\u{2066}'..='\u{2069}') {
            assert_refused(BadName::Direction, &[&format!("Ada{c}")]);
        }
        assert_refused(BadName::Control, &["a\nb", "a\u{2028}b", "a\u{2029}b"]);
    }

    #[test]
    fn a_name_cannot_pass_for_the_computers() {
        assert_refused(
            BadName::Computer,
            &[
                "Computer 1",
                "Computer 5",
                "Computer 6",
                "Computer",
                "COMPUTER  3",
                "computer_3.",
                "Computer l",
                "Computer I",
                "C0mputer 2",
                "Cornputer 2",
                "Compúter 2",
                "Com\u{200B}puter\u{3164}4",
                "\u{421}\u{43E}m\u{440}ut\u{435}r \u{417}",
                "\u{421}\u{41E}\u{41C}\u{420}U\u{422}\u{415}R",
                "Ｃｏｍｐｕｔｅｒ ５",
                "𝐂𝐨𝐦𝐩𝐮𝐭𝐞𝐫 ②",
                "Computer 3 🤖",
                "The computer",
                "De computer",
                "Computer (level 3)",
                "Computer niveau 1",
            ],
        );
    }
}
