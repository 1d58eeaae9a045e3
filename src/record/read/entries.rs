//! Tells the moves, and what is left of damaged ones, from the prose around them.

use crate::record::scan::{Kind, Spelled, Token, vocabulary};

/// A move, or something that stands in a move's place.
pub(super) struct Entry<'a> {
    pub token: &'a Token<'a>,
    /// The move, or why this is none.
    pub spelled: Result<&'a Spelled, &'static str>,
    pub number: Option<u32>,
    /// Of the token.
    pub index: usize,
}

const HALF: &str = "this is half a move, or a mistyped one; a move names two squares, as in \
    d1-d3, and a remark goes in {braces}";
const REMARK: &str = "this move stands in a sentence, so it may not have been played; put the \
    remark in {braces}, or the move on a line of its own";
const UNCLOSED: &str = "this bracket is never closed, and would hide what follows; close it";

pub(super) fn entries<'a>(tokens: &'a [Token<'a>]) -> Vec<Entry<'a>> {
    let mut entries: Vec<Entry<'a>> = Vec::new();
    let (mut offset, mut number) = (0, None);
    for line in tokens.split_inclusive(Token::ends_line) {
        let is_prose = is_prose(line, entries.is_empty());
        let first = line
            .iter()
            .position(|token| !matches!(token.kind, Kind::Pause | Kind::Comment(_)));
        let mut hedged = false;
        // A marked number with no words after it belongs to the next move, even on a later line.
        let mut number_carries = true;
        for (at, token) in line.iter().enumerate() {
            let before = line[..at].last();
            let spelled = match &token.kind {
                Kind::Move(_) if hedged && !entries.is_empty() => Err(REMARK),
                Kind::Move(_) if is_suggested(&line[at + 1..]) => Err(REMARK),
                Kind::Move(spelled) => Ok(spelled),
                Kind::Broken => Err(HALF),
                Kind::Unclosed => Err(UNCLOSED),
                Kind::Doubtful if !is_mention(&line[..at], is_prose) => Err(HALF),
                Kind::Word(_) if is_cut_off(before, token, &tokens[offset + at + 1..]) => Err(HALF),
                Kind::Word(word) => {
                    hedged |= vocabulary::is_hedge(word);
                    number_carries = false;
                    continue;
                }
                &Kind::Number { value, marked } => {
                    if !before.is_some_and(Token::is_prose) && (marked || first == Some(at)) {
                        number = Some(value).filter(|&value| value <= 1000);
                        (number_carries, hedged) = (marked && number_carries, hedged && !marked);
                    }
                    continue;
                }
                _ => continue,
            };
            // A number before the first move may as well be a day or the game's own.
            number = number.filter(|&value| !entries.is_empty() || number_carries || value <= 1);
            entries.push(Entry {
                token,
                spelled,
                number: number.take(),
                index: offset + at,
            });
            (hedged, number_carries) = (false, true);
        }
        number = number.filter(|_| number_carries);
        offset += line.len();
    }
    entries
}

/// Whether a line is a title or a sentence, with no part in the list of moves.
fn is_prose(line: &[Token<'_>], above_moves: bool) -> bool {
    let numbered = line.first().is_some_and(Token::is_marked_number);
    let moves = line.iter().any(|token| matches!(token.kind, Kind::Move(_)));
    let words = line.iter().filter(|token| token.is_prose()).count();
    !numbered && !moves && words >= if above_moves { 1 } else { 3 }
}

/// Whether the square that comes after `before` is merely mentioned.
fn is_mention(before: &[Token<'_>], in_prose: bool) -> bool {
    match before.last() {
        Some(Token {
            kind: Kind::Doubtful,
            ..
        }) => false,
        last => {
            in_prose
                || last
                    .and_then(Token::word)
                    .is_some_and(vocabulary::points_at_square)
        }
    }
}

/// Whether the words after a move are such as "was better".
fn is_suggested(after: &[Token<'_>]) -> bool {
    let word = |at: usize| after.get(at).and_then(Token::word).unwrap_or_default();
    word(0) == "would" || matches!(word(0), "is" | "was") && vocabulary::is_hedge(word(1))
}

/// Whether the text breaks off after the first letter of a move.
fn is_cut_off(before: Option<&Token<'_>>, token: &Token<'_>, after: &[Token<'_>]) -> bool {
    let in_list =
        |token: &Token<'_>| matches!(token.kind, Kind::Move(_)) || token.is_marked_number();
    token
        .word()
        .is_some_and(|word| matches!(word.as_bytes(), [b'a'..=b'k']))
        && before.is_some_and(in_list)
        && after.iter().all(Token::ends_line)
}
