//! Who won: the board says, or else a tag or a text that is a result and nothing more.

use std::sync::LazyLock;

use regex::{Regex, regex};

use super::lines::Line;
use super::moves::cells;
use super::sheet::{Names, Sheet};
use super::text::{among, plain, side};
use super::title::names_game;
use crate::record::error::quote;
use crate::record::{Fault, Verdict};
use crate::rules::{Board, Ending, Side};
use Claim::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Claim {
    Won(Side),
    /// `1-0` or `0-1`, as PGN means them.
    Score(Side),
    Draw,
    /// "resigned", with nobody named.
    MoverLoses,
    /// Somebody won or lost, but the side can't be told.
    Unclear,
    Unfinished,
    /// A side and nothing else: a result in a table's last column, but elsewhere a label.
    Bare(Side),
    /// "Magnus resigned", where no player is called so.
    Stranger,
    /// A result that may be the end of a sentence which began on the line above.
    Wrapped,
}

/// Every statement of a result, and what it claims of its `(.+)`, a side or a player.
type Meaning = fn(Side) -> Claim;
const TABLE: [(&str, Meaning); 9] = [
    (
        "(.+?) (?:(?:has )?won|wins?|wint|gewinnt|vandt|vinder|vant|vinner|vann|(?:heeft|hat) gewonnen|har vundet|(?:beat|defeated) (.+?))",
        Won,
    ),
    ("(?:winner|win for) (.+)", Won),
    ("lost by (.+)", |side| Won(side.other())),
    (
        "(.+?) (?:(?:has )?(?:resigned|lost)|resigns?|loses?|timed out|ran out of time|time ran out|(?:gave|gives) up)",
        |side| Won(side.other()),
    ),
    (
        "(.+?) (?:(?:geeft|gaf|gav) op|ga opp|gav upp|(?:gab|gibt) auf|verliest|heeft (?:opgegeven|verloren))",
        |side| Won(side.other()),
    ),
    (
        "draw|(?:game was )?drawn|draw agreed|remise?|gelijkspel|unentschieden|uafgjort|[uo]avgjort",
        |_| Draw,
    ),
    ("resign(?:s|ed)?|time ?out|lost on time", |_| MoverLoses),
    // Had the king escaped or fallen, the board would show it.
    (
        "i (?:won|lost|resigned)|king (?:escape[sd]|captured)",
        |_| Unclear,
    ),
    (
        "ongoing|unfinished|adjourned|aborted|abandoned|unknown|in progress",
        |_| Unfinished,
    ),
];

/// What may follow any of them. `#` is a number.
const HOW: &str = "(?: game)?(?: on time| resign| (?:in|after) # moves| by (?:resignation|time(?:out)?|forfeit|agreement|repetition|(?:king )?(?:escape|capture)))?";

static PATTERNS: LazyLock<[Regex; 9]> = LazyLock::new(|| {
    TABLE.map(|(pattern, _)| Regex::new(&format!("^(?:{pattern}){HOW}$")).expect("a valid pattern"))
});

/// What a plain text claims if it is wholly a statement of the result, and otherwise nothing.
pub(super) fn statement(text: &str, names: &Names) -> Vec<Claim> {
    // A question is none, nor is a setting such as `timeout,90`.
    if text.len() > 200 || regex!(r"[a-z]\?|[a-z][,;\t][0-9]+$").is_match(text) {
        return Vec::new();
    }
    let scores = regex!(
        r"(?:^|[^-0-9.:/a-z])(?:(1 *[-:] *0|0 *[-:] *1)|½(?: *[-:] *½)?|(?:1/2|0[.,]5) *[-:] *(?:1/2|0[.,]5))(?:[^-0-9:/a-z]|$)"
    );
    // Among other things, a lone half is a page's number or a time.
    let text = &*regex!(r"^\W*(?:result\W*)?1/2\W*$").replace(text, "½");
    let (mut claims, mut named) = (Vec::new(), Vec::new());
    for clause in regex!("[,;.!|\t]| - | vs?[ .]| versus ").split(&scores.replace(text, ",")) {
        let clause = clause.replace("'s", "");
        let clause = regex!("(?:^| )[0-9][^ ]*").replace_all(&clause, " #");
        let words = regex!(r"[\p{L}0-9#]+").find_iter(&clause);
        let words = words.map(|word| word.as_str());
        let words = words.filter(|word| !among(word, "the a player"));
        let words =
            words.skip_while(|word| names_game(word) || among(word, "# for to result play"));
        let clause = words.collect::<Vec<_>>().join(" ");
        match (player(&clause, names), claim(&clause, names)) {
            _ if clause.is_empty() => {}
            (_, Some(claim)) => claims.push(claim),
            (Some(player), _) => named.push((player, side(&clause).is_some())),
            _ => return Vec::new(),
        }
    }
    let score = scores.captures(text).map(|score| score.get(1));
    let winner = |points: &str| Side::ALL[usize::from(points.starts_with('0'))];
    claims.extend(match (score, &named[..]) {
        (Some(None), _) => Some(Draw),
        (Some(Some(points)), named) => Some(match (winner(points.as_str()), named) {
            (winner, []) => Score(winner),
            (winner, [(Side::White, _), (Side::Black, _)]) => Won(winner),
            (winner, [(side, _)]) if *side == winner => Won(winner),
            // In "Black 1-0 White" the order of the names and PGN's custom disagree.
            _ => Unclear,
        }),
        (None, &[(side, true)]) if claims.is_empty() => Some(Bare(side)),
        // "Timeout, white" names the winner as often as the loser.
        (None, [_, ..]) if claims == [MoverLoses] => Some(Unclear),
        _ => None,
    });
    claims
}

