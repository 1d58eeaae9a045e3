//! Where one game ends and another begins.

use super::phrases::{Claim, Clause, Players, clauses};
use crate::record::scan::vocabulary::{self, among};
use crate::record::scan::{Key, Kind, Token};

/// In what stands between two moves, the sign that they belong to different games.
pub(super) fn boundary<'a>(gap: &'a [Token<'a>]) -> Option<&'a Token<'a>> {
    let score = clauses(gap).find_map(|clause| clause.score());
    let is_tag =
        |token: &&Token<'_>| matches!(&token.kind, Kind::Tag(tag) if tag.key != Key::Other);
    let ending = || {
        let decides = |claim: &Claim| matches!(claim, Claim::Winner(_) | Claim::MoverLoses);
        let ends = |clause: &Clause<'_>| {
            clause.is_plain() && clause.claims(&Players::default()).iter().any(decides)
        };
        clauses(gap)
            .find(ends)
            .and_then(|clause| clause.tokens.last())
    };
    score
        .or_else(|| gap.iter().find(is_tag))
        .or_else(ending)
        .or_else(|| gap.split_inclusive(Token::ends_line).find_map(row_boundary))
}

/// `Game 2`, or the `3,9,White` that ends a row in a table of games.
fn row_boundary<'a>(line: &'a [Token<'a>]) -> Option<&'a Token<'a>> {
    let cells: Vec<_> = line
        .iter()
        .filter(|token| !matches!(token.kind, Kind::Pause))
        .collect();

    let is_result = |word: &str| vocabulary::side(word).is_some() || among(word, "draw ongoing");
    match cells[..] {
        [game, number, ..] if game.word() == Some("game") && number.is_number() => Some(game),
        [.., one, other, result, end]
            if one.is_number() && other.is_number() && end.ends_line() =>
        {
            result.word().is_some_and(is_result).then_some(result)
        }
        _ => None,
    }
}
