//! Words that are no move but look like one, and so must not pass for prose.

use super::Kind;

/// Sorts a word, which is in lower case and may hold or end in dashes.
pub(super) fn classify(word: String) -> Kind<'static> {
    let halves: Vec<&str> = word.split('-').filter(|half| !half.is_empty()).collect();
    let short = |half: &&str| half.chars().count() <= 3 || is_squarish(half);
    let kind = match halves[..] {
        [] => None,
        [whole] if is_squarish(whole) && word.ends_with('-') => Some(Kind::Broken),
        [whole] => is_squarish(whole).then_some(Kind::Doubtful),
        [from, to] if is_mistyped(from) && is_mistyped(to) && !word.contains(char::is_numeric) => {
            Some(Kind::Doubtful)
        }
        _ if !halves.iter().any(|half| is_squarish(half)) => None,
        _ if halves.iter().all(short) => Some(Kind::Broken),
        _ => Some(Kind::Doubtful),
    };
    kind.unwrap_or_else(|| Kind::Word(word.trim_end_matches('-').to_owned()))
}

/// A letter of any script and a digit, perhaps after a mark or a number, and never three letters
/// in a row after that: `g6`, `kg6`, `xg8`, `6j6`, `g6j`, `k8g88`, but not `r2unner` or `game1`.
fn is_squarish(word: &str) -> bool {
    let is_duration = word.starts_with(char::is_numeric) && word.ends_with(['m', 's']);
    let word = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let mut letters = word.split(|c: char| c.is_ascii_digit());
    let file = letters.next().unwrap_or_default();
    let is_file = match file.chars().count() {
        1 => true,
        2 => file.starts_with(['k', 't', 'x']) || is_mistyped(file),
        3 => file.starts_with("xk"),
        _ => false,
    };
    is_file && !is_duration && file.len() < word.len() && letters.all(|run| run.chars().count() < 3)
}

/// A file whose rank is missing, or typed in letters: `g`, `gl`, `gb`, `klo`.
fn is_mistyped(half: &str) -> bool {
    half.strip_prefix(|c| matches!(c, 'a'..='k'))
        .is_some_and(|rank| rank.len() <= 2 && rank.chars().all(|c| "libos".contains(c)))
}