fn claim(clause: &str, names: &Names) -> Option<Claim> {
    let mut table = PATTERNS.iter().zip(TABLE);
    let known = table.find_map(|(pattern, (_, meaning))| {
        let found = pattern.captures(clause)?;
        let named = |group| found.get(group).map(|it| player(it.as_str(), names));
        let subject = named(1).unwrap_or(Some(Side::White))?;
        // Only the other player can be beaten.
        let fits = named(2).is_none_or(|object| object == Some(subject.other()));
        fits.then(|| meaning(subject))
    });
    let is_stranger =
        regex!("^[^ ]+ (?:won|resigned|resigns)(?: by resignation| on time)?$").is_match(clause);
    known.or((is_stranger && !clause.starts_with("nobody")).then_some(Stranger))
}

/// The side that every one of these words names, itself or by a word of its player's name.
fn player(subject: &str, names: &Names) -> Option<Side> {
    let mut sides = subject.split(' ').map(|word| {
        let is_called = |side: &Side| {
            let name = plain(names[*side].as_deref().unwrap_or_default());
            among(word, &name.replace(|c: char| !c.is_alphanumeric(), " "))
        };
        let only = |side: &Side| is_called(side) && !is_called(&side.other());
        side(word).or_else(|| Side::ALL.into_iter().find(only))
    });
    let first = sides.next()?;
    first.filter(|_| sides.all(|side| side == first))
}

impl Line<'_> {
    /// What the line, or its end after the last move, says of the result.
    pub fn claims(&self, names: &Names) -> Vec<Claim> {
        let (tail, is_list) = (&self.moves.tail, !self.moves.entries.is_empty());
        let mut claims = match is_list {
            true => Vec::from_iter(cells(tail).flat_map(|cell| statement(cell, names))),
            false => statement(tail, names),
        };
        // A row of a table of games ends in two counts of captures and its result.
        let row =
            regex!(r#"(?:^|[^0-9:.])[0-9]+[,;\t |"]+[0-9]+[,;\t |"]+([a-z]+)"#).captures(tail);
        let row = row.filter(|_| is_list || !claims.is_empty());
        let is_numbered = self.moves.entries.iter().any(|made| made.number.is_some());
        let unknown = (claims.is_empty() && !is_numbered).then_some(Unclear);
        claims.extend(row.and_then(|row| side(&row[1]).map(Won).or(unknown)));
        // OpenTafl's resignation. On a line of its own it is a rule above a signature.
        let resigns = (is_list || tail.starts_with(char::is_numeric))
            && regex!("^[ 0-9.]* ---$").is_match(tail);
        claims.extend(resigns.then_some(MoverLoses));
        // After one move, or one numbered turn, a side is a label.
        let is_label = (1..=1 + usize::from(is_numbered)).contains(&self.moves.entries.len());
        claims.retain(|claim| !is_label || !matches!(claim, Bare(_)));
        claims
    }

    /// Whether the line ends in a move, or in a move and a result.
    pub fn ends_in_moves(&self, names: &Names) -> bool {
        let cell = cells(&self.moves.tail).next().unwrap_or_default();
        let is_result = || statement(cell, names).iter().any(|c| *c != Stranger);
        !self.moves.entries.is_empty() && (!self.moves.has_words_after || is_result())
    }
}

