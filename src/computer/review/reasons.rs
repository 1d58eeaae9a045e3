//! Why a move was worse than the computer's choice, in facts that anyone can check on the board.

use serde::{Deserialize, Deserializer, Serialize};

use super::analyst::{Analyst, after};
use super::verdict::Comparison;
use crate::rules::{Board, Ending, Move, Side, State, tafl};

/// The captures and answers that an exchange is followed for.
const EXCHANGE_PLIES: u8 = 4;

/// A longer way out is no threat.
const LONGEST_ROUTE: u32 = 4;

/// With more squares to go to, a king is not cramped.
const FEW_SQUARES: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub kind: Fault,
    pub count: u32,
}

/// What a move did wrong, and what [`Reason::count`] counts. The first that applies is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    /// The mover's own moves to the win.
    MissedWin,
    /// For these four, the other side's moves to the end.
    KingEscapes,
    KingCaptured,
    Encircled,
    LosesGame,
    /// Soldiers, less those that are taken in return.
    LosesSoldiers,
    MissedCapture,
    /// The king's moves to a goal, if nothing else moved.
    OpensRoute,
    LosesRoute,
    /// The squares that the mover's king can go to.
    CrampsKing,
    /// The same for the other side's.
    FreesKing,
}

impl Fault {
    fn times(self, count: u32) -> Reason {
        Reason { kind: self, count }
    }
}

/// Reads a stored reason. One of a kind that a later release added is passed over.
pub(super) fn if_known<'de, D: Deserializer<'de>>(stored: D) -> Result<Option<Reason>, D::Error> {
    Ok(Reason::deserialize(serde_json::Value::deserialize(stored)?).ok())
}

pub(super) fn of(compared: &Comparison, analyst: &Analyst) -> Option<Reason> {
    if compared.best.points <= compared.played.points {
        return None;
    }
    let mover = compared.board.turn();
    let [played, best] = [&compared.played, &compared.best];
    let [played, best] = [played, best].map(|outlook| after(compared.board, outlook.first()));
    result(compared, analyst)
        .or_else(|| soldiers_lost(compared))
        .or_else(|| capture_missed(compared))
        .or_else(|| route(mover, &played, &best))
        .or_else(|| room(mover, &played, &best))
}

/// Of a missed win and a loss, the one that is nearer is easier to see.
fn result(compared: &Comparison, analyst: &Analyst) -> Option<Reason> {
    let Comparison { played, best, .. } = compared;
    let win = best.plies_left().filter(|_| best.is_won());
    let loss = played.plies_left().filter(|_| played.is_lost());
    if let Some(win) = win.filter(|&win| loss.is_none_or(|loss| win < loss)) {
        return Some(Fault::MissedWin.times(win.div_ceil(2)));
    }
    let moves = loss? / 2;
    let kind = match compared.board.state() {
        State::Encircle(_) => Fault::Encircled,
        State::Tafl(_) => match analyst.ending(compared.board, played).map(|end| end.reason) {
            Some(Ending::KingEscaped) if compared.board.turn() == Side::Black => Fault::KingEscapes,
            Some(Ending::KingCaptured) if compared.board.turn() == Side::White => {
                Fault::KingCaptured
            }
            _ => Fault::LosesGame,
        },
    };
    Some(kind.times(moves))
}

pub(super) fn soldiers_lost(compared: &Comparison) -> Option<Reason> {
    let (played, best) = soldiers_won(compared)?;
    (played < best.min(0)).then(|| Fault::LosesSoldiers.times(played.unsigned_abs()))
}

fn capture_missed(compared: &Comparison) -> Option<Reason> {
    let (played, best) = soldiers_won(compared)?;
    (best > played.max(0)).then(|| Fault::MissedCapture.times(best.abs_diff(played.max(0))))
}

/// By the move that was played, and by the best.
fn soldiers_won(compared: &Comparison) -> Option<(i32, i32)> {
    let State::Tafl(game) = compared.board.state() else {
        return None;
    };
    let won = |play| exchange(&game.table, &game.position, play, EXCHANGE_PLIES);
    Some((won(compared.played.first()), won(compared.best.first())))
}

/// The soldiers that `play` wins if both sides go on capturing while it pays.
fn exchange(table: &tafl::Table, position: &tafl::Position, play: Move, plies: u8) -> i32 {
    let (next, captured) = table.after(position, play.from(), play.to());
    let taken = (captured - position.king).len() as i32;
    let mut in_return = 0;
    if plies > 1 && table.outcome(&next).is_none() {
        table.each_move(&next, |from, to| {
            if !table.after(&next, from, to).1.is_empty() {
                let answer = exchange(table, &next, Move::new(from, to), plies - 1);
                in_return = in_return.max(answer);
            }
        });
    }
    taken - in_return
}

fn route(mover: Side, played: &Board, best: &Board) -> Option<Reason> {
    let (kind, shorter, longer) = match mover {
        Side::Black => (Fault::OpensRoute, played, best),
        Side::White => (Fault::LosesRoute, best, played),
    };
    let moves = moves_to_goal(shorter)?;
    let matters = moves_to_goal(longer).is_none_or(|other| other > moves);
    matters.then(|| kind.times(moves))
}

/// If nothing but the king moved.
fn moves_to_goal(board: &Board) -> Option<u32> {
    let State::Tafl(game) = board.state() else {
        return None;
    };
    let (ways, mut reached) = (game.table.king_ways(&game.position), game.position.king);
    (1..=LONGEST_ROUTE).find(|_| {
        reached |= game.table.reach(reached, ways);
        reached.meets(game.table.goals)
    })
}

/// Of the two kings, the one for which the moves differ more.
fn room(mover: Side, played: &Board, best: &Board) -> Option<Reason> {
    let squares = |side| [played, best].map(|board| squares_for_king(board, side));
    let ([own, own_at_best], [other, other_at_best]) = (squares(mover), squares(mover.other()));
    let cramped = own_at_best.saturating_sub(own);
    let freed = other.saturating_sub(other_at_best);
    if own <= FEW_SQUARES && cramped > 0 && cramped >= freed {
        Some(Fault::CrampsKing.times(own))
    } else {
        (freed > 0).then(|| Fault::FreesKing.times(other))
    }
}

/// Where a side's king could go if it were his move.
fn squares_for_king(board: &Board, side: Side) -> u32 {
    match board.state() {
        State::Encircle(position) => position.steps(side).len(),
        State::Tafl(game) => board
            .king(side)
            .map_or(0, |king| game.table.targets(&game.position, king).len()),
    }
}
