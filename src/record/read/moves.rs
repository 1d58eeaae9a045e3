//! The moves on one line, in the ways that people spell them, and the words that stand among them.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use regex::{Captures, Regex, regex};

use super::tags::is_position;
use super::text::{among, side};
use crate::record::Fault;
use crate::rules::Side;

/// `{any}` is a square as written, which may be on no board, and `{real}` one on our largest. `k` is
/// a file as well as the king's mark: it is the mark only if a whole square follows.
const MOVE: &str = r#"(?x)
    (?: (?<from>{any}) (?: [\ \t]*(?:[->]+|=>|\\-)[\ \t]* | \ to\  | : ) (?<to>{any})
      | (?<from2>{real}) (?: (?<cross>\ ?x\ ?) | {gap} | ) (?<to2>{real}) )
    (?: \ *-?>\ * (?<shift>{any}) )?
    (?: (?: [\ \t,;|"/]* (?: (?<colour>[a-z])[a-z]{0,5}\ *@ | (?<colour2>red|green|blue|yellow|purple) )
          | /(?<colour3>[rgbyp]) ) \ * (?<pawn>[a-z][0-9]{1,2}) | /[rgbyp](?-u:\b) )?
    (?<victims> (?: (?: [\ \t,;/!?+]*x | \ (?:x|takes|captures)\ + ) {any} (?:/{any})* )* )
    (?<x> x (?: (?<count>[0-9]{1,2}) | king | k )? (?-u:\b) )? [-+\#!?]*"#;

/// For a line with dashes, and for one without, where a space or a cell's end links the squares too.
static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
    let pattern = MOVE.replace("{any}", r"{mark}(?:[a-wyz]|(?-u:\b)[a-k]\ )[0-9]{1,3}");
    let pattern = pattern.replace("{real}", r"{mark}[a-k](?:1[01]|[1-9])");
    let pattern = pattern.replace("{mark}", r"(?:(?-u:\b)k\ |k|t)?");
    ["", r#"[\ \t,;|"]+"#]
        .map(|gap| Regex::new(&pattern.replace("{gap}", gap)).expect("a valid pattern"))
});

#[derive(Default)]
pub(super) struct Moves {
    pub entries: Vec<Entry>,
    /// The words before the last move that are no labels, and have no cell of a table to themselves.
    pub words: Vec<String>,
    /// Whether no word comes before the first move, or a move number does.
    pub opens_line: bool,
    /// But for labels such as `Heron:`, which a word before the first move shows to be such.
    pub has_words_between: bool,
    pub has_words_after: bool,
    /// What follows the last move, or the whole line.
    pub tail: String,
}

/// A move, or something that stands in a move's place.
pub(super) struct Entry {
    pub text: String,
    pub spelled: Result<Spelled, Fault>,
    pub number: Option<u32>,
    /// Whether a dot or the like marks the number, and no word follows it.
    pub is_marked: bool,
    /// Whose move the record says it is.
    pub label: Option<Side>,
}

/// A move, with what its spelling claims about it.
pub(super) struct Spelled {
    /// In the notation of the rules.
    pub notation: String,
    pub by_king: bool,
    /// How many pieces it may capture, by an `x` without squares.
    pub count: RangeInclusive<usize>,
    /// Each square, and whether a `K` marks it.
    pub victims: Vec<(String, bool)>,
}

impl Moves {
    /// `number` is one that ended an earlier line, and so belongs to the next move.
    pub fn find(line: &str, number: &mut Option<u32>) -> Self {
        let line = if is_position(line) { "" } else { line };
        let dashed = regex!("[0-9](?:[->]+| [->]+ ?)k?[a-z][0-9]").is_match(line);
        let mut found = PATTERNS[usize::from(!dashed)].captures_iter(line);
        let (mut moves, mut at, mut pending) = (Self::default(), 0, *number);
        loop {
            let next = found.next();
            let end = next.as_ref().map_or(line.len(), |m| m.get_match().start());
            let gap = moves.take_victims(&line[at..end]);
            let gap = gap.trim_start_matches(|c: char| at > 0 && c.is_alphabetic());
            let words = moves.take_gap(gap, next.is_some(), &mut pending);
            let Some(next) = next else {
                (moves.has_words_after, moves.tail) = (!words.is_empty(), gap.to_owned());
                if words.is_empty() && moves.words.is_empty() {
                    *number = pending.filter(|_| {
                        gap.contains(['.', ')', ':']) || !line.contains(char::is_alphanumeric)
                    });
                }
                return moves;
            };
            moves.opens_line |=
                at == 0 && (words.is_empty() || regex!(r"^[0-9]+[.)] ").is_match(gap));
            moves.has_words_between |= at > 0 && !words.is_empty() && moves.words.is_empty();
            moves.words.extend(words.into_iter().map(str::to_owned));
            at = next.get_match().end();
            // Letters that cling to a move, and begin no other, are a slip of the pen.
            let clings =
                regex!("^[0-9][a-z0-9]").is_match(&line[line.floor_char_boundary(at - 1)..]);
            let whole = !clings || regex!("^k?[a-k][0-9]+-?[a-k]").is_match(&line[at..]);
            moves.entries.push(Entry {
                text: next[0].to_owned(),
                spelled: whole.then(|| spelled(&next)).ok_or(Fault::HalfAMove),
                number: pending.take(),
                is_marked: regex!("[.):] *$").is_match(gap) && moves.words.is_empty(),
                label: label(gap),
            });
        }
    }

    /// In `xc3, e3` the list of captures goes on. Returns the rest of the gap.
    fn take_victims<'a>(&mut self, gap: &'a str) -> &'a str {
        let last = self.entries.last_mut().map(|entry| &mut entry.spelled);
        match (last, regex!("^(?: ?[,&+] ?k?[a-k][0-9]+)+").find(gap)) {
            (Some(Ok(last)), Some(list)) if !last.victims.is_empty() => {
                last.victims.extend(squares(list.as_str()));
                &gap[list.end()..]
            }
            _ => gap,
        }
    }

    /// Reads what stands before, between or after moves, and returns its words.
    fn take_gap<'a>(
        &mut self,
        gap: &'a str,
        move_follows: bool,
        number: &mut Option<u32>,
    ) -> Vec<&'a str> {
        let after_move = !self.entries.is_empty();
        let cells: Vec<_> = cells(gap).collect();
        let beside_move = |&(at, cell): &(usize, &&str)| {
            after_move && at == 0
                || move_follows && (at + 1 == cells.len() || cell.ends_with(':'))
                || !after_move && !move_follows
        };
        let own = cells.iter().enumerate().filter(beside_move);
        let words: Vec<_> = own
            .flat_map(|(_, cell)| words(cell))
            .filter(|word| !is_label(word))
            .collect();
        let marked = regex!(r"(?:^|[^a-z0-9.:/])([0-9]{1,3}|1000)[abw \\]?[.):](?:[^0-9]|$)")
            .captures_iter(gap)
            .last();
        let opened = after_move || marked.is_some();
        let unmarked = || {
            regex!(r#"^[#|"\t ]*([0-9]{1,3})(?:[^0-9.:/]|$)"#)
                .captures(gap)
                .filter(|_| !after_move)
        };
        *number = marked
            .or_else(unmarked)
            .and_then(|found| found[1].parse().ok())
            .or(*number);
        // In a sentence a square is only mentioned. A text may also break off after a file.
        let broken = words.first().filter(|word| match word.as_bytes() {
            [b'a'..=b'k'] => opened && gap.ends_with(*word) && !move_follows,
            _ => is_damaged(word) && (opened || words.iter().all(|word| is_damaged(word))),
        });
        let unclosed = gap.find(['(', '[', '{']).filter(|_| after_move);
        let (text, fault) = match (unclosed, broken) {
            (Some(open), _) => (&gap[open..], Fault::UnclosedBracket),
            (_, Some(word)) => (*word, Fault::HalfAMove),
            _ if after_move && move_follows && regex!(" (?:1-0|0-1|1/2-1/2) ").is_match(gap) => {
                (gap, Fault::StartsAgain)
            }
            _ => return words,
        };
        self.entries.push(Entry {
            text: text.to_owned(),
            spelled: Err(fault),
            number: None,
            is_marked: false,
            label: None,
        });
        Vec::new()
    }
}

