//! Which lines are moves, where one game ends and the next begins, and the parts of each.

use std::collections::HashSet;

use regex::regex;

use super::lines::Line;
use super::moves::{is_label, words};
use super::result::{Claim, statement};
use super::tags::{Tag, is_position};
use super::text::among;
use super::title::{self, names_game};
use crate::record::{BadRecord, Fault};
use crate::rules::{BySide, Side};

const LONGEST_NAME: usize = 64;

pub(super) type Names = BySide<Option<String>>;

impl Line<'_> {
    /// Whether the line is moves and nothing else, but for a result.
    pub fn is_moves(&self, names: &Names) -> bool {
        self.moves.words.is_empty() && self.ends_in_moves(names)
    }

    /// Whether the `next` moves may be a variation or another game, as below `Variation:`, below a
    /// result and a colon, or, if no numbers tell, below `Round 2`.
    fn may_head(&self, next: &Self) -> bool {
        let (text, moves) = (self.plain.trim_end(), &next.moves.entries);
        let is_heading = match moves[0].number {
            Some(_) => regex!(r"^\W*\pL+:\W*$").is_match(text),
            None => {
                moves.len() > 1 && regex!(r"^\W*\pL+(?: [0-9]+|(?: \pL+)? ?:)\W*$").is_match(text)
            }
        };
        let is_won = |part| matches!(statement(part, &Names::default())[..], [Claim::Won(_)]);
        is_heading && !words(text).any(is_label)
            || text.ends_with(':') && text.split('.').any(is_won)
    }
}

/// A log has no line of bare moves, but puts the same words before each: `INFO: white plays c5 to
/// c3`, or `Raven: e1-e4`. Its first two moves show which words those are.
pub(super) fn accept_labels(lines: &mut [Line<'_>]) {
    let nobody = Names::default();
    if lines.iter().any(|line| line.is_moves(&nobody)) {
        return;
    }
    let (mut labels, mut taught) = (HashSet::new(), 0);
    for line in lines {
        if taught < 2 && line.ends_in_moves(&nobody) && !line.moves.has_words_between {
            labels.extend(line.moves.words.iter().cloned());
            taught += line.moves.entries.len();
        }
        // A line that only begins like the others keeps some of its words, and so is in doubt.
        let moves = &mut line.moves;
        moves.opens_line |= moves.words.first().is_some_and(|it| labels.contains(it));
        moves.words.retain(|word| !labels.contains(word));
    }
}

/// The lines of each game in a text.
pub(super) fn games<'a>(lines: &'a [Line<'a>]) -> Result<Vec<&'a [Line<'a>]>, BadRecord> {
    let nobody = Names::default();
    let mut lists = lines
        .iter()
        .filter(|line| line.is_moves(&nobody))
        .peekable();
    let (mut games, mut start, mut paragraph) = (Vec::new(), 0, 0);
    let (mut keys, mut played, mut first_number, mut ended) = (HashSet::new(), 0, 1, false);
    for (at, line) in lines.iter().enumerate() {
        let next = lists.peek().copied();
        let is_list = lists.next_if(|next| std::ptr::eq(*next, line)).is_some();
        let number = next.and_then(|next| next.moves.entries[0].number);
        let tags = line.tags.iter().map(|tag| (tag.key, tag.is_bracketed));
        let titled = title::players(line.written).map(|_| ("white", false));
        let tags = tags.chain(titled);
        let key = tags.clone().next();
        let repeats = key.is_some_and(|key| keys.contains(&key));
        let is_result = key.is_some_and(|(key, _)| among(key, "result termination"));
        let key = key.filter(|_| !is_result || repeats && next.is_some());
        let is_bracketed = key.is_some_and(|(_, is_bracketed)| is_bracketed);
        let mut cut = (is_bracketed && repeats).then_some(at);
        if let Some(next) = next.filter(|_| played > 0) {
            let (above, below) = (
                line.paragraph == paragraph,
                line.paragraph == next.paragraph,
            );
            let is_title = words(&line.plain).any(names_game) || is_position(&line.plain);
            let heading = regex!(r"^\W*(?:game|partij) [0-9]+ *(?:[^a-z0-9 ]|$)");
            if is_bracketed || heading.is_match(&line.plain) {
                cut = Some(at);
            } else if !ended && (played == 1 || number != Some(first_number)) {
                if line.may_head(next) {
                    return Err(line.refusal(Fault::UnclearHeading));
                }
            } else if is_list {
                // What shares a paragraph with the new moves alone is said of them.
                let own = |other: &&Line<'_>| !above && other.paragraph == line.paragraph;
                cut = Some(at - lines[..at].iter().rev().take_while(own).count());
            } else if is_title || key.is_some() && (repeats || below && !above) {
                cut = Some(at);
            } else if key.is_some() && above == below {
                return Err(line.refusal(Fault::BetweenGames));
            }
        }
        if let Some(cut) = cut {
            games.push(&lines[start..cut]);
            (start, keys, played, ended) = (cut, HashSet::new(), 0, false);
        }
        keys.extend(tags);
        if is_list && played == 0 {
            first_number = u32::from(number != Some(0));
        }
        if is_list {
            (played, paragraph) = (played + line.moves.entries.len(), line.paragraph);
        }
        let ends = |claim: &Claim| is_list || !matches!(claim, Claim::Bare(_) | Claim::Stranger);
        ended |= played > 0
            && (is_list || line.moves.entries.is_empty())
            && (is_result || line.claims(&nobody).iter().any(ends));
    }
    games.push(&lines[start..]);
    Ok(games)
}

/// One game's lines.
#[derive(Default)]
pub(super) struct Sheet<'a> {
    pub lines: &'a [Line<'a>],
    /// The lines above the first of moves.
    pub header: &'a [Line<'a>],
    /// The last line of moves, and those below it.
    pub trailer: &'a [Line<'a>],
    pub tags: Vec<&'a Tag>,
    pub names: Names,
}