pub(super) fn verdict(sheet: &Sheet<'_>, end: &Board) -> Result<Option<Verdict>, Fault> {
    match (end.outcome(), stated(sheet, end.turn())) {
        (None, stated) => Ok(stated?.map(Verdict::recorded)),
        // Any other ending is a fact on the board, but clubs differ on what a repetition means.
        (Some(outcome), Ok(Some(winner)))
            if outcome.reason == Ending::Repetition && winner != outcome.winner =>
        {
            Err(Fault::RepetitionJudgedOtherwise)
        }
        (Some(outcome), _) => Ok(Some(outcome.into())),
    }
}

/// The winner that the record states: `Some(None)` is a draw.
fn stated(sheet: &Sheet<'_>, turn: Side) -> Result<Option<Option<Side>>, Fault> {
    let statements = statements(sheet);
    // Where the players go by their roles, some programs write 1-0 for the attackers.
    let by_role = sheet.tags.iter().any(|tag| tag.is_by_role);
    let mut results = statements.iter().filter_map(|(claim, text)| match *claim {
        Score(side) if !by_role => Some((Some(side), quote(text))),
        Won(side) | Bare(side) => Some((Some(side), quote(text))),
        Draw => Some((None, quote(text))),
        _ => None,
    });
    let said = |claims: &[Claim]| statements.iter().find(|(claim, _)| claims.contains(claim));
    let [white, black] = Side::ALL.map(Score);
    let unclear = said(&[white, black, Unclear, Stranger]).map(|it| quote(it.1));
    if let Some((winner, one)) = results.next() {
        match results.find(|(other, _)| *other != winner) {
            Some((_, result)) if result == one => Err(Fault::UnclearResult { result }),
            Some((_, other)) => Err(Fault::TwoResults { one, other }),
            None => Ok(Some(winner)),
        }
    } else if let Some(result) = said(&[Wrapped]).map(|it| quote(it.1)) {
        Err(Fault::ResultAmongWords { result })
    } else if let Some(result) = unclear {
        Err(Fault::UnclearResult { result })
    } else {
        Ok(said(&[MoverLoses]).map(|_| Some(turn.other())))
    }
}

/// Each claim of the tags and of the lines above and below the moves, with the text that makes it.
fn statements<'a>(sheet: &Sheet<'a>) -> Vec<(Claim, &'a str)> {
    let is_firm = |claim: &Claim| matches!(claim, Won(_) | Score(_) | Draw);
    let (mut found, names) = (Vec::new(), &sheet.names);
    for value in sheet.values("result") {
        let mut claims = statement(&plain(value), names);
        if claims.is_empty() {
            claims.push(player(&plain(value), names).map_or(Unclear, Won));
        }
        found.extend(claims.into_iter().map(|claim| (claim, value)));
    }
    for value in sheet.values("termination") {
        let claims = statement(&plain(value), names).into_iter();
        found.extend(claims.filter(is_firm).map(|claim| (claim, value)));
    }
    // PGN's `*` says that the game is unfinished, so a comment can only judge the position.
    let star = regex!(r#"(?i)(?:^|\s|result ")\*(?:"\])?$"#);
    let is_open = sheet.lines.iter().any(|line| star.is_match(line.written));
    let above = sheet.header.iter().map(|line| (line, false));
    for (line, is_below) in above.chain(sheet.trailer.iter().map(|line| (line, true))) {
        let moves = line.moves.entries.len();
        if !line.tags.is_empty() || moves > 0 && !(is_below && line.used.get()) {
            continue;
        }
        let mut claims = line.claims(names);
        // A comment counts unless it is a part of a sentence, or a page's number.
        if !is_open && line.comment != "1/2" && (!claims.is_empty() || !line.moves.has_words_after)
        {
            let commented = statement(&line.comment, names).into_iter();
            claims.extend(commented.filter(|claim| is_firm(claim) || *claim == MoverLoses));
        }
        claims.retain(|claim| is_below || is_firm(claim) || *claim == Unclear);
        // A bare side on a line of its own is perhaps a signature.
        if matches!(claims[..], [Bare(_)]) && moves == 0 && !line.plain.contains("result") {
            claims[0] = Unclear;
        }
        if line.runs_on && moves == 0 && line.plain.starts_with(char::is_alphabetic) {
            claims.retain(|claim| *claim != Unfinished);
            claims.fill(Wrapped);
        }
        line.used.update(|used| used || !claims.is_empty());
        let tail = line.moves.tail.as_str();
        let text = if moves > 0 { tail } else { line.written };
        found.extend(claims.into_iter().map(|claim| (claim, text)));
    }
    found
}
