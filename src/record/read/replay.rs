//! Plays a record's moves, and checks all that their spelling claims.

use super::entries::Entry;
use super::numbering::Numbering;
use super::sheet::Sheet;
use crate::record::error::quote;
use crate::record::scan::Spelled;
use crate::record::{BadRecord, RecordedMove};
use crate::rules::{Board, Move, Rules, Side};

const MAX_MOVES: u32 = 1000;

/// The moves, and the board after them.
pub(super) fn replay(
    sheet: &Sheet<'_>,
    start: &Board,
) -> Result<(Vec<RecordedMove>, Board), BadRecord> {
    let mut board = start.clone();
    let mut moves = Vec::new();
    let mut numbering = Numbering::new(start.position() == Board::new(start.rules()).position());
    for (at, entry) in sheet.entries.iter().enumerate() {
        let ply = board.ply();
        let refuse = |why: &str| {
            let (line, text) = (entry.token.line, quote(entry.token.text));
            BadRecord::new(format!("line {line}, {text} at ply {ply}: {why}")).at_ply(ply)
        };
        let spelled = entry.spelled.map_err(refuse)?;
        let numbered = numbering.check(ply, entry.number);
        if numbered.is_err() && ply > 0 && entry.number == Some(1) {
            let sign = "the move numbers start again";
            return Err(BadRecord::several_games(entry.token.line, sign).at_ply(ply));
        }
        let r#move = play(&mut board, spelled)
            .map_err(|why| refuse(&(why + hint(start, ply, &sheet.entries[at..]))))?;
        if let (Err(expected), Some(number)) = (numbered, entry.number) {
            return Err(refuse(&format!(
                "its number is {number} where {expected} is due; add the missing moves, or \
                 correct the numbers"
            )));
        }
        moves.push(RecordedMove {
            r#move,
            left_ms: None,
        });
    }
    Ok((moves, board))
}

fn play(board: &mut Board, spelled: &Spelled) -> Result<Move, String> {
    if board.ply() == MAX_MOVES {
        return Err("a record holds at most 1,000 moves".into());
    }
    if let Some(outcome) = board.outcome() {
        return Err(format!(
            "the game is already over ({}); remove the moves after its end, or check the variant",
            outcome.reason
        ));
    }
    let r#move = spelled
        .notation
        .parse::<Move>()
        .map_err(|illegal| illegal.to_string())?;
    let kings = Side::ALL.map(|side| board.king(side));
    let captured = board.play(r#move).map_err(|illegal| illegal.to_string())?;
    if spelled.by_king && !kings.contains(&Some(r#move.from())) {
        return Err(format!(
            "K marks the king, but the piece on {} is a soldier",
            r#move.from()
        ));
    }
    for victim in &spelled.victims {
        let square = victim
            .to_string()
            .parse()
            .ok()
            .filter(|&square| captured.contains(square));
        if square.is_none() {
            let game = board.rules().variant().name();
            return Err(format!(
                "by the rules of {game} this move does not capture {victim}"
            ));
        }
        if victim.king && !kings.contains(&square) {
            return Err(format!(
                "K marks the king, but the piece on {victim} is a soldier"
            ));
        }
    }
    if spelled.captures && captured.is_empty() {
        return Err("x marks a capture, but this move captures nothing".into());
    }
    Ok(r#move)
}

/// The likely cause of a refusal, judging by the moves from the bad one on.
fn hint(start: &Board, ply: u32, rest: &[Entry<'_>]) -> &'static str {
    let opens = |mut board: Board| {
        let mut opening = rest.iter().take(4).map(|entry| entry.spelled);
        opening.all(|spelled| spelled.is_ok_and(|spelled| play(&mut board, spelled).is_ok()))
    };
    if ply > 0 && rest.len() > 1 && opens(start.clone()) {
        return "; if the text holds several games, import one game at a time";
    }
    let white_first = serde_json::json!({ "first_side": "white" });
    if ply == 0
        && start.turn() == Side::Black
        && Rules::new(start.rules().variant(), &white_first)
            .is_ok_and(|rules| opens(Board::new(rules)))
    {
        return r#"; if white moved first, add the line Options: {"first_side": "white"}"#;
    }
    ""
}