impl<'a> Sheet<'a> {
    pub fn new(lines: &'a [Line<'a>]) -> Self {
        let nobody = Names::default();
        let first = lines.iter().position(|line| line.is_moves(&nobody));
        let first = first.or_else(|| lines.iter().position(|line| line.moves.opens_line));
        let header = &lines[..first.unwrap_or(lines.len())];
        let mut sheet = Self {
            lines,
            header,
            ..Self::default()
        };
        sheet.take_tags(header, "");
        let title = |line: &Line<'_>| title::players(line.written).inspect(|_| line.used.set(true));
        let titled = header.iter().find_map(title).unwrap_or_default();
        let tagged = |side: Side| sheet.text(&side.to_string());
        sheet.names = BySide::from_fn(|side| tagged(side).or(titled[side].as_deref().map(clean)));
        let last = lines.iter().rposition(|line| line.is_moves(&sheet.names));
        sheet.trailer = &lines[last.unwrap_or(header.len())..];
        // Below the moves, `White: …` is a remark or a signature.
        sheet.take_tags(sheet.trailer, "white black start");
        sheet
    }

    fn take_tags(&mut self, lines: &'a [Line<'a>], except: &str) {
        for line in lines {
            for tag in line.tags.iter().filter(|tag| !among(tag.key, except)) {
                line.used.set(true);
                self.tags.push(tag);
            }
        }
    }

    /// The values of a key, but for those that stand for none.
    pub fn values(&self, key: &str) -> impl Iterator<Item = &'a str> {
        let tags = self.tags.iter().filter(move |tag| tag.key == key);
        tags.map(|tag| tag.value.as_str())
            .filter(|value| !value.is_empty() && !among(value, "? - *"))
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.values(key).next().map(clean)
    }
}

fn clean(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    format!("{:.LONGEST_NAME$}", text.trim()).trim_end().into()
}
