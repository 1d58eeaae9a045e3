//! Who won: the board says, or else the record.

use super::phrases::{Claim, Clause, Players, clauses};
use super::sheet::Sheet;
use crate::record::error::quote;
use crate::record::scan::{self, Form, Key, Kind, Tag, Token, vocabulary};
use crate::record::{BadRecord, Verdict};
use crate::rules::{Board, BySide, Ending, Side};

/// A claim, and the words that make it.
type Statement = (Claim, String);

pub(super) fn verdict(
    sheet: &Sheet<'_>,
    names: &BySide<Option<String>>,
    end: &Board,
) -> Result<Option<Verdict>, BadRecord> {
    let verdict = |winner, reason: String| Verdict {
        winner,
        reason: Some(reason),
    };
    let Some(outcome) = end.outcome() else {
        let winner = stated(sheet, names, end.turn())?;
        return Ok(winner.map(|winner| verdict(winner, "recorded".into())));
    };
    // Any other ending is a fact on the board, but clubs differ on what a repetition means.
    if outcome.reason == Ending::Repetition
        && let Ok(Some(winner)) = stated(sheet, names, end.turn())
        && winner != outcome.winner
    {
        return Err(BadRecord::new(
            "the game ends in a repetition, which our rules judge otherwise than the record's \
             result; correct the result, or the repetition option",
        ));
    }
    Ok(Some(verdict(outcome.winner, outcome.reason.to_string())))
}

/// The winner that the record states: `Some(None)` is a draw. Tags and running text count most,
/// then comments, then a resignation that names nobody.
fn stated(
    sheet: &Sheet<'_>,
    names: &BySide<Option<String>>,
    turn: Side,
) -> Result<Option<Option<Side>>, BadRecord> {
    let players = Players::new(names);
    let tags = sheet.tags(Key::Result).chain(sheet.tags(Key::Winner));
    let mut firm: Vec<_> = tags.flat_map(|tag| in_tag(tag, &players)).collect();
    firm.extend(above(sheet.header, &players));
    firm.extend(below(sheet, &players));
    let remarks = in_remarks(sheet, &players);
    if let Some(winner) =
        agreed(&firm)?.map_or_else(|| agreed(&remarks), |winner| Ok(Some(winner)))?
    {
        return Ok(Some(winner));
    }
    if let Some((_, text)) = firm.iter().find(|(claim, _)| *claim == Claim::Unclear) {
        return Err(BadRecord::new(format!(
            "the moves don't end the game, and {} doesn't tell which side won; write White won, \
             Black won or Draw, or remove it",
            quote(text)
        )));
    }
    let gave_up = firm
        .iter()
        .chain(&remarks)
        .any(|(claim, _)| *claim == Claim::MoverLoses);
    Ok(gave_up.then_some(Some(turn.other())))
}

fn agreed(statements: &[Statement]) -> Result<Option<Option<Side>>, BadRecord> {
    let mut results = statements.iter().filter_map(|(claim, text)| match claim {
        Claim::Winner(side) => Some((Some(*side), text)),
        Claim::Draw => Some((None, text)),
        _ => None,
    });
    let Some((winner, text)) = results.next() else {
        return Ok(None);
    };
    match results.find(|(other, _)| *other != winner) {
        Some((_, other)) => Err(BadRecord::new(format!(
            "the record states two results, {} and {}; keep the right one (1-0 means that white won)",
            quote(text),
            quote(other)
        ))),
        None => Ok(Some(winner)),
    }
}

