//! Proves short wins over every legal move, where the search, which prunes, could miss one.

use super::meter::Meter;
use super::{Choice, score};
use crate::rules::{Board, Move, State};

/// Far more than a proof has been seen to need; it bounds the work in a contrived position.
const NODES: u64 = 1_000_000;

/// Listing or previewing a move costs about this many times less than a node of the search.
const MOVES_PER_NODE: u64 = 16;

/// The quickest win within three plies, if there is one and the meter allows finding it.
pub(super) fn win_within_three(board: &Board, meter: &mut Meter) -> Option<Choice> {
    meter.allow(NODES);
    let score = score::for_side(board.turn(), 1.0);
    if let Some(best) = win_at_once(board, meter)? {
        return Some(Choice {
            best,
            score,
            line: vec![best],
        });
    }
    for best in listed(board, meter)? {
        if let Some(rest) = every_reply_loses(&after(board, best)?, meter)? {
            let line = [vec![best], rest].concat();
            return Some(Choice { best, score, line });
        }
    }
    None
}

/// One way that the game then ends. Here and below the outer `None` means that the meter ran out.
fn every_reply_loses(board: &Board, meter: &mut Meter) -> Option<Option<Vec<Move>>> {
    let mut line = None;
    for reply in listed(board, meter)? {
        let next = after(board, reply)?;
        let lost = next
            .outcome()
            .is_some_and(|outcome| outcome.winner == Some(next.turn()));
        match win_at_once(&next, meter)? {
            Some(win) => line = Some(vec![reply, win]),
            None if lost => line = line.or(Some(vec![reply])),
            None => return Some(None),
        }
    }
    Some(line)
}

fn win_at_once(board: &Board, meter: &mut Meter) -> Option<Option<Move>> {
    // A turn fills two squares at most, so a king with three steps is safe for now.
    if let State::Encircle(position) = board.state()
        && position.steps(position.turn.other()).len() > 2
    {
        return meter.spend(1).map(|()| None);
    }
    let wins = |&candidate: &Move| matches!(board.preview(candidate), Ok(Some(outcome)) if outcome.winner == Some(board.turn()));
    Some(listed(board, meter)?.into_iter().find(wins))
}

fn listed(board: &Board, meter: &mut Meter) -> Option<Vec<Move>> {
    let moves = board.moves();
    meter.spend(1 + moves.len() as u64 / MOVES_PER_NODE)?;
    Some(moves)
}

fn after(board: &Board, legal: Move) -> Option<Board> {
    let mut next = board.clone();
    next.play(legal).ok()?;
    Some(next)
}
