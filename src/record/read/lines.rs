//! Cuts a text into lines, and takes the tags and comments out of them.

use std::cell::Cell;
use std::sync::LazyLock;

use regex::{Regex, regex};

use super::moves::{Moves, holds_move, is_label};
use super::tags::{self, Tag};
use super::text::{plain, side};
use crate::record::{BadRecord, Fault};

/// With this many, a text is far past the most games, and its lines would fill much memory.
const MAX_LINES: usize = 100_000;

/// A line's end, a PGN tag, a line of an OpenTafl variation, a smile, or something in brackets.
/// Only variations nest, and no deeper than this, which keeps the search linear.
static MARK: LazyLock<Regex> = LazyLock::new(|| {
    let nest = |inner: String, _| format!(r"\((?:[^(){{}}]|\{{[^{{}}]*\}}|{inner})*\)");
    let round = (0..6).fold(r"\(\)".to_owned(), nest);
    let others = r#"(?x) (?<end> \n | (?i:</?(?:br|p|div|tr|li|h[1-6])(?:[\ /][^<>]*)?>) )
        | \[\ *[a-zA-Z]+\ *"(?:[^\\\n]|\\.){0,400}?"\ *\]
        | (?<skip> (?m:^)[0-9]+[a-z]\.[0-9]+\.[0-9][^\n\[]*(?:\n?\[[^\[\]]*\])? | :-?[(\[] | \[["'] )
        | \{[^{}]*\} | \[[^\[\]]*\]"#;
    Regex::new(&format!("{others}|{round}")).expect("a valid pattern")
});

#[derive(Default)]
pub(super) struct Line<'a> {
    pub number: usize,
    /// How many empty lines stand above it.
    pub paragraph: usize,
    /// Whether the line above is a long one of prose, and breaks off inside a sentence.
    pub runs_on: bool,
    /// With its comments, which may run on over several lines.
    pub written: &'a str,
    /// Without them.
    pub plain: String,
    /// The last comment, unless a move follows it.
    pub comment: String,
    pub tags: Vec<Tag>,
    pub moves: Moves,
    /// Whether the line has had a part in the game. The others are reported as passed over.
    pub used: Cell<bool>,
}

pub(super) fn lines(text: &str) -> Result<Vec<Line<'_>>, Fault> {
    let (mut lines, mut line) = (Vec::new(), Line::default());
    let (mut start, mut at, mut number, mut carried, mut pgn) = (0, 0, 1, None, false);
    let mut paragraph = 0;
    while let Some(mark) = MARK.captures_at(text, at) {
        let (found, between) = (mark.get_match(), &text[at..mark.get_match().start()]);
        line.push(&plain(between));
        at = found.end();
        let ends = mark.name("end").is_some() && !is_wrapped(&line.plain, &text[at..]);
        if mark.name("end").or(mark.name("skip")).is_some() {
            line.push(" ");
        } else if !line.take_bracket(found.as_str()) {
            line.push(&found.as_str()[..1]);
            at = found.start() + 1;
        }
        if ends || !line.tags.is_empty() {
            pgn |= !line.tags.is_empty();
            (line.number, line.written) = (number, text[start..at].trim());
            paragraph += usize::from(line.written.is_empty() && text[..start].ends_with('\n'));
            line.paragraph = paragraph;
            line.runs_on = lines.last().is_some_and(|above: &Line<'_>| {
                above.paragraph == paragraph
                    && regex!(r"(?:\pL\S* ){7}\S*[\pL,] *$").is_match(&above.moves.tail)
            });
            number += text[start..at].matches('\n').count();
            start = at;
            lines.extend(std::mem::take(&mut line).finish(pgn, &mut carried));
        }
        if lines.len() > MAX_LINES {
            return Err(Fault::TooManyLines { most: MAX_LINES });
        }
    }
    Ok(lines)
}

/// Whether mail or a word processor has broken the line inside a move.
fn is_wrapped(before: &str, after: &str) -> bool {
    let before = &before[before.floor_char_boundary(before.len().saturating_sub(12))..];
    let joint = regex!(
        r"(?:(?:^|[ .])k?[a-k][0-9]+(?: ?- ?\n|\n- ?)k?|[0-9](?: x\n|\nx|/\n[a-z]@))[a-k][0-9]"
    );
    // In `e1 e4-` the dash is OpenTafl's mark after a whole move.
    let is_marked = regex!("(?:^|[^-] )[a-k][0-9]+ [a-k][0-9]+-$").is_match(before);
    let after = plain(&after[..after.floor_char_boundary(8)]);
    !is_marked && joint.is_match(&format!("{before}\n{after}"))
}

impl Line<'_> {
    pub fn refusal(&self, fault: Fault) -> BadRecord {
        BadRecord::from(fault).on_line(self.number, self.written)
    }

    pub fn ignored(&self) -> Option<(usize, String)> {
        let is_prose = !self.used.get() && self.plain.contains(char::is_alphanumeric);
        is_prose.then(|| (self.number, self.written.to_owned()))
    }

    /// As `White (attackers): Anna`. With us the attackers are black.
    pub fn crosses_sides(&self) -> bool {
        let text = plain(self.written);
        let mut pairs = regex!(r"(\w+)(?::[^:,(]*| )?\((\w+)\)").captures_iter(&text);
        self.tags.iter().any(|tag| !tag.is_bracketed)
            && pairs.any(|pair| side(&pair[1]).is_some_and(|s| side(&pair[2]) == Some(s.other())))
    }

    fn push(&mut self, plain: &str) {
        let is_first = self.plain.is_empty();
        self.plain += if is_first { plain.trim_start() } else { plain };
        if holds_move(plain) {
            self.comment.clear();
        }
    }

    /// `false` for a round bracket that seems to be left open, and so would hide moves.
    fn take_bracket(&mut self, written: &str) -> bool {
        let inside = plain(&written[1..written.len() - 1]);
        if self.plain.is_empty() && inside.parse::<u32>().is_ok() {
            self.push(&format!("{inside}."));
        } else if regex!("^x ?k?[a-k][0-9]+(?:[ ,/x]+[a-k][0-9]+)*$").is_match(&inside) {
            self.push(&format!(" {inside}"));
        } else if let Some(tag) = tags::bracketed(written).filter(|_| self.plain.is_empty()) {
            self.tags.push(tag);
        } else {
            let is_variation = regex!("^[0-9. ]*k?[a-k][0-9]").is_match(&inside);
            let runs_on =
                inside.ends_with([':', ';', '-']) || written.contains('\n') && !is_variation;
            if written.starts_with('(') && runs_on && holds_move(&inside) {
                return false;
            }
            self.push(" ");
            self.comment = inside;
        }
        true
    }

    fn finish(mut self, pgn: bool, carried: &mut Option<u32>) -> Option<Self> {
        // `#` also numbers moves and `;` also parts them, so it depends on what follows.
        let opens = regex!("^(?:# (?:[^0-9]|[0-9]+[^0-9 \t:])|%|//|; )").find(&self.plain);
        let remark = regex!("(;|#|//) (?:([a-z]{2,}) |[^;]*[a-z]{3}[^;]*$)").captures(&self.plain);
        let remark = remark.and_then(|found| {
            let (sign, word) = (found.get_match(), found.get(2));
            let is_remark = word.map_or(pgn || &found[1] != ";", |word| !is_label(word.as_str()));
            (is_remark && holds_move(&self.plain[..sign.start()])).then_some(sign)
        });
        if let Some(sign) = opens.or(remark) {
            self.comment = self.plain.split_off(sign.start());
        }
        if self.tags.is_empty() && self.plain.contains([':', '=']) {
            self.tags = tags::fields(self.written);
        }
        if self.tags.is_empty() {
            self.moves = Moves::find(self.plain.trim_end(), carried);
        }
        (!self.written.is_empty()).then_some(self)
    }

    /// Above the moves, what may name the game: the line up to its first move, with its comments.
    pub fn title(&self) -> String {
        match &self.moves.entries[..] {
            _ if !self.tags.is_empty() || regex!(r#"^\[[\w-]+ ?[:"]"#).is_match(self.written) => {
                String::new()
            }
            [] => plain(self.written),
            _ if self.moves.has_words_after => String::new(),
            [first, ..] => plain(self.written).split(&first.text).take(1).collect(),
        }
    }
}