/// Each different claim once, with its first wording.
fn in_prose(
    tokens: &[Token<'_>],
    players: &Players,
    keep: impl Fn(Claim, &Clause<'_>) -> bool,
) -> Vec<Statement> {
    let mut found: Vec<Statement> = Vec::new();
    for clause in clauses(tokens) {
        for claim in clause.claims(players) {
            if found.iter().all(|(earlier, _)| *earlier != claim) && keep(claim, &clause) {
                found.push((claim, clause.text()));
            }
        }
    }
    found
}

fn in_tag(tag: &Tag, players: &Players) -> Vec<Statement> {
    let value = tag.value.trim();
    let claim = match (tag.form, value.replace(['−', '–'], "-").as_str()) {
        (_, "" | "*" | "?" | "-") => Claim::Unfinished,
        (Form::Otg, "1") => Claim::Winner(Side::Black),
        (Form::Otg, "-1") => Claim::Winner(Side::White),
        (Form::Otg, "0") => Claim::Draw,
        _ => {
            let tokens = scan::tokens(value);
            let found = in_prose(&tokens, players, |_, _| true);
            if !found.is_empty() {
                return found;
            }
            let side = clauses(&tokens)
                .next()
                .and_then(|clause| clause.named_side(players));
            side.map_or(Claim::Unclear, Claim::Winner)
        }
    };
    vec![(claim, value.to_owned())]
}

/// A title may give the score of a match, a draw for places or the rules, so less counts there.
fn above(header: &[Token<'_>], players: &Players) -> Vec<Statement> {
    in_prose(header, players, |claim, clause| match claim {
        Claim::Winner(_) => {
            clause.is_plain() || clause.score().is_none() && !clause.tells_how_to_win()
        }
        Claim::Draw => clause.is_plain(),
        _ => false,
    })
}

fn below(sheet: &Sheet<'_>, players: &Players) -> Vec<Statement> {
    let mut found = in_prose(sheet.trailer, players, |_, _| true);
    let labelled = sheet.labels_moves();
    let is_otg = sheet.tags(Key::Rules).any(|tag| tag.form == Form::Otg);
    for (at, line) in sheet.trailer.split(Token::ends_line).enumerate() {
        // On a line of its own, `---` is as likely a rule above a signature.
        let in_list = at == 0 || line.first().is_some_and(Token::is_number);
        if (in_list || is_otg)
            && line
                .iter()
                .any(|token| matches!(token.kind, Kind::Resignation))
        {
            found.push((Claim::MoverLoses, "---".into()));
        }
        let sides = line
            .iter()
            .filter_map(Token::word)
            .filter_map(vocabulary::side);
        if sides.count() == 1
            && let Some(clause) = clauses(line).last()
            && let Some(side) = clause.bare_side().filter(|_| !labelled)
        {
            found.push((Claim::Winner(side), clause.text()));
        }
    }
    if found.is_empty() && sheet.is_one_row() {
        found.extend(result_cell(sheet.trailer).map(|text| (Claim::Unclear, text)));
    }
    found
}

/// What follows the two counts of captures in a row of a table of games.
fn result_cell(trailer: &[Token<'_>]) -> Option<String> {
    let row = trailer.split(Token::ends_line).next()?;
    match &clauses(row).collect::<Vec<_>>()[..] {
        [.., one, other, cell] if one.is_count() && other.is_count() && !cell.is_count() => {
            Some(cell.text())
        }
        _ => None,
    }
}

/// Comments before the first move and after the last, and the tag that tells how the game ended.
fn in_remarks(sheet: &Sheet<'_>, players: &Players) -> Vec<Statement> {
    let main_line = sheet
        .trailer
        .iter()
        .take_while(|token| !matches!(token.kind, Kind::Variation));
    let comments = sheet
        .header
        .iter()
        .chain(main_line)
        .filter_map(|token| match token.kind {
            Kind::Comment(text) if !scan::holds_move(text) => Some(text),
            _ => None,
        });
    let commented = comments
        .flat_map(|text| in_prose(&scan::tokens(text), players, |_, clause| clause.is_plain()));
    let tagged = sheet.tags(Key::Termination).flat_map(|tag| {
        in_prose(&scan::tokens(&tag.value), players, |claim, _| {
            claim != Claim::MoverLoses
        })
    });
    commented.chain(tagged).collect()
}