/// The side that is named last in the move's own cell.
fn label(gap: &str) -> Option<Side> {
    words(cells(&gap.replace(":\t", ":")).last()?)
        .filter_map(side)
        .last()
}

fn spelled(found: &Captures<'_>) -> Spelled {
    let text = |names: &str| Some(names.split(' ').find_map(|name| found.name(name))?.as_str());
    let square = |names| squares(text(names)?).next();
    let (from, from_king) = square("from from2").unwrap_or_default();
    let (to, to_king) = square("to to2").unwrap_or_default();
    let shift = text("shift").map_or(String::new(), |square| format!(">{square}"));
    let pawn = text("colour colour2 colour3").zip(text("pawn"));
    let pawn = pawn.map_or(String::new(), |(colour, at)| format!("/{colour:.1}@{at}"));
    let count = text("count").and_then(|count| count.parse().ok());
    Spelled {
        notation: format!("{from}-{to}{shift}{pawn}"),
        by_king: from_king || to_king,
        count: count.unwrap_or(text("x cross").is_some().into())..=count.unwrap_or(usize::MAX),
        victims: squares(&regex!("takes|captures").replace_all(&found["victims"], "")).collect(),
    }
}

fn squares(text: &str) -> impl Iterator<Item = (String, bool)> {
    let squares = regex!("(?:(k) ?|t)?([a-wyz] ?[0-9]+)").captures_iter(text);
    squares.map(|found| (found[2].replace(' ', ""), found.get(1).is_some()))
}

/// A table's cells. A comma or semicolon with a space after it belongs to a sentence.
pub(super) fn cells(text: &str) -> impl Iterator<Item = &str> {
    regex!("(?:[,;] |[^\t|,;])*")
        .find_iter(text)
        .map(|cell| cell.as_str())
}

/// Runs of letters and digits, but for numbers, dates and times.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = regex!(r"[\p{L}0-9]+(?:-[\p{L}0-9]+)*")
        .find_iter(text)
        .map(|word| word.as_str());
    words.filter(|word| !regex!("^[0-9](?:[-0-9]|[hmtx][0-9])*(?:ms|[abmswz])?$").is_match(word))
}

/// What a list may put beside each move.
pub(super) fn is_label(word: &str) -> bool {
    side(word).is_some() || among(word, "move moves turn ply w b king")
}

/// Whether a word looks like a part of a move: `g6`, `gl-g3`, `6j6`, `k8g88`, `gl-kl`.
fn is_damaged(word: &str) -> bool {
    let square =
        regex!("^[0-9]*(?:x?k|t|x)?[^0-9][libos]?[0-9]+(?:[^0-9]{1,2}[0-9]+)*[^0-9]{0,2}$");
    word.split('-').any(|half| square.is_match(half))
        || regex!("^[a-k][libos]{0,2}-[a-k][libos]{0,2}$").is_match(word)
}

pub(super) fn holds_move(text: &str) -> bool {
    regex!("(?:^|[^a-z])k?[a-k][0-9]+(?: ?[-x>]+ ?| )?k?[a-k][0-9]").is_match(text)
}
